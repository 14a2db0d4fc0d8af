import json
from random import Random

import numpy as np
import pytest
from conftest import cli, quick_config

from spacy_oov import OOVError
from spacy_oov.evaluation import under_test
from spacy_oov.evaluation.splits import hide_rare_words
from spacy_oov.methods.training.trainer import Trainer
from spacy_oov.table import Table


@pytest.fixture
def evaluate(base, tmp_path):
    """Run the command, and return the scores by method, task and drop rate."""

    def evaluate(*options, base=base):
        cli("evaluate", base, "--output", tmp_path / "out", *options)
        cells = json.loads((tmp_path / "out/results.json").read_text())["cells"]
        return {(c["method"], c["task"], c["drop"]): c["scores"] for c in cells}

    return evaluate


def test_similarity_agrees_with_gensim(evaluate, rows, tmp_path):
    """The expected figures are those of gensim 4.4.0's evaluate_word_pairs."""
    rng, words = Random(0), [word for word in rows[0] if word.isalpha()]
    path = tmp_path / "pairs.tsv"
    lines = [f"{rng.choice(words)}\t{rng.choice(words)}\t{rng.randint(0, 9)}\n" for _ in range(200)]
    path.write_text("".join(lines), "utf-8")
    scores = evaluate("--pairs", path)["fusion", str(path), None]
    assert scores["% imputed"] == 0
    assert scores["ρ"] == pytest.approx(-0.98467, abs=1e-3)
    assert scores["r"] == pytest.approx(-3.37034, abs=1e-3)


@pytest.mark.parametrize("stems", [False, True])
def test_hidden_words_leave_no_trace_in_the_table(bare, stems):
    table = Table(bare.vocab)
    split = hide_rare_words(table, stems=stems)
    rest = table.without(split.hidden)
    assert (rest.find_variants(split.words) == -1).all()
    assert not set(rest.entries.rows) & set(split.rows)
    kin = {word[:5] for word in split.words} & {word.lower()[:5] for word in rest.words()}
    assert bool(kin) != stems


def test_hidden_words_rank_the_methods(evaluate):
    scores = evaluate("--method", "zero,random,fusion")
    zero, random, fusion = (each["cosine"] for each in scores.values())
    assert zero == 0 and abs(random) < 0.03 and 0.2 < fusion < 0.8


def test_a_sentence_helps_and_the_confidence_is_plotted(evaluate, corpus_file, tmp_path):
    tasks = "hidden-sentence,kinds,calibration"
    evaluate("--method", "fusion", "--task", tasks, "--text", corpus_file)
    cells = json.loads((tmp_path / "out/results.json").read_text())["cells"]
    scores = {cell["section"]: list(cell["scores"].values()) for cell in cells}
    alone, helped = scores["In one sentence"]
    assert helped > alone + 0.05
    gains = np.diff(scores["By kind of word"])[::2]
    assert len(gains) == 6 and min(gains) > 0
    assert (tmp_path / "out/calibration.png").read_bytes().startswith(b"\x89PNG")


def test_a_saved_pipeline_is_fitted_again_without_the_hidden_words(evaluate, base, tmp_path):
    cli("fit", base, tmp_path / "bos", "--method", "bos")
    scores = evaluate("--method", "pipeline,bos", base=tmp_path / "bos")
    assert scores["pipeline", "hidden", None] == scores["bos", "hidden", None]


@pytest.fixture
def trained(monkeypatch):
    """The names of the stages that are trained."""
    names, train = [], Trainer._train_stage

    def noted(trainer, name, *rest):
        names.append(name)
        train(trainer, name, *rest)

    monkeypatch.setattr(Trainer, "_train_stage", noted)
    return names


def test_a_source_that_a_method_does_not_read_costs_no_new_fit(evaluate, lexicon_file, trained):
    assert evaluate("--method", "bos") == evaluate("--method", "bos", "--lexicon", lexicon_file)
    assert trained == ["subwords"]


