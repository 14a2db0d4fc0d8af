"""The compiled code: its cache, and its agreement with the networks that train its weights."""

import os
import shutil
from random import Random

import numba
import numpy as np
import pytest
import torch
from conftest import ROOT, python
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from rapidfuzz.distance import OSA, Postfix, Prefix

from spacy_oov.geometry import centre, unit
from spacy_oov.methods import lanes
from spacy_oov.methods.data.resources import Resources, Sources
from spacy_oov.methods.fusion.context import POOLED, ContextReader
from spacy_oov.methods.fusion.gate import CUES, SIGNALS, Cues, revise
from spacy_oov.methods.fusion.imputer import Fusion
from spacy_oov.methods.fusion.room import CHUNK
from spacy_oov.methods.fusion.search import distance
from spacy_oov.methods.fusion.search.features import find_pools
from spacy_oov.methods.fusion.search.spelling import ENTRY_WIDTH, LENGTH, QUERY_WIDTH, spell
from spacy_oov.methods.fusion.speller.speller import Speller
from spacy_oov.methods.fusion.train.examples import Examples, training_rows
from spacy_oov.methods.fusion.train.gate_network import GateNetwork
from spacy_oov.methods.fusion.train.gate_stages import find_drafts
from spacy_oov.methods.fusion.train.network import ContextMap, ReshapeNetwork
from spacy_oov.methods.fusion.train.scorer_network import ScorerNetwork
from spacy_oov.methods.fusion.train.scorer_stage import scorer_inputs
from spacy_oov.methods.fusion.train.speller_stage import JudgeNetwork
from spacy_oov.methods.fusion.weights import read_judge, read_scorer
from spacy_oov.methods.jit import kernel
from spacy_oov.methods.jit_cache import kept_array
from spacy_oov.methods.subword.ngrams import Shape
from spacy_oov.methods.subword.train.network import SubwordNetwork
from spacy_oov.table import Table
from spacy_oov.text.noise import misspell, nonce_word

TERM_KEY = """
import numpy as np, spacy_oov.methods.fusion.terms as t
from spacy_oov.methods.fusion.search.spelling import spell
print(t.term_keys(spell(["dog"], 64).records)[0], sum(t._keys.stats.cache_hits.values()))
"""


@pytest.fixture
def installed(tmp_path):
    """A copy of the package, and a function that runs a kernel of it in a new process."""
    ignored = shutil.ignore_patterns("__pycache__")
    package = shutil.copytree(ROOT / "spacy_oov", tmp_path / "spacy_oov", ignore=ignored)

    def run(**variables):
        key, hits = python("-c", TERM_KEY, cwd=tmp_path, env=os.environ | variables).split()
        return key, int(hits)

    return package, run


@pytest.mark.slow
def test_an_upgrade_that_changes_only_a_helper_is_compiled_again(installed):
    package, run = installed
    (old, first_hits), second = run(), run()
    assert (first_hits, second) == (0, (old, 1))
    helpers = package / "methods/fusion/search/keys.py"
    helpers.write_text(helpers.read_text("utf-8").replace("kind + 1) * _M", "kind + 2) * _M"))
    new, hits = run()
    assert new != old and hits == 0


@pytest.mark.slow
def test_it_runs_when_nothing_can_be_written(installed):
    """A file in the place of each folder stops even root from writing."""
    package, run = installed
    for folder in filter(lambda path: path.is_dir(), [package, *package.rglob("*")]):
        (folder / "__pycache__").touch()
    nowhere = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), f"{os.devnull}/x")
    assert run(**nowhere)[1] == 0
    assert not list(package.parent.rglob("*.nbi"))


def test_a_kept_array_is_made_once_and_again_if_its_file_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    made = []

    def make(key):
        made.append(key)
        return np.arange(100 * len(key))

    sizes = [len(kept_array(make, key, "numpy")) for key in ("a", "bb", "a")]
    assert (sizes, made) == ([100, 200, 100], ["a", "bb"])
    for path in tmp_path.rglob("*.nba"):
        path.write_bytes(path.read_bytes()[:-8])
    assert kept_array(make, "a", "numpy").tolist() == list(range(100)) and len(made) == 3


@kernel
def compare(query, word, positions):
    distance.mark(positions, query, 1)
    return distance.compare(positions, np.int64(query[LENGTH]), word)[:3]


@settings(max_examples=500)
@given(*[st.text("abcж", min_size=1, max_size=size) for size in (62, 30)])
def test_the_edit_distance_is_rapidfuzzs(first, second):
    query, word = spell([first], QUERY_WIDTH).records[0], spell([second], ENTRY_WIDTH).records[0]
    a, b = query[: query[LENGTH]].tolist(), word[: word[LENGTH]].tolist()
    found = compare(query, word, np.zeros(distance.LETTER_SLOTS, np.int64))
    assert found == (OSA.distance(a, b), Prefix.similarity(a, b), Postfix.similarity(a, b))


@kernel
def in_lanes(rows, weights, out):
    lanes.weighted_sum(rows, weights, len(weights), out[0])
    lanes.scaled(out[1], rows[0], weights[0])
    lanes.add_scaled(out[1], rows[1], weights[1])
    return lanes.dot(rows[0], rows[1]), lanes.log(abs(weights[0])), lanes.exp(20 * weights[1])


@pytest.mark.parametrize("width", [1, 7, 31, 32, 33, 50, 64, 300])
def test_the_vector_operations_are_numpys_at_any_width(width):
    rng, out = np.random.default_rng(width), np.ones((3, width), "f")
    rows, weights = rng.standard_normal((5, width), "f"), rng.standard_normal(5, "f")
    product, log, exp = in_lanes(rows, weights, out)
    assert_allclose(out, [weights @ rows, weights[:2] @ rows[:2], np.ones(width)], atol=1e-5)
    assert_allclose([product, log], [rows[0] @ rows[1], np.log(abs(weights[0]))], atol=2e-5)
    assert_allclose(exp, np.exp(20 * weights[1]), rtol=2e-5)


