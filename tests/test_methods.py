"""The contract that every method keeps."""

import pickle

import numpy as np
import pytest
import spacy
from conftest import cli, cosine, pipeline_of, quick_config
from hypothesis import example, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from spacy.util import get_lang_class

from spacy_oov import OOVError
from spacy_oov.methods.registry import method_names
from spacy_oov.text.nonwords import is_nonword

#: A source that each method's explanation of a made-up word must have.
SOURCES = {"fusion": "group", "fusion-transformer": "group", "lstm-def": "definition"}
SOURCES |= dict.fromkeys(["kesub", "bos"], "ngram") | dict.fromkeys(
    ["reading", "love"], "wordpiece"
)
SOURCES |= dict.fromkeys(["mimick", "gwr", "hice"], "characters")
WORDS = ["goverment", "peeple", "wampimuk"]


@pytest.fixture(scope="module", params=[*method_names(), "fusion-fitted"])
def fitted(request, base, lexicon_file, corpus_file, tmp_path_factory):
    """A pipeline as `fit` writes it, or with the default method as it comes."""
    folder, method = tmp_path_factory.mktemp(request.param), request.param
    options = ["--lexicon", lexicon_file, "--corpus", corpus_file]
    if method == "fusion":
        nlp = spacy.load(base)
        nlp.add_pipe("oov_vectors")
        nlp.to_disk(folder / "out")
    else:
        quick_config(method).to_disk(folder / "quick.cfg")
        cli("fit", base, folder / "out", "--config", folder / "quick.cfg", *options)
    return spacy.load(folder / "out")


@pytest.fixture
def oov(fitted):
    return fitted.get_pipe("oov_vectors")


def test_known_words_and_their_variants_keep_their_rows(fitted, oov, rows):
    words, data = rows
    assert_array_equal(oov.impute(words), data)
    assert_array_equal(oov.impute(["GOVERNMENT"])[0], data[words.index("government")])
    assert_array_equal(fitted("dog wampimuk")[0].vector, data[words.index("dog")])
    assert_array_equal(fitted.vocab.vectors.data, data)


def test_vectors_are_as_long_as_real_rows(oov, rows):
    vectors, norms = oov.impute(WORDS), np.linalg.norm(rows[1], axis=1)
    assert vectors.dtype == np.float32 and vectors.shape == (3, 300)
    assert all(norms.min() <= norm <= norms.max() for norm in np.linalg.norm(vectors, axis=1))
    assert oov.impute([]).shape == (0, 300)


def test_a_generated_vector_is_nearer_its_own_word_than_another(oov, rows):
    words, data = rows[0][1000:1400], rows[1][1000:1400]
    made = oov.impute(words, force=True)
    made, data = made - made.mean(axis=0), data - data.mean(axis=0)
    own = np.mean([cosine(a, b) for a, b in zip(made, data, strict=True)])
    other = np.mean([cosine(a, b) for a, b in zip(made, data[::-1], strict=True)])
    assert own > other + 0.025  # about five times the spread of an untrained network


@given(st.lists(st.text(max_size=20), max_size=6))
@example(["", " ", "qz", "안녕하세요", "😀", "https://example.org/a?b=c", "x" * 100_000, "a\0b"])
def test_any_text_is_finite_and_the_same_alone_as_in_a_batch(fitted, words):
    oov = fitted.get_pipe("oov_vectors")
    vectors = oov.impute(words)
    assert np.isfinite(vectors).all()
    for word, vector in zip(words, vectors, strict=True):
        assert_allclose(oov.impute([word])[0], vector, atol=1e-4)
        assert vector.any() or is_nonword(word) or not any(char.isalnum() for char in word)
    for token in fitted(" ".join(["the", *words, "dog"])):
        assert 0 <= token._.oov_confidence <= 1 and np.isfinite(token.vector).all()
        if not token.is_oov:
            assert_array_equal(token.vector, fitted.vocab[token.orth].vector)


def test_a_doc_does_not_depend_on_its_batch(fitted):
    texts = ["The wampimuk barked.", "", "She parked the wampimuk near the goverment."]
    for text, doc in zip(texts, fitted.pipe(texts), strict=True):
        assert_allclose(doc.vector, fitted(text).vector, atol=1e-4)


def test_bytes_and_pickles_give_the_same_vectors(fitted, oov):
    restored = get_lang_class("en").from_config(fitted.config).from_bytes(fitted.to_bytes())
    for other in (restored, pickle.loads(pickle.dumps(fitted))):
        assert_array_equal(other.get_pipe("oov_vectors").impute(WORDS), oov.impute(WORDS))


def test_another_table_is_refused_naming_both(oov, rows):
    other = pipeline_of(rows[0], rows[1][::-1], name="reversed")
    component = other.add_pipe("oov_vectors", config={"method": oov.method.name})
    with pytest.raises(OOVError, match=r"'small'.*'reversed'"):
        component.from_bytes(oov.to_bytes())


@pytest.mark.parametrize("contexts", [[], ["The wampimuk saw the dog."]])
def test_explanations_are_shares(oov, contexts):
    evidence = oov.explain("wampimuk", contexts)
    weights, sources = [item.weight for item in evidence], {item.source for item in evidence}
    assert SOURCES[oov.method.name] in sources and min(weights) > 0
    assert ("context" in sources) == bool(contexts and oov.imputer.uses_context)
    for word, source, _ in evidence:
        if source in ("ngram", "wordpiece", "characters") and "fusion" not in oov.method.name:
            assert word.strip("<>\u2581") in "wampimuk"
        if source in ("definition", "lexicon", "spelling"):
            assert oov.table.find([word])[0] >= 0
    assert sum(weights) == pytest.approx(1, abs=1e-3)
    assert weights == sorted(weights, reverse=True)


@pytest.mark.parametrize("repair", [False, True])
def test_a_typo_has_its_correction_and_a_new_word_none(fitted, oov, repair, monkeypatch):
    monkeypatch.setattr(oov, "repair", repair)
    doc = fitted("the goverment wampimuk")
    assert [token._.oov_correction for token in doc] == [None, "government", None]
    assert oov.correct(WORDS) == ["government", "people", "wampimuk"]
    if repair:
        assert cosine(doc[1].vector, fitted.vocab["government"].vector) > 0.95
        assert oov.explain("goverment")[0][:2] == ("government", "spelling")


def test_a_shrunken_table_is_indexed_again_or_refused(fitted, oov):
    nlp = pickle.loads(pickle.dumps(fitted))
    nlp("the goverment")
    nlp.vocab.vectors.resize((1000, 300))
    if oov.method.was_fitted(oov.to_state()):
        with pytest.raises(OOVError, match="was made for"):
            nlp("the goverment")
    else:
        assert cosine(nlp("goverment").vector, nlp.vocab["government"].vector) > 0.9
