"""Numbers and counts the tokens of a corpus, in memory that follows its vocabulary."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import IO, NamedTuple

import numpy as np
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc

from ..text.contexts import MAX_CONTEXTS, WINDOW, sides
from ..text.normalize import MAX_CHARS
from ..types import Context, Ints

#: The tokens in a run, and the most pieces of text between spaces whose tokens are remembered.
_RUN, _MOST_PIECES = 500_000, 500_000
_GAP = [0] * WINDOW


class Numbering:
    """Turns texts into numbers. `words` has the token of each, and 0 stands for none."""

    def __init__(self, tokenizer: Callable[[str], Doc]) -> None:
        self.words = [""]
        self._tokenizer, self._numbers = tokenizer, {"": 0}

    def runs(self, texts: Iterable[str]) -> Iterator[Ints]:
        """Yield runs of whole texts, with a window's width of 0 around each."""
        tokenizer, run = self._tokenizer, _GAP.copy()
        # spaCy's own cache is small, and is passed over for the rest of a text after a "n't".
        by_piece = type(tokenizer) is Tokenizer and all(
            len(rule.split()) < 2
            for rule in tokenizer.rules or ()  # type: ignore[attr-defined]
        )
        of_piece = lru_cache(_MOST_PIECES)(lambda piece: self._number(piece[: 4 * MAX_CHARS]))
        for text in texts:
            for numbers in map(of_piece, text.split()) if by_piece else [self._number(text)]:
                run += numbers
            run += _GAP
            if len(run) > _RUN:
                yield np.array(run, np.int32)
                run = _GAP.copy()
        if len(run) > WINDOW:
            yield np.array(run, np.int32)

    def _number(self, text: str) -> list[int]:
        words = [token.text for token in self._tokenizer(text) if not token.is_space]
        for word in words:
            if self._numbers.setdefault(word, len(self.words)) == len(self.words):
                self.words.append(word)
        return list(map(self._numbers.__getitem__, words))


class Tally(NamedTuple):
    """A corpus's distinct tokens, with how often each occurs. The first is '', and never does."""

    words: list[str]
    counts: Ints
    #: The runs, on disk, and how long each is.
    spool: IO[bytes]
    sizes: list[int]

    def runs(self) -> Iterator[Ints]:
        self.spool.seek(0)
        return (np.frombuffer(self.spool.read(4 * size), np.int32) for size in self.sizes)

    def contexts(self, words: Sequence[str]) -> list[list[Context]]:
        """Draw the contexts of some of its tokens, evenly from all of the corpus."""
        numbers = list(map({word: i for i, word in enumerate(self.words)}.__getitem__, words))
        found: dict[int, list[Context]] = {number: [] for number in numbers}
        is_wanted, seen = np.zeros(len(self.words), bool), dict.fromkeys(numbers, 0)
        is_wanted[list(numbers)], steps = True, (-(-self.counts // MAX_CONTEXTS)).tolist()
        for run in self.runs():
            places = np.flatnonzero(is_wanted[run])
            for at, number in zip(places.tolist(), run[places].tolist(), strict=True):
                if seen[number] % steps[number] == 0:
                    left, right = (
                        [self.words[n] for n in side.tolist() if n] for side in sides(run, at)
                    )
                    found[number].append(Context(left, right))
                seen[number] += 1
        return [found[number] for number in numbers]


@contextmanager
def tally_of(tokenizer: Callable[[str], Doc], texts: Iterable[str]) -> Iterator[Tally]:
    """Read texts once, into a nameless temporary file of 4 bytes a token."""
    numbering, counts, sizes = Numbering(tokenizer), np.zeros(1, np.int64), []
    with tempfile.TemporaryFile() as spool:
        for run in numbering.runs(texts):
            spool.write(run.tobytes())
            sizes.append(len(run))
            earlier, counts = counts, np.bincount(run, minlength=len(numbering.words))
            counts[: len(earlier)] += earlier
        counts[0] = 0
        yield Tally(numbering.words, counts, spool, sizes)
