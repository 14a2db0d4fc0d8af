"""The papers' equations, worked out by hand, and the settings that the baselines add."""

import numpy as np
import pytest
import torch
from conftest import cosine, pipeline_of
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit, softmax

from spacy_oov.geometry import unit
from spacy_oov.io.corpus import Corpus
from spacy_oov.io.lexicons import LexiconSource
from spacy_oov.methods.data.resources import Resources, Sources
from spacy_oov.methods.neural.imputer import build_network, predict
from spacy_oov.methods.neural.network import Query
from spacy_oov.methods.training.fit import Fit
from spacy_oov.methods.training.recipe import load_recipe
from spacy_oov.types import Context

SENTENCES = [Context(("the", "dog"), ("cat",)), Context(("a", "river"), ("water", "boat"))]


@pytest.fixture
def sources(bare, lexicon_file, corpus_file):
    return Sources(bare, LexiconSource(str(lexicon_file)), Corpus(corpus_file))


def untrained(sources, name, **model):
    return bound(sources, load_recipe(name).config["model"] | model)


def bound(sources, model):
    torch.manual_seed(0)
    network = build_network(model, 300)
    network.bind(sources.table, network.prepare(Resources(sources, sources.table)))
    return network.eval().requires_grad_(False)


def started(sources, name, network, **settings):
    """Start the last stage of a config."""
    stage = list(Fit(load_recipe(name), sources).stages.values())[-1]
    return stage.model_copy(update=settings).start(network, Resources(sources, sources.table))


def spell(network, *words):
    return predict(network, Query(words)).vectors


def test_kesubs_second_stage_is_equation_3(sources):
    network = untrained(sources, "kesub-paper")
    torch.nn.init.normal_(network.units)
    run, pairs = started(sources, "kesub-paper", network), sources.lexicon.pairs[::200]
    vectors = dict(enumerate(unit(spell(network, *sources.lexicon.words))))
    total = 0
    for pair in pairs:
        positive = vectors[pair[0]] @ vectors[pair[1]]
        for word in pair:
            negative = max(vectors[word] @ vectors[other] for other in set(pairs.flat) - set(pair))
            total += max(0, 0.4 - positive + negative)
    assert run.loss(pairs, None).item() == pytest.approx(total / len(pairs), rel=1e-4)


def test_the_published_reading_model_is_equations_5_and_7(sources):
    network, table = untrained(sources, "reading-paper", pieces=500), sources.table
    network.index = torch.nn.functional.normalize(torch.randn_like(network.index))
    network.published.copy_(torch.tensor([0.3, -1.0]))
    query = Query(["wampimuk"], [SENTENCES])
    context = network.read_contexts(network.sentences(query))[0][0].numpy()
    cosines = network.index.numpy() @ unit(context)
    nearest = np.argsort(-cosines)[:5]
    rows = table.data[network.extras["index_rows"][nearest]] / table.typical_norm
    similar, form = softmax(cosines[nearest]) @ rows, spell(network, "wampimuk")[0]
    alpha = expit(0.3 * len(SENTENCES) - 1)
    expected = alpha * context + 0.75 * (1 - alpha) * similar + 0.25 * (1 - alpha) * form
    assert_allclose(predict(network, query).vectors[0], unit(expected), atol=1e-5)


def test_the_published_loss_is_equations_8_to_10(sources):
    network = untrained(sources, "love-paper", pieces=500)
    run = started(sources, "love-paper", network, typos=0, synonyms=0, max_words=100)
    words, rows = run.words.take(np.arange(20))
    made = spell(network, *words)
    alignment = np.square(made - unit(sources.table.data[rows])).sum(axis=1).mean()
    distances = [np.square(made[i] - made[j]).sum() for i in range(20) for j in range(i)]
    uniformity = np.log(np.exp(-2 * np.array(distances)).mean())
    loss = run.loss(np.arange(20), np.random.default_rng(0)).item()
    assert loss == pytest.approx(alignment + uniformity, rel=1e-4)


