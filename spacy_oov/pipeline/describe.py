"""Lists the unknown words of texts, for people and programs to inspect."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, cast

import numpy as np
from spacy.language import Language
from spacy.util import minibatch

from ..errors import DataError
from ..types import Floats
from .annotations import unknown_tokens
from .component import OOVVectors


class UnknownWord(NamedTuple):
    #: Which text it is in, counting from 0, and its offsets there.
    doc: int
    start: int
    end: int
    word: str
    confidence: float
    neighbours: list[tuple[str, float]]
    vector: Floats


def find_component(nlp: Language) -> OOVVectors | None:
    return next((pipe for _, pipe in nlp.components if isinstance(pipe, OOVVectors)), None)


def ensure_component(nlp: Language) -> OOVVectors:
    """Return the pipeline's component, after adding the default one if it has none."""
    return find_component(nlp) or cast(OOVVectors, nlp.add_pipe("oov_vectors", first=True))


def describe_unknown(nlp: Language, texts: Iterable[str], neighbours: int) -> Iterator[UnknownWord]:
    """Yield every unknown token. Of the pipeline, only the tokenizer is run."""
    oov = ensure_component(nlp)
    for batch in minibatch(enumerate(texts), 64):
        if too_long := [i for i, text in batch if len(text) > nlp.max_length]:
            raise DataError(
                f"Text {too_long[0] + 1} has over {nlp.max_length:,} characters, which is "
                "spaCy's limit. Split it into shorter lines."
            )
        docs = [nlp.make_doc(text) for _, text in batch]
        oov.annotate(docs)
        tokens = [
            (number, doc[i])
            for (number, _), doc in zip(batch, docs, strict=True)
            for i in unknown_tokens(doc)
            if not doc[i].is_space
        ]
        vectors = np.array([token.vector for _, token in tokens]).reshape(-1, oov.table.width)
        for (number, token), vector, near in zip(
            tokens, vectors, oov.table.neighbours(vectors, neighbours), strict=True
        ):
            end = token.idx + len(token)
            yield UnknownWord(
                number, token.idx, end, token.text, token._.oov_confidence, near, vector
            )
