"""Methods that read the sentences of a Doc."""

import numpy as np
import pytest
import spacy
from conftest import MINILM, cli, cosine, quick_config
from numpy.testing import assert_allclose, assert_array_equal
from spacy.training import Example

from spacy_oov.methods.neural.network import Query
from spacy_oov.types import Context

ANIMAL, VEHICLE = "the dog and cat wampimuk animal", "car truck wampimuk driving vehicle"
pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def fit(lexicon_file, corpus_file, tmp_path_factory):
    def fit(base, config):
        folder = tmp_path_factory.mktemp("fitted")
        config.to_disk(folder / "quick.cfg")
        options = "--lexicon", lexicon_file, "--corpus", corpus_file
        cli("fit", base, folder / "out", "--config", folder / "quick.cfg", *options)
        return folder / "out"

    return fit


@pytest.fixture(scope="module")
def saved(fit, base):
    return fit(base, quick_config("reading"))


@pytest.fixture
def nlp(saved):
    return spacy.load(saved)


def nonce(doc):
    return next(token.vector for token in doc if token.text == "wampimuk")


def assert_context_decides(nlp):
    animal, vehicle = nonce(nlp(ANIMAL)), nonce(nlp(VEHICLE))
    dog, car = nlp.vocab["dog"].vector, nlp.vocab["car"].vector
    assert cosine(animal, dog) > cosine(vehicle, dog)
    assert cosine(vehicle, car) > cosine(animal, car)
    given = nlp.get_pipe("oov_vectors").impute(["wampimuk"], contexts=[[ANIMAL]])[0]
    assert_allclose(given, animal, atol=1e-4)


def test_the_sentence_decides_the_vector(nlp):
    assert_context_decides(nlp)


def test_with_context_off_a_word_has_one_vector(saved):
    nlp = spacy.load(saved, config={"components.oov_vectors.context": False})
    assert_array_equal(nonce(nlp(ANIMAL)), nonce(nlp(VEHICLE)))
    assert_array_equal(nonce(nlp(ANIMAL)), nlp.get_pipe("oov_vectors").impute(["wampimuk"])[0])


def test_a_token_draws_on_its_words_other_sentences_and_no_others(nlp):
    nlp.add_pipe("sentencizer", first=True)
    doc = nlp(f"{ANIMAL}. money and banks. {VEHICLE}.")
    both = nlp.get_pipe("oov_vectors").impute(["wampimuk"], [[f"{ANIMAL}.", f"{VEHICLE}."]])[0]
    assert_allclose(nonce(doc), both, atol=1e-4)


def test_a_word_that_occurs_often_reads_a_bounded_number_of_sentences(nlp, monkeypatch):
    network, counts = nlp.get_pipe("oov_vectors").imputer.network, []
    read = network.read_contexts
    monkeypatch.setattr(network, "read_contexts", lambda s: counts.extend(s.counts) or read(s))
    assert np.isfinite(nlp("the wampimuk ran " * 300).vector).all()
    assert len(counts) == 300 and max(counts) == 10


def test_a_merge_does_not_carry_one_docs_context_into_another(nlp):
    for text in ("dog cat the wampimuk", "car truck the wampimuk"):
        doc = nlp(text)
        expected = doc[2:].vector
        with doc.retokenize() as retokenizer:
            retokenizer.merge(doc[2:])
        assert_allclose(doc[2].vector, expected, atol=1e-6)


def test_a_known_word_does_not_retrieve_itself(nlp):
    oov = nlp.get_pipe("oov_vectors")
    network = oov.imputer.network
    rows = network.extras["index_rows"][:1]
    sentences = network.sentences(Query(["x"], [[Context(["dog"], ["cat"])]]))
    network.retrieval = network.retrieval._replace(words=1)
    network.index[0] = network.read_contexts(sentences)[0].detach()[0]
    found = [network.parts(["x"], sentences, own).similar[0].detach() for own in (None, rows)]
    cosines = [cosine(each.numpy(), oov.table.data[rows[0]]) for each in found]
    assert cosines[0] == pytest.approx(1) and cosines[1] < 0.99


