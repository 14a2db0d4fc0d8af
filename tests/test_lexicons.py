import gzip
import tarfile

import pytest
from conftest import cli, nltk_path

from spacy_oov import OOVError
from spacy_oov.io.lexicons import LexiconSource


def load_lexicon(name, *options):
    return LexiconSource(str(name), *options).read()


def related(lexicon):
    return {frozenset(lexicon.words[i] for i in pair) for pair in lexicon.pairs}


LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.0.dtd">
<LexicalResource><Lexicon id="t" label="t" language="en" email="" license="" version="1">
<LexicalEntry id="a"><Lemma writtenForm="pug" partOfSpeech="n"/><Sense id="a1" synset="s1"/>
</LexicalEntry>
<LexicalEntry id="b"><Lemma writtenForm="dog" partOfSpeech="n"/><Sense id="b1" synset="s2"/>
</LexicalEntry>
<Synset id="s1" ili="" partOfSpeech="n"><Definition>a small dog</Definition>
<SynsetRelation relType="hypernym" target="s2"/></Synset>
<Synset id="s2" ili="" partOfSpeech="n"/>
</Lexicon></LexicalResource>
"""


def test_wn_lmf_as_a_file_and_from_wns_database(write, tmp_path, monkeypatch):
    import wn

    monkeypatch.setattr(wn.config, "data_directory", tmp_path / "wn")
    path = write(LMF, "mini.xml")
    from_file = load_lexicon(str(path))
    with pytest.raises(OOVError, match="wn download t:1"):
        load_lexicon("t:1")
    wn.add(path, progress_handler=None)
    for lexicon in (from_file, load_lexicon("t:1")):
        assert related(lexicon) == {frozenset({"pug", "dog"})}
        assert lexicon.glosses() == {"pug": "a small dog", "dog": "pug"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "pair"),
    [("wordnet", ("dog", "canine")), ("deu", ("hund", "welpe")), ("cmn", ("狗", "犬"))],
)
def test_wordnets(name, pair):
    nltk_path("corpora/extended_omw")
    lexicon = load_lexicon(name)
    places = [lexicon.places[word] for word in pair]
    assert lexicon.related(*places) and not lexicon.without_links([pair]).related(*places)


def test_a_missing_lexicon_names_the_command():
    nltk_path("corpora/extended_omw")
    with pytest.raises(OOVError, match=r"nltk\.downloader"):
        load_lexicon("qqq")


PAIRS = {frozenset({"cat", "animal"}), frozenset({"couch", "day_bed"}), frozenset({"car", "auto"})}
ROWS = [("cat", "animal"), ("couch", "day bed"), ("car", "auto")]


def table(header, row):
    return header + "".join(row.format(a=a, b=b, i=i) for i, (a, b) in enumerate(ROWS))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("", "{a}\t{b}\n"),
        ("\ufeffWord 1;Word 2\r\n", "{a};{b}\r\n\r\n"),
        (",word1,word2\n", "{i},{a},{b}\n"),
        (",left,right\n", "{i},{a},{b}\n"),
        ("", "{i},{a},{b}\n"),
        ("id,term,synonym\n", "T{i},{a},{b}\n"),
        ("term,synonym,code\n", "{a},{b},J4{i}\n"),
        ("source\trelation\ttarget\n", "{a}\tIsA\t{b}\n"),
        ("", "{a},{b},0.{i}\n"),
        (
            "My glossary,,\nExported 2 Jan, 2027\n\nterm,note,synonym\n",
            '{a},"a, note\nof two lines",{b}\n',
        ),
        ("Related words\n# a comment\n", '"{a}", "{b}"\n'),
        ("| term | synonym |\n| --- | --- |\n", "| {a} | {b} |\n"),
    ],
)
def test_tables_as_people_save_them(write, header, row):
    assert related(load_lexicon(write(table(header, row)))) == PAIRS


@pytest.mark.parametrize(
    ("header", "row", "columns"),
    [
        ("", "{a}\tIsA\t{b}\n", ("1", "3")),
        ("", "[NN] ||| {a} ||| {b} ||| p=0.{i}\n", ("2", "3")),
        ("brand,maker,generic\n", "{a},Acme,{b}\n", ("Brand", "generic")),
        ("", "{a},{b},J4{i}.9\n", ("1", "2")),
    ],
)
def test_unclear_tables_need_their_columns_named(write, header, row, columns):
    path = write(table(header, row))
    with pytest.raises(OOVError, match="--lexicon-columns"):
        load_lexicon(path)
    assert related(load_lexicon(path, columns)) == PAIRS


@pytest.mark.parametrize(
    ("header", "row"),
    [("", "{a};J4{i}.9\n"), ("", "{i},{a}\n"), ("term,category\n", "{a},a kind of {b}\n")],
)
def test_codes_numbers_and_categories_are_not_words(write, header, row):
    with pytest.raises(OOVError, match="two related words"):
        load_lexicon(write(table(header, row)))


@pytest.mark.parametrize("others", ["", "cat, feline\ncar, auto\n"])
def test_rows_of_synonyms_must_be_declared(write, base, tmp_path, others):
    path = write(f"{others}couch, sofa, divan, settee\n")
    with pytest.raises(OOVError, match="--synonym-rows"):
        cli("fit", base, tmp_path / "out", "--lexicon", path)
    found = related(load_lexicon(path, (), True))
    assert len(found) == 6 + others.count("\n") and frozenset({"divan", "settee"}) in found


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("term,synonym1,synonym2\ncouch,sofa,divan\nbed,,\n", "a.csv"),
        ('term,synonyms\ncouch,"sofa; divan"\n', "a.csv"),
        ('[{"id": 1, "term": "couch", "synonyms": ["sofa", "divan"]}]', "a.json"),
    ],
)
def test_a_header_can_name_several_synonyms(write, content, name):
    assert len(related(load_lexicon(write(content, name)))) == 3


def descriptor(name, tree):
    return (
        f"<DescriptorRecord><DescriptorName><String>{name}</String></DescriptorName>"
        f"<TreeNumberList><TreeNumber>{tree}</TreeNumber></TreeNumberList></DescriptorRecord>"
    )


DESCRIPTORS = descriptor("Anemia", "C15.378") + descriptor("Anemia, Aplastic", "C15.378.085")
MESH_XML = f"<DescriptorRecordSet>{DESCRIPTORS}</DescriptorRecordSet>"


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("Anemia;C15.378\nAnemia, Aplastic;C15.378.085\nEye;A09\n", "mtrees2025.bin"),
        ("id\tname\ttree\nD1\tAnemia\tC15.378\nD2\tAnemia, Aplastic\tC15.378.085\n", "a.tsv"),
        ("D000740\tAnemia\tC15.378\nD000741\tAnemia, Aplastic\tC15.378.085\n", "a.tsv"),
        ('"Anemia"; "C15.378";\n"Anemia, Aplastic"; "C15.378.085";\n', "a.csv"),
        (MESH_XML, "desc2025.xml"),
        (gzip.compress(MESH_XML.encode(), mtime=0), "desc2025.gz"),
    ],
    ids=range(6),
)
def test_mesh(write, content, name):
    assert related(load_lexicon(write(content, name))) == {frozenset({"anemia", "aplastic_anemia"})}


def test_a_package_of_wns_and_other_xml(write, tmp_path):
    with tarfile.open(tmp_path / "mini.tar.xz", "w:xz") as archive:
        archive.add(write(LMF, "mini/mini.xml").parent, "mini")
    assert related(load_lexicon(tmp_path / "mini.tar.xz")) == {frozenset({"pug", "dog"})}
    with pytest.raises(OOVError, match="root <rss>"):
        load_lexicon(write("<rss></rss>", "feed.xml"))
