"""The arrays in which a few words go through all the steps. Each thread has its own."""

import threading
from typing import NamedTuple

import numpy as np

from ...types import Floats, Ints
from ..jit_pins import Pinned
from .gate import CUES, Cues
from .mixing import Draft, Scratch
from .search.features import Pools
from .search.workspace import Workspace
from .speller.judge import Verdicts
from .speller.options import OPTIONS

#: The most words at a time: few enough for their features to stay in cache.
CHUNK = 60
#: The two gates, by which the cues and their amounts are numbered.
EXPERTS, CONTEXT = range(2)

_of_thread = threading.local()


class Room(NamedTuple):
    work: Workspace
    scratch: Scratch
    #: These have as many places again, for the words' corrections, which are judged too.
    pools: Pools
    verdicts: Verdicts
    #: Each word's entry that is no candidate, its entry if its row is in question, and its
    #: place in the cues of context. Any may be -1.
    skip: Ints
    own: Ints
    places: Ints
    #: How much of a fit each word gets.
    levels: Ints
    draft: Draft
    #: For each gate: its cues, how many words have any, and (CUES,) what it added to the last.
    cues: tuple[Cues, Cues]
    sizes: Ints
    amounts: Floats
    #: (CHUNK, 3, width) what a fitted reader corrects the cues of context from.
    means: Floats
    #: (OPTIONS,) the shares of the last word's options.
    shares: Floats


def room_of_thread(width: int) -> Pinned[Room]:
    """It is overwritten by the thread's next words."""
    rooms: dict[int, Pinned[Room]] = vars(_of_thread)  # type: ignore[assignment]
    if width not in rooms:
        rooms[width] = Pinned(_empty_room(width))
    return rooms[width]


def _empty_room(width: int) -> Room:
    skip, own, places, levels = np.zeros((4, 2 * CHUNK), np.int64)
    return Room(
        work=Workspace.get(),
        scratch=Scratch.empty(width),
        pools=Pools.empty(2 * CHUNK),
        verdicts=Verdicts.empty(2 * CHUNK),
        skip=skip,
        own=own,
        places=places,
        levels=levels,
        draft=Draft.empty(CHUNK, width),
        cues=(Cues.empty(CHUNK, width), Cues.empty(CHUNK, width)),
        sizes=np.zeros(2, np.int64),
        amounts=np.zeros((2, CUES), np.float32),
        means=np.empty((CHUNK, 3, width), np.float32),
        shares=np.empty(OPTIONS, np.float32),
    )
