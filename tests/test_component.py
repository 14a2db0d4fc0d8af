import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import spacy
from conftest import cosine, pipeline_of
from numpy.testing import assert_array_equal
from spacy.vectors import Vectors

from spacy_oov import OOVError
from spacy_oov.pipeline import serving


def test_an_unknown_token_gets_a_vector_and_stays_oov(nlp):
    known, unknown = nlp("the goverment")
    assert unknown.has_vector and unknown.is_oov and unknown._.is_imputed
    assert cosine(unknown.vector, nlp.vocab["government"].vector) > 0.9
    assert 0.5 < unknown._.oov_confidence < 1
    assert not known.is_oov and not known._.is_imputed and known._.oov_confidence == 1


def test_spans_and_docs_average_the_imputed_vectors(nlp):
    doc = nlp("the goverment peeple")
    np.testing.assert_allclose(doc.vector, sum(t.vector for t in doc) / 3, rtol=1e-6)
    assert doc[1:].vector_norm == pytest.approx(np.linalg.norm(doc[1].vector + doc[2].vector) / 2)


def test_a_vector_read_before_the_component_ran_is_not_kept(nlp):
    doc = nlp.make_doc("goverment")
    assert doc.vector_norm == 0
    assert nlp(doc).vector_norm > 0


def test_disabling_or_removing_restores_plain_spacy(nlp):
    with nlp.select_pipes(disable="oov_vectors"):
        token = nlp("goverment")[0]
        assert not token.has_vector and not token._.is_imputed and not token.vector.any()
    assert nlp("goverment")[0].has_vector
    nlp.remove_pipe("oov_vectors")
    assert not nlp("goverment").vector.any()


def test_changing_a_returned_vector_changes_nothing_else(nlp):
    vector = nlp("goverment")[0].vector
    original = vector.copy()
    vector[:] = 0
    assert_array_equal(nlp("goverment")[0].vector, original)


@pytest.mark.parametrize("variant", ["COPD", "CoPD", "ｃｏｐｄ", "co\u00adpd", "co\u200bpd"])
def test_a_variant_gets_the_row_exactly(variant):
    nlp = pipeline_of(["copd", "cope", "cold"], np.eye(3) * 1.7)
    oov = nlp.add_pipe("oov_vectors")
    assert_array_equal(nlp(variant)[0].vector, nlp.vocab["copd"].vector)
    assert oov.explain(variant) == [("copd", "variant", 1.0)]


@pytest.mark.parametrize("attr", ["LOWER", "NORM"])
def test_a_table_keyed_by_another_attribute(rows, attr):
    nlp = pipeline_of([word.lower() for word in rows[0]], rows[1], attr=attr)
    oov = nlp.add_pipe("oov_vectors")
    known, unknown = nlp("GOVERNMENT goverment")
    assert not known._.is_imputed and unknown._.is_imputed
    assert_array_equal(known.vector, nlp.vocab["government"].vector)
    assert_array_equal(oov.impute(["GOVERNMENT"])[0], known.vector)


def test_min_confidence_leaves_doubtful_words_zero(bare):
    oov = bare.add_pipe("oov_vectors", config={"min_confidence": 0.4})
    junk, typo = bare("sdhfnjdasjsdf goverment")
    assert junk._.oov_confidence < 0.4 < typo._.oov_confidence
    assert not junk.has_vector and not junk._.is_imputed and not junk.vector.any()
    assert oov.impute([junk.text, typo.text]).any(axis=1).tolist() == [False, True]


def test_whitespace_adds_nothing_to_the_doc(nlp):
    spaced = nlp("the \n\n\t goverment")
    assert not spaced[1].has_vector
    assert cosine(spaced.vector, nlp("the goverment").vector) == pytest.approx(1)
    assert not nlp("").vector.any()


def test_explain_names_the_evidence(nlp):
    oov = nlp.get_pipe("oov_vectors")
    evidence = oov.explain("goverment")
    assert evidence[0][:2] == ("government", "spelling")
    assert sum(item.weight for item in evidence) == pytest.approx(1, abs=1e-4)
    assert oov.explain("dog") == [("dog", "table", 1.0)]


def test_force_leaves_out_the_words_own_row(nlp):
    oov = nlp.get_pipe("oov_vectors")
    made = oov.impute(["computers"], force=True)[0]
    assert 0.5 < cosine(made, nlp.vocab["computers"].vector) < 0.99


def test_a_word_added_later_keeps_its_own_row(nlp):
    nlp("wampimuk")
    nlp.vocab.set_vector("wampimuk", np.ones(300, "f"))
    assert_array_equal(nlp("wampimuk")[0].vector, np.ones(300))


