"""The paper-scale workflows, rehearsed on small files that are laid out as the downloads are."""

import gzip
import json
import shutil
from zipfile import ZipFile

import pytest
import srsly
from weasel.cli.run import project_run

from spacy_oov import storage

#: The lines that are kept of each benchmark's files.
_LINES = {
    "trec": 30,
    "sst5": 12,
    "sst2": 12,
    "conll2003": 60,
    "bc2gm": 60,
    "crw-dev": 12,
    "mesh2015": 999,
}


@pytest.fixture
def run(project, assets, rows, lexicon_file, corpus_file, in_process, tmp_path):
    source = tmp_path / "small downloads"
    config = srsly.read_yaml(project / "project.yml")
    config["assets"] = [a for a in config["assets"] if "enwiki" not in a["dest"]]
    known = {word.lower().encode() for word in rows[0][:1500]}
    for asset in config["assets"]:
        asset.pop("checksum", None)
        name = asset["dest"].removeprefix("assets/")
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        if (assets / name).is_file():
            lines = (assets / name).read_bytes().split(b"\n")
            folder = name.split("/")[0]
            lines = lines[:: len(lines) // 30] if folder in ("mr", "cr") else lines
            if folder == "mesh2015":
                lines = [line for line in lines[1:-1] if line.split(b"\t")[1].lower() in known]
            whole = name.endswith("hice/dataset.txt")
            (source / name).write_bytes(
                b"\n".join(lines[: None if whole else _LINES.get(folder, 40)])
            )
    srsly.write_yaml(project / "project.yml", config)
    (source / "crw-dev/context").mkdir()
    for line in (source / "crw-dev/CRW-550.txt").read_text("utf-8").splitlines():
        shutil.copy(assets / f"crw-dev/context/{line.split()[1]}.txt", source / "crw-dev/context")
    if not (source / "conll2003/train.txt").exists():
        pytest.skip("CoNLL-2003 is licensed, so users supply it")

    words, data = rows[0][:1500], rows[1][:1500, :20]
    pairs = list(zip(words, data, strict=True))
    binary = b"".join(word.encode() + b" " + row.tobytes() for word, row in pairs)
    (source / "vectors/google-news.bin.gz").write_bytes(gzip.compress(b"1500 20\n" + binary))
    text = "".join(f"{word} {' '.join(map(str, row))}\n" for word, row in pairs)
    for lang in ("zh", "de", "th"):
        (source / f"vectors/cc.{lang}.300.vec.gz").write_bytes(
            gzip.compress(f"1500 20\n{text}".encode())
        )
    with ZipFile(source / "wikitext-103-raw.zip", "w") as archive:
        lines = corpus_file.read_text("utf-8").splitlines()[:1500:3]
        for i, part in enumerate(("train", "valid", "test")):
            body = "".join(f" {line} \n" for line in lines[i::3])
            archive.writestr(f"wikitext-103-raw/wiki.{part}.raw", f" \n = A title = \n \n{body}")
    lexicon = tmp_path / "pairs.tsv"
    lexicon.write_text("".join(lexicon_file.read_text("utf-8").splitlines(True)[:200]), "utf-8")

    def run(workflow, **variables):
        variables |= {"assets_from": str(source), "rehearsal": 1}
        variables |= {f"lexicon{end}": lexicon.name for end in ("", "_zh", "_de", "_th")}
        project_run(project, workflow, overrides={f"vars.{k}": v for k, v in variables.items()})
        files = project.glob(f"results/{workflow.split('-')[0]}/paper/*/results.json")
        return {file.parent.name: json.loads(file.read_bytes()) for file in files}

    return run


def test_kesub_paper(run):
    results = run("kesub-paper")
    assert len(results) == 11
    assert results["table3"]["about"]["base"] == "assets/vectors/google-news.bin.gz"
    assert results["table1-th"]["about"]["base"] == "assets/vectors/cc.th.300.vec.gz"
    hidden = {cell["method"]: cell["scores"]["cosine"] for cell in results["hidden"]["cells"]}
    assert len(hidden) == 4 and hidden["kesub-default"] > 0.1


def test_reading_paper_runs_the_published_config_on_the_users_table(run, project, tmp_path):
    shutil.copy(tmp_path / "small downloads/vectors/cc.de.300.vec.gz", project / "mine.vec.gz")
    results = run("reading-paper", vectors="mine.vec.gz")
    assert {each["about"]["base"] for each in results.values()} == {"mine.vec.gz"}
    assert len(results) == 4
    models = [
        storage.from_disk(path).settings["model"]
        for path in project.glob("training/cache/reading-*")
    ]
    assert {(model["hidden"], model["similar"]) for model in models} >= {(300, 5), (300, 0)}
    assert sum(model["hidden"] != 300 for model in models) == 1  # reading-published-mixing
