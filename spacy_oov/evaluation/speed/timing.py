"""Clocks, and the form of a result."""

import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple, TypeVar

import psutil

Result = TypeVar("Result")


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


def megabytes() -> float:
    """Return this process's resident memory."""
    return float(psutil.Process().memory_info().rss / 1e6)


def in_new_process(function: Callable[..., Result], *args: Any) -> Result:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *args).result()
