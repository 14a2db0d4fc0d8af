"""A cache of bounded size that threads can share."""

from collections import OrderedDict
from collections.abc import Iterable, Mapping
from threading import Lock
from typing import Generic, TypeVar

Value = TypeVar("Value")


class BatchCache(Generic[Value]):
    """Keeps the most recently used values, and takes its lock once a batch."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: OrderedDict[str, Value] = OrderedDict()
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._values)

    def get(self, keys: Iterable[str]) -> dict[str, Value]:
        """Return the values of those keys that are here."""
        with self._lock:
            found = {key: self._values[key] for key in keys if key in self._values}
            for key in found:
                self._values.move_to_end(key)
        return found

    def update(self, values: Mapping[str, Value]) -> None:
        with self._lock:
            self._values.update(values)
            for _ in range(len(self._values) - self._size):
                self._values.popitem(last=False)
