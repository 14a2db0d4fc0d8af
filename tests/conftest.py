import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
import spacy
from hypothesis import settings
from spacy.util import fix_random_seed
from spacy.vectors import Vectors
from typer.testing import CliRunner

import spacy_oov
from spacy_oov.cli import app
from spacy_oov.methods.training.recipe import load_recipe
from spacy_oov.table import Table

ROOT = Path(__file__).parent.parent
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


#: A test that needs one of these, or is marked slow, is left out of the quick set.
SLOW_FIXTURES = {"lg", "assets", "fitted", "transformer_config", "source"}


def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def need(present, what):
    """Skip a test that lacks its real data, except in CI."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def load_real(name, **options):
    need(find_spec(name), f"`python -m spacy download {name}`")
    return spacy.load(name, **options)


def nltk_path(name):
    import nltk

    try:
        return Path(nltk.data.find(name))
    except LookupError:
        need(False, f"NLTK's {name}")


def cosine(a, b):
    return float(a @ b / (np.linalg.norm(a) * np.linalg.norm(b)))


def vectors(tokens):
    return np.array([token.vector for token in tokens])


def merge(doc, *spans):
    with doc.retokenize() as retokenizer:
        for start, end in spans:
            retokenizer.merge(doc[start:end])
    return doc


def with_tok2vec(nlp, **config):
    """Add a component that reads the table, with the same weights each time."""
    fix_random_seed(0)
    model = {"embed_size": 50, "depth": 1, "pretrained_vectors": True}
    nlp.add_pipe("tok2vec", config=config or {"model": model})
    nlp.initialize()
    return nlp


def pipeline_of(words, data, lang="en", **options):
    nlp = spacy.blank(lang)
    data = np.array(data, np.float32)
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, **options)
    for row, word in enumerate(words):
        nlp.vocab.vectors.add(nlp.vocab.strings.add(word), row=row)
    return nlp


def small_transformer():
    """A quarter of the default's size."""
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(MINILM, "config.json")
    except OSError:
        need(False, MINILM)
    return MINILM


def quick_config(name):
    """A config of the package, cut down to a few seconds of training."""
    config = load_recipe(name).config
    small = {"pieces": 1500, "hidden": 16, "index_words": 300, "least_index": 0, "filters": 8}
    config["model"].update({k: v for k, v in small.items() if type(config["model"].get(k)) is int})
    if "transformer" in config["model"]:
        config["model"]["transformer"] = small_transformer()
    for stage in config["stages"].values():
        stage.update({"batch_size": 64} if "batch_size" in stage else {})
        stage.update({"epochs": 4} if "epochs" in stage else {})
        if stage["kind"] == "contrast":
            stage.update(max_words=2000, max_sentences=4)
    return config


def cli(*args, stdin=None):
    """Run a command in this process. Return what it prints, or raise what it raises."""
    result = CliRunner().invoke(app, list(map(str, args)), input=stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def python(*args, executable=sys.executable, **options):
    done = subprocess.run([executable, *map(str, args)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def write(tmp_path):
    """Write a file in the test's folder."""

    def write(content, name="file.txt"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def rows():
    """The 4,000 most frequent words of the sample, and their vectors."""
    table = Table(spacy_oov.load_sample().vocab)
    return table.words(slice(4000)), table.data[table.entries.rows[:4000]]


@pytest.fixture
def bare(rows):
    """A small pipeline of the test's own, without the component."""
    return pipeline_of(*rows, name="small")


@pytest.fixture
def nlp(bare):
    bare.add_pipe("oov_vectors")
    return bare


@pytest.fixture(scope="session")
def base(rows, tmp_path_factory):
    """The folder of the small pipeline."""
    path = tmp_path_factory.mktemp("base")
    pipeline_of(*rows, name="small").to_disk(path)
    return path


@pytest.fixture(scope="session")
def lg():
    nlp = load_real("en_core_web_lg")
    nlp.add_pipe("oov_vectors", first=True)
    return nlp


@pytest.fixture(scope="session")
def assets():
    path = Path(os.environ.get("SPACY_OOV_ASSETS", ROOT / "assets"))
    need((path / "rareword").exists(), "`spacy project assets`")
    return path.resolve()


@pytest.fixture(scope="session")
def lexicon_file(rows, tmp_path_factory):
    """Relates frequent words to their nearest neighbours, and two new words to old ones."""
    words, data = rows
    unit = data / np.linalg.norm(data, axis=1, keepdims=True)
    nearest = np.argsort(-unit[200:] @ unit.T, axis=1)[:, 1]
    pairs = [(a, words[b]) for a, b in zip(words[200:], nearest, strict=True)]
    pairs += [("wampimuk", word) for word in ("dog", "cat", "animal")] + [("zorblat", "car")]
    path = tmp_path_factory.mktemp("lexicon") / "related.tsv"
    path.write_text("".join(f"{a}\t{b}\n" for a, b in pairs if (a + b).isalpha()), "utf-8")
    return path


@pytest.fixture(scope="session")
def corpus_file(rows, tmp_path_factory):
    """Lines of words that are near each other, so that a context does tell of its word."""
    words, data = rows
    unit = data / np.linalg.norm(data, axis=1, keepdims=True)
    lines = [" ".join(words[i] for i in near) for near in np.argsort(-unit @ unit.T)[:, :6]]
    path = tmp_path_factory.mktemp("corpus") / "corpus.txt"
    path.write_text("\n".join(lines), "utf-8")
    return path


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    return tmp_path


@pytest.fixture
def in_process(monkeypatch):
    """Run a project's scripts as Windows splits them, and without starting Python for each."""

    def run_commands(commands, **_):
        for line in commands:
            print(cli(*shlex.split(line, posix=False)[3:]))

    monkeypatch.setattr("weasel.cli.run.run_commands", run_commands)
