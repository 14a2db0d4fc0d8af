"""Scores every method on every task."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from spacy.language import Language
from tqdm import tqdm

from ..data.table import Table
from ..storage import digest
from ..types import Imputer
from .cells import Cell, cached_scores
from .subjects import Subject
from .trial import Scale, Scores, Task, Trial


def run(
    nlp: Language,
    table: Table,
    subjects: Sequence[Subject],
    tasks: Sequence[Task],
    *,
    scale: Scale,
    results: Path,
    gpu_id: int = -1,
) -> list[Cell]:
    """Return a cell for each method, task and seed. Finished ones are read from `results`.

    A method is fitted once for all the tasks that hide the same rows.
    """
    by_hidden: dict[tuple[int, ...], list[tuple[Task, int]]] = defaultdict(list)
    for task in tasks:
        seeds = range(scale.seeds if task.trains else 1)
        by_hidden[tuple(sorted(task.hidden))] += [(task, seed) for seed in seeds]
    base = nlp.meta["name"], table.fingerprint(table.entries.keys), len(table.key2row)

    def build(subject: Subject, hidden: tuple[int, ...]) -> Imputer:
        return subject.on(table.without(hidden) if hidden else table)

    def score(task: Task, seed: int, imputer: Callable[[], Imputer]) -> Scores:
        return task.score(Trial(nlp, table, imputer(), scale, seed, gpu_id))

    cells = []
    total = len(subjects) * sum(map(len, by_hidden.values()))
    with tqdm(total=total, unit="cell", disable=None) as progress:
        for subject in subjects:
            for hidden, runs in by_hidden.items():
                imputer = cache(partial(build, subject, hidden))
                for task, seed in runs:
                    progress.set_description(f"{subject.name}: {task.name or task.section}")
                    size = task.trains and scale._replace(seeds=0, note="")
                    key = base, subject.key, task.key, digest(hidden), size, seed
                    scores = cached_scores(results, key, partial(score, task, seed, imputer))
                    cells.append(
                        Cell(task.section, subject.name, task.name, task.drop, seed, scores)
                    )
                    progress.update()
    return cells
