"""State belongs to a pipeline: not to a vocab, the process or a shared component."""

import pickle

import numpy as np
import pytest
import spacy
from conftest import pipeline_of, vectors, with_tok2vec
from numpy.testing import assert_array_equal
from spacy.tokens import DocBin

import spacy_oov
from spacy_oov import OOVError

FEED, TEXT = {"feed_models": True}, "the dog and cat blorvik"


def split_last(doc):
    with doc.retokenize() as retokenizer:
        retokenizer.split(doc[-1], ["blorv", "ik"], [(doc[-1], 1)] * 2)
    return doc[-2]


def test_two_pipelines_on_one_vocab_keep_their_settings(nlp):
    strict = spacy.blank("en", vocab=nlp.vocab)
    strict.add_pipe("oov_vectors", config={"min_confidence": 0.99})
    docs = nlp(TEXT), strict(TEXT)
    assert [split_last(doc).has_vector for doc in docs] == [True, False]
    assert ["Left as the zero" in spacy_oov.render(doc) for doc in docs] == [False, True]
    for each, has_vector in ((nlp, True), (strict, False)):
        stored = next(DocBin(docs=[nlp(TEXT)]).get_docs(nlp.vocab))
        with pytest.raises(OOVError, match=r"several pipelines.*attach\(doc, nlp\)"):
            spacy_oov.attach(stored)
        assert spacy_oov.attach(stored, each)[-1].has_vector == has_vector


def test_a_sourced_component_is_the_new_pipelines_own(rows):
    a, b = (with_tok2vec(pipeline_of(*rows)) for _ in range(2))
    a.add_pipe("oov_vectors", first=True, config=FEED)
    fed = a(TEXT).tensor
    copy = b.add_pipe("oov_vectors", name="other", source=a)
    with pytest.raises(OOVError, match="after tok2vec"):
        b(TEXT)
    copy.feed_models, copy.min_confidence = False, 1
    assert copy is b.get_pipe("other") and not b(TEXT)[-1].has_vector
    assert a.get_pipe("oov_vectors").name == "oov_vectors"
    assert_array_equal(a(TEXT).tensor, fed)


@pytest.mark.parametrize("same_vocab", [False, True])
def test_a_shared_model_is_fed_only_in_the_pipeline_that_feeds(bare, rows, same_vocab):
    plain = with_tok2vec(bare)(TEXT).tensor
    bare.add_pipe("oov_vectors", first=True, config=FEED)
    fed = bare(TEXT).tensor
    other = spacy.blank("en", vocab=bare.vocab) if same_vocab else pipeline_of(*rows)
    model = other.add_pipe("tok2vec", source=bare).model
    assert_array_equal(other(TEXT).tensor, plain)
    model.begin_update([doc := other.make_doc(TEXT)])
    assert not doc[-1].has_vector
    other.add_pipe("oov_vectors", first=True)
    assert_array_equal(other(TEXT).tensor, plain)
    assert_array_equal(bare(TEXT).tensor, fed)


def embedding(name, **settings):
    embed = {"@architectures": name, "width": 8, "attrs": ["NORM"], "rows": [50], **settings}
    encode = {"@architectures": "spacy.MaxoutWindowEncoder.v2", "width": 8, "depth": 1}
    encode |= {"window_size": 1, "maxout_pieces": 2}
    return {"model": {"@architectures": "spacy.Tok2Vec.v2", "embed": embed, "encode": encode}}


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_removing_the_component_restores_spacys_own_layer(bare, version):
    with_tok2vec(bare, **embedding(f"spacy.MultiHashEmbed.{version}", include_static_vectors=True))
    plain = bare(TEXT).tensor
    bare.add_pipe("oov_vectors", first=True, config=FEED)
    earlier = bare(TEXT)
    assert not np.array_equal(earlier.tensor, plain)
    assert_array_equal(bare(TEXT, disable=["oov_vectors"]).tensor, plain)
    bare.remove_pipe("oov_vectors")
    assert_array_equal(bare(TEXT).tensor, plain)
    assert_array_equal(bare(earlier).tensor, plain)


def test_our_layer_stops_with_an_error_once_the_component_is_removed(nlp):
    with_tok2vec(nlp, **embedding("spacy_oov.MultiHashEmbed.v1"))
    assert_array_equal(nlp(TEXT, disable=["oov_vectors"]).tensor, nlp(TEXT).tensor)
    nlp.remove_pipe("oov_vectors")
    with pytest.raises(OOVError, match="no oov_vectors"):
        nlp(TEXT)


def test_a_model_that_is_added_later_is_fed(bare, rows):
    bare.add_pipe("oov_vectors", config=FEED)
    bare(TEXT)
    other = with_tok2vec(pipeline_of(*rows))
    other.add_pipe("oov_vectors", first=True, config=FEED)
    assert_array_equal(with_tok2vec(bare)(TEXT).tensor, other(TEXT).tensor)


def test_a_pickled_doc_leaves_its_pipeline_behind(nlp):
    doc = nlp(TEXT)
    assert b"OOVVectors" not in pickle.dumps(doc)
    assert_array_equal(vectors(pickle.loads(pickle.dumps(doc))), vectors(doc))
