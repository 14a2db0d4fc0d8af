"""Corrections, and the repair of misspellings that have rows."""

import json
import pickle

import numpy as np
import pytest
import spacy
from conftest import cli, cosine, load_real, merge, pipeline_of, vectors, with_tok2vec
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

import spacy_oov
from spacy_oov import OOVError, attach
from spacy_oov.table import Table

REPAIR = {"repair": True}
TEXT = "we recieve a diffrent goverment wampimuk"
CORRECTIONS = [None, "receive", None, "different", "government", None]


@pytest.fixture(scope="module")
def with_misspellings():
    """The sample's words, among which are "recieve", "becuase" and "diffrent"."""
    table = Table(spacy_oov.load_sample().vocab)
    words = [word for word in table.words() if word != "goverment"]
    return words, table.data[table.find(words)]


@pytest.fixture
def noisy(with_misspellings):
    return pipeline_of(*with_misspellings)


@pytest.fixture
def oov(noisy):
    return noisy.add_pipe("oov_vectors", config=REPAIR)


@pytest.fixture(scope="module")
def shared(with_misspellings):
    return pipeline_of(*with_misspellings).add_pipe("oov_vectors", config=REPAIR)


@pytest.fixture
def lg_repair(lg):
    oov = lg.get_pipe("oov_vectors")
    oov.repair = True
    yield oov
    oov.repair = False


def corrections(doc):
    return [token._.oov_correction for token in doc]


def test_by_default_a_row_is_kept_and_has_no_correction(noisy):
    oov = noisy.add_pipe("oov_vectors")
    doc = noisy(TEXT)
    assert corrections(doc) == [None, None, None, None, "government", None]
    assert_array_equal(doc[1].vector, noisy.vocab["recieve"].vector)
    assert not doc[1]._.is_imputed and doc[1]._.oov_confidence == 1
    assert oov.correct(["recieve", "RECIEVE", "goverment"]) == ["recieve", "RECIEVE", "government"]


@pytest.mark.parametrize("context", [True, False])
def test_repair_treats_a_misspelling_as_unknown(noisy, oov, context):
    oov.context, table = context, noisy.vocab.vectors.data.copy()
    doc, right = noisy(TEXT), noisy.vocab["receive"].vector
    assert doc.text == TEXT and corrections(doc) == CORRECTIONS
    assert doc[1]._.is_imputed and not doc[1].is_oov and 0.5 < doc[1]._.oov_confidence < 1
    assert cosine(doc[1].vector, right) > 0.95 and cosine(oov.impute(["recieve"])[0], right) > 0.95
    assert_allclose(doc.vector, vectors(doc).mean(axis=0), atol=1e-6)
    assert (
        oov.explain("recieve")[0][:2] == oov.explain_doc(doc)[1][0][:2] == ("receive", "spelling")
    )
    assert oov.most_similar("recieve", n=1)[0][0] == "receive"
    assert_array_equal(doc[0].vector, noisy.vocab["we"].vector)
    assert_array_equal(noisy.vocab.vectors.data, table)


def test_a_correction_is_in_the_tokens_case(oov):
    words = ["Recieve", "RECIEVE", "Goverment", "GOVERMENT", "cat", "", "@goverment", "🥑"]
    assert oov.correct(words) == ["Receive", "RECEIVE", "Government", "GOVERNMENT", *words[4:]]
    assert oov.correct(["doyouknow", "Doyouknow"]) == ["do you know", "Do you know"]


@given(st.lists(st.text("aeiorstnc", max_size=9) | st.text(max_size=9), max_size=8))
def test_a_correction_needs_none_and_is_the_same_in_any_batch(shared, words):
    found = shared.correct(words)
    assert found == [shared.correct([word])[0] for word in words]
    parts = [part for a, b in zip(words, found, strict=True) if a != b for part in b.split()]
    assert shared.correct(parts) == parts


def test_correct_refuses_what_is_no_list_of_words(oov):
    with pytest.raises(OOVError, match="correct takes a list"):
        oov.correct("recieve")
    with pytest.raises(OOVError, match="one list of sentences"):
        oov.correct(["recieve"], contexts=["I recieve it"])


def test_a_doubtful_repair_keeps_the_row(noisy, oov):
    oov.min_confidence, row = 1.0, noisy.vocab["recieve"].vector
    token = noisy(TEXT)[1]
    assert_array_equal(token.vector, row)
    assert_array_equal(oov.impute(["recieve"])[0], row)
    assert token._.oov_correction is None and not token._.is_imputed


def test_repair_can_be_turned_off_again(noisy, oov):
    doc = noisy(TEXT)
    oov.repair = False
    assert_array_equal(oov(doc)[1].vector, noisy.vocab["recieve"].vector)
    assert corrections(doc)[1] is None and not doc.spans


def stored(doc, vocab, user_data):
    data = DocBin(docs=[doc], store_user_data=user_data).to_bytes()
    return attach(next(DocBin(store_user_data=user_data).from_bytes(data).get_docs(vocab)))


@pytest.mark.parametrize("user_data", [True, False])
@pytest.mark.parametrize("text", [TEXT, "we recieve it"])
def test_a_stored_doc_keeps_its_repairs(noisy, oov, text, user_data):
    doc = noisy(text)
    again = stored(doc, noisy.vocab, user_data)
    assert corrections(again) == corrections(doc)
    assert_array_equal(vectors(again), vectors(doc))