def test_each_fit_has_a_seed_of_its_own(evaluate, tmp_path):
    evaluate("--method", "zero,bos", "--fits", 2)
    cells = json.loads((tmp_path / "out/results.json").read_text())["cells"]
    assert [cell["method"] for cell in cells] == ["zero", "bos", "bos"]
    assert cells[1]["scores"] != cells[2]["scores"]
    assert " ± " in (tmp_path / "out/results.md").read_text("utf-8")


@pytest.mark.slow
def test_fits_share_their_first_stages_and_end_as_they_would_alone(
    evaluate, lexicon_file, corpus_file, trained, tmp_path
):
    for name in ("reading-ablation", "reading"):
        config = quick_config(name)
        for stage in config["stages"].values():
            stage["epochs"] = 1
        config.to_disk(tmp_path / f"{name}.cfg")
    options = "--lexicon", lexicon_file, "--corpus", corpus_file, "--text", corpus_file
    options += "--task", "hidden-sentence", "--method", tmp_path / "reading.cfg"
    alone = evaluate(*options, "--cache", tmp_path / "apart")
    trained.clear()
    both = evaluate("--method", tmp_path / "reading-ablation.cfg", *options)
    assert trained == ["form", "context", "mixing", "mixing"] and both.items() > alone.items()


def test_held_out_files_are_the_text_and_are_not_fitted_on(evaluate, corpus_file, write):
    lines = corpus_file.read_text("utf-8").splitlines()
    first, last = (write("\n".join(lines[i::2]), f"corpus/{i}.txt") for i in range(2))
    options = "--method", "alacarte", "--task", "hidden-sentence", "--corpus"
    held_out = evaluate(*options, first.parent, "--hold-out", 1)
    assert held_out == evaluate(*options, first, "--text", last)
    assert held_out != evaluate(*options, first.parent, "--text", last)
    with pytest.raises(OOVError, match="2 of the 2 files"):
        evaluate(*options, first.parent, "--hold-out", 2)


def test_finished_cells_are_not_run_again(evaluate, monkeypatch):
    first = evaluate("--method", "random")
    monkeypatch.setitem(under_test._BASELINES, "random", None)
    assert evaluate("--method", "random,zero").items() > first.items()


def test_a_folder_of_other_files_is_not_overwritten(evaluate, tmp_path):
    (tmp_path / "out/cache").mkdir(parents=True)
    (tmp_path / "out/results.md").write_text("mine")
    for options in ((), ("--overwrite",)):
        with pytest.raises(OOVError, match="not from an earlier evaluation"):
            evaluate(*options)


def test_results_go_beside_other_files_only_if_asked(evaluate, write, tmp_path):
    mine = write("mine", "out/cache/page.html")
    with pytest.raises(OOVError, match=r"other files.*--overwrite"):
        evaluate("--method", "zero")
    assert evaluate("--method", "zero", "--overwrite") == evaluate("--method", "zero")
    assert mine.read_text() == "mine"


def test_an_edited_report_is_replaced_only_if_asked(evaluate, write):
    evaluate("--method", "zero")
    report = write("My notes", "out/results.md")
    with pytest.raises(OOVError, match="edited"):
        evaluate("--method", "zero")
    evaluate("--method", "zero", "--overwrite")
    assert "| zero |" in report.read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--task", "magic"), "Choose from: hidden"),
        (("--method", "magic"), "Choose from: alacarte"),
        (("--hold-out", 1), "from a --corpus"),
        (("--task", "trec", "--drop", "half"), "percentages"),
        (("--task", "rareword", "--assets", "nowhere"), "spacy project assets"),
        (("--task", "conll2003", "--assets", "nowhere"), "licensed by Reuters"),
    ],
)
def test_bad_options(evaluate, options, message):
    with pytest.raises(OOVError, match=message):
        evaluate(*options)


