"""Prints users' words so that they stay text."""

from collections.abc import Sequence


def printable(word: str, most: int = 60) -> str:
    """Keep a user's control characters away from the terminal."""
    return (word if word.isprintable() else ascii(word))[:most]


def some_of(words: Sequence[str], most: int = 5) -> str:
    return ", ".join(map(printable, words[:most])) + " and others" * (len(words) > most)
