"""Corrects words, in their sentences if they have any."""

from collections.abc import Sequence

import numpy as np

from ....table import Table
from ....text.contexts import WINDOW
from ....text.normalize import in_case_of
from ....text.regional import is_british_for
from ....types import Answers, Context, Contexts, Evidence, Floats, Ints
from ...jit import frozen
from ...jit_pins import Pinned
from ...windows import context_rows
from ..chunks import in_chunks
from ..context import ContextReader, reads_context
from ..room import CHUNK, Room, room_of_thread
from ..search.corrections import LISTING
from ..search.index import Index, build_index
from ..search.spelling import ALPHABET, DIGIT, FLAGS, SEPARATOR, WIDE, encode
from ..weights import read_judge
from .grammar import classes_of_rows
from .judge import RIGHT, Judge
from .options import SPLIT
from .steps import Spelling, finish_chunk, judge_chunk

#: Below this by spelling and row, no sentence makes a known word a misspelling.
_THINKABLE = 0.02
#: A word this frequent is right, whatever a dictionary says.
_FREQUENT = 2000
NO_ENTRIES: Ints = np.empty(0, np.int64)
_NO_WINDOWS: Ints = np.empty((0, 2 * WINDOW), np.int32)


class Speller:
    """judge (Judge): Weights in place of the package's."""

    def __init__(
        self, table: Table, index: Index, reader: ContextReader | None, judge: Judge | None = None
    ) -> None:
        self.table, self.index, self.reader = table, index, reader
        self.weights = judge or read_judge()
        self._is_english = table.vocab.lang == "en"
        #: Whether each entry is a rarer word of letters that no dictionary has.
        self.suspects: Ints = index.records[:, FLAGS] & (DIGIT | SEPARATOR | WIDE) == 0
        self.suspects &= index.standing[:, LISTING] <= 0
        self.suspects[:_FREQUENT] = False
        classes = classes_of_rows(self.weights.grammar, index, len(table.data))
        none, followed = np.empty(0, np.float32), np.zeros(len(index.rows), np.int32)
        salience, expected = map(frozen, reader[:2] if reader else (none, none))
        #: What the compiled steps read.
        self.pinned = Pinned(
            Spelling(
                index, self.weights, ALPHABET, classes, salience, expected, self.suspects, followed
            )
        )

    @classmethod
    def from_table(cls, table: Table, judge: Judge | None = None) -> "Speller":
        return cls(table, build_index(table), ContextReader.from_table(table), judge)

    def judge(
        self,
        data: Floats,
        words: Sequence[str],
        contexts: Contexts | None = None,
        skip: Ints = NO_ENTRIES,
        own: Ints = NO_ENTRIES,
        noisy: bool = True,
        follows: bool = True,
    ) -> Pinned[Room]:
        """Leave the candidates and verdicts of up to CHUNK words in this thread's room.

        skip (Ints): For each word, an entry that is no candidate, or -1.
        own (Ints): For each word, its entry if it has a row that is in question, or -1.
        """
        if len(words) > CHUNK:
            raise ValueError(f"The speller has room for {CHUNK} words at a time.")
        room, windows, counts = room_of_thread(data.shape[1]), _NO_WINDOWS, NO_ENTRIES
        if contexts and self.reader:
            read = [c if reads_context(w) else () for w, c in zip(words, contexts, strict=True)]
            windows, counts = context_rows(self.table, read)
        codes, n = encode(words), len(words)
        judge_chunk(self.pinned, room, data, codes, n, skip, own, windows, counts, noisy, follows)
        return room

    def wrongness(self, words: Sequence[str], *, with_rows: bool = False) -> Floats:
        """Return the probability that each word is misspelled, by its spelling."""
        found = np.empty(len(words), np.float32)
        own = self.table.find_entries(words) if with_rows else NO_ENTRIES
        for start in range(0, len(words), CHUNK):
            at = slice(start, start + CHUNK)
            room = self.judge(self.table.data, words[at], None, own[at], own[at]).value
            found[at] = room.verdicts.wrong[: len(found[at])]
        return found

    def doubts(self, words: Sequence[str]) -> list[bool]:
        entries, found = self.table.find_entries(words), np.zeros(len(words), bool)
        at = np.flatnonzero((entries >= 0) & self.suspects[entries])
        found[at] = self.wrongness([words[i] for i in at.tolist()], with_rows=True) > _THINKABLE
        doubts: list[bool] = found.tolist()
        return doubts

    def answer(self, words: Sequence[str], contexts: Contexts | None = None) -> Answers:
        """Correct words, whether or not they have rows. Only a corrected one's vector counts."""
        return in_chunks(self._fill, words, contexts, self.table.width)

    def _fill(
        self, words: Sequence[str], contexts: Contexts | None, *out: Floats
    ) -> list[str | None]:
        data, own = self.table.data, self.table.find_entries(words)
        room = self.judge(data, words, contexts, own, own)
        draft = room.value.draft
        draft.vectors[: len(words)] = draft.confidence[: len(words)] = 0
        finish_chunk(self.pinned, room, data, True, True, *out)
        return self.corrections(words, room.value)

    def corrections(self, words: Sequence[str], room: Room) -> list[str | None]:
        """Spell out what each of the room's words is corrected to, in its own case."""
        found: list[str | None] = [None] * len(words)
        for w, entry in enumerate(room.verdicts.meant[: len(words)].tolist()):
            if entry != RIGHT:
                word, meant = words[w], " ".join(self._spelled(room, w, entry))
                if not (self._is_english and is_british_for(word.lower(), meant.lower())):
                    found[w] = in_case_of(word, meant)
        return found

    def _spelled(self, room: Room, w: int, entry: int) -> list[str]:
        entries = room.pools.parts[w].tolist()[::-1] if entry == SPLIT else [entry]
        return [self.table.word(each) for each in entries if each >= 0]

    def evidence(self, room: Room) -> list[Evidence]:
        """List the options of the room's one word, with their shares of its vector."""
        options, evidence = room.verdicts.options, []
        entries = options.entries[0, : options.counts[0]].tolist()
        for entry, weight in zip(entries, room.shares.tolist(), strict=False):
            meant = self._spelled(room, 0, entry) if weight > 1e-3 else []
            source = "part" if entry == SPLIT else "spelling"
            evidence += [Evidence(word, source, weight / len(meant)) for word in meant]
        return evidence

    def explain(self, word: str, contexts: Sequence[Context]) -> list[Evidence]:
        self.answer([word], [contexts])
        return self.evidence(room_of_thread(self.table.width).value)
