"""Scores every method on every task."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

from tqdm import tqdm

from ..methods.data.resources import Sources
from ..methods.lookup import Lookup
from ..storage import digest
from .results import Result, cached_scores
from .splits import reordered
from .task import Scale, Scores, Task, TaskInputs
from .under_test import MethodUnderTest


def run(
    sources: Sources,
    methods: Sequence[MethodUnderTest],
    tasks: Sequence[Task],
    *,
    scale: Scale,
    cache_folder: Path,
    gpu_id: int = -1,
    key_order: str | None = None,
) -> list[Result]:
    """Return a result for each method, task and seed. Finished ones are read from the cache.

    A method is fitted once for all the tasks that hide the same rows.

    key_order (str): Another order in which the methods get the keys. The tasks stay the same.
    """
    by_hidden: dict[tuple[int, ...], list[tuple[Task, int]]] = defaultdict(list)
    for task in tasks:
        seeds = range(scale.seeds if task.trains else 1)
        by_hidden[tuple(sorted(task.hidden))] += [(task, seed) for seed in seeds]
    nlp, table, base = sources.nlp, sources.table, (sources.base_digest, key_order)
    seen = reordered(table, key_order) if key_order else table

    def build(tested: MethodUnderTest, hidden: tuple[int, ...]) -> Lookup:
        return tested.on(seen.without(hidden) if hidden else seen)

    def score(task: Task, seed: int, imputer: Callable[[], Lookup]) -> Scores:
        return task.score(TaskInputs(nlp, table, imputer(), scale, seed, gpu_id))

    results = []
    total = len(methods) * sum(map(len, by_hidden.values()))
    with tqdm(total=total, unit="result", disable=None) as progress:
        for tested in methods:
            for hidden, runs in by_hidden.items():
                imputer = cache(partial(build, tested, hidden))
                for task, seed in runs:
                    progress.set_description(f"{tested.name}: {task.name or task.section}")
                    size = task.trains and scale._replace(seeds=0, note="")
                    key = base, tested.key, task.key, digest(hidden), size, seed
                    scores = cached_scores(cache_folder, key, partial(score, task, seed, imputer))
                    results.append(
                        Result(task.section, tested.name, task.name, task.drop, seed, scores)
                    )
                    progress.update()
    return results
