"""The compiled steps between the speller's two: drafting words, and revising the drafts."""

from typing import NamedTuple

from ...types import Floats, Ints
from ..jit import pinned_kernel
from .gate import CUES, Gate, revise_word
from .kinds import SENTENCES, kind_of
from .mixing import prefetch_rows
from .room import CONTEXT, Room
from .scorer import Scorer, blend_into
from .search.index import Index
from .speller.judge import RIGHT
from .speller.mixture import trim_pool
from .terms import is_term


class Drafting(NamedTuple):
    """All that the steps read of a model."""

    known: Index
    scorer: Scorer
    #: Those of the experts and of context, and the package's for words that keep no fit of it.
    gates: tuple[Gate, Gate, Gate]
    #: The keys of a lexicon's terms, and the level that each kind of word keeps.
    terms: Ints
    levels: Ints


@pinned_kernel
def draft_chunk(model: Drafting, room: Room, data: Floats, n: int) -> None:
    pools, verdicts = room.pools, room.verdicts
    for w in range(n):
        if verdicts.wrong[w] and is_term(model.terms, pools.queries[w]):
            verdicts.wrong[w], verdicts.meant[w] = 0, RIGHT
        room.levels[w] = model.levels[kind_of(pools.queries[w], verdicts.wrong[w])]
        trim_pool(model.known, pools, verdicts, w)
    for c in range(CUES):
        room.amounts[0, c] = room.amounts[1, c] = 0
    blend_into(model.known, data, model.scorer, pools, n, room.scratch, room.draft)


@pinned_kernel
def revise_chunk(model: Drafting, room: Room, data: Floats, step: int, left_out: int) -> None:
    """left_out (int): A bit for each word that is not to be revised."""
    cues, amounts = room.cues[step], room.amounts[step]
    for i in range(room.sizes[step]):
        w = cues.places[i]
        if i + 1 < room.sizes[step]:
            prefetch_rows(model.known, data, room.pools, room.draft, cues.places[i + 1])
        if not left_out >> w & 1:
            gate = model.gates[step + (step == CONTEXT and not room.levels[w] & SENTENCES)]
            revise_word(
                model.known, data, gate, room.pools, cues, i, room.scratch, room.draft, amounts
            )