def test_dropped_words_hurt_and_imputing_them_helps(evaluate, tmp_path):
    rng, folder = Random(0), tmp_path / "assets/trec"
    folder.mkdir(parents=True)
    topics = ["computer", "government", "player"]
    for name, count in (("TREC.train.all", 600), ("TREC.test.all", 60)):
        labels = rng.choices(range(3), k=count)
        (folder / name).write_text("".join(f"{i} the {topics[i]}\n" for i in labels))
    scores = evaluate("--task", "trec", "--drop", "0,100", "--assets", folder.parent)
    accuracy = {(method, drop): each["accuracy"] for (method, _, drop), each in scores.items()}
    assert accuracy["zero", 0] == accuracy["fusion", 100] == 100 > 60 > accuracy["zero", 100]
    assert (tmp_path / "out/drops.png").read_bytes().startswith(b"\x89PNG")


def test_the_tagger_is_scored_by_whole_entities(evaluate, tmp_path):
    folder = tmp_path / "assets/bc2gm"
    folder.mkdir(parents=True)
    sentence = "the\tO\nred\tB-X\ncar\tI-X\n\n"
    for name in ("train.tsv", "devel.tsv"):
        (folder / name).write_text(sentence * 600)
    (folder / "test.tsv").write_text(sentence + "the\tO\nred\tO\ncar\tB-X\n")
    scores = evaluate("--task", "bc2gm", "--method", "zero", "--assets", folder.parent)
    assert scores["zero", "bc2gm", 0] == {"F1": 50}


def test_context_baselines_on_the_few_shot_tasks(evaluate, assets):
    options = "--task", "chimeras,nonces,crw", "--corpus", assets / "enwiki/wiki_00"
    scores = evaluate("--method", "random,alacarte", "--assets", assets, *options, base="sample")
    ranks = [scores[method, "nonces", None]["median rank"] for method in ("alacarte", "random")]
    assert 5 * ranks[0] < ranks[1]
    assert scores["alacarte", "crw", None]["8"] > scores["alacarte", "crw", None]["1"]


def test_the_default_method_keeps_its_published_scores(evaluate, assets, lg):
    tasks = "hidden,misspellings,rareword,card660"
    scores = evaluate(
        "--method", "fusion", "--task", tasks, "--assets", assets, base="en_core_web_lg"
    )
    found = [next(iter(scores["fusion", task, None].values())) for task in tasks.split(",")]
    assert all(a >= b for a, b in zip(found, [0.429, 0.80, 47.2, 41.8], strict=True)), found


def test_repair_beats_a_spell_checker_and_leaves_clean_text_alone(evaluate, assets, lg, write):
    tasks = "--task", "holbrook,clean-text", "--assets", assets
    text = write("The sceptical theorist Zorvanix realised that recieve was wrong. " * 5)
    scores = evaluate("--method", "zero,symspell,fusion", *tasks, "--text", text, base=lg.path)
    zero, symspell, fusion = (scores[m, "holbrook", None] for m in ("zero", "symspell", "fusion"))
    for name in ("cosine", "share right", "% of tags won back", "% of arcs won back"):
        assert zero[name] < symspell[name] < fusion[name]
    assert zero["cosine"] == zero["cosine by default"] < fusion["cosine by default"]
    changed = {m: scores[m, "clean-text", None]["changed per 1,000"] for m in ("zero", "fusion")}
    assert changed == {"zero": 0, "fusion": pytest.approx(1000 / 9)}


def test_extend_places_a_fields_terms(evaluate, assets, lg):
    tasks = "--task", "bc2gm-terms,gene-symbols", "--assets", assets
    scores = evaluate("--method", "fusion", *tasks, base=lg.path)
    terms, genes = (scores["fusion", task, None] for task in ("bc2gm-terms", "gene-symbols"))
    assert terms["words (600), extend"] > 0.75 > 0.65 > terms["words (600), spelling"]
    assert genes["near biology"] > 0.88 * genes["symbols"]
    assert genes["their cosine"] > genes["other terms' cosine"]
