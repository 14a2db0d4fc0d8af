"""Turns the names of tasks into tasks."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from spacy.strings import get_string_id

from ..errors import ConfigError, require
from ..io.conll import Tagged
from ..io.corpus import Corpus, tokenize_corpus
from ..io.pairs import Pair, read_scored_pairs
from ..methods.data.resources import Sources
from ..storage import digest
from ..table import Table
from ..types import Context
from . import corrections, extending, few_shot, kinds, noise, stock, texts, words
from .benchmarks import CLASSIFICATION, ENTITIES, SIMILARITY, TYPO_LEVELS, Assets, Labelled, tweets
from .plots import CALIBRATION_SECTION, TYPOS_SECTION
from .splits import hide_rare_words, variant_rows
from .task import Scale, Scores, Task

#: The spelling that each form of the Chimeras task gives, and the files that it reads.
_CHIMERAS = {
    "chimeras": ("nonce", "hice"),
    "chimeras-leaking": ("real", "hice"),
    "chimeras-true-vector": ("true", "hice"),
    "chimeras-alacarte": ("nonce", "alacarte-test"),
}
_DOWNSTREAM = (*CLASSIFICATION, *ENTITIES)
TASK_NAMES = (
    "hidden", "hidden-stems", "hidden-sentence", "calibration", "calibration-typos", "kinds",
    "misspellings", "all-misspellings", "jfleg", "holbrook", "clean-text", "typos",
    "corrected-typos", "noise", "resent-tweets", "mesh-synonyms",
    "corpus-terms", "bc2gm-terms", "gene-symbols", "acronyms",
    *SIMILARITY, "neighbours", *_CHIMERAS, "nonces", "crw", *_DOWNSTREAM,
    "sst2-typos", "stock",
)  # fmt: skip
#: The words of Table 5 in Kim et al. 2020.
_EXAMPLES = ("hologrammatic", "applejuice", "inperfect", "n't")


def _task(section: str, name: str, score: Callable[..., Scores], *data: Any, **rest: Any) -> Task:
    return Task(section, name, partial(score, *data), digest(score.__name__, _whole(data)), **rest)


def _whole(data: Any) -> str:
    """Show the data in full, where NumPy would abridge its arrays."""
    with np.printoptions(threshold=sys.maxsize):
        return repr(data)


@dataclass
class Planner:
    """Reads the data of all tasks before any runs, so that a bad file is found at once.

    generated (bool): Impute every word of the similarity and downstream tasks.
    drops (list): Percentages of the downstream tasks' words to drop from the table.
    text (Corpus): Sentences for the tasks that read them, in place of the assets'.
    """

    sources: Sources
    assets: Assets
    scale: Scale
    generated: bool = False
    drops: Sequence[int] = (0,)
    text: Corpus | None = None
    #: Those of the two words and the score, in a user's files of pairs.
    pair_columns: Sequence[str] = ()
    #: The pairs of words of the similarity tasks planned so far.
    pairs: list[tuple[str, str]] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.sources.table

    def plan(self, names: Sequence[str], pair_files: Sequence[Path] = ()) -> list[Task]:
        if unknown := [name for name in names if name not in TASK_NAMES]:
            raise ConfigError(
                f"There is no task {unknown[0]!r}. Choose from: {', '.join(TASK_NAMES)}."
            )
        if not all(0 <= drop <= 100 for drop in self.drops):
            raise ConfigError(f"--drop is {list(self.drops)}. Give percentages from 0 to 100.")
        tasks = [self._plan_one(name, names) for name in names if name not in _DOWNSTREAM]
        tasks += [
            self._similarity(str(path), read_scored_pairs(path, self.pair_columns))
            for path in pair_files
        ]
        return tasks + list(self._downstream([name for name in names if name in _DOWNSTREAM]))

    def _plan_one(self, name: str, names: Sequence[str]) -> Task:
        assets = self.assets
        if name in SIMILARITY:
            return self._similarity(name, assets.pairs(name))
        if name in _CHIMERAS:
            spelling, release = _CHIMERAS[name]
            items = {length: assets.chimeras(length, release) for length in (2, 4, 6)}
            return _task("Chimeras, by sentences", name, few_shot.chimeras, items, spelling)
        match name:
            case "hidden" | "hidden-stems":
                split = hide_rare_words(self.table, stems=name == "hidden-stems")
                return _task("Hidden words", name, words.hidden_words, split, hidden=split.hidden)
            case "calibration":
                split = hide_rare_words(self.table)
                return _task(
                    CALIBRATION_SECTION, "hidden", words.calibration, split, hidden=split.hidden
                )
            case "hidden-sentence":
                split = hide_rare_words(self.table)
                cases = kinds.in_sentences(split, self._sentences)
                return _task("In one sentence", "", kinds.compare, cases, hidden=split.hidden)
            case "kinds":
                cases, hidden = kinds.by_kind(self.table, self._sentences)
                return _task("By kind of word", "", kinds.compare, cases, hidden=hidden)
            case "calibration-typos":
                split = words.misspelled_words(self.table, assets.misspellings())
                return _task(CALIBRATION_SECTION, "misspellings", words.calibration, split)
            case "misspellings":
                split = words.misspelled_words(self.table, assets.misspellings())
                return _task("Misspellings", name, words.misspellings, split)
            case "all-misspellings":
                marked = corrections.single_words(self.table, assets.misspellings())
                return _task("Corrections", name, corrections.corrected, marked)
            case "jfleg" | "holbrook":
                marked = assets.jfleg() if name == "jfleg" else assets.holbrook()
                marked = corrections.nonwords(self.table, marked)
                return _task("Corrections", name, corrections.in_sentences, marked)
            case "corrected-typos":
                split = noise.generated_typos(self.table)
                typos = zip(split.words, self.table.row_words(split.rows), strict=True)
                marked = corrections.single_words(self.table, typos)
                return _task("Corrections", name, corrections.corrected, marked)
            case "clean-text":
                clean = list(self.text.texts()) if self.text else assets.clean_text()
                return _task("Corrections", name, corrections.clean_text, clean)
            case "typos":
                split = noise.generated_typos(self.table)
                return _task("Misspellings", name, words.misspellings, split)
            case "noise":
                return _task("Other noise", "", noise.noise, *noise.other_noise(self.table))
            case "resent-tweets":
                return _task("Whole texts", name, texts.resent_tweets, texts.resend(tweets()))
            case "mesh-synonyms":
                drawn = texts.draw_synonyms(assets.mesh_synonyms())
                return _task("Whole texts", name, texts.synonym_search, *drawn)
            case "corpus-terms" | "bc2gm-terms":
                corpus = self._field_corpus(name)
                terms = extending.choose_terms(self.sources.nlp, self.table, corpus)
                hidden = variant_rows(
                    self.table, (word for each in terms.values() for word in each)
                )
                return _task(
                    "Terms from a corpus",
                    name,
                    extending.corpus_terms,
                    terms,
                    corpus,
                    hidden=hidden,
                )
            case "gene-symbols" | "acronyms":
                score = extending.acronyms if name == "acronyms" else extending.gene_symbols
                return _task("A field's own terms", name, score, assets.entities("bc2gm").all())
            case "neighbours":
                return _task("Nearest neighbours", "", words.neighbours, _EXAMPLES)
            case "nonces":
                hidden = self._few_shot_rows(names)
                return _task("Few-shot", name, few_shot.nonces, assets.nonces(), hidden=hidden)
            case "crw":
                pairs, shots = assets.crw_pairs(), max(few_shot.CRW_SHOTS)
                contexts = {pair.second: assets.crw_contexts(pair.second, shots) for pair in pairs}
                hidden = self._few_shot_rows(names)
                return _task("Few-shot", name, few_shot.crw, pairs, contexts, hidden=hidden)
            case "sst2-typos":
                tests = {level: assets.sst2_typos(level) for level in TYPO_LEVELS}
                data = assets.sentences("sst2"), tests, self.generated
                return _task(TYPOS_SECTION, "", _scorers().under_typos, *data, trains=True)
        test = assets.entities("conll2003").test
        return _task("The pipeline's own components", "", stock.stock_pipeline, test)

    def _field_corpus(self, name: str) -> list[str]:
        if name == "bc2gm-terms":
            return [" ".join(each.words) for each in self.assets.entities("bc2gm").all()]
        return list((self.text or Corpus(self.assets.path("enwiki"))).texts())

    @cached_property
    def _sentences(self) -> dict[str, Context]:
        if self.text is None:
            return kinds.one_context_each(self.assets.running_text())
        docs = tokenize_corpus(self.sources.nlp, self.text)
        return kinds.one_context_each([token.text for token in doc] for doc in docs)

    def _similarity(self, name: str, pairs: list[Pair]) -> Task:
        self.pairs += [(pair.first, pair.second) for pair in pairs]
        return _task(self._title("Word similarity"), name, words.similarity, pairs, self.generated)

    def _few_shot_rows(self, names: Sequence[str]) -> set[int]:
        """Hide the words of both tasks if both are run, so that one fit serves them."""
        hidden = [word for word, _ in self.assets.nonces()] if "nonces" in names else []
        hidden += [pair.second for pair in self.assets.crw_pairs()] if "crw" in names else []
        return variant_rows(self.table, hidden)

    def _downstream(self, names: Sequence[str]) -> Iterator[Task]:
        planned = []
        data: Any
        items: Sequence[Labelled | Tagged]
        for name in names:
            if name in ENTITIES:
                tagged = self.assets.entities(name)
                score, data, items = _scorers().tagging, tagged, tagged.all()
            else:
                count = self.scale.folds if len(CLASSIFICATION[name]) == 2 else 1
                folds = [self.assets.sentences(name, fold) for fold in range(count)]
                score, data, items = _scorers().classification, folds, folds[0].all()
            task = _task(self._title("Downstream"), name, score, data, self.generated, trains=True)
            planned.append((task, {word for item in items for word in item.words}))
        everything = set().union(*(own for _, own in planned))
        for drop in self.drops:
            pooled = self._dropped(everything, drop) if self.scale.pool_drops else None
            for task, own in planned:
                hidden = self._dropped(own, drop) if pooled is None else pooled
                yield replace(task, hidden=hidden, drop=drop)

    def _dropped(self, vocabulary: Iterable[str], percent: int) -> set[int]:
        """Choose by hash, so that a word dropped at one rate is dropped at all higher ones."""
        return variant_rows(
            self.table,
            (word for word in vocabulary if get_string_id(word.casefold()) % 100 < percent),
        )

    def _title(self, section: str) -> str:
        return f"{section}, every word generated" if self.generated else section


def _scorers() -> Any:
    """Import torch only for the tasks that train a network."""
    require("train", "torch")
    from . import downstream

    return downstream
