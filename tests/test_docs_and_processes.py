"""Imputed vectors survive whatever spaCy does to a Doc."""

import pickle

import numpy as np
import pytest
import srsly
from conftest import cosine, pipeline_of, python, vectors
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc, DocBin

import spacy_oov

TEXT = "the goverment helps peeple"


def through_docbin(doc, vocab, **options):
    data = DocBin(docs=[doc], **options).to_bytes()
    return next(DocBin(**options).from_bytes(data).get_docs(vocab))


TRIPS = {
    "copy": lambda doc: doc.copy(),
    "pickle": lambda doc: pickle.loads(pickle.dumps(doc)),
    "as_doc": lambda doc: doc[:].as_doc(),
    "as_doc with data": lambda doc: doc[:].as_doc(copy_user_data=True),
    "bytes": lambda doc: spacy_oov.attach(Doc(doc.vocab).from_bytes(doc.to_bytes())),
    "DocBin": lambda doc: spacy_oov.attach(through_docbin(doc, doc.vocab)),
    "from_docs": lambda doc: spacy_oov.attach(Doc.from_docs([doc[:1].as_doc(), doc]))[1:],
}


@pytest.mark.filterwarnings(r"ignore:\[W109\]")
@pytest.mark.parametrize("trip", TRIPS)
def test_round_trips(nlp, trip):
    doc = nlp(TEXT)
    assert vectors(doc).any(axis=1).all()
    assert_array_equal(vectors(TRIPS[trip](doc)), vectors(doc))


def test_stored_vectors_need_no_component(nlp, rows):
    doc, vocab = nlp(TEXT), pipeline_of(*rows).vocab
    restored = spacy_oov.attach(through_docbin(doc, vocab, store_user_data=True))
    assert_array_equal(vectors(restored), vectors(doc))
    assert restored[1]._.oov_confidence == doc[1]._.oov_confidence
    with pytest.raises(spacy_oov.OOVError, match="store_user_data"):
        spacy_oov.attach(through_docbin(doc, vocab))


def test_merging_averages_the_parts_and_leaves_the_rest(nlp, tmp_path):
    doc = nlp(f"doomscrolling {TEXT}")
    before = vectors(doc)
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:3])
    assert_allclose(doc[0].vector, before[:3].mean(axis=0), atol=1e-6)
    assert_array_equal(vectors(doc[1:]), before[3:])
    assert_array_equal(vectors(nlp(f"doomscrolling {TEXT}")), before)
    nlp.to_disk(tmp_path)
    assert_array_equal(vectors(nlp.from_disk(tmp_path)(TEXT)), before[1:])


def test_splitting_imputes_the_new_tokens(nlp):
    doc = nlp("govermentdog peeple")
    last = doc[1].vector
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[0], ["goverment", "dog"], [(doc[0], 1), (doc[0], 1)])
    assert cosine(doc[0].vector, nlp.vocab["government"].vector) > 0.9
    assert_array_equal(vectors(doc[1:]), [nlp.vocab["dog"].vector, last])


def test_splitting_one_token_at_a_time_imputes_each_once(nlp, monkeypatch):
    doc, asked = nlp("govermentdog " * 300), []
    model = nlp.get_pipe("oov_vectors").imputer
    answer = model.answer
    monkeypatch.setattr(model, "answer", lambda w, *a, **k: asked.extend(w) or answer(w, *a, **k))
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[-1], ["gover", "mentdog"], [(doc[-1], 1)] * 2)
    for i in range(0, 400, 2):
        with doc.retokenize() as retokenizer:
            retokenizer.split(doc[i], ["goverment", "dog"], [(doc[i], 1)] * 2)
        assert doc[i].vector.any() and doc[i]._.is_imputed
    assert asked == ["goverment"] * 200


def test_without_attach_the_flags_agree_with_the_zero_vector(nlp):
    token = through_docbin(nlp(TEXT), nlp.vocab, store_user_data=True)[1]
    assert (token._.is_imputed, token._.oov_confidence, token.has_vector) == (False, 0, False)
    assert not token.vector.any()
    assert spacy_oov.attach(token.doc)[1]._.is_imputed and token.vector.any()


def test_another_vector_hook_still_serves_known_tokens(nlp):
    doc = nlp.make_doc(TEXT)
    doc.user_token_hooks["vector"] = lambda token: np.full(300, token.i + 1, "f")
    for each in (nlp(doc), nlp(doc), pickle.loads(srsly.pickle_dumps(doc))):
        assert_array_equal(vectors(each)[[0, 2]], [np.full(300, 1), np.full(300, 3)])
        assert_array_equal(each[1].vector, nlp(TEXT)[1].vector)


@pytest.mark.parametrize("later", [None, "sentencizer"])
def test_preset_boundaries_hold_when_a_doc_is_explained_or_stored(nlp, later):
    if later:
        nlp.add_pipe(later, config={"overwrite": True})
    words = ["the", "dog", "and", "cat", "blorvik", "car", ".", "truck"]
    doc = nlp(Doc(nlp.vocab, words, sent_starts=[True, *[None] * 3, True, *[None] * 3]))
    assert_array_equal(doc[4].vector, nlp("blorvik car . truck")[0].vector)
    for stored in (doc, spacy_oov.attach(through_docbin(doc, nlp.vocab))):
        assert_array_equal(stored[4].vector, doc[4].vector)
        read = {item.word.lower() for item in nlp.get_pipe("oov_vectors").explain_doc(stored)[4]}
        assert {"car", "truck"} <= read and not {"dog", "cat"} & read


def test_a_doc_of_another_vocab_needs_the_same_table(nlp, rows):
    assert_array_equal(vectors(nlp(pipeline_of(*rows)(TEXT))), vectors(nlp(TEXT)))
    with pytest.raises(spacy_oov.OOVError, match="was made for"):
        nlp(pipeline_of(rows[0], -rows[1])(TEXT))


def test_a_component_from_another_pipeline_indexes_its_new_table(nlp, rows):
    other, own = pipeline_of(rows[0], -rows[1]), nlp("goverment").vector
    with pytest.warns(UserWarning, match="W113"):
        other.add_pipe("oov_vectors", source=nlp)
    assert cosine(other("goverment").vector, -own) > 0.99
    assert_array_equal(nlp("goverment").vector, own)


PROCESSES = """
import multiprocessing, sys, warnings
import spacy
from numpy.testing import assert_array_equal

warnings.simplefilter("error", UserWarning)
if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[2])
    source, nlp = spacy.load(sys.argv[1]), spacy.load(sys.argv[1])
    source.add_pipe("oov_vectors")
    nlp.add_pipe("oov_vectors", source=source)
    expected = nlp("goverment").vector
    assert expected.any()
    texts = [("goverment", i) for i in range(4)]
    pairs = nlp.pipe(texts, n_process=2, batch_size=1, as_tuples=True)
    for i, (doc, context) in enumerate(pairs):
        assert context == i and doc[0]._.is_imputed
        assert_array_equal(doc.vector, expected)
    if sys.argv[2] == "fork":
        docs = nlp.pipe(["goverment"] * 2, n_process=2, disable=["oov_vectors"])
        assert [doc.has_vector for doc in docs] == [False, False]
    print(i + 1)
"""


@pytest.mark.slow
@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_several_processes(base, tmp_path, start):
    (tmp_path / "main.py").write_text(PROCESSES)
    assert python(tmp_path / "main.py", base, start) == "4\n"
