import re
from random import Random

import numpy as np
import pytest
import spacy
import torch
from conftest import cli, cosine, quick_config
from numpy.testing import assert_allclose, assert_array_equal

import spacy_oov
from spacy_oov import OOVError
from spacy_oov.io.corpus import Corpus
from spacy_oov.io.lexicons import LexiconSource
from spacy_oov.methods.data.resources import Resources, Sources
from spacy_oov.methods.fusion.speller.speller import Speller
from spacy_oov.methods.fusion.train import gate_stages as gates
from spacy_oov.methods.fusion.train.network import ContextMap
from spacy_oov.methods.fusion.weights import read_judge, read_scorer, write_weights
from spacy_oov.methods.neural.imputer import build_network
from spacy_oov.methods.subword.ngrams import Shape
from spacy_oov.methods.subword.train import least_squares as kesub
from spacy_oov.methods.subword.train.relate import Relate
from spacy_oov.methods.training import gradient, trainer
from spacy_oov.methods.training.fit import Fit
from spacy_oov.methods.training.recipe import load_recipe, recipe_names
from spacy_oov.table import Table, centred_cosines
from spacy_oov.text.noise import misspell

WORDS = ["goverment", "peeple", "wampimuk"]


@pytest.fixture
def fit(base, lexicon_file, tmp_path):
    def fit(name, *options):
        cli("fit", base, tmp_path / name, "--lexicon", lexicon_file, *options)
        return spacy.load(tmp_path / name).get_pipe("oov_vectors")

    return fit


@pytest.mark.parametrize("name", recipe_names())
def test_every_config_resolves(name, base):
    recipe = load_recipe(name)
    assert name.startswith(recipe.method.name)
    sources = Sources(spacy.load(base), LexiconSource("wordnet"), Corpus(base))
    assert list(Fit(recipe, sources).stages) == list(recipe.config["stages"]) != []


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
    assert_allclose(
        network.units.detach(), np.linalg.lstsq(design, targets, rcond=None)[0], atol=1e-3
    )


@pytest.mark.slow
@pytest.mark.parametrize("method", ["kesub", "kesub-no-subword"])
def test_the_lexicon_places_a_word_that_spelling_cannot(fit, method):
    def nearness(oov):
        made, dog, car = oov.impute(["wampimuk", "dog", "car"])
        return cosine(made, dog) - cosine(made, car)

    assert nearness(fit("with", "--method", method)) > nearness(fit("without", "--method", "bos"))


@pytest.mark.slow
def test_kesub_places_a_phrase_by_its_words_unless_it_is_the_papers(fit):
    def nearness(oov):
        made, dog, river = oov.impute(["dog river", "dog", "river"])
        return cosine(made, dog + river)

    oov = fit("default", "--method", "kesub")
    assert (
        nearness(oov) > nearness(fit("off", "--method", "kesub", "--model.phrase_words", 0)) + 0.05
    )
    assert [item.word for item in oov.explain("dog_river")[:2]] in (
        ["dog", "river"],
        ["river", "dog"],
    )


@pytest.mark.slow
def test_kesub_learns_a_phrase_from_relatives_that_are_phrases(fit, write):
    pairs = [(f"zorblat {name}", "dog food") for name in ("vex", "qua")] + [("car", "truck")]
    lexicon = write("".join(f"{a}\t{b}\n" for a, b in pairs), "phrases.tsv")
    made, *words = fit("out", "--method", "kesub", "--lexicon", lexicon).impute(
        ["zorblat vex", "dog", "food"]
    )
    assert cosine(made, sum(words)) > 0.5


@pytest.mark.parametrize("negatives", ["max-sim", "random"])
def test_the_second_stage_lowers_the_margin_loss(bare, lexicon_file, negatives):
    resources = Resources(Sources(bare, LexiconSource(str(lexicon_file))), Table(bare.vocab))
    network = build_network(load_recipe("kesub-paper").config["model"], 300)
    network.bind(resources.table, network.prepare(resources))
    torch.nn.init.normal_(network.units, std=0.1, generator=torch.Generator().manual_seed(0))
    stage = Relate(epochs=1, batch_size=64, learn_rate=0.01, negatives=negatives)
    run, rng = stage.start(network, resources), np.random.default_rng(0)
    batches = run.batches(rng)
    first, _, third = (np.mean([run.step(batch, 0, rng) for batch in batches]) for _ in range(3))
    assert 0 < third < 0.8 * first


@pytest.mark.slow
@pytest.mark.parametrize(
    ("method", "run"),
    [
        ("kesub", kesub.LeastSquaresRun),
        ("fusion", gates.GateRun),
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
        (("--lexicon", "wrodnet"), "no lexicon 'wrodnet'"),
        (("--method", "hice"), "--corpus"),
        (("--corups", "texts"), "no option --corups"),
        (("--stages.magic.epochs", 1), "does not have"),
        (("--stages.context_gate.magic", 1), r"stages.context_gate. block is wrong"),
        (("--model.magic", 1), r"model. block is wrong"),
    ],
)
def test_bad_options_fail_before_any_stage(base, tmp_path, monkeypatch, options, message):
    monkeypatch.delattr(trainer.Trainer, "train")
    with pytest.raises(OOVError, match=message):
        cli("fit", base, tmp_path / "out", *options)
    assert not list(tmp_path.iterdir())


