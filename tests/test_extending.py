"""The guide to adding a method, followed as written."""

import os
import re
import shlex

import pytest
from conftest import ROOT, python

pytestmark = pytest.mark.slow
GUIDE = (ROOT / "docs/extending.md").read_text("utf-8")
USE = """
import spacy, spacy_oov
fitted, nlp = spacy.load("my_model"), spacy_oov.load_sample()
assert fitted.config["components"]["oov_vectors"]["method"] == "acme.letters.v3"
oov = nlp.add_pipe("oov_vectors", config={"method": "letters"})
oov.from_bytes(fitted.get_pipe("oov_vectors").to_bytes())
nlp.to_disk("again")
print(f"{spacy.load('again')('govermentq').similarity(fitted('qgoverment')):.3f}")
"""


def test_another_packages_method_is_fitted_served_saved_and_evaluated(write, tmp_path):
    blocks = dict(re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.S))
    write(blocks["python"], "package/acme_letters.py")
    project = write(blocks["toml"], "package/pyproject.toml").parent
    python("-m", "pip", "install", "--quiet", "--target", tmp_path / "site", project)
    write(blocks["ini"], "site/letters.cfg")
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path / "site")}}
    commands = (shlex.split(line)[1:] for line in blocks["sh"].splitlines())
    fitted, scores = (python("-m", "spacy_oov", *words, **options) for words in commands)
    assert "letters: held-out words" in fitted
    assert float(re.search(r"\| letters \| (\S+)", scores)[1]) > 0.03
    assert python("-c", USE, **options) == "1.000\n"
