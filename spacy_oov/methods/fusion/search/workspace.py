"""Scratch arrays for the compiled loops, which allocate nothing."""

import threading
from typing import NamedTuple, cast

import numpy as np

from ....types import Floats, Ints
from . import keys as K
from .distance import LETTER_SLOTS
from .spelling import QUERY_WIDTH

_of_thread = threading.local()


class Workspace(NamedTuple):
    """Arrays that the loops reuse from word to word."""

    rolling: Ints
    keys: Ints
    kinds: Ints
    found: Ints
    #: The key of each span of a word that may be a part, and its entry or -1.
    span_keys: Ints
    span_entries: Ints
    #: For each end of a span: the last part of the cheapest split up to there.
    split_cost: Floats
    split_start: Ints
    split_entry: Ints
    #: The letters in that split that belong to no word.
    split_gaps: Ints
    #: For the edit distances.
    positions: Ints
    costs: Floats
    #: For the speller.
    spans: Ints
    prices: Ints
    bounds: Ints

    @classmethod
    def get(cls) -> "Workspace":
        """Return this thread's own."""
        if not hasattr(_of_thread, "workspace"):
            _of_thread.workspace = cls._create()
        return cast(Workspace, _of_thread.workspace)

    @classmethod
    def _create(cls) -> "Workspace":
        return cls(
            np.empty(QUERY_WIDTH, np.uint64),
            np.empty(K.MAX_KEYS, np.uint64),
            np.empty(K.MAX_KEYS, np.int64),
            np.empty(K.SLOTS + 1, np.int64),
            np.empty(QUERY_WIDTH**2 // 2, np.uint64),
            np.empty(QUERY_WIDTH**2 // 2, np.int64),
            np.empty(QUERY_WIDTH, np.float32),
            np.empty(QUERY_WIDTH, np.int64),
            np.empty(QUERY_WIDTH, np.int64),
            np.empty(QUERY_WIDTH, np.int64),
            np.zeros(LETTER_SLOTS, np.int64),
            np.empty((QUERY_WIDTH, QUERY_WIDTH), np.float32),
            np.empty((2, 4, QUERY_WIDTH), np.uint32),
            np.empty((32, 32), np.int32),
            np.empty(K.MAX_KEYS, np.int64),
        )
