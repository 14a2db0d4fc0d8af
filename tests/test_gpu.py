"""Training and serving on a GPU. These tests are skipped on a machine without one."""

import numpy as np
import pytest
import spacy
import torch
from conftest import cli, cosine, quick_config, with_tok2vec
from numpy.testing import assert_allclose
from thinc.api import require_cpu, to_numpy

import spacy_oov

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
TEXT = "the goverment and peeple saw a dog wampimuk animal"
CONFIGS = [
    "fusion-fitted",
    "kesub",
    "bos",
    "mimick",
    "gwr",
    "lstm-def",
    "love",
    "hice",
    "reading",
    "reading-paper",
    "fusion-transformer",
]


@pytest.fixture
def on_gpu():
    pytest.importorskip("cupy")
    yield spacy.require_gpu
    require_cpu()
    torch.set_default_device(None)


@pytest.mark.parametrize("name", CONFIGS)
def test_a_fit_on_the_gpu_is_as_good_and_serves_on_either(
    name, base, lexicon_file, corpus_file, tmp_path, on_gpu
):
    config, scores = quick_config(name), []
    config["model"].update({"heads": 4} if "heads" in config["model"] else {})
    config.to_disk(tmp_path / "quick.cfg")
    options = "--config", tmp_path / "quick.cfg", "--lexicon", lexicon_file, "--corpus", corpus_file
    for gpu_id in (-1, 0):
        cli("fit", base, tmp_path / f"on{gpu_id}", *options, "--gpu-id", gpu_id)
        nlp = spacy.load(tmp_path / f"on{gpu_id}")
        scores.append([max(each) for each in nlp.meta["spacy_oov"]["held_out"].values()])
    assert_allclose(*scores, rtol=0.1, atol=0.03)
    expected = nlp(TEXT).vector
    on_gpu()
    assert cosine(to_numpy(spacy.load(tmp_path / "on0")(TEXT).vector), expected) > 0.9999


@pytest.mark.parametrize("repair", [False, True])
def test_a_pipeline_on_the_gpu_gives_what_it_does_on_the_cpu(bare, tmp_path, on_gpu, repair):
    bare.add_pipe("oov_vectors", config={"feed_models": True, "repair": repair})
    with_tok2vec(bare).to_disk(tmp_path / "fed")

    def read():
        nlp = spacy.load(tmp_path / "fed")
        oov, (doc, other) = nlp.get_pipe("oov_vectors"), nlp.pipe([TEXT, "governmnet"])
        oov.define({"Qorvel": "a dog"})
        arrays = [doc.tensor, doc.vector, doc[1:4].vector, doc[1].vector, nlp("Qorvel").vector]
        assert {type(array) for array in arrays} == {type(nlp.vocab.vectors.data)}
        assert "government" in spacy_oov.render(doc)
        assert oov.most_similar(doc[1], 1)[0][0] == oov.correct(["governmnet"])[0] == "government"
        similarity = doc.similarity(other), doc[1].similarity(other[0])
        with doc.retokenize() as retokenizer:
            retokenizer.merge(doc[6:8])
        arrays += [doc[6].vector, oov.impute(["peeple", "dog"])]
        return np.concatenate([similarity, *(to_numpy(array).ravel() for array in arrays)])

    expected = read()
    on_gpu()
    assert_allclose(read(), expected, atol=5e-3)
