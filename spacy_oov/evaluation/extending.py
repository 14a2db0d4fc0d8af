"""Measures what `extend` makes of a field's own terms, from its corpus and its glossary."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
from spacy.language import Language

from ..errors import DataError
from ..geometry import unit
from ..io.conll import Tagged
from ..io.corpus import private_tokenizer
from ..io.tally import tally_of
from ..pipeline.new_rows import Wanted, plan_rows
from ..table import Table, centred_cosines
from ..text.normalize import variant_key
from ..types import Floats
from .splits import rare_words
from .task import Scores, TaskInputs

_is_word = re.compile(r"[^\W\d_]{4,}").fullmatch
_is_code = re.compile(r"[A-Za-z]+\d[A-Za-z\d]*").fullmatch
_MOST = {"words": 600, "codes": 200}
_FEWEST, _LARGE = 20, 2_000_000
_BIOLOGY = "gene protein kinase transcription receptor promoter phosphorylation"
_OFTEN, _NEAR, _ACRONYMS = 10, 0.3, 500
#: By kind, words in their commonest spelling with their rows.
Hidden = dict[str, dict[str, int]]


def choose_terms(nlp: Language, table: Table, texts: Sequence[str]) -> Hidden:
    """Draw rare words, and codes, that the texts have 10 times, or 20 if they are large."""
    with tally_of(private_tokenizer(nlp), texts) as tally:
        counts = Counter(dict(zip(tally.words, tally.counts.tolist(), strict=True)))
    least = _OFTEN * (1 + (counts.total() > _LARGE))
    totals, commonest = Counter[str](), dict[str, str]()
    for word, count in counts.most_common():
        totals[variant_key(word)] += count
        commonest.setdefault(variant_key(word), word)
    keyed = ((variant_key(word), row) for word, row in rare_words(table))
    rows = {commonest[key]: row for key, row in keyed if totals[key] >= least}
    hidden: Hidden = {}
    for kind, fits in (("words", _is_word), ("codes", _is_code)):
        if len(words := sorted(filter(fits, rows))) >= _FEWEST:
            drawn = Random(0).sample(words, min(_MOST[kind], len(words)))
            hidden[kind] = {word: rows[word] for word in drawn}
    if not hidden:
        raise DataError("The text has too few of the table's rare words. Give more with --text.")
    return hidden


def _extended(wanted: Wanted, given: TaskInputs) -> dict[str, Floats]:
    new = plan_rows(given.imputer, private_tokenizer(given.nlp), wanted)
    pairs = zip(new.spellings, new.vectors, strict=True)
    rows = {word: vector for spellings, vector in pairs for word in spellings}
    return rows | {word: given.table.data[row] for word, row in new.variants.items()}


def _of(words: Sequence[str], rows: Mapping[str, Floats], given: TaskInputs) -> Floats:
    plain = given.table.find(words)
    known = given.table.data[plain] * (given.imputer.table.find(words) >= 0)[:, None]
    return np.array([rows.get(word, row) for word, row in zip(words, known, strict=True)])


def corpus_terms(hidden: Hidden, texts: Sequence[str], given: TaskInputs) -> Scores:
    rows = _extended(Wanted(texts), given)
    scores: Scores = {}
    for kind, truth in hidden.items():
        words, true_rows = list(truth), np.array(list(truth.values()))
        found = {"spelling": given.imputer.impute(words).vectors, "extend": _of(words, rows, given)}
        for name, vectors in found.items():
            cosines = centred_cosines(given.table, vectors, true_rows)
            scores[f"{kind} ({len(words)}), {name}"] = float(cosines.mean())
    return scores


def gene_symbols(sentences: Sequence[Tagged], given: TaskInputs) -> Scores:
    """Compare the frequent unknown tokens that are mostly in genes' names with the other ones."""
    tagged = [pair for each in sentences for pair in zip(each.words, each.entities, strict=True)]
    counts, in_genes = Counter(w for w, _ in tagged), Counter(w for w, tag in tagged if tag != "O")
    rows = _extended(Wanted([" ".join(each.words) for each in sentences]), given)
    new = [word for word in rows if counts[word] >= _OFTEN]
    new = [word for word, row in zip(new, given.table.find_variants(new), strict=True) if row < 0]
    is_gene = np.array([2 * in_genes[word] > counts[word] for word in new])
    biology = unit(_of(_BIOLOGY.split(), {}, given).mean(axis=0))
    cosines = unit(_of(new, rows, given)) @ biology
    return {
        "symbols": int(is_gene.sum()),
        "near biology": int((cosines[is_gene] > _NEAR).sum()),
        "their cosine": float(cosines[is_gene].mean()),
        "other terms' cosine": float(cosines[~is_gene].mean()),
    }


def spelled_out(sentences: Sequence[Tagged]) -> dict[str, str]:
    """Find acronyms in brackets after the words whose initials they are, one for each phrase."""
    found: dict[str, str] = {}
    for words in (each.words for each in sentences):
        for at in range(2, len(words) - 1):
            short = words[at]
            if words[at - 1 : at + 2 : 2] == ["(", ")"] and short.isupper() and short.isalpha():
                long = [word.lower() for word in words[: at - 1] if word != "-"][-len(short) :]
                if len(short) > 1 and "".join(word[0] for word in long) == short.lower():
                    found.setdefault(short, " ".join(long))
    distinct = sorted({long: (short, long) for short, long in found.items()}.values())
    return dict(Random(0).sample(distinct, min(_ACRONYMS, len(distinct))))


def acronyms(sentences: Sequence[Tagged], given: TaskInputs) -> Scores:
    """Is the nearest definition, as the plain mean of its words, an acronym's own?"""
    glossary, texts = spelled_out(sentences), [" ".join(each.words) for each in sentences]
    meanings = {short: [long] for short, long in glossary.items()}
    scores: Scores = {"acronyms": len(glossary)}
    for name, wanted in (
        ("corpus", Wanted(texts, list(glossary))),
        ("glossary", Wanted(meanings=meanings)),
        ("both", Wanted(texts, meanings=meanings)),
    ):
        rows = _extended(wanted, given)
        means = np.array([_of(long.split(), rows, given).mean(0) for long in glossary.values()])
        nearest = (unit(_of(list(glossary), rows, given)) @ unit(means).T).argmax(axis=1)
        scores[f"% right, {name}"] = 100 * float(np.mean(nearest == np.arange(len(glossary))))
    return scores
