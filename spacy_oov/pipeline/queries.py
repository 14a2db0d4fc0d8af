"""Checks what a caller asks the component about, and explains its answers."""

import reprlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from numbers import Real
from typing import Any

import numpy as np
from spacy.language import Language
from spacy.lexeme import Lexeme
from spacy.tokens import Doc, Span, Token
from thinc.api import to_numpy
from thinc.util import is_xp_array

from ..errors import ConfigError
from ..methods.shortcuts import Open, Settled
from ..text.contexts import MAX_CONTEXTS, context_in
from ..text.normalize import MAX_CHARS
from ..types import Context, Contexts, Evidence, Floats
from .serving import Served

Sentences = Sequence[Sequence[str]]
Query = str | Lexeme | Token | Span | Doc | Floats
Meaning = str | Collection[str] | Token | Span | Doc | Floats | None


def checked_words(call: str, words: Iterable[str], contexts: Sentences | None) -> list[str]:
    if isinstance(words, str):
        raise ConfigError(f"{call} takes a list of words. Pass [{words[:40]!r}].")
    words = list(words)
    try:
        "".join(words).encode()
    except TypeError:
        other = next(word for word in words if not isinstance(word, str))
        message = f"{call} takes strings, not {other!r}. For a token, pass .text."
        raise ConfigError(message) from None
    except UnicodeEncodeError as error:
        raise _half_a_pair(error) from error
    if contexts is not None and (
        len(contexts) != len(words) or any(isinstance(each, str) for each in contexts)
    ):
        raise ConfigError(
            f"contexts must hold one list of sentences for each of the {len(words)} "
            f"words, as in {call}(['wampimuk'], contexts=[['A wampimuk slept.']])."
        )
    return words


def checked_meanings(
    terms: Mapping[str, Meaning], width: int
) -> dict[str, list[str] | Floats | None]:
    """Return each term's texts as a list, or a copy of its vector."""
    if not isinstance(terms, Mapping):
        raise ConfigError("define takes a dict, as in define({'PET': 'a medical scan'}).")
    checked: dict[str, list[str] | Floats | None] = {}
    for term in checked_words("define", terms, None):
        if not term or term != term.strip() or len(term) > MAX_CHARS:
            raise ConfigError(
                f"Cannot define {term[:80]!r}. A term has 1 to {MAX_CHARS} characters, and no "
                "space at either end."
            )
        given: Any = terms[term]
        given = [given] if isinstance(given, str) else given
        if given is None:
            checked[term] = None
        elif isinstance(given, list | tuple | Set) and all(isinstance(t, str) for t in given):
            checked[term] = checked_words("define", sorted(given), None)
        elif (vector := _as_vector(given, width)) is not None and vector.any():
            checked[term] = vector.copy()
        else:
            raise ConfigError(
                f"Cannot define {term!r} as {reprlib.repr(given)}. Give a text, a list of "
                f"synonyms, or a vector of {width} finite numbers that are not all zero."
            )
    return checked


def _half_a_pair(error: UnicodeEncodeError) -> ConfigError:
    text = error.object[max(error.start - 20, 0) : error.start + 20]
    return ConfigError(
        f"{text!r} has half of a surrogate pair, which spaCy cannot store. "
        "Clean it with text.encode(errors='replace').decode()."
    )


def cut_contexts(nlp: Language, words: Sequence[str], contexts: Sentences) -> Contexts:
    def cut(sentence: str, word: str) -> Context:
        return context_in([token.text for token in nlp.make_doc(sentence)], word)

    try:
        return [
            [cut(sentence, word) for sentence in sentences[:MAX_CONTEXTS]]
            for word, sentences in zip(words, contexts, strict=True)
        ]
    except UnicodeEncodeError as error:
        raise _half_a_pair(error) from error


def as_queries(given: Any) -> tuple[list[Any], bool]:
    """List what `most_similar` was given, and say whether that was one query."""
    if isinstance(given, str | Lexeme | Token | Span | Doc) or not isinstance(given, Iterable):
        return [given], True
    items = list(to_numpy(given) if is_xp_array(given) else given)
    return ([items], True) if items and isinstance(items[0], Real) else (items, False)


def query_vectors(queries: list[Any], impute: Callable[[list[str]], Floats], width: int) -> Floats:
    """A Lexeme has spaCy's zero if it is unknown, so its text is imputed."""
    words = {
        i: query if isinstance(query, str) else query.text
        for i, query in enumerate(queries)
        if isinstance(query, str | Lexeme)
    }
    vectors = np.empty((len(queries), width), np.float32)
    vectors[list(words)] = impute(list(words.values()))
    for i, query in enumerate(queries):
        if i not in words:
            if (vector := _as_vector(query, width)) is None:
                raise ConfigError(
                    f"most_similar takes words, Tokens, Spans, Docs and vectors of {width} "
                    f"finite numbers, not {reprlib.repr(query)}."
                )
            vectors[i] = vector
    return vectors


def _as_vector(given: Any, width: int) -> Floats | None:
    given = given.vector if isinstance(given, Token | Span | Doc) else given
    try:
        vector = np.asarray(to_numpy(given) if is_xp_array(given) else given, np.float32)
    except TypeError, ValueError:
        return None
    return vector if vector.shape == (width,) and np.isfinite(vector).all() else None


def explain(served: Served, word: str, contexts: Sequence[Context], repair: bool) -> list[Evidence]:
    """List what a word's vector is made of, heaviest first, with weights that sum to 1."""
    weights: Counter[tuple[str, str]] = Counter()
    for known, source, weight in _evidence(served, word, contexts, repair):
        weights[known, source] += weight  # type: ignore[assignment]
    total = weights.total()
    return [Evidence(*key, weight / total) for key, weight in weights.most_common() if weight]


def _evidence(
    served: Served, word: str, contexts: Sequence[Context], repair: bool
) -> list[Evidence]:
    table, lookup, repairer = served.table, served.lookup, served.repairer
    if repair and repairer.corrections([word], [contexts], repair)[0]:
        return repairer.corrector.explain(word, contexts)
    route = lookup.route([word]).get(0, Open(word))
    if isinstance(route, Settled):
        names = [word] if route.source == "table" else table.row_words(np.array(route.rows, int))
        return [Evidence(name, route.source, 1) for name in names]
    evidence = served.model.explain(route.word, contexts)
    if (row := lookup.added_variant(route)) >= 0:
        weight = sum(item.weight for item in evidence) or 1
        evidence = [*evidence, Evidence(table.row_words(np.array([row]))[0], "variant", weight)]
    return evidence
