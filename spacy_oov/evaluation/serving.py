"""Puts a method under test into the pipeline, so that it is measured as users run it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from spacy.language import Language

from ..pipeline.component import OOVVectors
from ..pipeline.serving import Served
from ..types import Model
from .task import TaskInputs

_NAME = "oov_under_test"


@Language.factory(_NAME)
class _UnderTest(OOVVectors):
    """The real component, but answering from any imputer, even a baseline."""

    def __init__(self, nlp: Language, name: str) -> None:
        super().__init__(nlp, name)
        self.served: Served

    def _served(self) -> Served:
        return self.served


@contextmanager
def serving(given: TaskInputs, *, feed_models: bool, repair: bool = False) -> Iterator[OOVVectors]:
    oov = cast(_UnderTest, given.nlp.add_pipe(_NAME, first=True))
    try:
        oov.served = Served(given.table, cast(Model, given.imputer.imputer), given.imputer)
        oov.feed_models, oov.repair = feed_models, repair
        yield oov
    finally:
        given.nlp.remove_pipe(_NAME)
