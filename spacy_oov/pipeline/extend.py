"""Adds a user's words to a pipeline's table for good."""

from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language

from ..errors import ConfigError
from ..io.corpus import private_tokenizer
from ..methods.usage.placing import HeldOut
from .component import OOVVectors
from .listing import ensure_component
from .new_rows import Wanted, plan_rows


class Added(NamedTuple):
    rows: int
    #: Spellings that got the row of a known word, of which they are a variant.
    variants: int
    #: Terms that had a row, and now have one of their own.
    replaced: list[str]
    #: Words left out for their low confidence, and terms whose definitions say nothing.
    doubtful: list[str]
    undefined: list[str]
    held_out: HeldOut | None


def extend_table(nlp: Language, wanted: Wanted, min_confidence: float | None = None) -> Added:
    """Give the words rows, and take the component out of the pipeline."""
    oov = ensure_component(nlp)
    _check_plain(nlp, oov)
    table, tokenizer = oov.table, private_tokenizer(nlp)
    new = plan_rows(oov.lookup, tokenizer, wanted._replace(context=oov.context), oov.glossary.terms)
    least = oov.min_confidence if min_confidence is None else min_confidence
    kept = (new.confidence >= least) & new.vectors.any(axis=1)
    had = table.list_rows(new.defined)
    replaced = [term for term, row in zip(new.defined, had, strict=True) if row >= 0]

    # A term's other cases may share its row, so that is never written over.
    first, count = len(table.data), int(kept.sum())
    rows = dict(new.variants)
    for row, place in enumerate(np.flatnonzero(kept).tolist(), first):
        rows |= dict.fromkeys(new.spellings[place], row)
    # Where the table's keys are in lower case, a term has the last word.
    rows = dict(reversed(rows.items()))
    keys = list(map(nlp.vocab.strings.add, table.key_strings(rows)))
    stored: Any = nlp.vocab.vectors
    stored.resize((first + count, table.width))
    stored.data[first:] = new.vectors[kept]
    for key, row in zip(keys, rows.values(), strict=True):
        stored.add(key, row=row)
    nlp.remove_pipe(oov.name)
    doubtful = [new.spellings[place][0] for place in np.flatnonzero(~kept)]
    undefined = sorted(wanted.meanings.keys() - new.defined)
    return Added(count, len(new.variants), replaced, doubtful, undefined, new.held_out)


def _check_plain(nlp: Language, oov: OOVVectors) -> None:
    for name in nlp.component_names:
        if name != oov.name and "spacy_oov." in str(nlp.get_pipe_config(name)):
            raise ConfigError(
                f"The component '{name}' was trained on this package's layers, so the result "
                "would not load in plain spaCy. Extend the pipeline that has only the vectors."
            )
