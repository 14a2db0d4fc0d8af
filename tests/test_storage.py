import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import spacy
import srsly
from conftest import ROOT, cli, cosine, python, vectors
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import DocBin

from spacy_oov import OOVError, attach
from spacy_oov.outputs import atomic

# The archives name the release of spaCy that wrote them.
pytestmark = pytest.mark.filterwarnings(r"ignore:\[W095\]")


@pytest.fixture
def saved(nlp, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    return tmp_path / "saved"


@pytest.mark.slow
def test_a_new_process_needs_no_import(nlp, saved):
    code = "import spacy, sys; print(spacy.load(sys.argv[1])('goverment').vector.tolist())"
    assert_array_equal(json.loads(python("-c", code, saved)), nlp("goverment").vector)


def test_a_loaded_pipeline_can_be_saved_over_itself(nlp, saved):
    loaded = spacy.load(saved)
    loaded.to_disk(saved)
    for each in (loaded, spacy.load(saved)):
        assert_array_equal(each("goverment").vector, nlp("goverment").vector)


def test_only_arrays_and_json_are_saved(saved):
    assert {path.suffix for path in (saved / "oov_vectors").iterdir()} == {".npy", ".json"}


@pytest.mark.parametrize("name", ["buckets.npy", "model.json"])
@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"\1" * 9, lambda _: b""],
)
def test_damage_is_refused(saved, name, damage):
    path = saved / "oov_vectors" / name
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(OOVError, match=r"incomplete or damaged.*again"):
        spacy.load(saved)


def test_truncated_bytes_are_refused(nlp):
    oov = nlp.get_pipe("oov_vectors")
    with pytest.raises(OOVError, match="incomplete or damaged"):
        oov.from_bytes(oov.to_bytes()[:5000])


def test_a_newer_format_is_refused(saved):
    path = saved / "oov_vectors" / "model.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"format": 99}))
    with pytest.raises(OOVError, match=r"format 99.*Upgrade"):
        spacy.load(saved)


def test_a_folder_of_other_files_is_never_replaced(nlp, base, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(OOVError, match="other files"):
        nlp.get_pipe("oov_vectors").to_disk(tmp_path)
    with pytest.raises(OOVError, match="other files"):
        cli("fit", base, tmp_path, "--overwrite")
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_failed_write_keeps_the_old_output(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), atomic(path, overwrite=True) as new:
        new.write_text("half")
        raise OSError("the disk is full")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("version", "method"),
    [
        (1, "fusion"),
        (1, "bos"),
        (1, "mimick"),
        (2, "fusion"),
        (2, "fusion-fitted"),
        (2, "reading"),
        (3, "fusion"),
        (3, "fusion-fitted"),
    ],
)
def test_what_each_format_saved_still_opens(version, method, tmp_path):
    """Each archive was written by the format's first release, from a corner of the sample table."""
    shutil.unpack_archive(ROOT / f"tests/data/format-{version}.zip", tmp_path)
    nlp, expected = spacy.load(tmp_path / method), np.load(tmp_path / f"{method}.npy")
    stored = next(DocBin().from_disk(tmp_path / f"{method}.spacy").get_docs(nlp.vocab))
    assert stored.user_data
    assert_array_equal(vectors(attach(stored)), expected)
    for token, earlier in zip(nlp(stored.text), expected, strict=True):
        if method.startswith("fusion") and (right := token._.oov_correction):
            # The speller is the package's, and not the saved model's.
            row = nlp.vocab[right].vector
            assert cosine(token.vector, row) > cosine(earlier, row) - 1e-4
        else:
            assert cosine(token.vector, earlier) > (
                0.99 if method.startswith("fusion") else 0.99999
            )


def test_merged_and_pickled_docs_of_format_2_keep_their_vectors(tmp_path):
    for name in ("format-2", "format-2-merged"):
        shutil.unpack_archive(ROOT / f"tests/data/{name}.zip", tmp_path)
    nlp, stored = spacy.load(tmp_path / "fusion"), DocBin().from_disk(tmp_path / "merged.spacy")
    attached, pickled = attach(next(stored.get_docs(nlp.vocab))), next(stored.get_docs(nlp.vocab))
    pickled.user_token_hooks = srsly.pickle_loads((tmp_path / "merged.hooks").read_bytes())
    for doc in (attached, pickled):
        assert_allclose(vectors(doc), np.load(tmp_path / "merged.npy"), atol=1e-6)


@pytest.mark.parametrize("layer", ["spelling", "agreement", "context_gate.mixing"])
def test_weights_that_read_other_inputs_are_refused(saved, layer):
    path = saved / "oov_vectors" / "model.json"
    manifest = json.loads(path.read_text())
    names = manifest["settings"]["model"]["inputs"][layer]
    names[-2:] = names[:-3:-1]
    path.write_text(json.dumps(manifest))
    with pytest.raises(OOVError, match=f"other inputs.*{names[-2]}.*spacy-oov fit"):
        spacy.load(saved)


def test_a_loaded_pipeline_outlives_its_files(nlp, saved):
    loaded = spacy.load(saved)
    for path in filter(Path.is_file, saved.rglob("*")):
        with path.open("r+b") as file:
            file.write(b"\xff" * path.stat().st_size)
    assert_array_equal(loaded("the goverment").vector, nlp("the goverment").vector)
