"""Clocks, and the form of a result."""

import multiprocessing
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple
from unittest.mock import patch

import psutil
from threadpoolctl import threadpool_limits


class Timing(NamedTuple):
    measure: str
    subject: str
    value: float
    unit: str
    #: The method or peer that it is of.
    method: str = ""


def seconds(function: Callable[..., Any], *args: Any) -> float:
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


@contextmanager
def on_threads(count: int) -> Iterator[None]:
    """Limit this package's threads and NumPy's, here and in the processes that are started."""
    with patch.dict(os.environ, OMP_NUM_THREADS=str(count)), threadpool_limits(1):
        yield


def megabytes() -> float:
    """Return this process's resident memory."""
    return float(psutil.Process().memory_info().rss / 1e6)


def in_new_process[Result](function: Callable[..., Result], *args: Any) -> Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()
