"""Hands a list of words to the compiled loops a few at a time."""

from collections.abc import Callable, Sequence

import numpy as np

from ...types import Answers, Contexts, Floats
from .room import CHUNK

#: Writes the vectors and confidences of a few words, and returns their corrections.
Fill = Callable[[Sequence[str], Contexts | None, Floats, Floats], list[str | None]]


def in_chunks(fill: Fill, words: Sequence[str], contexts: Contexts | None, width: int) -> Answers:
    vectors, confidence = np.empty((len(words), width), "f"), np.empty(len(words), "f")
    if len(words) <= CHUNK:
        return Answers(vectors, confidence, fill(words, contexts, vectors, confidence))
    corrections = []
    for start in range(0, len(words), CHUNK):
        at = slice(start, start + CHUNK)
        corrections += fill(words[at], contexts and contexts[at], vectors[at], confidence[at])
    return Answers(vectors, confidence, corrections)
