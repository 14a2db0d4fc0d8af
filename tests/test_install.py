"""The package as users install it: outside the checkout, and without torch."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import venv
from zipfile import ZipFile

import pytest
import spacy
from conftest import ROOT, cli, python, quick_config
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


def test_the_demo_workflow_runs_in_a_checkout_after_a_plain_install(source, tmp_path):
    """As the docs have it: the package is installed, and the checkout's copy is on the path."""
    python("-m", "pip", "install", "--quiet", "--no-deps", "--target", tmp_path / "site", source)
    checkout = shutil.copytree(source, tmp_path / "checkout")
    shutil.copy(ROOT / "project.yml", checkout)
    # PYTHONPATH runs no .pth file, so an editable install cannot hide a fault.
    paths = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    venv.create(tmp_path / "bare")
    options = {"cwd": checkout, "env": os.environ | {"PYTHONPATH": paths}}
    output = python(
        "-m", "spacy", "project", "run", "demo", executable=tmp_path / "bare/bin/python", **options
    )
    assert re.search(r"newsspaper +0\.9\d +newspaper", output)
    assert re.search(r"\| fusion \| 0\.[345]", (checkout / "results/demo/results.md").read_text())


def package(base, lexicon_file, folder, *options):
    """Fit, score and build a wheel, as the `package` step does. Return the wheel's metadata."""
    cli("fit", base, folder / "out", "--lexicon", lexicon_file, *options)
    pairs = folder / "pairs.tsv"
    pairs.write_text("goverment\tstate\t9\npeeple\tcar\t1\ndog\tcat\t7\n")
    cli("evaluate", folder / "out", "--pairs", pairs, "--output", folder / "scores")
    card = "--results", folder / "scores/results.json", "--lexicon-license", "CC0"
    cli("card", folder / "out", folder / "meta.json", *card)
    build = "--meta-path", folder / "meta.json", "--name", "fed", "--build", "wheel"
    python("-m", "spacy", "package", folder / "out", folder, *build)
    with ZipFile(next(folder.glob("*/dist/*.whl"))) as wheel:
        return wheel.read(next(n for n in wheel.namelist() if n.endswith("METADATA"))).decode()


@pytest.mark.slow
def test_a_neural_package_requires_torch_and_has_a_card(base, lexicon_file, tmp_path):
    quick_config("lstm-def").to_disk(tmp_path / "quick.cfg")
    metadata = package(base, lexicon_file, tmp_path, "--config", tmp_path / "quick.cfg")
    assert "Requires-Dist: tokenizers<1" in metadata
    assert "Requires-Dist: torch" in metadata and "| The author's own lexicon | CC0 |" in metadata
    assert re.search(r"\| pipeline \| -?\d", metadata) and str(tmp_path) not in metadata
    assert "related" not in metadata and "pairs.tsv" not in metadata


@pytest.mark.parametrize("method", ["fusion", "kesub"])
def test_a_package_feeds_its_model_without_torch(run, base, lexicon_file, tmp_path, method):
    nlp = spacy.load(base)
    nlp.add_pipe("oov_vectors", config={"feed_models": True})
    nlp.add_pipe("tok2vec", config={"model": {"pretrained_vectors": True}})
    nlp.initialize()
    nlp.to_disk(tmp_path / "base")
    metadata = package(tmp_path / "base", lexicon_file, tmp_path, "--method", method)
    assert "Requires-Dist: torch" not in metadata
    run("-m", "pip", "install", "--no-deps", "--force-reinstall", *tmp_path.glob("*/dist/*.whl"))
    code = (
        "import spacy, importlib.util; assert not importlib.util.find_spec('torch');"
        "doc = spacy.load('en_fed')('wampimuk dog');"
        "print(doc.vector.tolist() + doc.tensor[0].tolist())"
    )
    doc = spacy.load(tmp_path / "out")("wampimuk dog")
    assert_allclose(json.loads(run("-c", code)), [*doc.vector, *doc.tensor[0]], atol=1e-5)


@pytest.mark.parametrize("page", ["README.md", "docs/usage.md"])
def test_the_python_examples_print_what_they_show(lg, page):
    text = (ROOT / page).read_text("utf-8")
    code, shown = re.search(r"```python\n([^`]*)```\s+```text\n(.*?)```", text, re.S).groups()
    assert python("-c", code) == shown
