"""The kinds of word, for each of which a fitted model keeps as much of its fit as helps."""

import numpy as np

from ...types import Floats, Ints
from ..jit import helper, kernel
from .search.spelling import CAPITAL, DIGIT, FLAGS, SEPARATOR, UPPER

KINDS = ("misspellings", "codes", "compounds", "acronyms", "names", "words")
#: What is kept, by its two bits: the experts, and how the sentences are read.
LEVELS = ("unfitted", "fitted spelling", "fitted sentences", "fitted")
UNFITTED, SPELLING, SENTENCES, FITTED = range(len(LEVELS))
_LIKELY = 0.5
#: The first of these flags that a word has gives its kind, from the second on.
_FLAGS = (DIGIT, SEPARATOR, UPPER, CAPITAL)


def kinds_of(records: Ints, wrong: Floats) -> Ints:
    """wrong (Floats): The probability that each word is misspelled."""
    kinds = np.empty(len(records), np.int64)
    _all_kinds(records, wrong, kinds)
    return kinds


@helper
def kind_of(record: Ints, wrong: float) -> int:
    kind = 1
    while kind <= len(_FLAGS) and not record[FLAGS] & _FLAGS[kind - 1]:
        kind += 1
    return 0 if wrong >= _LIKELY else kind


@kernel
def _all_kinds(records: Ints, wrong: Floats, kinds: Ints) -> None:
    for w in range(len(records)):
        kinds[w] = kind_of(records[w], wrong[w])
