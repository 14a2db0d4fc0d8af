"""Wraps two methods of spaCy's Language, which has no hook for either need.

The wrappers are installed when the first component is made. They hold no state, and a
pipeline without the component runs as before.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import cache, wraps
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from . import owners
from .annotations import detach, set_hooks
from .owners import Annotator


class Owned(Annotator):
    """A component that belongs to one pipeline."""

    def copy_for(self, nlp: Language, name: str) -> "Owned":
        """Return a component of another pipeline's own, with these settings and weights."""
        raise NotImplementedError

    def prepare(self) -> None:
        """Do now what each worker process would otherwise repeat."""


@cache
def install() -> None:
    from_source, multiprocessing_pipe = (
        Language.create_pipe_from_source,
        Language._multiprocessing_pipe,
    )

    @wraps(from_source)
    def source(nlp: Language, source_name: str, source: Language, *, name: str) -> Any:
        """`add_pipe(source=...)` would put one object, with one state, in both pipelines."""
        component: Any
        component, factory = from_source(nlp, source_name, source, name=name)
        owners.track(nlp)
        if isinstance(component, Owned):
            component.name = source_name  # type: ignore[attr-defined]
            component = component.copy_for(nlp, name)
        return component, factory

    @wraps(multiprocessing_pipe)
    def pipe(nlp: Language, texts: Any, pipes: list[Callable[..., Any]], *args: int) -> Any:
        """Docs come back from other processes as bytes, which hold no hooks."""
        running = (getattr(step, "keywords", {}).get("proc") for step in pipes)
        ours = [component for component in running if isinstance(component, Owned)]
        if not ours:
            return multiprocessing_pipe(nlp, texts, pipes, *args)
        for component in ours:
            component.prepare()
        return _hook_all(multiprocessing_pipe(nlp, texts, [*pipes, _detach_all], *args), ours[-1])

    Language.create_pipe_from_source = source  # type: ignore[method-assign,assignment]
    Language._multiprocessing_pipe = pipe  # type: ignore[method-assign,assignment]


def _detach_all(docs: Iterable[Doc]) -> Iterator[Doc]:
    return map(detach, docs)


def _hook_all(docs: Any, component: Annotator) -> Iterator[Doc]:
    with closing(docs):  # which stops the workers if the caller stops early
        for doc in docs:
            set_hooks(doc, component, repairs=component.repair, glossary=component.glossary)
            yield doc