@pytest.mark.parametrize(("settings", "fewest"), [({}, 1), ({"form_alone": True}, 0)])
def test_published_hice_trains_on_one_sentence_or_more(sources, settings, fewest):
    network, counts = untrained(sources, "hice-paper", hidden=20), []
    network.register_forward_pre_hook(lambda _, inputs: counts.extend(inputs[1].counts))
    run = started(sources, "hice-paper", network, **settings)
    run.loss(np.arange(64), np.random.default_rng(0))
    assert min(counts) == fewest


@pytest.mark.parametrize(("name", "counts"), [("hice", True), ("hice-paper", True), (None, False)])
def test_the_length_of_hices_form_vector_counts_unless_it_was_saved_earlier(sources, name, counts):
    earlier = {"filters": 8, "hidden": 16, "heads": 4, "depth": 1}
    network = (
        untrained(sources, name)
        if name
        else bound(sources, earlier | {"@architectures": "spacy_oov.HiCE.v1"})
    )
    query = Query(["wampimuk"], [SENTENCES])
    before = predict(network, query).vectors
    for parameter in network.form.output.parameters():
        parameter *= 0.1
    assert np.allclose(predict(network, query).vectors, before, atol=1e-5) != counts


@pytest.mark.parametrize(("hidden", "least"), [(300, 0.98), (120, 0.5)])
def test_hice_starts_as_the_mean_of_the_context(sources, hidden, least):
    words = [[*context.left, *context.right] for context in SENTENCES]
    mean = sum(sources.table.data[sources.table.find_variants(each)].mean(axis=0) for each in words)

    def nearness(**model):
        network = untrained(sources, "hice", hidden=hidden, **model)
        sentences = network.sentences(Query(["wampimuk"], [SENTENCES]))
        return cosine(network.read_contexts(sentences)[0][0].numpy(), mean)

    assert nearness() > least > 0.3 > nearness(start_as_mean=False)


@pytest.mark.parametrize("name", ["mimick", "gwr", "hice"])
def test_a_phrase_is_read_as_hyphenated_unless_the_config_is_the_papers(rows, name):
    sources = Sources(pipeline_of(["well-known", *rows[0][1:]], rows[1]))
    assert_allclose(*spell(untrained(sources, name), "hot dog", "hot-dog"), atol=1e-6)
    assert not np.allclose(*spell(untrained(sources, f"{name}-paper"), "hot dog", "hot-dog"))


def test_lstm_def_finds_the_definition_of_an_inflection(sources):
    words = "wampimuk", "wampimuking", "wampimukness"
    network = untrained(sources, "lstm-def")
    vectors, coverage = predict(network, Query(words))
    assert_allclose(vectors[1], vectors[0], atol=1e-6)
    assert_allclose(coverage, [1, 8 / 11, 0])
    paper = untrained(sources, "lstm-def-paper")
    assert_array_equal(spell(paper, *words).any(axis=1), [True, False, False])


def test_lstm_def_trains_only_on_words_with_definitions_of_their_own(bare, write):
    sources = Sources(bare, LexiconSource(str(write("year\tmonth\nriver\twater\n", "pairs.tsv"))))

    def trained_on(**settings):
        run = started(sources, "lstm-def", untrained(sources, "lstm-def"), **settings)
        return {word.lower() for word in run.words.words}

    assert "year" in trained_on() <= set(sources.lexicon.words)
    assert "years" in trained_on(min_coverage=0)


@pytest.mark.slow
def test_a_baseline_does_not_overstate_what_all_rows_share(sources):
    def along(**settings):
        settings |= {"epochs": 12, "patience": 12, "batch_size": 64}
        recipe = load_recipe("gwr", {f"stages.rows.{key}": v for key, v in settings.items()})
        model, _ = Fit(recipe, sources).run(table, None)
        return np.mean(unit(model.impute(words).vectors) @ table.direction)

    table = sources.table
    words, rows = Resources(sources, table).held_out
    true = np.mean(unit(table.data[rows]) @ table.direction)
    assert abs(along() - true) < along(shared=1) - true - 0.1
