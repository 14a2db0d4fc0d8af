import numpy as np
import pytest
import spacy
import torch
from conftest import cli, cosine
from numpy.testing import assert_allclose, assert_array_equal
from spacy.util import registry

from spacy_oov import OOVError
from spacy_oov.data.resources import Resources, Sources
from spacy_oov.data.splits import centre
from spacy_oov.data.table import Table, unit
from spacy_oov.imputers.fusion.imputer import Fusion
from spacy_oov.imputers.ngrams import Shape
from spacy_oov.neural.imputer import build_network
from spacy_oov.neural.network import Query
from spacy_oov.neural.scorer import ScorerNetwork
from spacy_oov.training import gradient, kesub, trainer
from spacy_oov.training.fit import STAGES
from spacy_oov.training.fusion import gates, scorer
from spacy_oov.training.fusion.examples import Examples
from spacy_oov.training.recipe import load_recipe, recipe_names

WORDS = ["goverment", "peeple", "wampimuk"]


@pytest.fixture
def fit(base, lexicon_file, tmp_path):
    def fit(name, *options):
        cli("fit", base, tmp_path / name, "--lexicon", lexicon_file, *options)
        return spacy.load(tmp_path / name).get_pipe("oov_vectors")

    return fit


@pytest.mark.parametrize("name", recipe_names())
def test_every_config_resolves(name):
    recipe = load_recipe(name)
    assert name.startswith(recipe.method.name)
    assert list(build_network(recipe.config["model"], 300).parameters())
    for block in recipe.config["stages"].values():
        assert STAGES[block.pop("kind")](**block).epochs


def test_a_network_is_a_thinc_model(bare):
    model = registry.architectures.get("spacy_oov.Mimick.v1")(300, 8, 8)
    network, resources = model.attrs["network"], Resources(Sources(bare), Table(bare.vocab))
    network.bind(resources.table, network.prepare(resources))
    assert model.predict(Query(WORDS)).shape == (3, 300)


@pytest.mark.parametrize("word", ["magical", "banana", "a", "New York"])
def test_each_distinct_ngram_is_hashed_once(word):
    shape = Shape(2, 5)
    hashes = shape.hash([word]).values
    assert len(set(hashes)) == len(hashes) == len(shape.spell_out(word))


def test_the_solver_reaches_the_least_squares_optimum(bare):
    resources = Resources(Sources(bare), Table(bare.vocab))
    network = build_network(load_recipe("bos").config["model"] | {"max_units": 60}, 300)
    network.bind(resources.table, network.prepare(resources))
    run = kesub.LeastSquares(epochs=1).start(network, resources)
    for _ in range(60):
        run.step(0, 0, None)
    places, starts = network.bags(resources.train.words)
    design = np.zeros((len(starts) - 1, 60))
    for word, units in zip(design, np.split(places, starts[1:-1]), strict=True):
        word[units] = 1 / max(len(units), 1)
    targets = resources.table.data[resources.train.rows] / resources.table.typical_norm
    assert_allclose(network.units.detach(), np.linalg.lstsq(design, targets)[0], atol=1e-3)


@pytest.mark.parametrize("method", ["kesub", "kesub-no-subword"])
def test_the_lexicon_places_a_word_that_spelling_cannot(fit, method):
    def nearness(oov):
        made, dog, car = oov.impute(["wampimuk", "dog", "car"])
        return cosine(made, dog) - cosine(made, car)

    assert nearness(fit("with", "--method", method)) > nearness(fit("without", "--method", "bos"))


@pytest.mark.parametrize("negatives", ["max-sim", "random"])
def test_the_second_stage_lowers_the_margin_loss(bare, lexicon_file, negatives):
    resources = Resources(Sources(bare, str(lexicon_file)), Table(bare.vocab))
    network = build_network(load_recipe("kesub-paper").config["model"], 300)
    network.bind(resources.table, network.prepare(resources))
    torch.nn.init.normal_(network.units, std=0.1, generator=torch.Generator().manual_seed(0))
    stage = kesub.Relate(epochs=1, batch_size=64, learn_rate=0.01, negatives=negatives)
    run, rng = stage.start(network, resources), np.random.default_rng(0)
    batches = run.batches(rng)
    first, _, third = (np.mean([run.step(batch, 0, rng) for batch in batches]) for _ in range(3))
    assert 0 < third < 0.8 * first


