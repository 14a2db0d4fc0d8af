import json
from zipfile import ZipFile

import pytest
import spacy
from conftest import cli, nltk_path
from spacy.tokens import DocBin

from spacy_oov import OOVError
from spacy_oov.data import text
from spacy_oov.data.base import load_base
from spacy_oov.data.benchmarks import Assets
from spacy_oov.data.conll import read_conll
from spacy_oov.data.corpus import read_texts, sample_contexts
from spacy_oov.data.lexicons import load_lexicon
from spacy_oov.data.pairs import read_scored_pairs
from spacy_oov.data.table import Table
from spacy_oov.data.words import read_word_list


@pytest.fixture
def write(tmp_path):
    def write(content, name="file.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    "content",
    [
        "cat\tdog\t7.5\nNew York\tcity\t6\n1\t2\t3\n",
        "\ufeffcat,dog,7.5\r\n\r\nNew York,city,6\r\n,,\r\n1,2,3",
        "My pairs\n\nWord 1;Word 2;Score\ncat;dog;7,5\nNew York;city;6\n1;2;3\n",
        '"cat", "dog", "7.5"\n"New York", "city", "6"\n"1", "2", "3"\n',
        "# comment\n0\tcat\tdog\t7.5\n1\tNew York\tcity\t6\n2\t1\t2\t3\n",
    ],
)
def test_pair_files_as_people_save_them(write, content):
    expected = [("cat", "dog", 7.5), ("New York", "city", 6), ("1", "2", 3)]
    assert read_scored_pairs(write(content)) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,1\nc,d,n/a\ne,f,3\n", "line 2"),
        ("w1,w2,score\na,b,\nc,d,2\ne,f,3\ng,h,4\n", "line 2"),
        ("a,b,n/a\nc,d,2\ne,f,3\ng,h,4\n", "line 1"),
        ("a b 1\nNew York city 2\ne f 3\n", "line 2"),
        ("a,b\nc,d\n", "word, word, score"),
        ("a,b,1\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_pair_files_name_the_cause(write, content, message):
    with pytest.raises(OOVError, match=message):
        read_scored_pairs(write(content))


def test_an_overlong_line_is_refused(write, monkeypatch):
    monkeypatch.setattr(text, "MAX_LINE", 10)
    with pytest.raises(OOVError, match="line 2, has over 10"):
        list(read_texts(write("short\n" + "x" * 11)))


@pytest.mark.parametrize("read", [read_scored_pairs, read_conll, read_word_list])
@pytest.mark.parametrize("limit", ["MAX_HELD_LINES", "MAX_HELD_CHARS"])
def test_a_file_too_large_to_hold_is_refused(write, monkeypatch, read, limit):
    monkeypatch.setattr(text, limit, 10)
    with pytest.raises(OOVError, match="the limit for a file of its kind"):
        read(write("a b 1\n" * 11))


def test_zips_are_read_but_not_zips_in_zips(tmp_path):
    for name, inner in (("a.zip", "text.txt"), ("b.zip", "inner.zip")):
        with ZipFile(tmp_path / name, "w") as archive:
            archive.writestr(inner, "one")
    assert list(read_texts(tmp_path / "a.zip")) == ["one"]
    with pytest.raises(OOVError, match="Unpack it yourself"):
        list(read_texts(tmp_path / "b.zip"))


def test_iob1_and_iob2_agree(write):
    iob1 = write("-DOCSTART- O\n\nJo I-PER\nLee I-PER\nKim B-PER\n \n# O\n", "1.txt")
    iob2 = write("\ufeffJo\tB-PER\r\nLee\tI-PER\r\nKim\tB-PER\r\n\r\n#\tO", "2.txt")
    assert read_conll(iob1) == read_conll(iob2)
    assert [item.entities for item in read_conll(iob1)] == [["B-PER", "L-PER", "U-PER"], ["O"]]


@pytest.mark.parametrize("content", ["2 2\na 1 2\nb 3 4\n", "\ufeffa\t1\t2\r\n\r\nb 3 4 \r\n"])
def test_vector_files(write, content):
    assert load_base(str(write(content))).vocab["b"].vector.tolist() == [3, 4]


@pytest.mark.parametrize(
    ("content", "message"),
    [("3 2\na 1 2\nb 3 4\n", "has 2 vectors"), ("a 1 2\nb 3\n", "line 2"), ("", "has 0 vectors")],
)
def test_cut_vector_files_are_refused(write, content, message):
    with pytest.raises(OOVError, match=message):
        load_base(str(write(content)))


def test_binary_word2vec(tmp_path):
    from gensim.models import KeyedVectors

    vectors = KeyedVectors(2)
    vectors.add_vectors(["a", "b"], [[1, 2], [3, 4]])
    vectors.save_word2vec_format(tmp_path / "v.bin.gz", binary=True)
    assert load_base(str(tmp_path / "v.bin.gz")).vocab["b"].vector.tolist() == [3, 4]


def test_a_corpus_folder_of_every_format(write, tmp_path):
    write("\ufeffone\r\n\r\n", "a.txt")
    write(json.dumps({"text": "two"}), "b.jsonl")
    DocBin(docs=[spacy.blank("en")("three")]).to_disk(tmp_path / "c.spacy")
    write(b"\xff", ".DS_Store")
    assert list(read_texts(tmp_path)) == ["one", "two", "three"]


@pytest.mark.parametrize("line", ['{"text": 3}', '{"text": "\\ud800"}', "[" * 10_000, "{}"])
def test_bad_jsonl_names_the_line(write, line):
    with pytest.raises(OOVError, match="line 2"):
        list(read_texts(write(f'{{"text": "a"}}\n{line}', "a.jsonl")))


def test_contexts_are_bounded_and_hide_hidden_rows(bare, write):
    table = Table(bare.vocab)
    dog, cat = table.find(["dog", "cat"])
    sample = sample_contexts(bare, table, write("the dog and cat\n" * 50), per_word=4)
    assert (sample.targets == dog).sum() == 4 and cat in sample.windows
    hidden = sample.within(table.without([cat]))
    assert cat not in hidden.targets and cat not in hidden.windows


def test_impute_reads_a_file_and_gives_offsets(base, write):
    lines = cli("impute", base, "--file", write("a dog\nthe goverment\n"), "--format", "jsonl")
    found = json.loads(lines)
    assert [found[key] for key in ("doc", "start", "end", "word")] == [1, 4, 13, "goverment"]


def related(lexicon):
    return {frozenset(lexicon.words[i] for i in pair) for pair in lexicon.pairs}


@pytest.mark.parametrize(
    "content",
    [
        "Anemia;C15.378\nAnemia, Aplastic;C15.378.085\nEye;A09\n",
        "id\tname\ttree\nD1\tAnemia\tC15.378\nD2\tAnemia, Aplastic\tC15.378.085\nD3\tEye\tA09\n",
        '"Anemia"; "C15.378";\n"Anemia, Aplastic"; "C15.378.085";\n',
        "word1,word2\r\nanemia,Aplastic Anemia\r\n",
    ],
)
def test_mesh_and_pair_lexicons(write, content):
    assert related(load_lexicon(str(write(content)))) == {frozenset({"anemia", "aplastic_anemia"})}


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


def test_benchmarks_have_their_published_sizes(assets):
    data = Assets(assets)
    pairs = {
        "rareword": 2034, "card660": 660, "men": 3000, "simlex": 999, "wordsim353": 353,
        "simverb": 3500, "mturk": 771, "zh240": 240, "gur350": 350, "th-simlex": 999,
        "umnsrs-sim": 566, "umnsrs-rel": 587, "mayosrs": 101,
    }  # fmt: skip
    assert {name: len(data.pairs(name)) for name in pairs} == pairs
    assert data.pairs("simlex")[0] == ("old", "new", 1.58)
    sentences = {"trec": 5952, "sst5": 11855, "sst2": 9613, "mr": 10662, "cr": 3775}
    assert {name: len(data.sentences(name).all()) for name in sentences} == sentences
    assert [len(data.sentences(name).test) for name in ("trec", "sst5", "sst2")] == [
        500,
        2210,
        1821,
    ]
    assert {len(data.sst2_typos(level)) for level in range(0, 100, 10)} == {1821}
    assert len(data.misspellings()) == 2455
    assert [len(data.chimeras(length)) for length in (2, 4, 6)] == [305, 316, 316]
    assert [len(data.chimeras(6, f"alacarte-{part}")) for part in ("train", "test")] == [220, 110]
    assert [len(data.nonces(part)) for part in ("train", "test")] == [700, 300]
    assert len(data.crw_pairs()) == 550


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("conll2003", [(14041, 23499), (3250, 5942), (3453, 5648)]),
        ("bc2gm", [(12500, 15197), (2500, 3061), (5000, 6325)]),
        ("wnut17", [(3394, 1975), (1009, 836), (1287, 1079)]),
    ],
)
def test_entity_sets_have_their_published_sizes(assets, name, sizes):
    if not (assets / name).exists():
        pytest.skip("CoNLL-2003 is licensed, so users supply it")
    parts = vars(Assets(assets).entities(name)).values()
    found = [(len(p), sum(tag[0] in "BU" for item in p for tag in item.entities)) for p in parts]
    assert found == sizes
