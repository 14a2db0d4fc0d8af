"""What `fusion` does with context and with fitting."""

from random import Random

import numpy as np
import pytest
import spacy
from conftest import cli, cosine
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import DocBin
from spacy.vectors import Vectors

import spacy_oov
from spacy_oov.methods.fusion import weights
from spacy_oov.methods.fusion.search.keys import evenly
from spacy_oov.methods.shortcuts import Open, Shortcuts
from spacy_oov.table import Table

ANIMAL, VEHICLE = "the dog and cat blorvik animal", "car truck blorvik driving vehicle"


@pytest.fixture(scope="module")
def fit(base, tmp_path_factory):
    def fit(*options):
        out = tmp_path_factory.mktemp("fusion") / "out"
        cli("fit", base, out, *options)
        return spacy.load(out)

    return fit


@pytest.fixture(scope="module")
def fitted(fit, lexicon_file, corpus_file):
    return fit("--lexicon", lexicon_file, "--corpus", corpus_file)


def nearness(nlp, vector):
    return cosine(vector, nlp.vocab["dog"].vector) - cosine(vector, nlp.vocab["car"].vector)


def assert_context_places_a_name(nlp):
    animal, vehicle = nlp(ANIMAL)[4], nlp(VEHICLE)[2]
    assert nearness(nlp, animal.vector) > 0.1 > -0.1 > nearness(nlp, vehicle.vector)
    oov = nlp.get_pipe("oov_vectors")
    assert_allclose(oov.impute(["blorvik"], [[ANIMAL]])[0], animal.vector, atol=1e-5)
    evidence = oov.explain("blorvik", [ANIMAL])
    assert {("dog", "context"), ("cat", "context")} < {(e.word.lower(), e.source) for e in evidence}
    assert sum(item.weight for item in evidence) == pytest.approx(1)


def test_context_places_a_name_with_no_fitting(nlp):
    assert_context_places_a_name(nlp)


def test_context_places_a_name_after_fitting(fitted):
    assert_context_places_a_name(fitted)


@pytest.mark.slow
def test_each_source_is_optional(fit):
    assert_context_places_a_name(fit())


def test_the_sentence_chooses_between_corrections(lg):
    firm, source = lg.vocab["firm"].vector, lg.vocab["from"].vector
    first, second = lg("a firom handshake")[1].vector, lg("a letter firom home")[2].vector
    assert cosine(first, firm) > cosine(first, source)
    assert cosine(second, source) > cosine(second, firm)


def test_with_context_off_or_none_to_read_a_word_has_one_vector(nlp, rows, bare):
    oov = nlp.get_pipe("oov_vectors")
    alone = oov.impute(["blorvik"])[0]
    assert_array_equal(nlp("blorvik xqzzy")[0].vector, alone)
    oov.context = False
    assert_array_equal(nlp(ANIMAL)[4].vector, alone)


def test_a_number_stays_a_number_whatever_its_sentence(lg):
    number = lg("I ate 714562 bananas")[2]
    assert number.similarity(lg.vocab["123456"]) > number.similarity(lg.vocab["banana"]) + 0.2


def test_boundaries_set_later_do_not_change_a_stored_docs_vectors(nlp):
    nlp.add_pipe("sentencizer")
    doc = nlp("The dog and cat. Blorvik car truck.")
    stored = next(DocBin(docs=[doc]).get_docs(nlp.vocab))
    assert len(list(stored.sents)) == 2
    assert_array_equal(spacy_oov.attach(stored)[5].vector, doc[5].vector)


def test_boundaries_set_earlier_end_a_context(nlp):
    nlp.add_pipe("sentencizer", first=True)
    doc = nlp("The dog and cat. Blorvik car truck. Fish swim.")
    assert_array_equal(doc[5].vector, nlp("Blorvik car truck.")[0].vector)
    stored = next(DocBin(docs=[doc]).get_docs(nlp.vocab))
    assert_array_equal(spacy_oov.attach(stored)[5].vector, doc[5].vector)


@pytest.mark.parametrize("word", ["wampimuk", "Wampi-Muk", "wampimuks"])
def test_the_lexicon_places_a_word_that_spelling_cannot(fitted, nlp, word):
    oov = fitted.get_pipe("oov_vectors")
    spelled = nlp.get_pipe("oov_vectors").impute([word])[0]
    assert nearness(nlp, oov.impute([word])[0]) > nearness(nlp, spelled) + 0.2
    listed = {item.word.lower() for item in oov.explain(word) if item.source == "lexicon"}
    assert {"dog", "cat", "animal"} <= listed


