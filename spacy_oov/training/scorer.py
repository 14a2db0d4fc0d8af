"""Trains the weights that `fusion` ships with, on hidden words and generated typos."""

import string
from collections.abc import Collection
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity
from tqdm import tqdm

from ..data.splits import centre, hide_rare_words
from ..data.table import Table
from ..imputers.fusion.blend import Scorer
from ..imputers.fusion.candidates import POOL
from ..imputers.fusion.features import find_pools
from ..imputers.fusion.imputer import Fusion
from ..imputers.fusion.keys import GROUPS
from ..neural.scorer import Scored, ScorerNetwork
from ..text.noise import misspell, random_edit
from ..text.normalize import fold

_BATCH = 256
#: For each hidden word, this many typos, phrases and meaningless strings are made.
_TYPOS, _PHRASES, _JUNK = 0.6, 0.15, 0.03
#: The table's misspellings: how many get a further typo for each hidden word, and the
#: share of hidden ones whose target is their correction, not their own row.
_AGAIN, _FIXED = 0.1, 0.5
_MOST_PARTS = 4
#: The weight of picking a typo's one right word, beside the cosine.
_PICKING = 0.07
_ALPHABETS = (
    string.ascii_lowercase, "asdfghjkl", string.ascii_letters + string.digits,
    "".join(map(chr, range(0xAC00, 0xD7A4))), "".join(map(chr, range(0x0561, 0x0587))),
)  # fmt: skip


class Examples(NamedTuple):
    features: Tensor
    #: Rows of the training table, or -1: each candidate's, and those whose mean is right.
    rows: Tensor
    targets: Tensor


