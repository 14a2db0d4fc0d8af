import gzip
import json
import pickle
import tarfile
from zipfile import ZipFile

import numpy as np
import pytest
import spacy
from conftest import cli
from spacy.tokens import DocBin

from spacy_oov import OOVError
from spacy_oov.io import files as text
from spacy_oov.io.base import load_base
from spacy_oov.io.conll import read_conll
from spacy_oov.io.corpus import Corpus
from spacy_oov.io.pairs import read_scored_pairs
from spacy_oov.io.words import read_word_list
from spacy_oov.methods.data.sampling import sample_contexts
from spacy_oov.table import Table


def read_texts(path, *options):
    return list(Corpus(path, *options).texts())


@pytest.mark.parametrize(
    "content",
    [
        "cat\tdog\t7.5\nNew York\tcity\t6\n1\t2\t3\n",
        "\ufeffcat,dog,7.5\r\n\r\nNew York,city,6\r\n,,\r\n1,2,3",
        "My pairs\n\nWord 1;Word 2;Score\ncat;dog;7,5\nNew York;city;6\n1;2;3\n",
        '"cat", "dog", "7.5"\n"New York", "city", "6"\n"1", "2", "3"\n',
        "# comment\n0\tcat\tdog\t7.5\n1\tNew York\tcity\t6\n2\t1\t2\t3\n",
        "id,word1,word2,score\nP1,cat,dog,7.5\nP2,New York,city,6\nP3,1,2,3\n",
        "word1,word2,n_raters,score\ncat,dog,10,7.5\nNew York,city,11,6\n1,2,9,3\n",
        "Similarity,Word 2,Word 1\n7.5,cat,dog\n6,New York,city\n3,1,2\n",
        "A,B,How alike\ncat,dog,7.5\nNew York,city,6\n1,2,3\n",
        "# Word 1\tWord 2\tHuman (mean)\ncat\tdog\t7.5\nNew York\tcity\t6\n1\t2\t3\n",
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
        ("a,b\nc,d\n", "--pairs-columns"),
        ("a,b,1\ncar,auto,,0.4\ne,f,3\ng,h,4\n", "line 2"),
        ("word1,word2,score,sd\na,b,1,0.1\ncar,auto,,0.4\ne,f,3,0.2\n", "line 3"),
        ("P1,a,b,1\nP2,c,d,2\nP3,e,f,3\n", "--pairs-columns"),
        ("a,b,10,1\nc,d,10,2\ne,f,9,3\n", "--pairs-columns"),
        ("a,b,\nc,d,2\ne,f,3\ng,h,4\n", "line 1"),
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


def test_iob1_and_iob2_agree(write):
    iob1 = write("-DOCSTART- O\n\nJo I-PER\nLee I-PER\nKim B-PER\n \n# O\n", "1.txt")
    iob2 = write("\ufeffJo\tB-PER\r\nLee\tI-PER\r\nKim\tB-PER\r\n\r\n#\tO", "2.txt")
    assert read_conll(iob1) == read_conll(iob2)
    assert [item.entities for item in read_conll(iob1)] == [["B-PER", "L-PER", "U-PER"], ["O"]]


@pytest.mark.parametrize(
    "content", ["2 2\na 1 2\nb 3 4\n", "2 2\ra 1 2\rb 3 4", "\ufeffa\t1\t2\r\n\r\nb 3 4 \r\n"]
)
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
    """These are the bytes that gensim 4.4.0 writes."""
    content = b"2 2\na \x00\x00\x80?\x00\x00\x00@b \x00\x00@@\x00\x00\x80@"
    (tmp_path / "v.bin.gz").write_bytes(gzip.compress(content))
    assert load_base(str(tmp_path / "v.bin.gz")).vocab["b"].vector.tolist() == [3, 4]


def test_a_corpus_folder_of_every_format(write, tmp_path):
    write("\ufeffone\r\n\r\n", "a.txt")
    write(json.dumps({"text": "two"}), "b.jsonl")
    DocBin(docs=[spacy.blank("en")("three")]).to_disk(tmp_path / "c.spacy")
    write(b"\xff", ".DS_Store")
    assert read_texts(tmp_path) == ["one", "two", "three"]


@pytest.mark.parametrize("line", ['{"text": 3}', '{"text": "\\ud800"}', "[" * 10_000, "{}"])
def test_bad_jsonl_names_the_line(write, line):
    with pytest.raises(OOVError, match="line 2"):
        list(read_texts(write(f'{{"text": "a"}}\n{line}', "a.jsonl")))


def test_contexts_are_bounded_and_hide_hidden_rows(bare, write):
    table = Table(bare.vocab)
    dog, cat = table.find(["dog", "cat"])
    sample = sample_contexts(bare, table, Corpus(write("the dog and cat\n" * 50)), per_word=4)
    assert (sample.targets == dog).sum() == 4 and cat in sample.windows
    hidden = sample.within(table.without([cat]))
    assert cat not in hidden.targets and cat not in hidden.windows


def test_impute_reads_a_file_and_gives_offsets(base, write):
    lines = cli("impute", base, "--file", write("a dog\nthe goverment\n"), "--format", "jsonl")
    found = json.loads(lines)
    assert [found[key] for key in ("doc", "start", "end", "word")] == [1, 4, 13, "goverment"]


def test_an_option_overrides_the_header_of_pairs(write, base, tmp_path):
    path = write("word1,word2,score,mine\ndog,dog,1,9\ndog,tax,5,1\ncar,truck,0,8\n")
    assert [pair.score for pair in read_scored_pairs(path, ["1", "2", "4"])] == [9, 1, 8]
    options = "--pairs", path, "--pairs-columns", "word1,word2,mine", "--output", tmp_path / "out"
    assert "| zero | 100.0 |" in cli("evaluate", base, *options)


TEXTS = ["A dog, barking", 'She said "no"', "third"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,text,label\n1,"A dog, barking",x\n2,"She said ""no""",y\n3,,z\n4,third,x\n'),
        ("a.CSV", '\ufeffExport\r\nText;Id\r\nA dog, barking;1\r\nShe said "no";2\r\nthird;3'),
        ("a.tsv", 'label\ttext\nx\tA dog, barking\ny\tShe said "no"\nz\tthird\n'),
        ("a.json", json.dumps([{"id": 1, "text": text} for text in TEXTS], indent=1)),
        ("a.json", json.dumps(TEXTS)),
        ("a.json", "\n".join(json.dumps({"text": text}) for text in TEXTS)),
        ("a.ndjson", "\n".join(json.dumps({"Text": text}) for text in [None, *TEXTS])),
        ("a.txt.gz", gzip.compress("\n".join(TEXTS).encode(), mtime=0)),
    ],
    ids=range(8),
)
def test_corpora_give_their_text_alone(write, name, content):
    assert read_texts(write(content, name)) == TEXTS


def test_a_stray_quote_in_a_tsv_swallows_no_rows(write):
    path = write('id\ttext\n1\t"so it begins\n2\tand ends"\n3\t"Hi" she said\n', "a.tsv")
    assert read_texts(path) == ['"so it begins', 'and ends"', '"Hi" she said']


@pytest.mark.parametrize(
    ("name", "content", "column"),
    [
        ("a.csv", "id,body\n1,one\n2,two\n", "body"),
        ("a.tsv", "x\tone\ny\ttwo\n", "2"),
        ("a.jsonl", '{"id": "x", "body": "one"}\n{"body": "two"}', "body"),
    ],
)
def test_a_corpus_with_no_text_column_needs_the_option(write, name, content, column):
    with pytest.raises(OOVError, match="--text-column"):
        read_texts(write(content, name))
    assert read_texts(write(content, name), column) == ["one", "two"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.html", "<p>one</p>", "markup"),
        ("a.rtf", r"{\rtf1 one}", "formatted document"),
        ("a.pdf", b"%PDF-1.4\xe2", "a PDF"),
        ("a.docx", b"PK\3\4", "formatted document"),
        ("a.xlsx", b"PK\3\4", "workbook"),
        ("a.txt", "caf\xe9".encode("cp1252"), "not UTF-8"),
        ("a.csv", "id,text\n1,one, unquoted\n", "line 2"),
        ("a.zip", b"PK\3\4", "Cannot read"),
        (".hidden", "one", "has no text"),
    ],
)
def test_other_files_are_refused_for_their_real_cause(write, name, content, message):
    with pytest.raises(OOVError, match=message):
        read_texts(write(content, name).parent)


