import pickle

import numpy as np
import pytest
import spacy
from conftest import cosine, merge, vectors, with_tok2vec
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc, DocBin

from spacy_oov import OOVError, attach, render

TEXT = "The dog saw a Dog , Qorvel and a hot-cat near the cat"


@pytest.fixture
def oov(nlp):
    oov = nlp.get_pipe("oov_vectors")
    oov.define({"dog": "a car or a truck", "Qorvel": ["river", "water"], "hot-cat": "pizza"})
    return oov


def test_a_term_gets_its_definitions_vector_in_that_case_alone(nlp, oov, rows):
    table, doc = dict(zip(*rows, strict=True)), nlp(TEXT)
    assert cosine(doc[1].vector, table["car"] + table["truck"]) > 0.95
    to_river, to_water = (cosine(doc[6].vector, table[word]) for word in ("river", "water"))
    assert to_river > to_water > cosine(table["river"], table["water"]) + 0.05
    assert_array_equal([doc[4].vector, nlp.vocab["dog"].vector], [table["dog"]] * 2)
    assert (doc[1]._.is_imputed, doc[1]._.oov_confidence, doc[1].is_oov) == (True, 1, False)
    assert_array_equal(oov.impute(["dog", "Qorvel"]), vectors([doc[1], doc[6]]))
    assert {item.word for item in oov.explain("Qorvel")} == {"river", "water"}
    assert oov.explain_doc(doc)[6] == oov.explain("Qorvel") and "definition" in render(doc)


def test_a_term_that_the_tokenizer_splits_is_found_whole(nlp, oov, rows):
    table, doc = dict(zip(*rows, strict=True)), nlp(TEXT)
    assert doc[9:12].text == "hot-cat"
    assert_allclose(doc[9:12].vector, table["pizza"], atol=1e-6)
    assert_array_equal(doc[-1].vector, table["cat"])
    assert_allclose(merge(doc, (9, 12))[9].vector, table["pizza"], atol=1e-6)


def test_arrays_other_terms_and_taking_back(nlp, oov):
    given = np.arange(300.0)
    oov.define({"ZQ": given, "ZQ2": "ZQ", "QV": "Qorvel", "dog": None})
    assert_array_equal(oov.impute(["ZQ", "ZQ2"]), [given] * 2)
    assert_array_equal(*oov.impute(["QV", "Qorvel"]))
    assert not nlp("dog")[0]._.is_imputed


@pytest.mark.parametrize("repair", [False, True])
def test_a_term_is_no_misspelling(nlp, oov, repair):
    oov.repair = repair
    assert oov.correct(["goverment"]) == ["government"]
    oov.define({"goverment": "pizza"})
    assert oov.correct(["goverment"]) == ["goverment"]
    assert nlp("goverment")[0]._.oov_correction is None


@pytest.mark.parametrize(
    "terms",
    [
        {"ZQ": ""},
        {"ZQ": "ZQ ..."},
        {"ZQ": np.ones(3)},
        {"ZQ": np.zeros(300)},
        {"ZQ": np.full(300, np.nan)},
        {"": "car"},
        {1: "car"},
        ["ZQ"],
    ],
)
def test_a_bad_definition_changes_nothing(oov, terms):
    with pytest.raises(OOVError):
        oov.define({"cat": "car", **terms} if isinstance(terms, dict) else terms)
    assert oov.explain("cat")[0].source == "table"


def test_definitions_are_saved_and_copied(nlp, oov, bare, tmp_path):
    expected = vectors(nlp(TEXT))
    nlp.to_disk(tmp_path)
    other = spacy.blank("en", vocab=nlp.vocab)
    other.add_pipe("oov_vectors", source=nlp)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp)), other):
        assert_array_equal(vectors(copy(TEXT)), expected)
    other.get_pipe("oov_vectors").define({"dog": "pizza"})
    assert_array_equal(vectors(next(nlp.pipe([TEXT], n_process=2))), expected)


@pytest.mark.parametrize("text", [TEXT, "the dog"])
@pytest.mark.parametrize("user_data", [False, True])
def test_stored_docs(nlp, oov, text, user_data):
    doc = nlp(text)
    (stored,) = DocBin(docs=[doc], store_user_data=user_data).get_docs(nlp.vocab)
    assert_array_equal(vectors(attach(stored)), vectors(doc))


def test_a_doc_keeps_the_vectors_that_it_had(nlp, oov):
    doc = nlp(TEXT)
    expected, stored = vectors(doc), DocBin(docs=[doc], store_user_data=True)
    oov.define({"cat": "car", "dog": "pizza"})
    assert_array_equal(vectors(doc), expected)
    assert_array_equal(vectors(attach(next(stored.get_docs(nlp.vocab)))), expected)


def test_a_split_can_make_a_term(nlp, oov):
    doc = nlp(Doc(nlp.vocab, words=["dogcat", "wampimuk"]))
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[0], ["dog", "cat"], [(doc[0], 1), doc[1]])
    assert_array_equal(vectors(doc[:2]), oov.impute(["dog", "cat"]))


def test_definitions_reach_fed_models(bare):
    oov = bare.add_pipe("oov_vectors", config={"feed_models": True})
    with_tok2vec(bare)
    before = bare("dog").tensor
    oov.define({"dog": bare.vocab["dog"].vector})
    assert_allclose(bare("dog").tensor, before, atol=1e-5)
    oov.define({"dog": "car"})
    assert np.abs(bare("dog").tensor - before).max() > 0.1


def test_definitions_are_not_served_on_another_table(nlp, oov):
    nlp.vocab.vectors.data = nlp.vocab.vectors.data[:, :50].copy()
    with pytest.raises(OOVError, match="made for the vector table"):
        nlp("dog")
