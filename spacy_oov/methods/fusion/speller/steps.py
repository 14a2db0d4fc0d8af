"""The first and the last of the compiled steps that words take: being judged, and being mixed."""

from typing import NamedTuple

from ....types import Floats, Ints
from ...jit import f32, helper, i64, pinned_kernel
from ...lanes import scaled
from ..context import pool_windows
from ..mixing import sharpen
from ..room import CONTEXT, Room
from ..search.features import Pools, fill_pools
from ..search.index import Index
from ..search.spelling import CAPITAL, FLAGS, LENGTH, LOWER, MISSPELLED, UPPER, write_records
from .judge import RIGHT, Judge, Verdicts, judge_words
from .mixture import mix_in, weigh_options
from .options import SPLIT, Surroundings

#: Below this, a word's options add next to nothing to its vector.
_POSSIBLE = 0.2
#: The same for their share of it.
_LEAST_SHARE = 1e-3
#: What is added to a verdict in `followed`, where 0 means that there is none yet.
_NOTED = 1 - RIGHT
#: A scorer of formats 1 and 2 allows for any less clear typo itself, which must not count twice.
_CLEAR_TYPO = 0.95


class Spelling(NamedTuple):
    """All that the steps read of a speller."""

    known: Index
    judge: Judge
    alphabet: tuple[Ints, Ints]
    classes: Ints
    salience: Floats
    expected: Floats
    suspects: Ints
    #: What each entry is corrected to, which is noted once it has been a word's best option.
    followed: Ints


@pinned_kernel
def judge_chunk(
    model: Spelling, room: Room, data: Floats, codes: Ints, n: int, skip: Ints, own: Ints,
    windows: Ints, counts: Ints, noisy: bool, follows: bool,
) -> None:  # fmt: skip
    """Find the candidates of n words, read their sentences, and judge their spelling.

    skip, own, counts (Ints): One for each word, or else empty.
    follows (bool): Whether a best option that is itself a misspelling gives way to the right word.
    """
    index, pools, verdicts, cues = model.known, room.pools, room.verdicts, room.cues[CONTEXT]
    write_records(codes, n, model.alphabet, pools.queries, pools.cuts)
    for w in range(2 * n):
        room.skip[w] = skip[w] if w < len(skip) else -1
        room.own[w], room.places[w] = own[w] if w < len(own) else -1, -1
    m = pool_windows(data, model.salience, model.expected, windows, counts, cues, room.means)
    room.sizes[CONTEXT] = m
    for i in range(m):
        room.places[cues.places[i]] = i

    first, end, around = i64(0), n, Surroundings(cues, room.places)
    while first < end:
        fill_pools(index, first, end, room.skip, noisy or first > 0, room.work, pools)
        judge_words(
            index, data, model.judge, model.classes, pools, first, end, room.own, around, windows,
            counts, room.work, room.scratch, verdicts,
        )  # fmt: skip
        for w in range(n, end):
            model.followed[room.own[w]] = verdicts.meant[w] + _NOTED
        first = end = n
        # This ends, since a word that has a row is only corrected to a more frequent one.
        for w in range(n if follows else 0):
            entry = _follow(model.suspects, model.followed, room.own[w], verdicts, w)
            if entry >= 0:
                _ask_about(index.records[entry], pools, end)
                room.skip[end] = room.own[end] = entry
                end += 1


@helper
def _follow(suspects: Ints, followed: Ints, own: int, verdicts: Verdicts, w: int) -> int:
    """Put the right word in the best option's place. Return an entry to judge first, or -1."""
    entries, best = verdicts.options.entries[w], verdicts.best[w]
    if own >= 0 and not suspects[own]:
        verdicts.wrong[w], verdicts.meant[w] = 0, RIGHT
    while verdicts.wrong[w] > _POSSIBLE and entries[best] != SPLIT and suspects[entries[best]]:
        better = i64(followed[entries[best]]) - _NOTED
        if better < RIGHT:
            return i64(entries[best])
        if better == RIGHT:
            break
        if better == SPLIT:
            verdicts.wrong[w], verdicts.meant[w] = 0, RIGHT
        else:
            entries[best] = better
            verdicts.meant[w] = RIGHT if verdicts.meant[w] == RIGHT else better
    return i64(-1)


@helper
def _ask_about(record: Ints, pools: Pools, w: int) -> None:
    """Make a query of a known word of letters, in lower case."""
    query, n = pools.queries[w], i64(record[LENGTH])
    for i in range(len(query)):
        query[i] = record[i] if i < n else 0
    query[FLAGS] = record[FLAGS] & ~(CAPITAL | UPPER | MISSPELLED) | LOWER
    query[LENGTH], pools.cuts[w] = n, 1 | 1 << n


@pinned_kernel
def finish_chunk(
    model: Spelling, room: Room, data: Floats, noisy: bool, wholly: bool, vectors: Floats,
    confidence: Floats,
) -> None:  # fmt: skip
    """Write each draft out, with its likely corrections mixed in.

    wholly (bool): Whether a word that is corrected keeps nothing of its draft.
    """
    index, pools, verdicts, draft = model.known, room.pools, room.verdicts, room.draft
    for w in range(len(vectors)):
        vector, wrong = vectors[w], verdicts.wrong[w]
        is_kept = not wholly or verdicts.meant[w] == RIGHT
        scaled(vector, draft.vectors[w], f32(is_kept))
        confidence[w] = draft.confidence[w] if is_kept else 0
        if noisy:
            sharpen(index.direction, pools.queries[w], vector, confidence[w])
        elif is_kept and wrong < _CLEAR_TYPO:
            wrong = f32(0)
        share = weigh_options(verdicts.odds[w], wrong, room.shares)
        if share >= _LEAST_SHARE:
            caution = wrong * wrong if is_kept else f32(1)
            confidence[w] = mix_in(
                index, data, pools, verdicts, w, room.shares, share, caution, room.scratch.rows,
                vector, confidence[w],
            )  # fmt: skip
