"""Runs the parts of a large job on several cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

#: More would only wait for the interpreter's lock.
_MOST_THREADS = 4
_SETTINGS = ("OMP_NUM_THREADS", "NUMBA_NUM_THREADS")


def thread_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    asked = [int(value) for name in _SETTINGS if (value := os.environ.get(name, "")).isdecimal()]
    return max(min(cores or 1, _MOST_THREADS, *asked), 1)


def in_threads[Part, Result](
    function: Callable[[Part], Result], parts: Sequence[Part]
) -> Iterator[Result]:
    """As `map` does. The threads end with it, so that a later fork finds none."""
    count = min(thread_count(), len(parts))
    if count < 2:
        yield from map(function, parts)
        return
    pool = ThreadPoolExecutor(count)
    try:
        yield from pool.map(function, parts)
    finally:
        pool.shutdown(cancel_futures=True)