@pytest.mark.parametrize(
    ("method", "run"),
    [
        ("kesub", kesub.LeastSquaresRun),
        ("fusion", gates._GateRun),
        ("kesub", gradient.GradientRun),
        ("gwr", gradient.GradientRun),
    ],
)
def test_a_killed_run_resumes_to_the_same_weights(fit, tmp_path, monkeypatch, method, run):
    step, calls, kill_at = run.step, [], [None]

    def counted(*args):
        calls.append(1)
        if len(calls) == kill_at[0]:
            raise MemoryError
        return step(*args)

    monkeypatch.setattr(run, "step", counted)
    whole = fit("whole", "--method", method).impute(WORDS)
    total, kill_at[0] = len(calls), len(calls) + 5
    with monkeypatch.context() as often, pytest.raises(MemoryError):
        often.setattr(trainer, "CHECKPOINT_SECONDS", 0)
        fit("resumed", "--method", method)
    assert not (tmp_path / "resumed").exists()
    assert_array_equal(fit("resumed", "--method", method).impute(WORDS), whole)
    assert len(calls) == 2 * total + 1
    assert sorted(path.name for path in tmp_path.iterdir()) == ["resumed", "whole"]


def test_the_checkpoint_outlives_a_failed_save(fit, tmp_path, monkeypatch):
    def full(*_):
        raise OSError("the disk is full")

    monkeypatch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(spacy.Language, "to_disk", full)
    with pytest.raises(OSError, match="full"):
        fit("out", "--method", "bos")
    assert [path.name[:14] for path in tmp_path.iterdir()] == ["out.checkpoint"]


def test_the_seed_changes_the_result(fit):
    first, second = (fit(seed, "--method", "bos", "--seed", seed).impute(WORDS) for seed in "01")
    assert (first != second).any()


def test_training_stops_early_when_the_held_out_score_stalls(base, tmp_path):
    config = load_recipe("bos").config
    config["stages"]["subwords"]["epochs"] = 500
    config.to_disk(tmp_path / "long.cfg")
    cli("fit", base, tmp_path / "out", "--config", tmp_path / "long.cfg")
    scores = spacy.load(tmp_path / "out").meta["spacy_oov"]["held_out"]["subwords"]
    assert len(scores) == np.argmax(scores) + 3 < 500


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--method", "kesub"), "--lexicon wordnet"),
        (("--method", "bos", "--gpu-id", 99), r"sees \d+ GPUs"),
        (("--method", "magic"), "Choose from"),
        (("--config", "nowhere.cfg"), "Cannot read nowhere.cfg"),
    ],
)
def test_bad_options(base, tmp_path, options, message):
    with pytest.raises(OOVError, match=message):
        cli("fit", base, tmp_path / "out", *options)
    assert not list(tmp_path.iterdir())


def test_fit_does_not_overwrite_unasked(base):
    with pytest.raises(OOVError, match="--overwrite"):
        cli("fit", base, base)


def test_the_compiled_scorer_computes_what_was_trained(bare):
    torch.manual_seed(0)
    network, table = ScorerNetwork(), Table(bare.vocab)
    fusion = Fusion(table, network.export())
    rows = np.r_[table.data, fusion.index.centroids]
    examples = scorer.describe(
        fusion.index, Examples.of([(w, [0]) for w in WORDS]), len(table.data)
    )
    vectors = torch.from_numpy(centre(rows, fusion.index.direction))
    with torch.no_grad():
        expected = network(examples.features.float(), examples.rows, vectors)
    found = fusion.impute(WORDS)
    assert_allclose(found.confidence, expected.confidence, atol=1e-3)
    directions = unit(centre(found.vectors, fusion.index.direction))
    assert_allclose(directions, unit(expected.vectors.numpy()), atol=2e-3)


def test_train_scorer_makes_weights_that_correct_typos(bare, tmp_path):
    cli("train-scorer", "sample", tmp_path / "scorer.npz", "--folds", 2, "--epochs", 6)
    method = {"@misc": "spacy_oov.fusion.v1", "scorer": str(tmp_path / "scorer.npz")}
    oov = bare.add_pipe("oov_vectors", config={"method": method})
    assert oov.explain("goverment")[0].word == "government"
