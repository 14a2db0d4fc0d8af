"""Clusters, kills and full disks."""

import re
import resource
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest
import spacy
from conftest import ROOT, cli, python
from numpy.testing import assert_array_equal


def test_the_dask_recipe_gives_one_processs_vectors(nlp, rows, tmp_path):
    recipe = re.findall(r"```python\n(.*?)```", (ROOT / "docs/scaling.md").read_text("utf-8"), re.S)
    (tmp_path / "recipe.py").write_text(recipe[1].replace('"1MB"', '"1kB"'), "utf-8")
    texts = [f"the {word}qz and {word}" for word in rows[0][:400] if word.isalpha()]
    (tmp_path / "texts.txt").write_text("\n".join(texts), "utf-8")
    nlp.to_disk(tmp_path / "saved")
    python("recipe.py", "saved", "texts.txt", "out.npy", cwd=tmp_path)
    assert_array_equal(np.load(tmp_path / "out.npy"), [nlp(text).vector for text in texts])


@pytest.mark.skipif(sys.platform == "darwin", reason="psutil cannot list mapped files")
def test_saved_arrays_are_mapped_and_not_copied(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    index = spacy.load(tmp_path).get_pipe("oov_vectors").imputer.index
    mapped = {
        region.path: [int(end, 16) for end in region.addr.split("-")]
        for region in psutil.Process().memory_maps(grouped=False)
    }
    start, end = mapped[str(tmp_path / "oov_vectors/buckets.npy")]
    assert start <= index.buckets.ctypes.data < end


@pytest.fixture(params=["fit", "extend"])
def command(request, base, tmp_path):
    """A command that replaces an earlier pipeline."""
    (tmp_path / "words.txt").write_text("goverment")
    cli("extend", base, tmp_path / "out", "--words", tmp_path / "words.txt")
    (tmp_path / "words.txt").write_text("peeple")
    options = {"fit": ["--method", "bos"], "extend": ["--words", "words.txt"]}[request.param]
    return [sys.executable, "-m", "spacy_oov", request.param, base, "out", "--overwrite", *options]


def is_the_earlier_one(folder):
    return not spacy.load(folder / "out").vocab["goverment"].is_oov


def test_a_kill_while_writing_leaves_the_earlier_pipeline(command, tmp_path):
    stall = (
        "import spacy.vocab, sys, time; from spacy_oov.cli import main;"
        "spacy.util.to_disk = lambda path, *_: (path.mkdir(), time.sleep(60)); main()"
    )
    with subprocess.Popen([sys.executable, "-c", stall, *command[3:]], cwd=tmp_path) as process:
        while process.poll() is None and not list(tmp_path.glob(".out.*/new")):
            time.sleep(0.05)
        process.kill()
    assert process.returncode == -9 and is_the_earlier_one(tmp_path)


def test_a_full_disk_is_named_and_leaves_the_earlier_pipeline(command, tmp_path):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (3_000_000, 3_000_000))

    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, preexec_fn=fill)
    assert done.returncode == 1 and "Free some disk space" in done.stderr
    assert is_the_earlier_one(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "words.txt"]
