"""No command deletes a file that it did not write, or its own input."""

import json
import shutil

import pytest
import spacy
from conftest import cli, python

from spacy_oov import OOVError
from spacy_oov.methods.training import trainer


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(params=[("extend",), ("fit", "--method", "bos")], ids=["extend", "fit"])
def command(request, tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    write("the goverment\n" * 9, "texts/a.txt")

    def command(base, output, *options, corpus="texts"):
        name, *own = request.param
        return cli(name, base, output, "--corpus", corpus, *own, *options)

    return command


@pytest.mark.parametrize(
    "mine", [".git/HEAD", "train.py", "vocab/notes.txt", "oov_vectors/mine.npy", "ner/model"]
)
def test_a_pipelines_folder_with_other_files_is_refused(command, base, write, tmp_path, mine):
    command(base, "out")
    command(base, "out", "--overwrite")
    write("mine", f"out/{mine}")
    before = contents(tmp_path)
    with pytest.raises(OOVError, match="other files"):
        command(base, "out", "--overwrite")
    assert contents(tmp_path) == before


def test_a_project_with_a_config_is_no_pipeline(command, base, write):
    write((base / "config.cfg").read_text("utf-8"), "proj/config.cfg")
    with pytest.raises(OOVError, match="other files"):
        command(base, "proj", "--overwrite")


def test_an_earlier_output_is_replaced_only_if_asked(command, base, write):
    write("a file", "file")
    command(base, "out")
    for output in ("out", "file"):
        with pytest.raises(OOVError, match="--overwrite"):
            command(base, output)
        command(base, output, "--overwrite")
        assert spacy.load(output)("goverment")[0].has_vector


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("base", "would replace base"),
        ("link", "would replace base"),
        (".", "would replace"),
        ("texts/a.txt", "inside texts"),
        ("texts/out", "inside texts"),
        ("elsewhere/out", "inside texts/more"),
        ("texts.txt/out", "not a folder"),
    ],
)
def test_an_output_never_touches_an_input(command, base, write, tmp_path, output, message):
    shutil.copytree(base, "base")
    (tmp_path / "link").symlink_to("base")
    (tmp_path / "texts/more").symlink_to(write("more", "elsewhere/b.txt").parent)
    write("", "texts.txt")
    before = contents(tmp_path)
    with pytest.raises(OOVError, match=message):
        command("base", output, "--overwrite")
    assert contents(tmp_path) == before


def test_a_bad_corpus_file_is_found_before_any_work(command, write, monkeypatch):
    monkeypatch.delattr(trainer.Trainer, "train")
    write("caf\xe9".encode("cp1252"), "texts/z.txt")
    with pytest.raises(OOVError, match=r"z\.txt is not UTF-8"):
        command("a base that is never loaded", "out")


def test_other_commands_keep_their_inputs(base, write):
    results = write("{}", "results.json")
    for arguments in (
        ("card", base, results, "--results", results),
        ("card", base, base / "meta.json", "--results", results),
        ("plot", results, results, results),
        ("benchmark", base, "--text", results, "--output", results),
        ("sample", results, results),
        ("train-scorer", results, results),
        ("train-gate", base, results, "--corpus", results),
        ("evaluate", base, "--pairs", results, "--output", results.parent),
    ):
        with pytest.raises(OOVError, match="which this command reads"):
            cli(*arguments, "--overwrite")


@pytest.mark.slow
def test_a_package_names_no_private_folder_and_no_other_author(bare, corpus_file, tmp_path):
    """The steps of docs/training.md, with no assets."""
    bare.meta.update(author="Base Makers", email="base@example.org", url="https://example.org")
    bare.to_disk(tmp_path / "base")
    (corpus := tmp_path / "Acme_layoffs").mkdir()
    shutil.copy(corpus_file, corpus)
    out, meta = tmp_path / "out", tmp_path / "meta.json"
    cli("fit", tmp_path / "base", out, "--corpus", corpus)
    with pytest.raises(OOVError, match="--corpus"):
        cli("evaluate", out, "--output", tmp_path / "scores")
    cli("evaluate", out, "--corpus", corpus, "--output", tmp_path / "scores")
    results = "--results", tmp_path / "scores/results.json"
    cli("card", out, meta, *results, "--corpus-license=CC", "BY", "4.0")
    python("-m", "spacy", "package", out, tmp_path, "--meta-path", meta, "--build", "none")
    (package,) = tmp_path.glob("en_pipeline-*")
    assert not [path for path, content in contents(package).items() if b"Acme_" in content]
    assert "| The author's own corpus | CC BY 4.0 |" in (package / "README.md").read_text("utf-8")
    found = json.loads((package / "meta.json").read_bytes())
    assert (found["author"], found["email"], found["url"]) == ("", "", "")
    assert found["sources"][0]["author"] == "Base Makers"
    cli("card", out, meta, *results, "--author", "Me", "--corpus-name", "Notes", "--overwrite")
    found = json.loads(meta.read_bytes())
    assert found["author"] == "Me" and found["sources"][-1] == {"name": "Notes"}
