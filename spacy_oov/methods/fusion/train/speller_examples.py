"""Makes examples for the speller: misspellings with their sentences, and words that are right."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import compress
from random import Random
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import ORTH

from ....io.corpus import tokenize_corpus
from ....table import Table, centred_cosines
from ....text.contexts import WINDOW, Orths, sides
from ....types import Context, Ints
from ...data.resources import Sources
from ..search.corrections import LISTING, SUSPICION
from ..speller.options import RARE_PART
from ..speller.speller import Speller
from .examples import Hiding, Made

Pairs = Sequence[tuple[str, str]]
#: The share of examples that are shown without a sentence.
_ALONE = 0.35
#: The end of a corpus is left for evaluation.
_USED = 0.8
#: A word of the table is taken to be right below this suspicion or, in English, this rank.
_UNSUSPECTED, _SLANG = -1.5, 30_000
#: Words past this rank are like unknown ones, and are seldom what was meant.
_RARE = 60_000


class Example(NamedTuple):
    word: str
    #: What was meant, with spaces between its words. None if the word is right.
    meant: str | None
    contexts: list[Context]
    #: Whether the word's row is in question. If not, any row that it has is hidden.
    has_row: bool = False


class CleanText:
    """A well-edited corpus, all of whose words are taken to be right."""

    def __init__(self, sources: Sources, rng: Random) -> None:
        self.rng, self.strings = rng, sources.nlp.vocab.strings
        gap = np.zeros(WINDOW, np.uint64)
        parts: list[Any] = [gap]
        for doc in tokenize_corpus(sources.nlp, sources.corpus) if sources.corpus else ():
            parts += [doc.to_array(ORTH), gap]
            self.strings = doc.vocab.strings
        self.orths = np.concatenate([*parts[: 1 + int(_USED * len(parts))], gap])
        self._places = np.argsort(self.orths, kind="stable")
        found = np.unique(self.orths[self._places], return_index=True, return_counts=True)
        #: For each word of letters, where its places start and how many there are.
        self.words = {
            word: (start, count)
            for orth, start, count in zip(*(each.tolist() for each in found), strict=True)
            if (word := self.strings[orth]).isalpha()
        }

    def entries(self, table: Table) -> Ints:
        orths, places = np.unique(self.orths, return_inverse=True)
        return table.find_entries(map(self.strings.__getitem__, orths.tolist()))[places]

    def contexts(self, word: str) -> list[Context]:
        """Draw one of a word's later sentences or, as a Doc seldom has more, two."""
        start, count = self.words.get(word, (0, 0))
        if not count:
            return self.any_contexts()
        if self.rng.random() < _ALONE:
            return []
        start, count = start + count // 2, count - count // 2
        drawn = self.rng.sample(range(count), min(count, 1 + (self.rng.random() < 0.15)))
        return [self._around(int(self._places[start + each])) for each in drawn]

    def any_contexts(self) -> list[Context]:
        at = self.rng.randrange(len(self.orths))
        return [self._around(at)] if self.orths[at] and self.rng.random() > _ALONE else []

    def _around(self, at: int, size: int = 1) -> Context:
        left, right = sides(self.orths, at)[0], sides(self.orths, at + size - 1)[1]
        before, after = (Orths(side[side > 0].tolist(), self.strings) for side in (left, right))
        return Context(before, after)

    def run_together(self, count: int) -> list[Example]:
        """Leave out the spaces between a few words."""
        made = []
        for at in self.rng.choices(range(len(self.orths)), k=count):
            size = self.rng.choices((2, 3, 4), (75, 18, 7))[0]
            words = [self.strings[orth] for orth in self.orths[at : at + size].tolist()]
            if all(map(str.isalpha, words)) and "".join(words)[1:].islower():
                contexts = [self._around(at, size)] if self.rng.random() > _ALONE else []
                made.append(Example("".join(words), " ".join(words), contexts))
        return made


