import pytest
import spacy
from conftest import cli, cosine, quick_config
from numpy.testing import assert_array_equal

from spacy_oov import OOVError
from spacy_oov.io.glossary import read_glossary
from spacy_oov.io.lexicons import LexiconSource

TERMS = {"PET": "a scan, of the brain", "MAPK": "protein", "1,2-ZQ": "a kind of river: long"}
GLOSSARY = "term,definition\ncat,a car or truck\nCAR,river or lake\ngoverment,pizza\nZQ,\n"


def table(header, row):
    return header + "".join(row.format(a=a, b=b, i=i) for i, (a, b) in enumerate(TERMS.items()))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{a}\t{b}\n"),
        ("", '"{a}","{b}"\n'),
        ("\ufeffTerm;Definition\r\n", "{a};{b}\r\n;\r\n"),
        ("Our glossary,,\n\nid,Meaning,Acronym\n", '{i},"{b}","{a}"\n'),
        ("term\tcode\tsynonyms\n", "{a}\tJ4{i}\t{b}\n"),
        ("| Term | Description |\n| --- | --- |\n", "| {a} | {b} |\n"),
        ("Glossary\n\n", "{a}: {b}\n"),
        ("", "- **{a}** – {b}\n"),
    ],
)
def test_glossaries_as_people_save_them(write, header, row):
    expected = {term: [text] for term, text in TERMS.items()}
    path = write(table(header, row))
    assert read_glossary(path) == LexiconSource(str(path)).read().meanings == expected


@pytest.mark.parametrize(
    ("header", "row", "columns"),
    [
        ("", "{b}\t{a}\n", ("2", "1")),
        ("", "{a}\tnoun\t{b}\n", ("1", "3")),
        ("brand\tmaker\tnotes\n", "{a}\tAcme\t{b}\n", ("brand", "notes")),
    ],
)
def test_unclear_glossaries_need_their_columns_named(write, header, row, columns):
    path = write(table(header, row))
    with pytest.raises(OOVError, match="--glossary-columns"):
        read_glossary(path)
    assert read_glossary(path, columns) == {term: [text] for term, text in TERMS.items()}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("term,definition\nPET,a scan, of the brain\nZQ,car\n", "line 2.*quote"),
        ("term,definition\nPET,scan\n,car\n", "line 3.*term is missing"),
        ("PET: a scan\nof the brain\nZQ: car\n", "line 2.*one line"),
        ("term,definition\n", "no terms"),
    ],
)
def test_broken_glossaries_are_refused(write, text, message):
    with pytest.raises(OOVError, match=message):
        read_glossary(write(text))


def test_an_abbreviation_means_its_term_and_senses_add_up(write):
    text = "term,abbreviation,definition\nheart attack,MI,pain\nmile,MI,\nstroke,,fit\n"
    expected = {"MI": ["heart attack", "pain", "mile"], "heart attack": ["pain"], "stroke": ["fit"]}
    assert read_glossary(write(text)) == expected


def test_extend_replaces_only_that_case_and_says_so(bare, write, tmp_path):
    for word in ("Cat", "CAR"):
        bare.vocab.vectors.add(
            bare.vocab.strings.add(word), row=bare.vocab.vectors.find(key=word.lower())
        )
    bare.to_disk(tmp_path / "base")
    corpus = write("the goverment of the state\n" * 9, "corpus.txt")
    options = "--glossary", write(GLOSSARY, "terms.csv"), "--corpus", corpus
    output = cli("extend", tmp_path / "base", tmp_path / "out", *options)
    assert "in that case alone: cat, CAR." in output and "1 terms: ZQ" in output
    out = spacy.load(tmp_path / "out")
    for term, word in (("cat", "truck"), ("CAR", "river"), ("goverment", "pizza")):
        assert cosine(out(term).vector, bare(word).vector) > 0.8
    for word in ("Cat", "car"):
        assert_array_equal(out(word).vector, bare(word).vector)
    assert out.vocab["ZQ"].is_oov and out.component_names == []


def test_extend_keeps_what_was_defined(nlp, write, tmp_path):
    nlp.get_pipe("oov_vectors").define({"cat": "car or truck", "Qorvel": "river"})
    nlp.to_disk(tmp_path / "base")
    cli("extend", tmp_path / "base", tmp_path / "out", "--words", write("goverment"))
    out = spacy.load(tmp_path / "out")
    assert_array_equal(out("cat Qorvel").vector, nlp("cat Qorvel").vector)


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fusion", "kesub"])
def test_fit_defines_a_glossarys_terms(nlp, write, tmp_path, method):
    nlp.get_pipe("oov_vectors").define({"Qorvel": "river"})
    nlp.to_disk(tmp_path / "base")
    quick_config(method).to_disk(tmp_path / "quick.cfg")
    options = "--lexicon", write(GLOSSARY, "terms.csv"), "--config", tmp_path / "quick.cfg"
    assert "it replaces: cat" in cli("fit", tmp_path / "base", tmp_path / "out", *options)
    out = spacy.load(tmp_path / "out")
    for term, word in (("cat", "truck"), ("goverment", "pizza"), ("Qorvel", "river")):
        assert cosine(out(term).vector, nlp(word).vector) > 0.8
    assert_array_equal(out("car").vector, nlp("car").vector)


def test_a_lexicon_of_related_words_defines_none(lexicon_file):
    assert not LexiconSource(str(lexicon_file)).read().meanings
