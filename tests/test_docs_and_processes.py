"""Imputed vectors survive whatever spaCy does to a Doc."""

import pickle

import numpy as np
import pytest
from conftest import cosine, pipeline_of, python
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc, DocBin

import spacy_oov

TEXT = "the goverment helps peeple"


def vectors(tokens):
    return np.array([token.vector for token in tokens])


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


def test_a_component_from_another_pipeline_needs_the_same_table(nlp, rows):
    other = pipeline_of(rows[0], -rows[1])
    with pytest.warns(UserWarning, match="W113"):
        other.add_pipe("oov_vectors", source=nlp)
    with pytest.raises(spacy_oov.OOVError, match="was made for"):
        other(TEXT)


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


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_several_processes(base, tmp_path, start):
    (tmp_path / "main.py").write_text(PROCESSES)
    assert python(tmp_path / "main.py", base, start) == "4\n"
