"""Wraps two methods of spaCy's Language, which has no hook for either need.

The wrappers are installed when the first component is made. They are on the class,
because `add_pipe(source=...)` puts a component into a pipeline that it has never
seen. A pipeline without the component runs as before.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cache, wraps
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from .annotations import attach, detach


class Linked:
    """A component that is told whenever its pipeline changes."""

    def link(self, nlp: Language) -> None:
        raise NotImplementedError

    def prepare(self) -> None:
        """Do now what each worker process would otherwise repeat."""


def _detach_all(docs: Iterable[Doc]) -> Iterator[Doc]:
    return map(detach, docs)


@cache
def install() -> None:
    link_components = Language._link_components
    multiprocessing_pipe = Language._multiprocessing_pipe

    @wraps(link_components)
    def link(nlp: Language) -> None:
        link_components(nlp)
        for _, component in nlp.components:
            if isinstance(component, Linked):
                component.link(nlp)

    @wraps(multiprocessing_pipe)
    def pipe(nlp: Language, texts: Any, pipes: list[Callable[..., Any]], *args: int) -> Any:
        """Docs come back from other processes as bytes, which hold no hooks."""
        running = (getattr(step, "keywords", {}).get("proc") for step in pipes)
        ours = [component for component in running if isinstance(component, Linked)]
        if not ours:
            return multiprocessing_pipe(nlp, texts, pipes, *args)
        for component in ours:
            component.prepare()
        return _attach_all(multiprocessing_pipe(nlp, texts, [*pipes, _detach_all], *args))

    Language._link_components = link  # type: ignore[method-assign,assignment]
    Language._multiprocessing_pipe = pipe  # type: ignore[method-assign,assignment]


def _attach_all(docs: Any) -> Iterator[Doc]:
    with closing(docs):  # which stops the workers if the caller stops early
        yield from map(attach, docs)
