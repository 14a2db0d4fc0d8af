"""Sentence classification and named entities, on frozen vectors."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import mean

import numpy as np
from torch import nn

from ..io.conll import Tagged
from ..types import Floats
from .benchmarks import Labelled, Splits
from .entities import entity_f1
from .frozen import FrozenVectors
from .networks import SentenceClassifier, Tagger
from .task import Scores, TaskInputs


def classification(folds: Sequence[Splits[Labelled]], generated: bool, given: TaskInputs) -> Scores:
    vectors = FrozenVectors(given, [item.words for item in folds[0].all()], generated)
    return {"accuracy": mean(_train_classifier(vectors, fold)(fold.test) for fold in folds)}


def under_typos(
    splits: Splits[Labelled],
    tests: Mapping[int, list[Labelled]],
    generated: bool,
    given: TaskInputs,
) -> Scores:
    """Train on clean sentences, and test at each level of typos."""
    items = splits.train + splits.dev + [item for test in tests.values() for item in test]
    vectors = FrozenVectors(given, [item.words for item in items], generated)
    accuracy = _train_classifier(vectors, splits)
    return {str(level): accuracy(test) for level, test in tests.items()}


def _train_classifier(
    vectors: FrozenVectors, splits: Splits[Labelled]
) -> Callable[[list[Labelled]], float]:
    def accuracy(items: list[Labelled], network: nn.Module) -> float:
        logits = vectors.predict(network, [item.words for item in items])
        return 100 * float(np.mean(np.concatenate(logits).argmax(1) == [i.label for i in items]))

    given, classes = vectors.given, 1 + max(item.label for item in splits.train)
    network = vectors.train(
        partial(SentenceClassifier, given.table.width, given.scale.classifier_width, classes),
        [item.words for item in splits.train],
        [[item.label] for item in splits.train],
        partial(accuracy, splits.dev),
    )
    return partial(accuracy, network=network)


def tagging(splits: Splits[Tagged], generated: bool, given: TaskInputs) -> Scores:
    vectors = FrozenVectors(given, [item.words for item in splits.all()], generated)
    kinds = sorted({tag[2:] for item in splits.train for tag in item.entities if tag != "O"})
    tags = ["O"] + [f"{place}-{kind}" for kind in kinds for place in "BILU"]

    def f1(items: list[Tagged], network: nn.Module) -> float:
        logits = vectors.predict(network, [item.words for item in items])
        return entity_f1(items, _decode(logits, tags))

    network = vectors.train(
        partial(Tagger, given.table.width, given.scale.tagger_width, len(tags)),
        [item.words for item in splits.train],
        [[tags.index(tag) for tag in item.entities] for item in splits.train],
        partial(f1, splits.dev),
    )
    return {"F1": f1(splits.test, network)}


def _decode(logits: list[Floats], tags: list[str]) -> list[list[str]]:
    """Find each sentence's best valid sequence of BILUO tags. tags[0] is 'O'."""
    allowed = [
        [b[0] in "IL" and a[2:] == b[2:] if a[0] in "BI" else b[0] in "OBU" for b in tags]
        for a in tags
    ]
    moves, decoded = np.where(allowed, 0, -np.inf), []
    for sentence in logits:
        totals, came_from = moves[0] + sentence[0], []
        for scores in sentence[1:]:
            options = totals[:, None] + moves
            came_from.append(options.argmax(0))
            totals = options.max(0) + scores
        path = [(totals + moves[:, 0]).argmax()]
        for step in reversed(came_from):
            path.append(step[path[-1]])
        decoded.append([tags[i] for i in reversed(path)])
    return decoded