def test_archives_and_linked_folders_are_read(write, tmp_path):
    folder = write("one", "elsewhere/a.txt").parent
    with tarfile.open(write("", "corpus/a.tar.gz"), "w:gz") as archive:
        archive.add(folder, "./texts")
    with ZipFile(tmp_path / "corpus/b.zip", "w") as archive:
        archive.writestr("b.csv", "id,text\n1,two")
        archive.writestr("__MACOSX/._b.csv", b"\xff")
    (tmp_path / "corpus/c").symlink_to(folder)
    (tmp_path / "corpus/loop").symlink_to(tmp_path / "corpus")
    assert read_texts(tmp_path / "corpus") == ["one", "two", "one"]
    with ZipFile(tmp_path / "nested.zip", "w") as archive:
        archive.writestr("inner.zip", "one")
    with pytest.raises(OOVError, match="Unpack it yourself"):
        read_texts(tmp_path / "nested.zip")


@pytest.mark.parametrize(
    ("document", "unwrapped"),
    [
        ("paragraph", "a dog and a blorvik barked\nthe car"),
        ("file", "a dog and a blorvik barked the car"),
    ],
)
def test_wrapped_text_can_be_read_as_it_was_written(base, write, document, unwrapped):
    wrapped = write("a dog and a\r\nblorvik barked \r\n\r\nthe\r\ncar\r\n")
    expected = cli("impute", base, "--format", "jsonl", stdin=unwrapped)
    assert '"start": 12' in expected
    assert (
        cli("impute", base, "--file", wrapped, "--document", document, "--format", "jsonl")
        == expected
    )


