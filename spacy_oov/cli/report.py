"""`spacy-oov report`"""

import json
import shlex
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ..io.base import load_base
from ..io.corpus import Corpus, Document
from ..pipeline.listing import ensure_component
from ..types import OFTEN
from . import options

if TYPE_CHECKING:
    from ..pipeline.survey import Survey

#: The shares of all tokens from which the component, and `repair`, are worth their while.
_WORTH_ADDING, _WORTH_REPAIR = 0.001, 0.001
_FEWEST_TERMS, _FEWEST_ACRONYMS = 10, 3


class Format(StrEnum):
    text = "text"
    json = "json"
    html = "html"


def report(
    base: options.Base,
    corpus: Annotated[Path, Option(help=options.CORPUS_HELP)],
    format: Annotated[Format, Option(help="html is a page for a browser.")] = Format.text,
    top: Annotated[int, Option(min=1, max=1000, help="How many words each list has.")] = 10,
    lang: options.Lang = "en",
    counts: options.Counts = None,
    text_column: options.TextColumn = None,
    document: options.DocumentSize = Document.line,
) -> None:
    """Say how much of a corpus is unknown, of which kinds, and what to do about it."""
    from ..pipeline.survey import survey_corpus
    from .survey_views import Step, as_page, as_text

    texts = Corpus(corpus, text_column, document)
    texts.check()
    survey = survey_corpus(
        ensure_component(load_base(base, lang), counts), texts.with_progress(), top
    )
    given = {
        "--lang": lang,
        "--counts": counts,
        "--text-column": text_column,
        "--document": document,
    }
    extend = ["spacy-oov", "extend", base, "my_pipeline", "--corpus", str(corpus)]
    for flag, value in given.items():
        extend += [] if value in (None, "en", Document.line) else [flag, str(value)]
    steps = [Step(*each) for each in _advice(survey, shlex.join(extend))]
    if format == Format.json:
        print(json.dumps(survey.to_json() | {"next": [s._asdict() for s in steps]}, indent=1))
    else:
        print((as_page if format == Format.html else as_text)(survey, steps))


def _advice(survey: "Survey", extend: str) -> Iterator[tuple[str, str]]:
    """Yield reasons, each with its command or none."""
    from ..pipeline.survey import NO_WORD

    terms, total = survey.learnable, survey.total.tokens
    has_terms = terms.words >= _FEWEST_TERMS
    if has_terms:
        why = f"{terms.words:,} unknown terms occur {OFTEN} times or more. Learn rows for them:"
        yield why, extend
    if survey.other_sense.words >= _FEWEST_ACRONYMS:
        why = "To correct the acronyms too, list them in a table of term,definition:"
        yield why, f"{extend} --glossary glossary.csv"
    words = sum(share.tokens for kind, share in survey.kinds.items() if kind != NO_WORD)
    rest = words - terms.tokens * has_terms
    add = 'nlp.add_pipe("oov_vectors", first=True{})'
    if survey.misspelled.tokens >= _WORTH_REPAIR * total > 0:
        why = "Give unknown words vectors as they come, and repair the misspellings that have rows:"
        yield why, add.format(', config={"repair": True}')
    elif rest >= _WORTH_ADDING * total > 0:
        yield f"Give the {'other ' * has_terms}unknown words vectors as they come:", add.format("")
    elif not has_terms:
        yield "The table has nearly every word, so there is little to gain on this corpus.", ""
