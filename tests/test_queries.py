"""The calls that take words and vectors, and not Docs."""

import re

import numpy as np
import pytest
from conftest import ROOT, cosine
from numpy.testing import assert_allclose, assert_array_equal

from spacy_oov import OOVError

WORDS = ["dog", "goverment", "wampimuk", "@joe_99"]


@pytest.fixture
def oov(nlp):
    return nlp.get_pipe("oov_vectors")


@pytest.mark.parametrize("least", [0, 0.7])
def test_the_confidence_is_the_tokens(nlp, oov, least):
    oov.min_confidence = least
    vectors, confidence = oov.impute(WORDS, return_confidence=True)
    assert_array_equal(vectors, oov.impute(WORDS))
    assert_allclose(confidence, [nlp(word)[0]._.oov_confidence for word in WORDS], atol=1e-6)
    assert confidence[0] == 1 > confidence[1] > confidence[2] > confidence[3] == 0


def names(neighbours):
    return [name for name, _ in neighbours]


def test_most_similar_takes_a_word_in_any_form(nlp, oov):
    doc, expected = nlp("goverment"), names(oov.most_similar("goverment", n=3))
    forms = [doc[0], doc[:], doc, doc[0].vector, doc[0].vector.tolist(), nlp.vocab["goverment"]]
    assert expected[0] == "government"
    assert [names(oov.most_similar(form, n=3)) for form in forms] == [expected] * len(forms)
    assert list(map(names, oov.most_similar(forms, n=3))) == [expected] * len(forms)


def test_most_similar_gives_a_list_for_each_of_several(oov):
    expected = [names(oov.most_similar(word, n=2)) for word in WORDS]
    for several in (WORDS, iter(WORDS), np.array(WORDS), oov.impute(WORDS)):
        assert list(map(names, oov.most_similar(several, n=2))) == expected
    assert oov.most_similar([]) == expected[-1] == []


@pytest.mark.parametrize("query", [np.ones(5), np.full(300, np.nan), None, 3, [["dog"]]])
def test_most_similar_refuses_what_is_no_word_or_vector(oov, query):
    with pytest.raises(OOVError, match="vectors of 300 finite numbers"):
        oov.most_similar(query)


def test_a_lexeme_keeps_spacys_zero(nlp):
    assert nlp("goverment")[0].vector.any() and not nlp.vocab["goverment"].vector.any()


def test_the_docs_way_from_an_array_to_torch(rows):
    page, made = (ROOT / "docs/usage.md").read_text("utf-8"), {"known": rows[0], "data": rows[1]}
    exec(re.search(r"```python\n([^`]*from_pretrained[^`]*)```", page)[1], made)
    right, typo, _ = made["embedding"].weight.numpy()
    assert cosine(right, typo) > 0.95 and made["confidence"][0] == 1