def test_corrections_are_read_with_no_pipeline(noisy, oov):
    doc, vocab = noisy(TEXT), Vocab().from_bytes(noisy.vocab.to_bytes())
    assert corrections(stored(doc, vocab, True)) == CORRECTIONS
    assert corrections(pickle.loads(pickle.dumps(doc))) == CORRECTIONS


def test_a_doc_that_was_stored_without_repair_keeps_its_vectors(noisy, oov):
    oov.repair = False
    doc = noisy("we recieve it")
    oov.repair = True
    assert_array_equal(vectors(stored(doc, noisy.vocab, True)), vectors(doc))


def test_parts_splits_and_merges_are_repaired(noisy, oov):
    doc = noisy("so we recieve it xxbecuase")
    assert corrections(doc[1:4].as_doc()) == [None, "receive", None]
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[4], ["xx", "becuase"], [(doc[4], 0)] * 2)
    assert corrections(doc)[5] == "because"
    mean = doc[1:3].vector
    assert_allclose(merge(doc, (1, 3))[1].vector, mean, atol=1e-6)
    assert doc[1]._.oov_correction is None


@pytest.mark.slow
def test_repair_survives_saving_and_other_processes(noisy, oov, tmp_path):
    noisy.to_disk(tmp_path)
    for doc in spacy.load(tmp_path).pipe([TEXT] * 2, n_process=2, batch_size=1):
        assert corrections(doc) == CORRECTIONS
        assert_array_equal(vectors(doc), vectors(noisy(TEXT)))


def test_a_fed_model_reads_the_correction(noisy):
    with_tok2vec(noisy)
    wrong, right = "we recieve the goverment", "we receive the government"
    plain, wanted = noisy(wrong).tensor, noisy(right).tensor
    oov = noisy.add_pipe("oov_vectors", first=True, config={"feed_models": True})
    by_vector = noisy(wrong).tensor
    oov.repair = True
    doc = noisy(wrong)
    assert np.abs(doc.tensor - wanted).mean() < 0.1 * np.abs(by_vector - wanted).mean()
    assert doc.text == wrong and doc[1].norm_ == "recieve"
    oov.repair = False
    assert_array_equal(noisy(wrong).tensor, by_vector)
    oov.repair, oov.feed_models = True, False
    assert_array_equal(noisy(wrong).tensor, plain)
    oov.feed_models = True
    noisy(wrong)
    noisy.remove_pipe("oov_vectors")
    assert_array_equal(noisy(wrong).tensor, plain)


def test_impute_and_the_view_show_corrections(noisy, tmp_path):
    noisy.to_disk(tmp_path)
    assert "\nrecieve" not in cli("impute", tmp_path, TEXT)
    lines = cli("impute", tmp_path, TEXT, "--repair", "--format", "jsonl").splitlines()
    assert [json.loads(line)["correction"] for line in lines] == [*filter(None, CORRECTIONS), None]
    assert cli("impute", tmp_path, "diffrent", "--repair").split()[6] == "different"
    noisy.add_pipe("oov_vectors", config=REPAIR)
    assert "<td>receive</td>" in spacy_oov.render(noisy(TEXT))


def test_real_misspellings_are_corrected(lg_repair):
    right = {
        "pasword": "password", "definately": "definitely", "teh": "the", "sucesful": "successful",
        "Tommorow": "Tomorrow", "nessesary": "necessary", "infact": "in fact", "alot": "a lot",
        "happpy": "happy",
        "rnoney": "money", "p4ssw0rd": "password", "beleive": "believe",
    }  # fmt: skip
    assert lg_repair.correct(right) == list(right.values())


LEFT_ALONE = {
    "rare": "startled casuistry quire tine luting osteopetrosis meronymy salal",
    "terms": "histopathological dobutamine myoblast intronic transposase endometritis infibulated",
    "names": "Jonson Katharine Zelenskyy Sandrone Gevrey Tumblr YouGov Mariupol",
    "regional": "colour realise centred sceptical fertiliser anaemia manoeuvre travelled tyres",
    "codes": "E1A 800s p53 H1N1 B12s mp3s STAT3 COVID-19",
    "new": "doomscrolling bestie deepfakes unfriended screenreader lol pls ppl inbox workaround",
}


@pytest.mark.parametrize("kind", LEFT_ALONE)
def test_right_words_are_left_alone(lg_repair, kind):
    words = LEFT_ALONE[kind].split()
    assert lg_repair.correct(words) == words


def test_a_piece_of_a_word_is_not_repaired(lg, lg_repair):
    assert corrections(lg("I'm gonna go")) == [None] * 5


def test_the_sentence_decides_where_spelling_cannot(lg_repair):
    sentences = {
        "He broke his leg and it hert a lot": "hurt",
        "He had a hert attack": "heart",
    }
    words = ["hert"] * 2
    assert lg_repair.correct(words, [[each] for each in sentences]) == list(sentences.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "right", "others"),
    [
        ("en_core_web_md", {"recieve": "receive", "pasword": "password"}, "startled colour Jonson"),
        ("de_core_news_lg", {"nähmlich": "nämlich", "Gallerie": "Galerie"}, "Abstammung Fincher"),
    ],
)
def test_other_tables_are_repaired_with_no_fitting(name, right, others):
    nlp = load_real(name, enable=[])
    oov, words = nlp.add_pipe("oov_vectors", config=REPAIR), [*right, *others.split()]
    assert not any(token.is_oov for token in Doc(nlp.vocab, words))
    assert oov.correct(words) == [*right.values(), *others.split()]
