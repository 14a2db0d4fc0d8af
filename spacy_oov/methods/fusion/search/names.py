"""The names of the features that describe a candidate, in the order that the weights read them."""

from collections import namedtuple
from typing import Any

#: The same for all of a word's candidates.
OF_QUERY = (
    "query_length", "query_capital", "query_upper", "query_digit", "query_separator",
    "split_pieces", "split_cost", "pool_size", "query_accent", "query_letters", "split_whole",
    # A real word's 5-grams are nearly all in other words, and a typo's are not.
    "known_grams", "unknown_grams",
)  # fmt: skip
FEATURE_NAMES = (
    *OF_QUERY,
    # A known word, and its distance from the query.
    "rank", "length", "edits", "no_edit", "one_edit", "two_edits", "edit_share", "slip_cost",
    # The letters that the two share.
    "prefix", "suffix", "prefix_share", "suffix_share", "starts_query", "ends_query",
    "extends_query", "bigrams", "trigrams",
    "capital", "upper", "digit_differs", "separator", "accent", "number",
    # Among the letters that the two share, only the query has an accent, or only the word.
    "accent_added", "accent_dropped",
    # How it was found.
    "inside", "part", "marked_part", "sounds_alike", "rare_grams", "misread", "digits_for_letters",
    # What is left of each beside a shared stem: how common an affix that is, and how mild.
    "query_ending_count", "query_ending_cosine", "ending_count", "ending_cosine",
    "query_beginning_count", "query_beginning_cosine", "beginning_count", "beginning_cosine",
    "misspelled", "votes",
    # The mean of a group of words.
    "ending_group", "beginning_group", "shape_group", "group_size", "group_coherence",
)  # fmt: skip
FEATURES = len(FEATURE_NAMES)


def places(names: tuple[str, ...], first: int = 0) -> Any:
    """Give each name its place, as an attribute that compiled code reads as a constant."""
    return namedtuple("Places", names)(*range(first, first + len(names)))


F = places(FEATURE_NAMES)
