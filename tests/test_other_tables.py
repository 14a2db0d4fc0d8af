"""Tables in any order, with cases on rows of their own, and in other languages."""

from random import Random

import numpy as np
import pytest
import spacy
from conftest import cli, cosine, load_real, pipeline_of
from numpy.testing import assert_array_equal

import spacy_oov
from spacy_oov import OOVError, order
from spacy_oov.evaluation import noise
from spacy_oov.table import Table


@pytest.fixture(scope="module")
def sample():
    return Table(spacy_oov.load_sample().vocab)


def reordered(table, how, lang="en"):
    words = table.words()
    places = {
        "as it is": range(len(words)),
        "shuffled": Random(0).sample(range(len(words)), len(words)),
        "alphabetical": sorted(range(len(words)), key=words.__getitem__),
        "reversed": range(len(words) - 1, -1, -1),
        "by length": sorted(range(len(words)), key=lambda i: (len(words[i]), i * 7919 % 1009)),
    }[how]
    rows = table.data[table.entries.rows[list(places)]]
    return pipeline_of([words[i] for i in places], rows, lang=lang)


def corrected(sample, nlp):
    typos = noise.generated_typos(sample)
    found = sample.nearest(nlp.add_pipe("oov_vectors").impute(typos.words), 1)[0][:, 0]
    return np.mean(found == typos.rows)


def share_of_commonest(sample, nlp):
    return len(set(Table(nlp.vocab).words(slice(2000))) & set(sample.words(slice(2000)))) / 2000


@pytest.mark.parametrize("lang", ["en", "xx"])
@pytest.mark.parametrize("how", ["shuffled", "alphabetical", "reversed", "by length"])
def test_the_order_of_frequency_is_recovered(sample, how, lang):
    assert share_of_commonest(sample, reordered(sample, how, lang)) > 0.7


def test_a_shuffled_table_corrects_as_many_typos(sample):
    ordered, shuffled = (
        corrected(sample, reordered(sample, how)) for how in ("as it is", "shuffled")
    )
    assert shuffled > ordered - 0.02 > 0.8


def test_with_no_list_for_its_language_the_table_itself_tells(sample, monkeypatch):
    monkeypatch.setattr(order, "_published", lambda *_: {})
    assert share_of_commonest(sample, reordered(sample, "shuffled")) > 0.3  # 0.07 by chance
    assert Table(reordered(sample, "as it is").vocab).words() == sample.words()


@pytest.mark.parametrize(
    "counts", ["word,count\nfarm,900\nform,3\n", "  1,200 farm\n    999 form\n", "form\t1\nfarm\t2"]
)
def test_a_users_counts_decide_and_are_saved(bare, sample, write, tmp_path, counts):
    path = write(counts)
    bare.add_pipe("oov_vectors", config={"counts": str(path)})
    bare.to_disk(tmp_path / "saved")
    path.unlink()
    assert spacy.load(tmp_path / "saved").get_pipe("oov_vectors").table.words(slice(5)) == [
        "farm",
        "form",
        *sample.words(slice(3)),
    ]


def test_a_typo_means_the_frequent_word_in_an_alphabetical_table(lg):
    table = lg.get_pipe("oov_vectors").table
    words = sorted({word.lower() for word in table.words()} - {"onwer"})
    oov = pipeline_of(words, table.data[table.find_variants(words)]).add_pipe("oov_vectors")
    assert oov.most_similar("onwer", n=1)[0][0] == oov.correct(["onwer"])[0] == "owner"


def test_counts_change_which_word_a_typo_means(write):
    asked = ("impute", "sample", "suqmit", "--neighbours", 1)
    assert "submit" in cli(*asked)
    assert "summit" in cli(*asked, "--counts", write("summit,12"))


@pytest.mark.parametrize(
    ("counts", "message"),
    [("word,rank\nthe,1\nof,2", "word,count"), ("zzq,3\nqqz,1", "none of the table's words")],
)
def test_unclear_counts_are_refused(bare, write, counts, message):
    bare.add_pipe("oov_vectors", config={"counts": str(write(counts))})
    with pytest.raises(OOVError, match=message):
        bare("goverment")


def table_of(words, lang="xx"):
    nlp = pipeline_of(words, np.random.default_rng(0).normal(size=(len(words), 50)), lang=lang)
    return nlp, nlp.add_pipe("oov_vectors")


@pytest.mark.parametrize(
    ("words", "word", "right"),
    [
        (["sinir", "sınır"], "SINIR", "sınır"),
        (["sınır", "sinir"], "SİNİR", "sinir"),
        (["ışık", "isik"], "Işık", "ışık"),
        (["кот", "море"], "мо\u0301ре", "море"),
        (["كتاب", "مدرسة"], "مَدْرَسَةٌ", "مدرسة"),
        (["בית", "שלום"], "שָׁלוֹם", "שלום"),
        (["Küche", "Kühe", "Kuh"], "Kuehe", "Kühe"),
        (["Größe", "Grosse"], "Groesse", "Größe"),
        (["caravan_NOUN", "car_NOUN", "drive_VERB"], "car", "car_NOUN"),
        (["caravan|NOUN", "car|NOUN"], "Car|PROPN", "car|NOUN"),
        (["Essen", "essen", "ESSEN"], "eSSen", "essen"),
    ],
)
def test_each_languages_variants_get_the_row(words, word, right):
    nlp, oov = table_of(words)
    assert_array_equal(oov.impute([word])[0], nlp.vocab[right].vector)


def test_a_typo_gets_the_variant_in_its_own_case(rows):
    words, data = rows
    nlp = pipeline_of(
        [word.capitalize() for word in words] + [w.lower() for w in words], np.r_[-data, data]
    )
    oov = nlp.add_pipe("oov_vectors")
    assert [oov.most_similar(word, 1)[0][0] for word in ("goverment", "Goverment")] == [
        "government",
        "Government",
    ]
    assert 0 < nlp("GOVERNMENT")[0]._.oov_confidence < 1


def test_emoji_need_the_tables_language():
    for lang, has_meaning in (("de", True), ("xx", False)):
        nlp, oov = table_of(["Fuchs", "Hund"], lang)
        assert np.array_equal(oov.impute(["🦊"])[0], nlp.vocab["Fuchs"].vector * has_meaning)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "word", "right"),
    [("fr_core_news_md", "scolarite", "scolarité"), ("de_core_news_md", "Kuehe", "Kühe")],
)
def test_real_tables(name, word, right):
    nlp = load_real(name, exclude=["tok2vec", "tagger", "morphologizer", "parser", "ner", "senter"])
    token = nlp.add_pipe("oov_vectors")(nlp.make_doc(word))[0]
    assert cosine(token.vector, nlp.vocab[right].vector) > 0.9 and token._.oov_confidence < 1