@pytest.mark.parametrize(
    "content",
    [
        "term\ndoomscrolling\nformic acid\n",
        "My terms\n\nTerm\ndoomscrolling\nformic acid\n",
        ",word,count\n0,doomscrolling,15\n1,formic acid,2\n",
        "- doomscrolling\n- formic acid\n",
        "1. doomscrolling\n2) formic acid\n",
    ],
)
def test_word_lists_give_their_words_alone(write, content):
    assert read_word_list(write(content)) == ["doomscrolling", "formic acid"]


@pytest.mark.parametrize(
    ("content", "column"), [("aa 15\nbb 3\n", "1"), ("  15 aa\n   3 bb\n", "2")]
)
def test_a_word_list_with_counts_needs_the_option(write, content, column):
    with pytest.raises(OOVError, match="--words-column"):
        read_word_list(write(content))
    assert read_word_list(write(content), column) == ["aa", "bb"]


def test_a_word_that_could_be_a_header_drops_none_above_it(write):
    assert read_word_list(write("aa\nterm\nbb\n")) == ["aa", "term", "bb"]


def binary(*keys):
    rows = (key + b" " + np.array([i, 0.1], "<f4").tobytes() + b"\n" for i, key in enumerate(keys))
    return b"%d 2\n" % len(keys) + b"".join(rows)


@pytest.mark.parametrize("name", ["a.vec", "a.bin"])
def test_a_key_cut_inside_a_character_costs_only_its_row(write, name):
    text = b"3 2\na 0 0.1\ncaf\xc3 1 0.1\nb 2 0.1\n"
    with pytest.warns(UserWarning, match="1 keys.*left out"):
        vocab = load_base(
            str(write(binary(b"a", b"caf\xc3", b"b") if "bin" in name else text, name))
        ).vocab
    assert vocab.vectors.n_keys == 2 and vocab["b"].vector[0] == 2


def test_vectors_as_they_are_downloaded(write, tmp_path):
    with ZipFile(tmp_path / "wiki.vec.zip", "w") as archive:
        archive.writestr("wiki.vec", "2 2\na 0 0.1\nb 1 0.1\n")
    news = write(gzip.compress(binary(b"a", b"b")), "word2vec-google-news-300.gz")
    for path in (tmp_path / "wiki.vec.zip", news, write("New York 0 0.1\nb 1 0.1\n")):
        assert load_base(str(path)).vocab["b"].vector.tolist() == pytest.approx([1, 0.1])
    assert load_base(str(path)).vocab["New York"].has_vector
    with pytest.raises(OOVError, match=r"pickle.*save_word2vec_format"):
        load_base(str(write(pickle.dumps({}), "a.kv")))
    with pytest.raises(OOVError, match="ends within a vector"):
        load_base(str(write(binary(b"a", b"b")[:-3], "a.bin")))
