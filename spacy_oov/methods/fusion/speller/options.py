"""Computes the features by which each of a word's options is judged."""

from typing import NamedTuple

import numpy as np

from ....text.contexts import WINDOW
from ....types import Floats, Ints
from ...jit import f32, helper, i64, prefetch
from ...lanes import add_scaled, clear, dot, log, scaled
from ..context import LEFT, OWN, POOLED, RIGHT, SIGNAL
from ..gate import Cues
from ..mixing import EPSILON
from ..search import keys as K
from ..search.corrections import LISTING, SUSPICION
from ..search.distance import differ_in_runs, is_stretched
from ..search.features import Pools
from ..search.index import Index, row_of
from ..search.names import FEATURE_NAMES, FEATURES, OF_QUERY, F, places
from ..search.spelling import CAPITAL, FLAGS, LENGTH, UPPER, record_case
from ..search.word_list import how_often
from .grammar import UNIT, Grammar, find_word, fit_beside

#: The most options that a word has. SPLIT stands for its parts, with spaces between them.
OPTIONS, SPLIT = 10, -1
#: People seldom run a word past this rank together with others.
RARE_PART = 3000
_OF_WORD = (
    "has_dictionary", "derived", "stretched", "table_size", "is_written", "frequency",
    "has_context", "after_word", "left_weight", "right_weight",
    # Only a word that has a row has these.
    "has_row", "row_rank", "row_suspicion", "row_capital", "row_upper",
)  # fmt: skip
_OF_OPTION = (
    "channel", "behind_best", "suspicion", "listing", "same_first", "same_but_runs",
    "times_rarer", "with_row",
    "with_sentences", "with_sentence", "with_left", "with_right", "is_nearby",
    "has_grammar", "fits_left", "fits_right", "times_written",
    "is_split", "rarest_part", "commonest_part", "shortest_part", "first_part", "last_part",
    "worst_seam", "mean_seam",
    # How the best single word does, which the split competes with.
    "rival_cost", "rival_with_row",
)  # fmt: skip
INPUT_NAMES = (*FEATURE_NAMES, *_OF_WORD, *_OF_OPTION)
INPUTS, S = len(INPUT_NAMES), places(INPUT_NAMES)
_OF_QUERY, _WORD_END = len(OF_QUERY), FEATURES + len(_OF_WORD)


class Surroundings(NamedTuple):
    """What the sentences of n words say."""

    cues: Cues
    #: (n,) each word's place in the cues, or -1.
    places: Ints


class Options(NamedTuple):
    #: (n,) how many each word has, and (n, OPTIONS) their entries, or SPLIT.
    counts: Ints
    entries: Ints
    #: (n, OPTIONS, INPUTS)
    inputs: Floats

    @classmethod
    def empty(cls, n: int) -> "Options":
        inputs = np.empty((n, OPTIONS, INPUTS), np.float32)
        return cls(np.empty(n, np.int64), np.empty((n, OPTIONS), np.int64), inputs)


@helper
def log_rank(entry: int) -> float:
    return log(f32(entry + 10))


@helper
def _centred(row: Floats, direction: Floats, out: Floats) -> None:
    """Write the unit vector of a row's part across the shared direction."""
    along = dot(row, direction)
    scale = f32(1) / np.sqrt(abs(dot(row, row) - along * along) + f32(1e-20))
    scaled(out, row, scale)
    add_scaled(out, direction, -along * scale)


@helper
def _with_cue(vector: Floats, cue: Floats) -> float:
    return f32(4 * dot(vector, cue) / np.sqrt(dot(cue, cue) + f32(EPSILON)))


