"""Finds the pipeline that a Doc belongs to, when the Doc itself does not say."""

import gc
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.vocab import Vocab

from ..errors import ConfigError
from ..rows import Merges
from .glossary import Glossary


class Annotator:
    """What a Doc's hooks and the embedding layers need from the component."""

    nlp: Language
    feed_models: bool
    repair: bool
    merges: Merges

    @property
    def glossary(self) -> Glossary:
        raise NotImplementedError

    def annotate(self, docs: list[Doc]) -> None:
        """Impute the unknown tokens of a batch of Docs."""
        raise NotImplementedError

    def complete(self, doc: Doc, token: Token | None = None) -> None:
        """Impute a token, or all, that a processed Doc has no record for, as after a split."""
        raise NotImplementedError

    def doubts(self, token: Token) -> bool:
        """Whether a token's row may be that of a misspelling."""
        raise NotImplementedError

    def correction(self, token: Token) -> str | None:
        """Correct an unknown token, if that was not done when it was imputed."""
        raise NotImplementedError

    def layers(self, *, refresh: bool = False) -> list[Any]:
        """List the layers of its pipeline that read the table, or are fed corrections."""
        raise NotImplementedError

    def behaviour(self) -> object:
        """Return something that is equal for components that give equal vectors."""
        raise NotImplementedError


# This only finds pipelines. It holds none of their state, and keeps none alive.
_pipelines: WeakKeyDictionary[Language, int] = WeakKeyDictionary()
_clock = count()


def track(nlp: Language) -> None:
    _pipelines[nlp] = next(_clock)


def pipelines(vocab: Vocab | None = None) -> list[Language]:
    """List the tracked pipelines, or those of one vocab, the newest first."""
    newest = sorted(_pipelines.copy().items(), key=lambda pair: -pair[1])
    return [nlp for nlp, _ in newest if vocab is None or nlp.vocab is vocab]


def annotators(nlp: Language) -> list[Annotator]:
    """List a pipeline's oov_vectors components, the enabled ones first."""
    ordered: list[tuple[str, Any]] = sorted(
        nlp.components, key=lambda pair: pair[0] in nlp.disabled
    )
    return [component for _, component in ordered if isinstance(component, Annotator)]


def annotator_on(vocab: Vocab, *, required: bool) -> Annotator | None:
    """Return the component of the pipelines that have this vocab, if they agree.

    required (bool): Whether their disagreeing is an error.
    """
    if _disagree(vocab) and required:
        gc.collect()  # a pipeline that is no longer used lingers until a collection
        if _disagree(vocab):
            raise ConfigError(
                "This Doc's vocab belongs to several pipelines, whose oov_vectors components "
                "differ. Say which it is from, with spacy_oov.attach(doc, nlp)."
            )
    return None if _disagree(vocab) else next(iter(_on(vocab)), None)


def _on(vocab: Vocab) -> list[Annotator]:
    return [found[0] for found in map(annotators, pipelines(vocab)) if found]


def _disagree(vocab: Vocab) -> bool:
    found = _on(vocab)
    return any(other.behaviour() != found[0].behaviour() for other in found[1:])
