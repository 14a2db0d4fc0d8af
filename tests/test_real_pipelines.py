"""Inputs on which other tools go wrong, on real tables."""

import json

import numpy as np
import pytest
from conftest import cli, cosine, load_real, nltk_path
from numpy.testing import assert_array_equal

pytestmark = pytest.mark.slow


@pytest.fixture
def vector(lg):
    return lambda word: lg.get_pipe("oov_vectors").impute([word])[0]


def test_similarity_of_unknown_names(lg):
    first, second = lg("Rivercenterr"), lg("Rivercenterr Mall")
    assert first[0].is_oov
    for a, b in ((first, second), (first[:], second[:]), (first[0], second[1])):
        assert -1 < a.similarity(b) < 1 and a.similarity(b) != 0


def test_near_identical_terms_differ(vector):
    a, b = vector("proteinA"), vector("proteinB")
    assert a.any() and b.any() and (a != b).any()


def test_a_drug_name_has_a_vector(lg):
    assert all(token.vector.any() for token in lg("Darbepoetin alfa administered Q2W"))


def test_a_number_is_near_numbers(vector):
    number = vector("714562")
    assert cosine(number, vector("123456")) > cosine(number, vector("banana")) + 0.2


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("MondayMotivation", "Monday motivation"),
        ("formic_acid", "formic acid"),
        ("sooooooogood", "sooo good"),
        ("cafe\u0301", "café"),
        ("news\u00adpaper", "newspaper"),
        ("news\u200bpaper", "newspaper"),
    ],
)
def test_words_are_near_their_parts_or_plain_form(lg, vector, word, parts):
    assert cosine(vector(word), sum(lg.vocab[part].vector for part in parts.split())) > 0.7


def test_most_similar_has_one_entry_a_row(lg):
    found = lg.get_pipe("oov_vectors").most_similar("discrimnatory", n=5)
    words, scores = zip(*found, strict=True)
    assert words[0] == "discriminatory" and len({word.lower() for word in words}) == 5
    assert list(scores) == sorted(scores, reverse=True)


def test_gibberish_has_far_less_confidence_than_a_typo(lg):
    junk, typo = lg("sdhfnjdasjsdf newsspaper")
    assert junk._.oov_confidence < 0.2 and typo._.oov_confidence > 0.7


def test_the_tables_own_misspellings_do_not_attract_typos(lg):
    oov = lg.get_pipe("oov_vectors")
    assert not lg.vocab["perfomance"].is_oov
    assert oov.most_similar("perfomeance", n=1)[0][0] == "performance"


def test_other_components_are_unchanged_by_default(lg):
    text = "Presidnet Obamma visitted Germnay on Tuseday."
    assert_array_equal(lg(text).tensor, lg(text, disable=["oov_vectors"]).tensor)


@pytest.mark.parametrize(
    ("name", "unknown", "like", "unlike"),
    [
        ("en_core_web_md", "newsspaper", "newspaper", "banana"),
        ("de_core_news_md", "Krankenhauss", "Krankenhaus", "Banane"),
        ("de_core_news_md", "Apfelkuchenbäckerei", "Kuchen", "Regierung"),
        ("zh_core_web_md", "大学图书馆员", "图书馆", "香蕉"),
    ],
)
def test_other_pipelines(name, unknown, like, unlike):
    nlp = load_real(name, exclude=["tok2vec", "tagger", "morphologizer", "parser", "ner", "senter"])
    assert nlp.vocab[unknown].is_oov
    made, near, far = nlp.add_pipe("oov_vectors").impute([unknown, like, unlike])
    assert cosine(made, near) > cosine(made, far) + 0.2


def test_a_word2vec_file():
    path = nltk_path("models/word2vec_sample/pruned.word2vec.txt")
    found = json.loads(cli("impute", path, "newsspaper", "--format", "jsonl"))
    assert found["neighbours"][0][0] == "newspaper"


def test_a_users_small_table(rows, tmp_path):
    lines = [f"{w} {' '.join(map(str, v[:50]))}" for w, v in zip(*rows, strict=True)][:1000]
    (tmp_path / "own.vec").write_text("\n".join(["1000 50", *lines]), "utf-8")
    found = json.loads(cli("impute", tmp_path / "own.vec", "goverment", "--format", "jsonl"))
    assert found["neighbours"][0][0] == "government" and np.shape(found["vector"]) == (50,)