def test_similar_contexts_weigh_little_and_need_a_large_index(fit, base, nlp):
    def weights(nlp):
        evidence = nlp.get_pipe("oov_vectors").explain("wampimuk", [ANIMAL])
        return {item.source: item.weight for item in evidence}

    assert 0 < weights(nlp)["similar"] <= 0.2501 * weights(nlp)["context"]
    config = quick_config("reading")
    del config["stages"]["form"], config["stages"]["context"]
    config["model"]["least_index"] = 20_000
    assert "similar" not in weights(spacy.load(fit(base, config)))


@pytest.fixture(scope="module")
def transformer_config():
    config = quick_config("reading-transformer")
    del config["stages"]["form"]
    config["stages"]["transformer"].update(max_words=500, max_sentences=1)
    config["stages"]["mixing"].update(max_sentences=1)
    return config


def test_a_transformer_is_added_and_saved_if_the_pipeline_has_none(fit, base, transformer_config):
    nlp = spacy.load(fit(base, transformer_config))
    assert nlp.disabled == ["transformer"]
    assert_context_decides(nlp)
    assert np.isfinite(nlp("a \n\n wampimuk " + "word " * 200).vector).all()


def test_the_pipelines_own_transformer_runs_once(fit, bare, transformer_config, tmp_path):
    bare.add_pipe("transformer", config={"model": {"name": MINILM}})
    bare.initialize()
    bare.to_disk(tmp_path)
    nlp, read = spacy.load(fit(tmp_path, transformer_config)), []
    assert nlp.component_names == nlp.pipe_names == ["transformer", "oov_vectors"]
    nlp.get_pipe("transformer").set_extra_annotations = lambda docs, _: read.extend(docs)
    doc = nlp(ANIMAL)
    assert read == [doc] and nonce(doc).any()


def test_a_transformer_turns_fusions_doubtful_vectors_and_leaves_typos(fit, base):
    nlp = spacy.load(fit(base, quick_config("fusion-transformer")))
    assert nlp.disabled == ["transformer"]
    assert_context_decides(nlp)
    model, words = nlp.get_pipe("oov_vectors").imputer, ["wampimuk", "goverment", "1,234.56"]
    contexts = [[Context(["the", "dog", "and"], ["animal"])]] * 3
    revised, plain = (each.impute(words, contexts).vectors for each in (model, model.fusion))
    assert 0.5 < cosine(revised[0], plain[0]) < 0.999
    assert_allclose(*np.linalg.norm([revised, plain], axis=2), rtol=1e-4)
    assert_array_equal(revised[1:], plain[1:])
    sources = {item.source for item in nlp.get_pipe("oov_vectors").explain("wampimuk", [ANIMAL])}
    assert "transformer" in sources


def test_a_curated_transformer_is_recognised(fit, bare, transformer_config, write, tmp_path):
    """It is called transformer, as in the official pipelines. This one is tiny and untrained."""
    pytest.importorskip("spacy_curated_transformers", reason="scripts/test-curated runs this")
    prefix = "spacy-curated-transformers"
    sizes = {"hidden_width": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    model = {
        "@architectures": f"{prefix}.BertTransformer.v1",
        "piece_encoder": {"@architectures": f"{prefix}.CharEncoder.v1"},
        "with_spans": {"@architectures": f"{prefix}.WithStridedSpans.v1"},
        "vocab_size": 29,
    }
    pipe = bare.add_pipe("curated_transformer", "transformer", config={"model": model | sizes})
    pieces = write("\n".join(["[UNK]", "[CLS]", "[SEP]", *"abcdefghijklmnopqrstuvwxyz"]))
    loader = spacy.registry.get("model_loaders", f"{prefix}.CharEncoderLoader.v1")(path=pieces)
    pipe.initialize(lambda: [Example.from_dict(bare.make_doc("a"), {})], piecer_loader=loader)
    bare.to_disk(tmp_path / "curated")
    nlp = spacy.load(fit(tmp_path / "curated", transformer_config))
    assert nlp.component_names == nlp.pipe_names == ["transformer", "oov_vectors"]
    assert_context_decides(nlp)
    assert np.isfinite(nlp("a \n\n wampimuk " + "word " * 200).vector).all()