@helper
def _describe_word(
    index: Index, data: Floats, pools: Pools, w: int, own: int, around: Surroundings,
    vector: Floats, out: Floats,
) -> None:  # fmt: skip
    """Write the features of the word itself, and leave its own centred row in `vector`."""
    for f in range(FEATURES, _WORD_END):
        out[f] = 0
    out[S.has_dictionary] = len(index.lists.listed) > 0
    out[S.stretched] = is_stretched(pools.queries[w])
    frequency = how_often(index.lists, pools.queries[w])
    out[S.is_written], out[S.frequency] = np.sign(frequency), max(frequency - f32(1), f32(0))
    out[S.table_size] = min(len(index.rows) / 200_000, 1)
    # A known stem with a common affix is more likely a word in its own right.
    for c in range(K.GROUPS, pools.counts[w]):
        features = pools.features[w, c]
        ending = features[F.starts_query] * features[F.query_ending_count]
        beginning = features[F.ends_query] * features[F.query_beginning_count]
        if features[F.no_edit] == 0 and features[F.misspelled] == 0:
            out[S.derived] = max(out[S.derived], ending, beginning)
    place = around.places[w]
    if place >= 0:
        signals = around.cues.signals[place]
        out[S.has_context] = signals[SIGNAL.context_mass]
        out[S.left_weight] = signals[SIGNAL.left_salience]
        out[S.right_weight] = signals[SIGNAL.right_salience]
        out[S.after_word] = out[S.left_weight] > 0  # so that a capital does not start a sentence
    if own >= 0:
        flags = index.records[own, FLAGS]
        out[S.has_row], out[S.row_rank] = 1, log_rank(own) / 2 - 5
        out[S.row_suspicion] = index.standing[own, SUSPICION] / 3
        out[S.row_capital], out[S.row_upper] = flags & CAPITAL != 0, flags & UPPER != 0
        _centred(data[row_of(index, own, record_case(pools.queries[w]))], index.direction, vector)


@helper
def _describe_split(index: Index, parts: Ints, own: int, out: Floats) -> None:
    out[S.is_split], out[S.listing], out[S.suspicion] = 1, 1, -9
    rarest, commonest, shortest = parts[0], parts[0], i64(99)
    for entry in parts:
        if entry >= 0:
            rarest, commonest = max(rarest, entry), min(commonest, entry)
            shortest = min(shortest, i64(index.records[entry, LENGTH]))
            out[S.listing] = min(out[S.listing], index.standing[entry, LISTING])
            out[S.suspicion] = max(out[S.suspicion], index.standing[entry, SUSPICION] / 3)
            out[S.first_part] = log_rank(entry) / 3 - 2
    # A common phrase looks like a word, since hashtags are written so. The examples do not.
    if rarest < RARE_PART:
        out[S.known_grams] = out[S.unknown_grams] = out[S.pool_size] = 0
        if own < 0 and count_parts(parts) > 2 and out[S.is_written] > 0:
            out[S.is_written], out[S.frequency], out[S.derived] = -1, 0, 0
    out[S.last_part] = log_rank(parts[0]) / 3 - 2
    out[S.rarest_part] = log_rank(rarest) / 3 - 2
    out[S.commonest_part] = log_rank(commonest) / 3 - 2
    out[S.shortest_part] = min(shortest, 8) / 4
    out[S.times_rarer] = (log_rank(own) - log_rank(rarest)) / 2 if own >= 0 else 0


@helper
def describe_fit(
    index: Index, grammar: Grammar, classes: Ints, parts: Ints, windows: Ints, entry: int,
    out: Floats,
) -> None:  # fmt: skip
    """Write how well an option fits between the word's neighbours in its own sentence."""
    first = last = entry
    if entry == SPLIT:
        first, last = parts[count_parts(parts) - 1], parts[0]
        _describe_seams(index, grammar, classes, parts[: count_parts(parts)], out)
    first = find_word(grammar, classes, index.records[first])
    last = find_word(grammar, classes, index.records[last]) if entry == SPLIT else first
    out[S.has_grammar] = len(classes) > 0
    if first >= 0 and entry != SPLIT:
        out[S.times_written] = grammar.fit_counts[first] * UNIT / 6
    if len(windows):
        out[S.fits_left] = fit_beside(grammar, classes, first, i64(0), windows[0, WINDOW - 1]) / 2
        out[S.fits_right] = fit_beside(grammar, classes, last, i64(1), windows[0, WINDOW]) / 2


