"""Finds the spellings and contexts of a corpus's unknown words."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from spacy.attrs import ORTH
from spacy.language import Language

from ..io.corpus import Corpus, tokenize_corpus
from ..text.contexts import MAX_CONTEXTS, sides
from ..text.normalize import variant_key
from ..types import Context, Ints


@dataclass
class Occurrences:
    """The spellings of one word in a corpus, and an even sample of its contexts."""

    spellings: Counter[str] = field(default_factory=Counter)
    contexts: list[Context] = field(default_factory=list)


def find_occurrences(
    nlp: Language, corpus: Corpus, wanted: Callable[[str], bool], min_count: int
) -> dict[str, Occurrences]:
    """Gather the wanted tokens of a corpus, under their variant keys, most frequent first."""
    rng, strings = Random(0), nlp.vocab.strings
    forms: dict[int, str] = {}
    spellings: dict[str, Counter[str]] = {}
    windows: dict[str, list[list[Any]]] = {}
    for doc in tokenize_corpus(nlp, corpus):
        orths, strings = doc.to_array(ORTH), doc.vocab.strings
        for at, orth in enumerate(orths.tolist()):
            if (form := forms.get(orth)) is None:
                form = forms[orth] = variant_key(strings[orth]) if wanted(strings[orth]) else ""
            if not form:
                continue
            seen, kept = spellings.setdefault(form, Counter()), windows.setdefault(form, [])
            seen[strings[orth]] += 1
            place = len(kept) if len(kept) < MAX_CONTEXTS else rng.randrange(seen.total())
            if place < MAX_CONTEXTS:
                kept[place : place + 1] = [[side.copy() for side in sides(orths, at)]]

    def context(left: Ints, right: Ints) -> Context:
        before, after = ([strings[orth] for orth in side.tolist()] for side in (left, right))
        return Context(before, after)

    return {
        form: Occurrences(seen, [context(*each) for each in windows[form]])
        for form, seen in sorted(spellings.items(), key=lambda pair: -pair[1].total())
        if seen.total() >= min_count
    }
