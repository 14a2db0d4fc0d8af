import re

import pytest
import spacy
from conftest import cli, cosine, pipeline_of
from numpy.testing import assert_allclose, assert_array_equal

from spacy_oov import OOVError

WORDS = ["goverment", "1,2-dioxane", "Peeple", "peeple", "DOG", "dog"]


@pytest.fixture
def extend(base, tmp_path):
    def extend(*options, base=base, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content.encode())
            options += (f"--{name}", tmp_path / name)
        cli("extend", base, tmp_path / "out", "--overwrite", *options)
        return spacy.load(tmp_path / "out")

    return extend


def test_listed_words_become_rows_and_old_rows_stay(extend, nlp, rows):
    out = extend(words="\n".join(WORDS))
    assert out.component_names == [] and "spacy_oov" not in out.config.to_str()
    assert out.vocab.vectors.shape == (len(rows[0]) + 3, 300)
    assert_array_equal([out.vocab[word].vector for word in rows[0]], rows[1])
    assert not any(out.vocab[word].is_oov for word in WORDS)
    expected = nlp.get_pipe("oov_vectors").impute(["goverment", "Peeple", "Peeple", "dog"])
    assert_allclose([token.vector for token in out("goverment Peeple peeple DOG")], expected)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffgoverment\r\n\r\n 1,2-dioxane \r\n",
        '# my terms\n"goverment",,\n"1,2-dioxane",,\n,,\n',
        "word\ngoverment\t\n1,2-dioxane\t",
    ],
)
def test_lists_as_people_save_them(extend, rows, text):
    vocab = extend(words=text).vocab
    added = {vocab.strings[key] for key in vocab.vectors.key2row} - set(rows[0])
    assert added == {"goverment", "1,2-dioxane"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("goverment,3\npeeple,2\nwampimuk,9", "line 1.*--words-column"),
        ("goverment\npeeple\t2", "line 2.*no other columns"),
        ("My own terms\ngoverment\npeeple\nwampimuk", "could be a title"),
        ("My terms\n\ngoverment\npeeple\nformic acid", "could be a title"),
        ('"goverment\npeeple"', "quotes closed"),
        ("x" * 300, "256 characters"),
        ("\n\n", "no words"),
    ],
)
def test_unclear_lists_are_refused(extend, tmp_path, text, message):
    with pytest.raises(OOVError, match=message):
        extend(words=text)
    assert not (tmp_path / "out").exists()


def test_a_corpus_gives_its_frequent_words_their_contexts(extend):
    lines = ["the dog and cat blorvik animal"] * 20 + ["a Blorvik horse", "one rarewordq"]
    out = extend(corpus="\n".join([*lines, *["see http://x.org 12345678"] * 9]))
    made, dog, car = (out.vocab[word].vector for word in ("blorvik", "dog", "car"))
    assert "rarewordq" not in out.vocab.strings
    assert cosine(made, dog) > cosine(made, car) + 0.2
    assert_array_equal(out.vocab["Blorvik"].vector, made)
    assert out.vocab["http://x.org"].is_oov and out.vocab["12345678"].is_oov


def test_a_list_chooses_among_a_corpuss_words(extend):
    out = extend(words="blorvik\ngoverment", corpus="car truck blorvik vehicle\n" + "peeple\n" * 9)
    assert [token.is_oov for token in out("blorvik goverment peeple")] == [False, False, True]
    assert out("blorvik").similarity(out("car")) > out("blorvik").similarity(out("dog"))


def test_doubtful_words_can_be_left_out(extend):
    out = extend("--min-confidence", 0.5, words="goverment\nsdhfnjdasjsdf")
    assert [token.is_oov for token in out("goverment sdhfnjdasjsdf")] == [False, True]


def test_every_occurrence_counts(extend):
    """A word that is mostly about vehicles is not placed by ten lines that happen to be drawn."""
    lines = ["the dog blorvik cat animal"] * 10
    animals = extend(corpus="\n".join(lines)).vocab
    vehicles = extend(corpus="\n".join(lines + ["a car blorvik truck vehicle"] * 990)).vocab
    only = extend(corpus="\n".join(["a car blorvik truck vehicle"] * 990)).vocab
    assert animals["blorvik"].similarity(animals["dog"]) > animals["blorvik"].similarity(
        animals["car"]
    )
    assert 0.99 < cosine(vehicles["blorvik"].vector, only["blorvik"].vector) < 0.999999


def test_it_scores_held_out_words_and_learns_from_the_known_ones(bare, rows, corpus_file, tmp_path):
    truth = dict(zip(*rows, strict=True))
    hidden = {word: f"zq{i}v" for i, word in enumerate(rows[0][2000::40]) if word.isalpha()}
    lines = [line.split() for line in corpus_file.read_text("utf-8").splitlines()]
    (tmp_path / "corpus").write_text(
        "\n".join(" ".join(hidden.get(w, w) for w in line) for line in lines), "utf-8"
    )
    bare.to_disk(tmp_path / "base")
    output = cli("extend", tmp_path / "base", tmp_path / "out", "--corpus", tmp_path / "corpus")
    with_corpus, by_spelling = map(
        float, re.search(r"(0\.\d+) with the corpus, and (0\.\d+)", output).groups()
    )
    vocab = spacy.load(tmp_path / "out").vocab
    found = [
        cosine(vocab[new].vector, truth[old])
        for old, new in hidden.items()
        if vocab[new].has_vector
    ]
    assert with_corpus > by_spelling + 0.2 and len(found) > 10 and sum(found) / len(found) > 0.6


def test_a_slip_stays_with_its_word_whatever_its_sentences(extend):
    out = extend(corpus="the dog and cat goverment animal\n" * 9)
    assert out("goverment").similarity(out("government")) > 0.95


def test_an_odd_case_of_a_known_word_is_placed_by_its_own_sentences(rows, write, tmp_path):
    words = [word for word in rows[0] if word != "car"] + [f"w{i}" for i in range(2000)] + ["car"]
    truth = dict(zip(*rows, strict=True))
    pipeline_of(words, [truth.get(word, truth["the"]) for word in words]).to_disk(tmp_path / "base")
    corpus = write("the government and parliament cAr of the president\n" * 9)
    cli("extend", tmp_path / "base", tmp_path / "out", "--corpus", corpus)
    made = spacy.load(tmp_path / "out").vocab["cAr"].vector
    assert cosine(made, truth["government"]) > cosine(made, truth["car"]) + 0.2
