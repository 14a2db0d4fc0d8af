import hashlib
import re
import shlex
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from importlib.metadata import distribution, version

import pytest
import spacy
import srsly
from conftest import cli, python
from typer.main import get_command
from weasel.cli.assets import project_assets
from weasel.cli.run import project_run
from weasel.util import get_checksum, load_project_config

from spacy_oov import OOVError
from spacy_oov.cli import app
from spacy_oov.evaluation.planner import TASK_NAMES


def scripts(project, **variables):
    overrides = {f"vars.{name}": value for name, value in variables.items()}
    for command in load_project_config(project, overrides=overrides)["commands"]:
        assert command["help"]
        yield from command["script"]


def parse(words):
    """Parse a script's line as its command would, without running it."""
    return get_command(app).commands[words[3]].make_context(words[3], words[4:]).params


@pytest.mark.parametrize("folder", ["", "C:/My Data/assets"])
def test_every_script_parses_alike_on_windows(project, folder):
    spaced = {"assets_from": folder, "corpus": "my texts", "corpus_license": "CC BY 4.0"}
    found = []
    for line in scripts(project, **spaced):
        words = shlex.split(line, posix=False)
        assert words == shlex.split(line)
        found += [parse(words)] if words[2] == "spacy_oov" else []
    for option, value in (("source", folder), ("corpus_license", "CC BY 4.0")):
        assert [each[option] for each in found if option in each] == [value]
    assert {str(each.get("corpus")) for each in found} >= {"my texts"}
    for name in {name for each in found for name in each.get("task") or () if "," in name}:
        assert set(name.split(",")) <= set(TASK_NAMES)


def test_the_paper_workflows_pass_on_every_variable_that_their_steps_read(project):
    commands = {each["name"]: each for each in srsly.read_yaml(project / "project.yml")["commands"]}
    for name in ("kesub-paper", "reading-paper"):
        (line,) = commands[name]["script"]
        steps = " ".join(" ".join(commands[s]["script"]) for s in line.split()[4].split(","))
        read = set(re.findall(r"vars\.(\w+)", steps)) - {"evaluation", "scale"}
        assert read | {"gpu_id", "rehearsal"} <= set(re.findall(r"--var=(\w+)=\$\{vars\.\1}", line))


@pytest.mark.slow
def test_a_changed_corpus_lexicon_or_base_is_fitted_again(project, bare, write, in_process, capfd):
    def fits():
        project_run(project, "fit", overrides={f"vars.{k}": v for k, v in variables.items()})
        return "Wrote training/bos" in capfd.readouterr().out

    variables = {"method": "bos", "vectors": "base", "corpus": "texts", "lexicon": "pairs.tsv"}
    bare.to_disk(project / "base")
    write("the dog", "texts/a.txt")
    write("dog\tcat", "pairs.tsv")
    assert fits() and not fits()
    write("the cat", "texts/b.txt")
    assert fits()
    write("dog\tpug", "pairs.tsv")
    assert fits()
    bare.add_pipe("sentencizer")
    bare.to_disk(project / "base")
    assert fits() and not fits()
    assert "sentencizer" in spacy.load(project / "training/bos").pipe_names


def test_a_folder_asset_comes_from_git_and_is_verified(project, write, tmp_path):
    folder = write("a sentence", "repo/crw-dev/context/word.txt").parent
    for command in (
        "init -qb master",
        "add .",
        "-c user.name=t -c user.email=t@localhost commit -qm x",
    ):
        subprocess.run(["git", *command.split()], cwd=tmp_path / "repo", check=True)
    config = srsly.read_yaml(project / "project.yml")
    config["assets"], config["vars"]["crw_repo"] = config["assets"][-1:], str(tmp_path / "repo")
    srsly.write_yaml(project / "project.yml", config)
    with pytest.raises(OOVError, match="truncated or corrupt"):
        cli("assets", project)
    config["assets"][0]["checksum"] = get_checksum(folder)
    srsly.write_yaml(project / "project.yml", config)
    project_assets(project)
    assert (project / "assets/crw-dev/context/word.txt").read_text() == "a sentence"
    assert "All assets" in cli("assets", project)


def test_help_lists_users_commands_first_and_the_version_is_shown():
    shown = cli("--help")
    assert shown.index("impute") < shown.index("For maintainers") < shown.index("train-scorer")
    assert cli("--version") == f"spacy_oov {version('spacy_oov')}\n"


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


@pytest.mark.slow
def test_programs_that_do_not_use_the_component_import_nothing_heavy():
    code = "import spacy, sys; spacy.blank('en'); print({'numba', 'nltk'} & set(sys.modules))"
    assert python("-c", code) == "set()\n"


@pytest.mark.slow
def test_benchmark_times_every_peer(base, tmp_path):
    parts = "--part", "words,texts,start,files"
    cli("benchmark", base, *parts, "--words", 500, "--output", tmp_path / "speed.json")
    timings = srsly.read_json(tmp_path / "speed.json")["timings"]
    assert {"fusion", "symspell", "fastText", "floret"} < {t["method"] for t in timings}
    assert {"time added", "against floret", "first vector", "rows"} < {
        t["subject"] for t in timings
    }
    cli("evaluate", base, "--output", tmp_path / "scores")
    cli("plot", tmp_path / "scores/results.json", tmp_path / "speed.json", tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
