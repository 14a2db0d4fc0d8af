"""What a task is, and what it is given."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from spacy.language import Language

from ..methods.lookup import Lookup
from ..table import Table

#: Measures by name. Text is shown as it is.
type Scores = dict[str, float | str]


class Scale(NamedTuple):
    """How much computing the downstream tasks get."""

    name: str
    classifier_width: int
    tagger_width: int
    epochs: int
    #: Cross-validation folds that are run, of 10, where a set has no test part.
    folds: int
    seeds: int
    #: Whether the words of all the tasks in a run are dropped together, for one fit.
    pool_drops: bool
    note: str

    def limited(self, seeds: int | None, rehearsal: int) -> "Scale":
        """rehearsal (int): If not 0, the most epochs, folds and seeds."""
        scale = self._replace(seeds=seeds or self.seeds)
        if not rehearsal:
            return scale
        epochs, folds, seeds = (min(n, rehearsal) for n in (scale.epochs, scale.folds, scale.seeds))
        note = f"A rehearsal, with at most {rehearsal} epochs, folds and seeds. Do not cite it."
        return scale._replace(epochs=epochs, folds=folds, seeds=seeds, note=note)


SCALES = {
    "paper": Scale("paper", 450, 256, 15, 10, 3, False, "Nothing is reduced."),
    "cpu": Scale(
        "cpu", 64, 100, 6, 1, 1, True,
        "Reduced from the paper scale: a classifier 64 wide (450), a tagger 100 wide (256), "
        "6 epochs (15), one split of MR and CR (10), one seed unless a spread is shown (3), and "
        "the words of all tasks in the table dropped together (one task at a time).",
    ),
}  # fmt: skip


class TaskInputs(NamedTuple):
    nlp: Language
    #: The whole table, which holds the true vectors.
    table: Table
    #: Answers for any word, from the table less the rows that the task hides.
    imputer: Lookup
    scale: Scale
    seed: int
    gpu_id: int


@dataclass(frozen=True)
class Task:
    #: The results table that it belongs in, and its name there.
    section: str
    name: str
    score: Callable[[TaskInputs], Scores]
    #: Identifies the data and the settings, so that a stale result is never reused.
    key: str
    #: Rows that leave the table before the method is fitted or indexed.
    hidden: Collection[int] = ()
    #: Whether the score depends on the seed and the scale.
    trains: bool = False
    #: The percentage of a downstream task's words that are hidden.
    drop: int | None = None
