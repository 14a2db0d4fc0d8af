import hashlib
import re
import shlex
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from importlib.metadata import distribution

import pytest
import srsly
from conftest import ROOT, cli, python
from weasel.util import load_project_config

from spacy_oov import OOVError


@pytest.fixture
def project(tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "configs", tmp_path / "configs")
    return tmp_path


def test_the_demo_workflow(project):
    output = python("-m", "spacy", "project", "run", "demo", cwd=project)
    assert "newspaper" in output
    assert re.search(
        r"\| fusion \| 0\.[345]", (project / "results/demo/results.md").read_text("utf-8")
    )


def test_every_command_has_help_and_known_options():
    helps = {}
    for command in load_project_config(ROOT)["commands"]:
        assert command["help"] and command["deps"]
        for words in map(shlex.split, command["script"]):
            if words[2] == "spacy_oov":
                text = helps.setdefault(words[3], cli(words[3], "--help"))
                assert all(word in text for word in words if word.startswith("--"))


def test_the_real_checksums_and_a_truncated_asset(project, assets):
    run = [
        sys.executable,
        "-m",
        "spacy",
        "project",
        "run",
        "all",
        ".",
        "--vars.assets_from",
        assets,
    ]
    cli("assets", project, "--source", assets)
    path = project / "assets/card660/dataset.tsv"
    path.write_bytes(path.read_bytes()[:-10])
    done = subprocess.run(run, cwd=project, capture_output=True, text=True)
    assert done.returncode and "card660/dataset.tsv is truncated or corrupt" in done.stderr
    assert not list((project / "training").iterdir())


def test_downloads_are_verified_before_they_are_kept(tmp_path):
    (tmp_path / "served.txt").write_text("whole")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/served.txt"
    assets = [
        {"dest": f"assets/{name}", "url": url, "checksum": hashlib.md5(name.encode()).hexdigest()}
        for name in ("whole", "other")
    ]
    srsly.write_yaml(tmp_path / "project.yml", {"assets": assets})
    with server, pytest.raises(OOVError, match=r"served\.txt is truncated or corrupt"):
        try:
            cli("assets", tmp_path)
        finally:
            server.shutdown()
    assert [path.name for path in (tmp_path / "assets").iterdir()] == ["whole"]


def test_every_entry_point_loads():
    points = distribution("spacy_oov").entry_points
    assert points and all(callable(point.load()) for point in points)


def test_programs_that_do_not_use_the_component_import_nothing_heavy():
    code = "import spacy, sys; spacy.blank('en'); print({'numba', 'nltk'} & set(sys.modules))"
    assert python("-c", code) == "set()\n"


def test_benchmark_times_every_peer(base, tmp_path):
    cli("benchmark", base, "--words", 500, "--output", tmp_path / "speed.json")
    timings = srsly.read_json(tmp_path / "speed.json")["timings"]
    assert {"fusion", "symspell", "fastText", "floret"} < {t["method"] for t in timings}
    assert {"time added", "against floret", "first vector"} < {t["subject"] for t in timings}
    cli("evaluate", base, "--output", tmp_path / "scores")
    cli("plot", tmp_path / "scores/results.json", tmp_path / "speed.json", tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