class ExampleMaker:
    """Makes examples from one table.

    pairs (list): Real English misspellings, with their corrections.
    """

    def __init__(self, text: CleanText, speller: Speller, pairs: Pairs) -> None:
        self.text, self.speller, self.table, self.rng = text, speller, speller.table, text.rng
        self.pairs = pairs if self.table.vocab.lang == "en" else []
        self.hiding, index = Hiding(self.table, self.rng), speller.index
        #: Whether nothing speaks against each entry.
        self.is_right = (index.standing[:, LISTING] > 0) | ~speller.suspects
        self.is_right |= index.standing[:, SUSPICION] < _UNSUSPECTED
        self.is_right &= index.corrections == np.arange(len(index.rows))

    def examples(self, size: int) -> list[Example]:
        """Make about three times `size`."""
        without_rows = self._unknown_wrong(size) + self._unknown_right(size)
        with_rows = self._known_wrong(size // 2) + self._known_right(size)
        return without_rows + [each._replace(has_row=True) for each in with_rows]

    def _in_text(self, pairs: Pairs) -> list[Example]:
        """Give misspellings their corrections' sentences, and now and then a capital or all."""
        cases = self.rng.choices((str, str.capitalize, str.upper), (92, 7, 1), k=len(pairs))
        examples = []
        for (wrong, right), case in zip(pairs, cases, strict=True):
            is_written = case(right) in self.text.words or case(right) == right
            contexts = self.text.contexts(case(right)) if is_written else []
            examples.append(Example(case(wrong), right, contexts))
        return examples

    def _anywhere(self, words: Sequence[str]) -> list[Example]:
        return [Example(word, None, self.text.any_contexts()) for word in words if word.isalpha()]

    def _draw[Item](self, items: Sequence[Item], count: int, odds: Any = None) -> list[Item]:
        return self.rng.choices(items, odds, k=min(count, 10 * len(items))) if len(items) else []

    def _suspected(self, words: Iterable[str]) -> Ints:
        entries = self.table.find_entries(words)
        found: Ints = (entries >= 0) & self.speller.suspects[entries]
        return found

    def _generated(self, made: Made) -> Pairs:
        """Name what was meant. A typo of one of the table's own misspellings is left out."""
        names = iter(self.table.row_words(np.array([r for _, rows in made for r in rows], int)))
        pairs = [(word, " ".join(next(names) for _ in rows)) for word, rows in made]
        entries = self.table.find_entries(right for _, right in pairs)
        index = self.speller.index
        is_wrong = (index.corrections[entries] != entries) | (
            index.standing[entries, SUSPICION] > 1
        )
        odds = np.where(self.is_right[entries], 1, 0.5 * ~is_wrong) * _RARE / (2 * entries + _RARE)
        lots = [self.rng.random() for _ in pairs]
        return list(compress(pairs, (entries < 0) | (lots < odds)))

    def _short_typos(self, count: int) -> Pairs:
        words = [word for word in self.table.words(slice(300)) if len(word) > 2 and word.isalpha()]
        return [(self.hiding.typo_of(word), word) for word in self._draw(words, count)]

    def _of_text(self, count: int) -> Pairs:
        """Misspell words about as often as they are written, and some of them badly."""
        words = [word for word in self.text.words if word.islower() and len(word) > 3]
        odds = [len(word) * self.text.words[word][1] ** 0.8 for word in words]
        typo_of, rng = self.hiding.typo_of, self.rng
        return [
            (typo_of(typo_of(word) if rng.random() < 0.2 else word), word)
            for word in self._draw(words, count, odds)
        ]

    def _joined(self, count: int) -> list[Example]:
        joined = [
            each for each in self.text.run_together(count) if each.word not in self.text.words
        ]
        return list(compress(joined, self._likely_phrases([each.meant or "" for each in joined])))

    def _likely_phrases(self, phrases: Sequence[str]) -> list[bool]:
        """Draw lots. What splits into a rare word and several others is more often a term."""
        ranks = (self.table.list_entries(phrase.split()) for phrase in phrases)
        odds = ((RARE_PART / (max(each) + 2)) ** ((len(each) - 1) / 2) for each in ranks)
        return [self.rng.random() < each for each in odds]

    def _unknown_wrong(self, size: int) -> list[Example]:
        hiding, table = self.hiding, self.table
        made = hiding.typos(size // 2 if self.pairs else size) + hiding.typos_of_text(size // 3)
        pairs = [*self._generated(made + hiding.noisy(size // 7)), *self._short_typos(size // 30)]
        pairs += self._of_text(size // 4)
        joined = self._generated(hiding.run_together(size // 6))
        pairs += compress(joined, self._likely_phrases([meant for _, meant in joined]))
        examples = self._in_text(pairs) + self._joined(size // 5)
        # A generated typo may be a word.
        examples = list(compress(examples, table.find_entries(each.word for each in examples) < 0))
        if self.pairs:
            # A misspelling with a row is a common one, and so is that of a frequent word.
            wrong, right = (table.find_entries(side) for side in zip(*self.pairs, strict=True))
            sizes = Counter(meant for _, meant in self.pairs)
            odds = np.where(wrong >= 0, 5, 1) * (np.where(right < 0, 1e4, right) + 1000.0) ** -0.5
            odds /= [sizes[meant] ** 0.5 for _, meant in self.pairs]
            examples += self._in_text(self._draw(self.pairs, size // 2, odds))
        return examples

    def _unknown_right(self, size: int) -> list[Example]:
        """Take the corpus's rare words, and the table's, which are less formal."""
        words, first = list(self.text.words), min(len(self.is_right) // 3, _RARE)
        entries = self.table.find_entries(words)
        rare = list(compress(words, (entries < 0) | (entries >= first)))
        chosen = self.rng.sample(rare, min(len(rare), 2 * size // 3))
        examples = [Example(word, None, self.text.contexts(word)) for word in chosen]
        others = np.flatnonzero(self.is_right[first:]) + first
        return examples + self._of_table(others, size - len(chosen))

    def _of_table(self, entries: Ints, count: int) -> list[Example]:
        words = self.table.words(np.array(self._draw(entries.tolist(), count), int))
        return self._anywhere([w.lower() if self.rng.random() < 0.3 else w for w in words])

    def _known_right(self, size: int) -> list[Example]:
        """Take the right words whose rows are in question."""
        words, suspects = list(self.text.words), self.speller.suspects
        words = list(compress(words, self._suspected(words)))
        # A word that is in the text more often would be changed more often.
        odds = [self.text.words[word][1] ** 0.5 * (3 if word.islower() else 1) for word in words]
        examples = [Example(w, None, self.text.contexts(w)) for w in self._draw(words, size, odds)]
        examples += self._of_table(np.flatnonzero(suspects & self.is_right), size // 4)
        if self.pairs:
            # Frequent misspellings are among the pairs, so the other short words are slang.
            listed = self.table.find_entries(wrong for wrong, _ in self.pairs)
            slang = self.table.words(np.setdiff1d(np.flatnonzero(suspects[:_SLANG]), listed))
            slang = [word for word in slang if word.islower() and len(word) < 6]
            examples += self._anywhere(self._draw(slang, size // 50))
        return examples

    def _known_wrong(self, size: int) -> list[Example]:
        real = list(compress(self.pairs, self._suspected(wrong for wrong, _ in self.pairs)))
        # Only a common phrase has a row without its spaces. Rarer ones are other words by chance.
        joined = self._joined(4 * size)
        phrases = Counter(each.meant for each in joined)
        joined = [each for each in joined if phrases[each.meant] > 2 and len(each.word) > 3]
        joined = list(compress(joined, self._suspected(each.word for each in joined)))
        odds = self._commonness(each.word for each in joined) / [phrases[e.meant] for e in joined]
        examples = self._draw(joined, size // 12, odds)
        for pairs, count in ((real, size), (self._generated_with_rows(size), size // 3)):
            examples += self._in_text(
                self._draw(pairs, count, self._commonness(w for w, _ in pairs))
            )
        return examples

    def _commonness(self, words: Iterable[str]) -> Any:
        return (self.table.find_entries(words) + 3000.0) ** -0.8

    def _generated_with_rows(self, size: int) -> Pairs:
        """Find generated typos that the table has, with rows that bear them out."""
        table, index = self.table, self.speller.index
        short = (pair for _ in range(10) for pair in self._short_typos(size))
        made = sorted({*self._generated(self.hiding.typos(20 * size)), *short})
        made = [pair for pair in made if pair[0] not in self.text.words]
        made = list(compress(made, self._suspected(wrong for wrong, _ in made)))
        wrong, right = (table.find_entries(pair[side] for pair in made) for side in range(2))
        cosines = centred_cosines(table, table.data[index.rows[wrong]], index.rows[right])
        # Short words, and words that end otherwise, are more often real.
        is_long = np.array([len(a) > 5 and a[-2:] == b[-2:] for a, b in made], bool)
        kept = (wrong > 20 * right) & (cosines > 0.35)
        if not len(index.lists.listed):
            return list(compress(made, kept & is_long & (index.corrections[wrong] == right)))
        return list(compress(made, kept & (is_long | (index.standing[wrong, SUSPICION] > 3))))