def test_a_new_table_is_indexed_afresh(nlp):
    nlp("goverment")
    data = np.eye(2, dtype="f")
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, keys=["government", "dog"])
    assert nlp("goverment")[0].vector.argmax() == 0


def test_zero_and_nan_rows_are_never_drawn_on(rows):
    words, data = rows[0], rows[1].copy()
    data[words.index("government")], data[words.index("people")] = np.nan, 0
    oov = pipeline_of(words, data).add_pipe("oov_vectors")
    vectors = oov.impute(["goverment", "peeple"])
    assert np.isfinite(vectors).all() and vectors.any(axis=1).all()
    assert np.isfinite(oov.impute(["peeple"], [["the government people peeple"]])).all()
    assert all(np.isfinite(score) for _, score in oov.most_similar("goverment"))


@pytest.mark.parametrize("zone", [False, True])
def test_the_cache_is_bounded_and_the_table_does_not_grow(bare, monkeypatch, zone):
    monkeypatch.setattr(serving, "CACHE_WORDS", 50)
    oov = bare.add_pipe("oov_vectors", config={"context": False})
    first, size = bare("xq7")[0].vector, bare.vocab.vectors.n_keys
    for start in range(0, 1000, 200):
        with bare.memory_zone() if zone else warnings.catch_warnings():
            assert bare(" ".join(f"xq{i}" for i in range(start, start + 200)))[-1].has_vector
    assert len(oov._served().cache) == 50
    assert bare.vocab.vectors.n_keys == size
    assert_array_equal(bare("xq7")[0].vector, first)


@pytest.mark.parametrize("context", [False, True])
def test_threads_get_one_threads_results(rows, bare, monkeypatch, context):
    monkeypatch.setattr(serving, "CACHE_WORDS", 20)
    bare.add_pipe("oov_vectors", config={"context": context})
    texts = [f"{word}qz dog" for word in rows[0] if word.isalpha()][:200] * 3
    with ThreadPoolExecutor(4) as pool:
        docs = list(pool.map(bare, texts))
    assert_array_equal([doc.vector for doc in docs], [bare(text).vector for text in texts])


@pytest.mark.parametrize(("count", "width"), [(1, 300), (3, 1), (50, 7), (200, 4097)])
def test_tables_of_unusual_shape(rows, count, width):
    data = np.random.default_rng(0).normal(size=(count, width))
    nlp = pipeline_of(rows[0][:count], data)
    nlp.add_pipe("oov_vectors")
    for token in (nlp(f"{rows[0][0]} goverment")[1], nlp("goverment")[0]):
        assert token.vector.shape == (width,) and 1e-3 < token.vector_norm < 1e3


def test_a_pipeline_without_vectors_is_told_what_to_do():
    nlp = spacy.blank("en")
    nlp.add_pipe("oov_vectors")
    with pytest.raises(OOVError, match=r"no word vectors.*en_core_web_lg"):
        nlp("text")


def test_a_floret_pipeline_is_told_what_to_do():
    nlp = spacy.blank("en")
    data = np.ones((10, 4), "f")
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, mode="floret", minn=2, maxn=3)
    nlp.add_pipe("oov_vectors")
    with pytest.raises(OOVError, match=r"floret.*Remove oov_vectors"):
        nlp("text")


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"method": "magic"}, "Choose from: .*fusion"),
        ({"min_confidence": 2.0}, "between 0 and 1"),
        ({"method": "kesub"}, "spacy-oov fit"),
    ],
)
def test_bad_settings(bare, config, message):
    with pytest.raises(OOVError, match=message):
        bare.add_pipe("oov_vectors", config=config)
        bare("goverment")


def test_bad_arguments(nlp):
    oov = nlp.get_pipe("oov_vectors")
    with pytest.raises(OOVError, match="list of words"):
        oov.impute("cat")
    with pytest.raises(OOVError, match="takes strings"):
        oov.impute(["cat", None])
    with pytest.raises(OOVError, match="surrogate"):
        oov.impute(["a\ud800"])
    with pytest.raises(OOVError, match="one list of sentences"):
        oov.impute(["cat"], contexts=["The cat sat."])


def test_a_method_can_be_a_config_block(bare, tmp_path):
    np.savez(tmp_path / "scorer.npz", spelling=np.ones(3))
    method = {"@misc": "spacy_oov.fusion.v1", "scorer": str(tmp_path / "scorer.npz")}
    bare.add_pipe("oov_vectors", config={"method": method})
    with pytest.raises(OOVError, match="train-scorer"):
        bare("goverment")
