"""Runs the docs' recipes as they are written."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT, python


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


def run(line, folder, **variables):
    command, *arguments = shlex.split(line)
    module = {"spacy-oov": ["-m", "spacy_oov"], "spacy": ["-m", "spacy"], "python": []}.get(command)
    program = [command] if module is None else [sys.executable, *module]
    options = {"cwd": folder, "env": os.environ | variables}
    return subprocess.check_output([*program, *arguments], text=True, **options)


def test_from_a_corpus_to_a_package(lg, assets, tmp_path):
    (tmp_path / "assets").symlink_to(assets)
    (tmp_path / "glossary.csv").write_text(blocks("field.md", "csv")[0])
    output = "".join(run(line, tmp_path) for line in "".join(blocks("field.md", "sh")).splitlines())
    assert re.search(r"TNF \(\d+\) is near\s+Northface", output) and "TNF, PKC, GTP" in output
    with_corpus, alone = map(
        float, re.search(r"(0\.\d+) with the corpus, and (0\.\d+)", output).groups()
    )
    assert with_corpus > alone + 0.05
    (wheel,) = tmp_path.glob("packages/*/dist/*.whl")
    python("-m", "pip", "install", "--quiet", "--no-deps", "--target", tmp_path / "site", wheel)
    shown = python("-c", blocks("field.md", "python")[0], cwd=tmp_path / "site")
    assert shown == blocks("field.md", "text")[0]


SERVICE = """
import llvmlite.binding as llvm, sys, tempfile
llvm.get_host_cpu_name = lambda: "skylake"
def refuse(*args, **options):
    raise PermissionError
tempfile.TemporaryFile = refuse
import spacy
from numba.core import event
with event.install_recorder("numba:compile") as compiled:
    print(spacy.load("opt/pipeline")("The goverment slept all day")[1]._.oov_correction)
print(len(compiled.buffer) + len({"spellchecker", "wordfreq"} & set(sys.modules)))
"""


@pytest.mark.slow
@pytest.mark.skipif(os.uname().machine != "x86_64", reason="the recipe names an x86 CPU")
def test_the_container_recipe_leaves_nothing_to_compile(base, tmp_path):
    recipe = blocks("scaling.md", "dockerfile")[0].replace("/opt", str(tmp_path / "opt"))
    lines = recipe.replace("en_core_web_lg", str(base)).splitlines()
    variables = dict(pair.split("=") for pair in shlex.split(lines[0])[1:])
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "spacy_oov", tmp_path / "spacy_oov", ignore=ignored)
    (tmp_path / "opt").mkdir()
    for line in lines[1:3]:
        run(line.removeprefix("RUN "), tmp_path, **variables)
    # An image's layers round the files' times.
    for file in Path(tmp_path, "spacy_oov").rglob("*.py"):
        os.utime(file, (1e9, 1e9))
    output = python("-c", SERVICE, cwd=tmp_path, env=os.environ | variables | {"HOME": os.devnull})
    assert output.split() == ["government", "0"]
