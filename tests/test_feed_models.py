import numpy as np
import pytest
import spacy
from conftest import ROOT, cli, load_real, python
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.util import load_config, load_model_from_config

from spacy_oov import OOVError

FEED = {"feed_models": True}
TOK2VEC = {"model": {"embed_size": 50, "depth": 1, "pretrained_vectors": True}}


@pytest.fixture
def trained(bare):
    bare.add_pipe("tok2vec", config=TOK2VEC).initialize(lambda: [example(bare)], nlp=bare)
    return bare


def example(nlp, text="the goverment"):
    return Example.from_dict(nlp.make_doc(text), {"cats": {"a": 1, "b": 0}})


def test_a_fed_model_reads_the_vector_as_if_it_were_a_row(trained):
    plain, known = trained("the goverment").tensor, trained("the dog").tensor
    oov = trained.add_pipe("oov_vectors", first=True, config=FEED)
    fed = trained("the goverment").tensor
    assert np.abs(fed - plain).max() > 0.01
    assert_array_equal(trained("the dog").tensor, known)
    assert_array_equal(trained("the goverment", disable=["oov_vectors"]).tensor, plain)
    vector = oov.impute(["goverment"], [["the goverment"]])[0]
    trained.remove_pipe("oov_vectors")
    assert_array_equal(trained("the goverment").tensor, plain)
    trained.vocab.set_vector("goverment", vector)
    assert_allclose(trained("the goverment").tensor, fed, atol=1e-5)


SPAWN = """
import multiprocessing, sys, spacy
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    docs = list(spacy.load(sys.argv[1]).pipe(["the goverment"] * 2, n_process=2, batch_size=1))
    print(abs(docs[1].tensor).sum())
"""


@pytest.mark.slow
def test_feeding_survives_saving_and_other_processes(trained, tmp_path):
    trained.add_pipe("oov_vectors", first=True, config=FEED)
    fed = trained("the goverment").tensor
    trained.to_disk(tmp_path / "saved")
    assert_array_equal(spacy.load(tmp_path / "saved")("the goverment").tensor, fed)
    (tmp_path / "main.py").write_text(SPAWN)
    total = float(python(tmp_path / "main.py", tmp_path / "saved"))
    assert total == pytest.approx(abs(fed).sum(), rel=1e-6)


def test_a_wrong_position_is_an_error(trained):
    trained.add_pipe("oov_vectors", config=FEED)
    with pytest.raises(OOVError, match=r"after tok2vec.*first=True"):
        trained("the goverment")


@pytest.mark.slow
def test_the_stock_ner_recovers_from_typos():
    nlp, text = load_real("en_core_web_lg"), "He flew from Gremany to Portgual with Micrsoft."
    plain = nlp(text)
    nlp.add_pipe("oov_vectors", first=True, config=FEED)
    assert [ent.label_ for ent in nlp(text).ents] == ["GPE", "GPE", "ORG"]
    assert [ent.label_ for ent in plain.ents] != ["GPE", "GPE", "ORG"]


def textcat(base, change=lambda config: None):
    config = load_config(ROOT / "configs/textcat.cfg", {"paths.vectors": str(base)})
    change(config)
    nlp = load_model_from_config(config, auto_fill=True)
    nlp.initialize(lambda: [example(nlp)])
    return nlp


def stock_layer_fed(config):
    config["components"]["oov_vectors"].update(FEED)
    embed = config["components"]["textcat"]["model"]["tok2vec"]["embed"]
    embed.update({"@architectures": "spacy.MultiHashEmbed.v2", "include_static_vectors": True})


@pytest.mark.parametrize("change", [lambda config: None, stock_layer_fed])
def test_training_sees_what_prediction_sees_with_no_annotating_components(base, change):
    nlp = textcat(base, change)
    layer = next(n for n in nlp.get_pipe("textcat").model.walk() if n.name == "static_vectors")
    seen, backprop = layer.begin_update([nlp.make_doc("goverment")])
    assert seen.data.any()
    assert_array_equal(seen.data, layer.predict([nlp("goverment")]).data)
    seen.data[:] = 1
    backprop(seen)
    assert_allclose(layer.get_grad("W")[0], nlp("goverment")[0].vector, rtol=1e-5)


def test_the_layer_never_silently_reads_zeros(base):
    nlp = textcat(base)
    nlp.update([example(nlp)])
    assert nlp("goverment", disable=["oov_vectors"]).cats == nlp("goverment").cats
    with pytest.raises(OOVError, match="no oov_vectors"):
        textcat(base, lambda config: config["nlp"]["pipeline"].remove("oov_vectors"))


@pytest.fixture
def corpus(bare, tmp_path):
    docs = []
    for name, label in (("London", "GPE"), ("Obama", "PERSON")) * 10:
        docs.append(Doc(bare.vocab, ["about", name, "today"], ents=["O", f"B-{label}", "O"]))
        docs[-1].cats = {"GPE": float(label == "GPE"), "PERSON": float(label != "GPE")}
    (tmp_path / "corpus").mkdir()
    for part in ("train", "dev", "test"):
        DocBin(docs=docs).to_disk(tmp_path / "corpus" / f"{part}.spacy")
    return tmp_path / "corpus"


@pytest.mark.slow
def test_spacy_train_runs_the_ner_config(base, corpus, tmp_path):
    python(
        *("-m", "spacy", "train", ROOT / "configs/ner.cfg", "--output", tmp_path / "out"),
        *("--paths.train", corpus / "train.spacy", "--paths.dev", corpus / "dev.spacy"),
        *("--paths.vectors", base, "--training.max_steps", 40, "--training.eval_frequency", 20),
    )
    doc = spacy.load(tmp_path / "out/model-best")("about Londdon today")
    assert doc[1]._.is_imputed and [ent.label_ for ent in doc.ents] == ["GPE"]


@pytest.mark.slow
def test_compare_trains_with_and_without(base, corpus, tmp_path):
    options = "--vectors", base, "--steps", 101, "--seeds", 1, "--output", tmp_path / "results"
    report = cli("compare", ROOT / "configs/textcat.cfg", corpus, *options)
    assert "| without | 100.0 |" in report and "| with imputation | 100.0 |" in report