@pytest.fixture
def table(bare):
    torch.manual_seed(0)
    return Table(bare.vocab)


@pytest.fixture(scope="module")
def words(rows):
    """300 typos, compounds and made-up words."""
    rng, known = Random(0), [word for word in rows[0] if word.isalpha() and len(word) > 3]
    typos = [misspell(word, rng) for word in rng.sample(known, 200)]
    return (
        typos
        + ["".join(rng.sample(known, 2)) for _ in range(50)]
        + [nonce_word(rng) for _ in range(50)]
    )


def randomized(network, std):
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=std)
    return network.requires_grad_(False)


def assert_mostly_close(found, expected, atol):
    """Features are kept in 16 bits for training, which can turn a near tie at a cut-off."""
    errors = np.abs(found - np.asarray(expected)).reshape(len(found), -1).max(axis=1)
    assert np.mean(errors < atol) >= 0.98, np.sort(errors)[-10:]


def test_the_scorer_computes_what_was_trained(table, words):
    network, scorer = ScorerNetwork().requires_grad_(False), read_scorer()
    for i, layer in enumerate((network.spelling, network.agreement, network.confidence)):
        layer.load(*scorer[2 * i : 2 * i + 2])
    fusion = Fusion(table, network.export())
    given = scorer_inputs(fusion.index, Examples.of([(w, [0]) for w in words]), len(table.data))
    rows = training_rows(table, [fusion.index.centroids], fusion.index.direction)
    expected = network(given.features.float(), given.rows, torch.from_numpy(rows))
    found = fusion.draft(words, find_pools(fusion.index, words))
    assert_mostly_close(found.confidence, expected.confidence, 2e-3)
    directions = unit(centre(found.vectors, fusion.index.direction))
    assert_mostly_close(directions, unit(expected.vectors.numpy()), 2e-3)


def test_the_gate_computes_what_was_trained(table, words):
    network, rng = randomized(GateNetwork([0.5] * CUES), 0.15), np.random.default_rng(0)
    fusion, n = Fusion(table, read_scorer()), len(words)
    vectors, signals = rng.normal(0, 0.03, (n, CUES, 300)), rng.random((n, SIGNALS))
    cues = Cues(np.arange(n), vectors.astype("f"), signals.astype("f"))
    drafts, _ = find_drafts(fusion, Examples.of([(w, [0]) for w in words]), lambda *_: cues)
    drafts = type(drafts)(*(t.float() if t.is_floating_point() else t for t in drafts))
    rows = training_rows(table, [fusion.index.centroids], fusion.index.direction)
    expected = network(drafts, torch.from_numpy(rows))
    pools = find_pools(fusion.index, words)
    draft = fusion.draft(words, pools)
    revise(fusion.index, table.data, network.export(), pools, cues, draft)
    assert_allclose(draft.confidence, expected.confidence, atol=2e-3)
    found = unit(centre(draft.vectors, fusion.index.direction))
    assert_allclose(found, unit(expected.vectors.numpy()), atol=2e-3)


def test_the_judge_computes_what_was_trained(table, words):
    network = randomized(JudgeNetwork(), 0.1)
    speller = Speller.from_table(table, network.export(*read_judge()[:2]))
    found = speller.judge(table.data, words[:CHUNK], follows=False).value.verdicts
    counts = torch.from_numpy(found.options.counts[:CHUNK])
    expected = network(torch.from_numpy(np.nan_to_num(found.options.inputs[:CHUNK])), counts).exp()
    assert counts.max() > 3
    assert_allclose(found.odds[:CHUNK], expected[:, :-1], atol=1e-4)
    assert_allclose(found.wrong[:CHUNK], 1 - expected[:, -1], atol=1e-4)


def test_reshaping_computes_what_was_trained(table, words):
    network, drafts = (
        randomized(ReshapeNetwork(300, 16), 0.1),
        Fusion(table, read_scorer()).impute(words),
    )
    assert_allclose(network.export()(*drafts), network(*map(torch.tensor, drafts)), atol=1e-5)


def test_the_context_map_computes_what_was_trained(table):
    network, reader = randomized(ContextMap(300), 0.1), ContextReader.from_table(table)
    windows = np.random.default_rng(0).integers(-1, 4000, (600, 24), np.int32)
    given = table.data, windows, np.full(300, 2)
    expected = network(torch.tensor(reader.pool(*given)[1]))
    found = reader._replace(correction=network.export()).cues(*given).vectors[:, POOLED]
    assert_allclose(found, expected, atol=1e-5)


def test_the_ngram_mean_computes_what_was_trained(bare, table, words):
    network = SubwordNetwork(300, Shape(2, 5), 2, 10_000, "none")
    network.bind(table, network.prepare(Resources(Sources(bare), table)))

    levels = np.random.default_rng(0).normal(0, 1, network.units.shape).astype("f")
    network.units.data = torch.tensor(levels)
    served = network.export()
    stored = served.state.arrays
    packed = np.c_[stored["levels"] & 15, stored["levels"] >> 4]
    rounded = (packed - 7.5) * stored["scales"][:, None]
    assert np.abs(rounded - levels).mean() < 0.1
    network.units.data = torch.tensor(rounded, dtype=torch.float32)
    found = served.mean(words, np.empty((len(words), 300), "f")).vectors
    assert_allclose(found, network(*network.bags(words)).detach(), atol=1e-5)
