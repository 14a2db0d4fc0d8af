"""What real text has besides words: links, ids, emoji, codes, markup and noise."""

import pytest
from conftest import cosine
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal
from spacy.tokens import Doc

from spacy_oov.text.nonwords import is_nonword

NONWORDS = [
    "https://t.co/Xk3f9Qa1bZ", "http://t.co/…", "www.zorvanix.org", "zorvanix.com/a", "@joe_99",
    "jo.bloggs@zorvanix.co.uk", "48213377", "INV-0048213", "a3f9c2e1b7", "0x7ffe12ab", "X7K9P2M4Q",
    "550e8400-e29b-41d4-a716-446655440000", "dGhpc0lzQTR0ZXN0", "192.168.10.254", "/usr/lib/x86",
    r"C:\Users\jo", "sdhfnjdasjsdf", "╚═╝", "gt;&gt",
]  # fmt: skip
WORDS = [
    "SLC22A12", "H3K27me3", "COVID-19", "p4ssw0rd", "p@ssword", "714562", "20200101", "25000000",
    "3.14159265", "get_user_name", "MondayMotivation", "and/or/but", "Krzyzewskii", "strenghts",
    "N-methyl-4-phenyl-1,2,3,6-tetrahydropyridine", "Windows10Update", "Wall.Street", "blkckmail",
]  # fmt: skip


@pytest.fixture
def oov(lg):
    return lg.get_pipe("oov_vectors")


def nearest(oov, word, sentence=None):
    vectors = oov.impute([word], sentence and [[sentence]])
    return [name.lower() for name, _ in oov.table.neighbours(vectors, 3)[0]]


@pytest.mark.parametrize("word", NONWORDS)
def test_a_token_that_is_no_word_is_left_as_spacy_has_it(lg, oov, word):
    token = oov(Doc(lg.vocab, ["a", "great", word, "film"]))[2]
    assert (token.has_vector, token._.is_imputed, token._.oov_confidence) == (False, False, 0)
    assert not token.vector.any() and not oov.impute([word]).any() and not oov.explain(word)


def test_names_numbers_and_identifiers_keep_their_meaning(oov):
    assert [word for word, row in zip(WORDS, oov.impute(WORDS), strict=True) if not row.any()] == []


@given(st.text(st.characters(categories=["L"]), min_size=1))
def test_letters_alone_are_no_link_or_id(word):
    assert not is_nonword(word)


def test_links_mentions_and_ids_do_not_move_a_text(lg):
    bare = lg("Great film, loved it")
    assert bare.similarity(lg(f"@joe_99 {bare.text} https://t.co/Xk3f9Qa1bZ 48213377")) > 0.99
    assert lg("order 48213377").similarity(lg("order 91550246")) > 0.99


@pytest.mark.parametrize(
    ("word", "right"),
    [
        ("🥑", "avocado"), ("🦊", "fox"), (":(", "sad"), ("🇫🇷", "france"), ("rnoney", "money"),
        ("mformation", "information"), ("p4ssw0rd", "password"), ("Germany</b", "germany"),
    ],
)  # fmt: skip
def test_signs_and_noise_get_their_meaning(oov, word, right):
    assert right in nearest(oov, word)[: 3 if word == "🇫🇷" else 1]


def test_emoji_differ_and_a_skin_tone_adds_nothing(lg, oov):
    assert cosine(*oov.impute(["😍", "😡"])) < 0.5 and cosine(*oov.impute(["👍", "👎"])) < 0.95
    assert_array_equal(*oov.impute(["👍🏽", "👍"]))
    assert lg("nice 👍🏽").similarity(lg("nice 👍")) == pytest.approx(1)
    assert oov.explain("🥑") == [("avocado", "name", 1.0)]


def test_markup_and_numbers_are_no_topic(lg, oov):
    doc = lg("<p>The president <b> Zelenskyy </b> visited 2368 troops &amp; allies</p>")
    (token,) = [token for token in doc if token.text == "Zelenskyy"]
    read = {
        word.lower() for word, source, _ in oov.explain_doc(doc)[token.i] if source == "context"
    }
    assert {"president", "troops", "allies"} <= read and not {
        "<",
        ">",
        "b",
        "amp",
        "p",
        "2368",
    } & read


@pytest.mark.parametrize(
    ("word", "sentence", "right", "wrong"),
    [
        ("GEF", "The GEF protein activates the kinase in cells", "protein", None),
        ("SREs", "The SREs bind transcription factors at the gene promoter", "gene", None),
        ("STAT3", "STAT3 is a transcription factor", "transcription", "stats"),
        ("COVID-19", "COVID-19 is a viral disease", "disease", "19"),
    ],
)
def test_rare_variants_and_names_with_digits_read_their_sentence(
    lg, oov, word, sentence, right, wrong
):
    (token,) = [token for token in lg(sentence) if token.text == word]
    topic = lg.vocab[right].vector
    assert cosine(token.vector, topic) > cosine(oov.impute([word])[0], topic) + 0.1
    assert token._.oov_confidence < 0.8
    assert not wrong or cosine(token.vector, topic) > cosine(token.vector, lg.vocab[wrong].vector)


@pytest.mark.parametrize("word", ["714562", "12-Jan-1987", "347km", "$4,312.55"])
def test_numbers_and_dates_do_not(oov, word):
    assert_array_equal(oov.impute([word], [[f"the dog ate {word} bananas"]]), oov.impute([word]))


@pytest.mark.parametrize("word", ["WHATSAPP", "Phosphorylation", "hoLY"])
def test_a_safe_variant_is_certain(lg, word):
    token = lg(word)[0]
    assert token.is_oov and token._.oov_confidence == 1
    assert_array_equal(token.vector, lg.vocab[word.lower()].vector)


def test_a_rare_term_is_less_certain_than_a_typo(lg):
    term, typo = (lg(word)[0]._.oov_confidence for word in ("osteopetrosis", "osteoprosis"))
    assert term < 0.8 and typo > 0.9


@pytest.mark.parametrize("text", ["do you know", "what are you", "how are you", "i love it"])
def test_short_words_that_are_run_together(lg, text):
    assert lg(text.replace(" ", "")).similarity(lg(text)) > 0.7