@pytest.mark.slow
def test_the_corpuss_words_are_not_saved(fit, corpus_file, tmp_path):
    (tmp_path / "private.txt").write_text(corpus_file.read_text("utf-8") + "\nhunter2xq", "utf-8")
    assert "hunter2xq" not in fit("--corpus", tmp_path / "private.txt").vocab.strings


def test_a_fit_is_not_dropped_silently_when_the_table_changes(fitted, bare):
    bare.add_pipe("oov_vectors").from_bytes(fitted.get_pipe("oov_vectors").to_bytes())
    data = np.eye(2, dtype="f")
    bare.vocab.vectors = Vectors(strings=bare.vocab.strings, data=data, keys=["a", "b"])
    with pytest.raises(spacy_oov.OOVError, match="was made for"):
        bare("goverment")


@pytest.mark.slow
def test_train_gate_writes_weights_that_serve(base, corpus_file, tmp_path, monkeypatch):
    def vector():
        nlp = spacy.load(base)
        nlp.add_pipe("oov_vectors")
        assert_context_places_a_name(nlp)
        return nlp(ANIMAL)[4].vector

    shipped = vector()
    cli("train-gate", base, tmp_path / "gate.npz", "--corpus", corpus_file)
    monkeypatch.setattr(weights, "GATE_PATH", tmp_path / "gate.npz")
    assert not np.allclose(vector(), shipped)


def test_threads_give_what_one_does(nlp, rows, monkeypatch):
    oov, words = nlp.get_pipe("oov_vectors"), [word + end for word in rows[0] for end in ("", "q")]
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    expected = oov.impute(words), oov.correct(words), nlp(" ".join(words)).vector
    monkeypatch.setattr("spacy_oov.methods.threads.thread_count", lambda: 3)
    assert_array_equal(oov.impute(words), expected[0])
    assert oov.correct(words) == expected[1]
    assert_array_equal(nlp(" ".join(words)).vector, expected[2])
    assert_array_equal(oov.impute(words[-7:]), expected[0][-7:])


@pytest.mark.parametrize("lang", ["en", "de", "tr"])
def test_a_word_that_skips_the_shortcuts_would_pass_them_unchanged(rows, lang):
    vocab, rng = spacy.blank(lang).vocab, Random(0)
    known = [*rows[0][:1500], "agent", "k\u00fche", "s\u0131n\u0131r", "Extraordinarily1"]
    for word, row in zip(known, rows[1], strict=False):
        vocab.set_vector(word, row)
    table = Table(vocab)
    shortcuts = Shortcuts(table)
    alphabets = "0123456789.,:/-", "0123abcdefxX-", "bcdtrsxaeoT", "tToO-._d", "морёЁ\u0301 "
    words = ["".join(rng.choices(each, k=rng.randint(0, 12))) for each in alphabets * 2000]
    words += [case(word) for word in (*known, "Kuehe", "sinir") for case in (str, str.upper)]
    routes = shortcuts.route(words)
    plain = [word for i, word in enumerate(words) if i not in routes]
    assert len(plain) > 2000 and max(table.list_variants(plain)) < 0
    assert [word for word in plain if shortcuts.settle(word, -1) != Open(word)] == []


@pytest.mark.parametrize("count", [0, 1, 2, 5, 3000])
def test_spreading_keys_keeps_each_and_their_order(count):
    keys = np.random.default_rng(count).integers(2**64, size=count, dtype=np.uint64)
    spread = evenly(keys)
    assert list(dict.fromkeys(spread.tolist())) == sorted(keys.tolist())
    assert np.all(spread[1:] >= spread[:-1])
    assert np.abs(spread / 2**64 * len(spread) - np.arange(len(spread))).max(initial=0) < 30


def test_a_row_that_is_added_later_is_found_by_the_next_call(nlp):
    oov, words = nlp.get_pipe("oov_vectors"), ["wampimuk", "Zorvanix", "a\0b", "the"]
    for count, word in enumerate(words[:2], 1):
        oov.impute(words[:2])
        nlp.vocab.set_vector(word, np.full(300, count, "f"))
        assert oov.impute(words[:count]).mean(axis=1).tolist() == [1, 2][:count]
    assert_array_equal(oov.impute(words)[3], nlp.vocab["the"].vector)
