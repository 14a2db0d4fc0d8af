"""Lists the unknown words of texts, for people and programs to inspect."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import minibatch

from ..errors import ConfigError, DataError
from ..types import Floats
from .component import OOVVectors


class UnknownWord(NamedTuple):
    #: Which text it is in, counting from 0, and its offsets there.
    doc: int
    start: int
    end: int
    word: str
    confidence: float
    correction: str | None
    neighbours: list[tuple[str, float]]
    vector: Floats


def find_component(nlp: Language) -> OOVVectors | None:
    return next((pipe for _, pipe in nlp.components if isinstance(pipe, OOVVectors)), None)


def ensure_component(nlp: Language, counts: Path | None = None) -> OOVVectors:
    """Return the pipeline's component, after adding the default one if it has none."""
    if (found := find_component(nlp)) and counts:
        raise ConfigError("The pipeline's component has its order already. Drop --counts.")
    config = {"counts": str(counts)} if counts else {}
    return found or cast(OOVVectors, nlp.add_pipe("oov_vectors", first=True, config=config))


def annotate_texts(nlp: Language, texts: Iterable[str]) -> Iterator[list[Doc]]:
    """Yield batches of Docs. Of the pipeline, only the tokenizer and the component are run."""
    oov = ensure_component(nlp)
    for batch in minibatch(enumerate(texts), 64):
        if too_long := [i for i, text in batch if len(text) > nlp.max_length]:
            raise DataError(
                f"Text {too_long[0] + 1} has over {nlp.max_length:,} characters, which is "
                "spaCy's limit. Split it into shorter lines."
            )
        docs = [nlp.make_doc(text) for _, text in batch]
        oov.annotate(docs)
        yield docs


def list_unknown(
    oov: OOVVectors, docs: Sequence[Doc], neighbours: int, first: int = 0
) -> Iterator[UnknownWord]:
    """Yield every unknown token but whitespace. `first` is the number of the first Doc."""
    table = oov.table
    tokens = [
        (number, token)
        for number, doc in enumerate(docs, first)
        for token in oov.unknown_tokens(doc)
        if not token.is_space
    ]
    vectors = np.array([token.vector for _, token in tokens]).reshape(-1, table.width)
    found = zip(tokens, vectors, table.neighbours(vectors, neighbours), strict=True)
    for (number, token), vector, near in found:
        end, confidence = token.idx + len(token), token._.oov_confidence
        yield UnknownWord(
            number, token.idx, end, token.text, confidence, token._.oov_correction, near, vector
        )
