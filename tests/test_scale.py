"""Clusters, kills and full disks."""

import os
import re
import resource
import subprocess
import sys
import time
from zipfile import ZipFile

import numpy as np
import psutil
import pytest
import spacy
from conftest import ROOT, cli, merge, python
from numpy.testing import assert_array_equal

import spacy_oov

pytestmark = pytest.mark.slow


def test_the_dask_recipe_gives_one_processs_vectors(nlp, rows, tmp_path):
    recipe = re.findall(r"```python\n(.*?)```", (ROOT / "docs/scaling.md").read_text("utf-8"), re.S)
    (tmp_path / "recipe.py").write_text(recipe[1].replace('"1MB"', '"1kB"'), "utf-8")
    texts = [f"the {word}qz and {word}" for word in rows[0][:400] if word.isalpha()]
    (tmp_path / "texts.txt").write_text("\n".join(texts), "utf-8")
    nlp.to_disk(tmp_path / "saved")
    python(
        "recipe.py",
        "saved",
        "texts.txt",
        "out.npy",
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    )
    assert_array_equal(np.load(tmp_path / "out.npy"), [nlp(text).vector for text in texts])


@pytest.mark.skipif(sys.platform == "darwin", reason="psutil cannot list mapped files")
def test_shared_memory_is_mapped_and_outlives_saving_over_the_pipeline(nlp, rows, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    first, second = spacy.load(tmp_path / "saved"), spacy.load(tmp_path / "saved")
    for each in (first, second):
        spacy_oov.share_memory(each, tmp_path / "shared")
    assert len(list((tmp_path / "shared").iterdir())) == 2
    regions = [
        [int(end, 16) for end in region.addr.split("-")]
        for region in psutil.Process().memory_maps(grouped=False)
        if region.path.startswith(str(tmp_path / "shared"))
    ]
    for array in (first.get_pipe("oov_vectors").imputer.index.buckets, first.vocab.vectors.data):
        assert any(start <= array.ctypes.data < end for start, end in regions)
    first.to_disk(tmp_path / "saved")
    for each in (first, second, spacy.load(tmp_path / "saved")):
        assert_array_equal(each.vocab.vectors.data, rows[1])
        assert_array_equal(each("the goverment").vector, nlp("the goverment").vector)
    assert merge(first("the goverment"), (0, 2))[0]._.is_imputed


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


@pytest.mark.parametrize("stall_at", ["reading", "writing"])
def test_sigterm_leaves_no_temporary_file(base, tmp_path, stall_at):
    with ZipFile(tmp_path / "corpus.zip", "w") as archive:
        archive.writestr("a.txt", "the goverment\n" * 9)
    stall = {
        "reading": "import spacy_oov.io.corpus as c; c.tqdm = lambda it, *_, **__: "
        "(stall() for _ in it)",
        "writing": "spacy.util.to_disk = lambda path, *_: (path.mkdir(), stall())",
    }[stall_at]
    code = (
        "import spacy, time; stall = lambda: (print(flush=True), time.sleep(60));"
        f"{stall}; from spacy_oov.cli import main; main()"
    )
    command = [sys.executable, "-c", code, "extend", base, "out", "--corpus", "corpus.zip"]
    options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": str(tmp_path)}}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        process.stdout.readline()
        process.terminate()
    assert process.returncode == 143
    assert [path.name for path in tmp_path.iterdir() if "torch" not in path.name] == ["corpus.zip"]