def train_scorer(
    table: Table,
    *,
    exclude: Collection[str] = (),
    folds: int = 10,
    epochs: int = 8,
    seed: int = 0,
    device: torch.device | str = "cpu",
) -> Scorer:
    """Train the scorer. The rows that the hidden-word test uses are never seen.

    exclude (Collection[str]): Words to make no example of, such as benchmarks' words.
    folds (int): How many times to hide a sixteenth of the words and index the rest.
    """
    torch.manual_seed(seed)
    network, rng = ScorerNetwork(), Random(seed)
    table = table.without(hide_rare_words(table).hidden)
    banned = {fold(word) for word in exclude}
    vectors, parts = [centre(table.data, table.direction)], []
    fixes = _known_misspellings(Fusion(table, network.export()))
    for _ in tqdm(range(folds), desc="Making examples", disable=None):
        fusion, words, targets = _make_fold(table, network.export(), banned, fixes, rng)
        parts.append(_describe(fusion, words, targets, sum(map(len, vectors))))
        vectors.append(centre(fusion.index.centroids, table.direction))
    vectors.append(np.zeros((1, table.width), np.float32))
    rows = torch.from_numpy(np.concatenate(vectors)).to(device)
    examples = Examples(*(torch.cat(part).to(device) for part in zip(*parts, strict=True)))

    network.to(device)
    count = len(examples.targets)
    batches = [b for _ in range(epochs) for b in torch.randperm(count).split(_BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, len(batches), pct_start=0.1)
    for step, indices in enumerate(tqdm(batches, desc="Training", disable=None)):
        batch = Examples(*(tensor[indices] for tensor in examples))
        noise = max(0.0, 1 - 1.3 * step / len(batches))
        scored = network(batch.features.float(), batch.rows, rows, noise)
        optimizer.zero_grad()
        _loss(scored, batch, rows).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    return network.export()


def _loss(scored: Scored, batch: Examples, table: Tensor) -> Tensor:
    target, phrase = table[batch.targets].sum(1), batch.targets[:, 1] >= 0
    cosine = cosine_similarity(scored.vectors, target)
    # The first scores decide which vectors are fetched, so they must be good alone.
    fit = 0.7 * cosine + 0.3 * cosine_similarity(scored.first_vectors, target)
    right = (batch.rows == batch.targets[:, :1]) & (batch.rows >= 0) & ~phrase[:, None]
    first = scored.scores.log_softmax(-1) * right
    final = scored.logits.log_softmax(-1).clamp(min=-8) * right.gather(1, scored.chosen)
    picking = -(0.3 * first.sum(-1) + 0.7 * final.sum(-1))
    # A real phrase is not just the mean of its parts.
    expected = cosine.detach().clamp(min=0) * torch.where(phrase, 0.6, 1.0)
    return (_PICKING * picking - fit + 0.5 * (scored.confidence - expected).square()).mean()


def _known_misspellings(fusion: Fusion) -> dict[int, int]:
    """Map the rows of the table's own misspellings to the rows of their corrections."""
    rows, right = fusion.index.rows, fusion.index.rows[fusion.index.corrections]
    return dict(zip(rows[rows != right].tolist(), right[rows != right].tolist(), strict=True))


def _make_fold(
    table: Table, scorer: Scorer, banned: set[str], fixes: dict[int, int], rng: Random
) -> tuple[Fusion, list[str], list[list[int]]]:
    """Hide some words, and return them with typos of the rest and with junk."""
    owners = table.owners
    pairs = zip(table.words(owners), table.entries.rows[owners].tolist(), strict=True)
    known = [(word, row) for word, row in pairs if fold(word) not in banned]
    hidden = rng.sample(known[len(known) // 50 :], len(known) // 16)
    fusion = Fusion(table.without(row for _, row in hidden), scorer)
    gone = {row for _, row in hidden}

    spelled = [(w, r) for w, r in known if len(w) >= 4 and w.isalpha() and r not in gone]
    # People mostly misspell frequent words, and long ones.
    odds = [len(word) / (rank + 2000) ** 1.3 for rank, (word, _) in enumerate(spelled)]
    typos = [
        ((random_edit if rng.random() < 0.2 else misspell)(word, rng), row)
        for word, row in rng.choices(spelled, odds, k=int(_TYPOS * len(hidden)))
    ]
    # The table's own misspellings are real noise, and show which words are hard.
    allowed = {row for _, row in spelled}
    real = [(word, fixes[row]) for word, row in known if fixes.get(row) in allowed]
    again = rng.sample(real, min(len(real), int(_AGAIN * len(hidden))))
    typos += [(misspell(word, rng), row) for word, row in again]
    hidden = [
        (w, fixes[r] if fixes.get(r) in allowed and rng.random() < _FIXED else r) for w, r in hidden
    ]
    junk = [
        ("".join(rng.choices(rng.choice(_ALPHABETS), k=rng.randint(5, 20))), -1)
        for _ in range(int(_JUNK * len(hidden)))
    ]
    # Rare words are often filed under a heading's capitals, which text seldom has.
    cases = (str, str.lower, str.capitalize, str.upper)
    examples = [
        (rng.choices(cases, (45, 48, 5, 2))[0](w.lower() if w.isupper() and w[6:] else w), [row])
        for w, row in hidden + typos + junk
    ]
    examples += _make_phrases(known, int(_PHRASES * len(hidden)), rng)
    words, targets = zip(*examples, strict=True)
    kept = [
        i
        for i in np.flatnonzero(fusion.table.find_entries(words) < 0)
        if fold(words[i]) not in banned
    ]
    return fusion, [words[i] for i in kept], [targets[i] for i in kept]


def _make_phrases(
    known: list[tuple[str, int]], count: int, rng: Random
) -> list[tuple[str, list[int]]]:
    """Join words as hashtags, identifiers and the entries of term lists do."""
    known = [(word.lower(), row) for word, row in known if word.isalpha()]
    odds = list(accumulate(1 / (rank + 200) for rank in range(len(known))))
    phrases = []
    for _ in range(count):
        size = rng.choices(range(2, _MOST_PARTS + 1), (75, 20, 5))[0]
        words, rows = zip(*rng.choices(known, cum_weights=odds, k=size), strict=True)
        case, joint = rng.choices(
            ((str, "_"), (str.capitalize, "_"), (str.capitalize, ""), (str, "")), (3, 2, 3, 2)
        )[0]
        phrases.append((joint.join(map(case, words)), list(rows)))
    return phrases


def _describe(fusion: Fusion, words: list[str], targets: list[list[int]], offset: int) -> Examples:
    """Find the candidates. The index's centroids are at `offset` in the training table."""
    pools = find_pools(fusion.index, words, np.full(len(words), -1))
    used = np.arange(POOL) < pools.counts[:, None]
    pools.features[~used] = 0
    rows = np.where(used, fusion.index.rows.take(pools.entries, mode="clip"), -1)
    rows[:, :GROUPS] = offset + pools.entries[:, :GROUPS]
    padded = [rows + [-1] * (_MOST_PARTS - len(rows)) for rows in targets]
    features = torch.from_numpy(pools.features).half()
    return Examples(features, torch.from_numpy(rows), torch.tensor(padded))
