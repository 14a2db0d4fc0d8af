"""Trains a spaCy pipeline with and without imputed vectors, and tests both under typos."""

import sys
import tempfile
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import spacy
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.training.loop import train
from spacy.util import load_config
from spacy.vocab import Vocab
from thinc.api import Config, require_gpu
from tqdm import tqdm

from ..errors import ConfigError, DataError
from ..io.base import base_path, digest_base
from ..storage import digest_files
from ..text.noise import add_typos
from .benchmarks import CLASSIFICATION, ENTITIES, Assets
from .entities import tagged_doc
from .results import Result, cached_scores
from .stock import TYPO_RATE
from .task import Scores

PARTS = ("train", "dev", "test")


def write_corpus(assets: Assets, name: str, folder: Path) -> None:
    """Write a benchmark as train.spacy, dev.spacy and test.spacy."""
    vocab = Vocab()
    if name in ENTITIES:
        tagged = assets.entities(name)
        parts = [
            [tagged_doc(vocab, item.words, item.entities) for item in getattr(tagged, part)]
            for part in PARTS
        ]
    elif name in CLASSIFICATION:
        splits = assets.sentences(name)
        labels, parts = sorted({item.label for item in splits.train}), []
        for part in PARTS:
            parts.append([])
            for words, label in getattr(splits, part):
                parts[-1].append(Doc(vocab, words=words))
                parts[-1][-1].cats = {str(each): float(each == label) for each in labels}
    else:
        names = ", ".join([*CLASSIFICATION, *ENTITIES])
        raise ConfigError(f"There is no data set {name!r}. Choose from: {names}.")
    folder.mkdir()
    for part, docs in zip(PARTS, parts, strict=True):
        DocBin(docs=docs).to_disk(folder / f"{part}.spacy")


def compare(
    config_path: Path,
    corpus: Path,
    overrides: dict[str, Any],
    seeds: int,
    cache_folder: Path,
    gpu_id: int,
) -> list[Result]:
    """Run spaCy's training loop on a config that imputes, and on the same one without."""
    paths = {part: corpus / f"{part}.spacy" for part in PARTS}
    if missing := [str(path) for path in (config_path, *paths.values()) if not path.is_file()]:
        raise DataError(
            f"{missing[0]} is missing. Check the path; `spacy-oov convert` makes corpora."
        )
    if gpu_id >= 0:
        require_gpu(gpu_id)
    overrides = {"paths.train": str(paths["train"]), "paths.dev": str(paths["dev"])} | overrides
    results, data = [], digest_files(paths.values())
    for seed, imputing in tqdm(list(product(range(seeds), (False, True))), disable=None):
        config = load_config(config_path, overrides | {"system.seed": seed})
        if not imputing:
            _stop_imputing(config)
        vectors = config.interpolate()["initialize"].get("vectors")
        key = config.to_str(), data, digest_base(base_path(vectors) if vectors else None)
        scores = cached_scores(
            cache_folder, key, partial(_train_and_test, config, paths["test"], gpu_id)
        )
        method = "with imputation" if imputing else "without"
        results.append(
            Result(f"{config_path.name} on {corpus.name}", method, "", None, seed, scores)
        )
    return results


def _stop_imputing(config: Config) -> None:
    components = config["components"]
    names = [name for name in components if components[name].get("factory") == "oov_vectors"]
    if not names:
        raise ConfigError(
            "The config has no oov_vectors component. Start from configs/textcat.cfg."
        )
    for name in names:
        del components[name]
        config["nlp"]["pipeline"].remove(name)
    for block in _blocks(components):
        if block.get("@architectures") == "spacy_oov.MultiHashEmbed.v1":
            block |= {"@architectures": "spacy.MultiHashEmbed.v2", "include_static_vectors": True}
        elif block.get("@layers") == "spacy_oov.ImputedVectors.v1":
            block["@layers"] = "spacy.StaticVectors.v2"


def _blocks(block: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield block
    for value in block.values():
        if isinstance(value, dict):
            yield from _blocks(value)


def _train_and_test(config: Config, test: Path, gpu_id: int) -> Scores:
    with tempfile.TemporaryDirectory() as folder:
        nlp = init_nlp(config, use_gpu=gpu_id)
        train(nlp, Path(folder), use_gpu=gpu_id, stdout=sys.stderr)
        nlp = spacy.load(Path(folder, "model-best"))
        weights = nlp.config["training"]["score_weights"]
        docs = list(DocBin().from_disk(test).get_docs(nlp.vocab))
        scores: Scores = {}
        for name, rate in (("clean", 0.0), ("typos", TYPO_RATE)):
            found = nlp.evaluate(list(_with_typos(docs, rate)))
            scores |= {f"{key}, {name}": 100 * found[key] for key in weights if weights[key]}
        return scores


def _with_typos(docs: Iterable[Doc], rate: float) -> Iterator[Example]:
    rng = Random(0)
    for doc in docs:
        words = add_typos([token.text for token in doc], rate, rng)
        spaces = [bool(token.whitespace_) for token in doc]
        annotations = Example(doc, doc).to_dict()
        annotations["token_annotation"]["ORTH"] = words
        yield Example.from_dict(Doc(doc.vocab, words=words, spaces=spaces), annotations)
