"""The package as users install it: outside the checkout, and without torch."""

import json
import os
import re
import shlex
import shutil
import subprocess
import venv

import pytest
import spacy
from conftest import ROOT, cli, python
from numpy.testing import assert_allclose

README = (ROOT / "README.md").read_text("utf-8")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A git repository of the checkout's files as they are now."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("spacy_oov", "configs"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for command in (
        "init -q",
        "add .",
        "-c user.name=test -c user.email=test@localhost commit -qm x",
    ):
        subprocess.run(["git", *command.split()], cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def run(source, tmp_path_factory):
    """Runs the Python of a new environment, which has the package from `git+file://`."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*args):
        return python(*args, executable=folder / "bin/python", cwd=folder, env=environment)

    run("-m", "pip", "install", "--quiet", "--no-compile", f"git+{source.as_uri()}")
    return run


def test_the_readmes_command_prints_what_it_shows_from_git_and_from_a_wheel(run, source, tmp_path):
    arguments = shlex.split(re.search(r"spacy-oov (impute sample .*)", README)[1])
    assert run("-m", "spacy_oov", *arguments) in README
    python("-m", "build", "--outdir", tmp_path, source)
    run("-m", "pip", "install", "--no-deps", "--force-reinstall", *tmp_path.glob("*.whl"))
    assert run("-m", "spacy_oov", *arguments) in README


def test_a_packaged_kesub_feeds_its_model_without_torch(run, base, lexicon_file, tmp_path):
    nlp = spacy.load(base)
    nlp.add_pipe("oov_vectors", config={"feed_models": True})
    nlp.add_pipe("tok2vec", config={"model": {"pretrained_vectors": True}})
    nlp.initialize()
    nlp.to_disk(tmp_path / "base")
    cli("fit", tmp_path / "base", tmp_path / "out", "--method", "kesub", "--lexicon", lexicon_file)
    python(
        "-m", "spacy", "package", tmp_path / "out", tmp_path, "--name", "fed", "--build", "wheel"
    )
    run("-m", "pip", "install", "--no-deps", *tmp_path.glob("*/dist/*.whl"))
    code = (
        "import spacy, importlib.util; assert not importlib.util.find_spec('torch');"
        "doc = spacy.load('en_fed')('goverment');"
        "print(doc.vector.tolist() + doc.tensor[0].tolist())"
    )
    doc = spacy.load(tmp_path / "out")("goverment")
    assert_allclose(json.loads(run("-c", code)), [*doc.vector, *doc.tensor[0]], atol=1e-5)


def test_the_readmes_python_example_prints_what_it_shows(lg):
    code, shown = re.search(r"```python\n(.*?)```\s+```text\n(.*?)```", README, re.S).groups()
    assert python("-c", code) == shown