def test_an_ablation_is_a_setting(fit):
    named = fit("named", "--method", "kesub-no-knowledge")
    changes = "--model.lexicon_units", "none", "--stages.network.enabled=false"
    assert_array_equal(
        fit("set", "--method", "kesub-paper", *changes).impute(WORDS), named.impute(WORDS)
    )


def test_fit_says_what_its_scores_mean(base, tmp_path):
    shown = cli("fit", base, tmp_path / "out", "--method", "bos")
    best = max(spacy.load(tmp_path / "out").meta["spacy_oov"]["held_out"]["subwords"])
    assert f"a mean cosine of {best:.3f} to their true vectors (0 is chance" in shown


@pytest.mark.parametrize(
    ("name", "published"),
    [("reading-paper", True), ("reading-published-mixing", True), ("reading", False)],
)
@pytest.mark.slow
def test_beta_stays_as_published_unless_it_is_tuned(fit, corpus_file, tmp_path, name, published):
    config = quick_config(name)
    config["model"]["heads"] = 4
    for stage in config["stages"].values():
        stage.update({"max_words": 300} if "max_words" in stage else {}, epochs=1)
    config.to_disk(tmp_path / "quick.cfg")
    oov = fit("out", "--config", tmp_path / "quick.cfg", "--corpus", corpus_file)
    alphas, betas = [], []
    for word, sentence in (("wampimuk", "the dog wampimuk"), ("goverment", "a goverment tax")):
        shares = {source: weight for _, source, weight in oov.explain(word, [sentence])}
        alphas.append(shares["context"])
        betas.append(shares["similar"] / (1 - shares["context"]))
    # In Eq. 7, alpha depends only on the number of sentences.
    assert (betas == pytest.approx([0.75, 0.75], abs=1e-5)) == published
    assert (alphas[0] == pytest.approx(alphas[1], abs=1e-6)) == published
    assert alphas[0] != 0.5


def with_scorer(nlp, path):
    method = {"@misc": "spacy_oov.fusion.v1", "scorer": str(path)}
    return nlp.add_pipe("oov_vectors", config={"method": method})


@pytest.mark.slow
def test_train_scorer_makes_weights_that_place_new_words(tmp_path):
    def score(*options):
        cli("train-scorer", "sample", tmp_path / "scorer.npz", "--overwrite", *options)
        oov = with_scorer(spacy_oov.load_sample(), tmp_path / "scorer.npz")
        words = oov.table.words(slice(5000, 6000))
        made = oov.impute(words, force=True)
        return centred_cosines(oov.table, made, oov.table.find(words)).mean()

    assert score("--rounds", 3, "--epochs", 10) > score("--rounds", 1, "--epochs", 1) + 0.03


@pytest.mark.slow
def test_train_speller_makes_weights_that_correct_typos(corpus_file, tmp_path):
    def share_corrected(epochs):
        options = "--corpus", corpus_file, "--size", 3000, "--epochs", epochs, "--overwrite"
        cli("train-speller", "sample", tmp_path / "speller.npz", *options)
        table, rng = Table(spacy_oov.load_sample().vocab), Random(1)
        speller = Speller.from_table(table, read_judge(tmp_path / "speller.npz"))
        right = [word.lower() for word in table.words(slice(300, 900)) if len(word) > 5]
        found = speller.answer([misspell(word, rng) for word in right]).corrections
        return np.mean([a == b for a, b in zip(found, right, strict=True)])

    assert share_corrected(20) > max(0.85, share_corrected(1))


@pytest.mark.slow
def test_fit_keeps_the_bases_own_scorer_though_its_file_is_gone(bare, tmp_path):
    own = read_scorer()._replace(confidence_out=np.zeros(33, "f"))
    write_weights(tmp_path / "own.npz", own._asdict())
    with_scorer(bare, tmp_path / "own.npz")
    bare.to_disk(tmp_path / "base")
    (tmp_path / "own.npz").unlink()
    cli("fit", tmp_path / "base", tmp_path / "out")
    kept = spacy.load(tmp_path / "out").get_pipe("oov_vectors").imputer.scorer
    assert not kept.confidence_out.any()


@pytest.mark.slow
def test_a_fit_that_does_harm_is_not_kept(nlp, base, corpus_file, tmp_path, monkeypatch):
    """The context map is replaced by noise, and the experts are left as they were trained."""
    noise = np.random.default_rng(0).normal(0, 0.3, (901, 300)).astype("f")
    monkeypatch.setattr(ContextMap, "export", lambda self: noise)
    quick_config("fusion").to_disk(tmp_path / "quick.cfg")
    options = "--corpus", corpus_file, "--config", tmp_path / "quick.cfg"
    output = cli("fit", base, tmp_path / "out", *options, "--stages.context_gate.epochs", 1)
    assert re.search(r"words \(\d+\): 0.*in sentences, kept (unfitted|fitted spelling)\n", output)
    text, dog = "the dog and the cat saw a wampimuk animal", nlp.vocab["dog"].vector
    fitted, unfitted = (
        cosine(each(text)[7].vector, dog) for each in (spacy.load(tmp_path / "out"), nlp)
    )
    assert fitted > unfitted - 0.1 > 0.3
