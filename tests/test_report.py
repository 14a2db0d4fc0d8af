import json
import shlex

import pytest
from conftest import cli

TERMS = [f"blorv{vowel}{end}" for vowel in "aeiou" for end in "kmt"]
LINES = ["the goverment saw Zorvanix and XQ7 at http://x.org/a"] * 6 + [
    f"a dog {t} cat" for t in TERMS
] * 5


@pytest.fixture
def report(base, write):
    def report(lines, *options, name="corpus.txt"):
        return cli("report", base, "--corpus", write("\n".join(lines), name), *options)

    return report


def test_the_shares_are_those_of_spacys_own_tokens(report, bare):
    found = json.loads(report(LINES, "--format", "json"))
    tokens = [token for line in LINES for token in bare(line)]
    unknown = [token.text for token in tokens if token.is_oov]
    assert found["total"] == {"tokens": len(tokens), "words": len({t.text for t in tokens})}
    assert found["unknown"] == {"tokens": len(unknown), "words": len(set(unknown))}
    assert sum(share["tokens"] for share in found["kinds"].values()) == len(unknown)
    listed = {each["word"]: each for each in found["commonest"]}
    assert listed["goverment"]["count"] == 6 and "http://x.org/a" not in listed
    assert listed["goverment"]["correction"] == listed["goverment"]["neighbours"][0] == "government"
    assert [listed[word]["kind"] for word in ("Zorvanix", "XQ7")] == ["names", "acronyms and codes"]


def test_the_next_command_runs_as_it_is_shown(report, tmp_path, monkeypatch):
    output = report(["body", *LINES], "--text-column", "body", name="my notes; $(x).csv")
    assert len(output.splitlines()) < 40
    (command,) = [line for line in output.splitlines() if "spacy-oov extend" in line]
    monkeypatch.chdir(tmp_path)
    assert "Added 18 rows" in cli(*shlex.split(command)[1:])


def test_a_corpus_of_known_words_has_little_to_gain(report):
    assert "little to gain" in report(["the dog and the cat"])
    assert "<h1>" in report(["the dog and the cat"], "--format", "html")


def test_users_words_stay_text(report):
    lines = ["a x<script>alert&y \x1b[2Jword dog"] * 3
    page = report(lines, "--format", "html", name="<b>.txt")
    assert "<script" not in page and "<b>" not in page and "<figure>" in page
    assert "\x1b" not in report(lines) + page


def test_real_misspellings_and_acronyms_that_have_rows(lg, write):
    lines = ["I did not recieve the parcel"] * 3
    lines += ["The TATA promoter binds transcription factors of the gene"] * 12
    options = "--corpus", write("\n".join(lines)), "--format", "json"
    found = json.loads(cli("report", "en_core_web_lg", *options))
    assert [(each["word"], each["correction"]) for each in found["misspellings"]] == [
        ("recieve", "receive")
    ]
    assert [each["word"] for each in found["acronyms"]] == ["TATA"]
    assert '"repair": True' in found["next"][-1]["command"]