@helper
def _describe_seams(
    index: Index, grammar: Grammar, classes: Ints, parts: Ints, out: Floats
) -> None:
    """Write how well the parts of a split, from the last, follow each other."""
    for k in range(len(parts) - 1):
        fit = f32(0)
        for side in range(2):
            word = find_word(grammar, classes, index.records[parts[k + side]])
            fit += (
                fit_beside(grammar, classes, word, side, i64(index.rows[parts[k + 1 - side]])) / 4
            )
        out[S.worst_seam] = min(out[S.worst_seam], fit) if k else fit
        out[S.mean_seam] += fit / (len(parts) - 1)


@helper
def count_parts(parts: Ints) -> int:
    count = 0
    for entry in parts:
        count += entry >= 0
    return count


@helper
def describe(
    index: Index, data: Floats, pools: Pools, w: int, own: int, around: Surroundings,
    windows: Ints, vectors: Floats, options: Options,
) -> None:  # fmt: skip
    """Write the features of the options that `shortlist` chose, and put in their entries.

    windows (Ints): The word's own.
    """
    chosen, inputs, place = options.entries[w], options.inputs[w], around.places[w]
    case = record_case(pools.queries[w])
    mine, vector = vectors[0, : data.shape[1]], vectors[1, : data.shape[1]]
    reads_rows = own >= 0 or place >= 0
    for c in chosen[: options.counts[w] if reads_rows else 0]:
        for d in range(0, data.shape[1] if c != SPLIT else 0, 16):
            prefetch(data, row_of(index, pools.entries[w, c], case), d)
    _describe_word(index, data, pools, w, own, around, mine, inputs[0])
    for k in range(options.counts[w]):
        c, out = chosen[k], inputs[k]
        scaled(out[:FEATURES], pools.features[w, max(c, 0)], f32(1))
        clear(out[FEATURES if c != SPLIT else _OF_QUERY : FEATURES])
        for f in range(FEATURES, _WORD_END):
            out[f] = inputs[0, f]
        for f in range(S.suspicion, INPUTS):
            out[f] = 0
        if c == SPLIT:
            _describe_split(index, pools.parts[w], own, out)
            for entry in pools.parts[w]:
                if own >= 0 and entry >= 0:
                    _centred(data[index.rows[entry]], index.direction, vector)
                    out[S.with_row] += dot(vector, mine) / out[S.split_pieces] / 2
            out[S.rival_cost] = (inputs[0, S.channel] + inputs[0, S.rank] / 2) if k else 3
            out[S.rival_with_row] = inputs[0, S.with_row] if k else 0
            continue
        entry = chosen[k] = i64(pools.entries[w, c])
        row = row_of(index, entry, case)
        out[S.suspicion] = index.standing[entry, SUSPICION] / 3
        out[S.listing] = index.standing[entry, LISTING]
        out[S.same_first] = out[S.prefix] > 0
        out[S.same_but_runs] = differ_in_runs(pools.queries[w], index.records[entry])
        if reads_rows:
            _centred(data[row], index.direction, vector)
        if own >= 0:
            out[S.times_rarer] = (log_rank(own) - log_rank(entry)) / 2
            out[S.with_row] = 2 * dot(vector, mine)
        if place >= 0:
            cues = around.cues.vectors[place]
            out[S.with_sentences] = _with_cue(vector, cues[POOLED])
            out[S.with_sentence] = _with_cue(vector, cues[OWN])
            out[S.with_left] = _with_cue(vector, cues[LEFT])
            out[S.with_right] = _with_cue(vector, cues[RIGHT])
            for window in windows:
                for other in window:
                    out[S.is_nearby] = max(out[S.is_nearby], f32(other == row))
