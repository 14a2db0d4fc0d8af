"""No imputed vector reaches another Doc, or a model that is not fed."""

import numpy as np
import pytest
import spacy
from conftest import load_real, merge, pipeline_of, vectors, with_tok2vec
from numpy.testing import assert_allclose, assert_array_equal
from spacy.tokens import Doc

from spacy_oov.evaluation.benchmarks import Assets

ANIMAL, VEHICLE = "the dog and cat blorvik animal", "car truck the blorvik animal driving"


def with_oov(rows, **config):
    nlp = pipeline_of(*rows)
    nlp.add_pipe("oov_vectors", config=config)
    return nlp


def summary(doc):
    return [(t.vector.tolist(), t.has_vector, t._.is_imputed, t._.oov_confidence) for t in doc]


@pytest.mark.parametrize("span", [(4, 5), (4, 6), (0, 6)])
@pytest.mark.parametrize("read_first", [False, True])
def test_the_table_gets_plain_spacys_row(nlp, rows, span, read_first):
    plain, doc = pipeline_of(*rows), nlp(ANIMAL)
    part = doc[slice(*span)]
    expected = part.vector if read_first else doc[slice(*span)].vector
    with doc.retokenize() as retokenizer:
        retokenizer.merge(part)
    merge(plain(ANIMAL), span)
    assert_array_equal(nlp.vocab.vectors.data, plain.vocab.vectors.data)
    token = doc[span[0]]
    assert_allclose(token.vector, expected, atol=1e-6)
    assert token._.is_imputed and token._.oov_confidence < 1


@pytest.mark.parametrize("config", [{}, {"context": False}, {"min_confidence": 0.9}])
def test_each_doc_is_as_if_it_came_first(rows, config):
    def run(nlp):
        joined = Doc(nlp.vocab, ["car", "blor", "vik", "DOG"], [True, False, True, False])
        yield merge(nlp(joined), (1, 3), (3, 4))
        yield nlp("a blorvik DOG truck")
        yield merge(nlp(VEHICLE), (3, 5))
        yield nlp(Doc(nlp.vocab, ["blorvik animal", "goverment"]))
        yield merge(merge(nlp(ANIMAL), (4, 6), (0, 2)), (0, 3))
        yield merge(nlp(ANIMAL), (0, 4), (4, 5))

    used = with_oov(rows, **config)
    list(run(used))
    words = ["blorvik", "blorvik animal", "DOG"]
    fresh = with_oov(rows, **config)
    assert_array_equal(*(each.get_pipe("oov_vectors").impute(words) for each in (used, fresh)))
    assert list(map(summary, run(used))) == list(map(summary, run(fresh)))
    assert summary(used("a blorvik DOG")) == summary(with_oov(rows, **config)("a blorvik DOG"))


def test_a_merge_into_one_of_the_tables_words_gives_its_row(nlp):
    doc = merge(nlp(Doc(nlp.vocab, ["govern", "ment"], [False, False])), (0, 2))
    assert_array_equal(doc[0].vector, nlp.vocab["government"].vector)
    assert not doc[0]._.is_imputed


def test_a_merged_key_can_be_given_a_row_of_the_users_own(nlp):
    merge(nlp(ANIMAL), (4, 6))
    nlp.vocab.set_vector("blorvik animal", np.ones(300, "f"))
    assert_array_equal(merge(nlp(VEHICLE), (3, 5))[3].vector, np.ones(300))


def test_a_pipeline_that_is_saved_after_merges_carries_no_docs_vector(nlp, rows, tmp_path):
    merge(nlp(ANIMAL), (4, 5))
    merge(nlp(ANIMAL), (4, 6))
    nlp.to_disk(tmp_path)
    for span in ((3, 4), (3, 5)):
        found, expected = (
            merge(each(VEHICLE), span) for each in (spacy.load(tmp_path), with_oov(rows))
        )
        assert summary(found) == summary(expected)


@spacy.Language.component("merge_pairs", retokenizes=True)
def merge_pairs(doc):
    return merge(doc, *((i, i + 2) for i in range(0, len(doc) - 1, 2)))


@pytest.mark.parametrize("feed", [False, True])
def test_a_model_after_a_merge_reads_imputed_vectors_only_if_fed(rows, feed):
    plain, nlp = pipeline_of(*rows), pipeline_of(*rows)
    for each in (plain, nlp):
        each.add_pipe("merge_pairs")
        with_tok2vec(each)
    nlp.add_pipe("oov_vectors", first=True, config={"feed_models": feed})
    for text in (ANIMAL, VEHICLE):
        assert np.array_equal(nlp(text).tensor, plain(text).tensor) != feed


def test_merges_before_the_component_do_not_enter_its_index(rows):
    first, second = pipeline_of(*rows), pipeline_of(*rows)
    for each in (first, second):
        each.add_pipe("merge_pairs")
        each.add_pipe("oov_vectors")
    first("dog food goverment")
    assert summary(first("dogfood")) == summary(second("dogfood"))


@pytest.fixture(scope="module")
def real(assets):
    """Biomedical text and tweets, and what plain spaCy makes of them when it merges."""
    items = (Assets(assets).entities(name).dev[:120] for name in ("bc2gm", "wnut17"))
    texts = [" ".join(item.words) for each in items for item in each]
    texts += ["Mr. Zorvanix has cancer", "The striker, Zorvanix, scored"]
    return texts, [predictions(doc) for doc in merging().pipe(texts, batch_size=8)]


def merging():
    nlp = load_real("en_core_web_lg")
    nlp.add_pipe("merge_entities")
    nlp.add_pipe("merge_noun_chunks")
    return nlp


def predictions(doc):
    return [(t.text, t.tag_, t.dep_, t.head.i, t.ent_iob_, t.ent_type_) for t in doc]


def test_real_text_keeps_plain_spacys_predictions_in_any_order_and_process(real):
    texts, plain = real
    nlp = merging()
    nlp.add_pipe("oov_vectors", first=True)
    # The workers' tables end with them, so this run leaves the pipeline as it was.
    apart = list(nlp.pipe(texts[::-1], n_process=2, batch_size=8))[::-1]
    docs = list(nlp.pipe(texts, batch_size=8))
    assert list(map(predictions, docs)) == plain
    assert sum(token._.is_imputed and " " in token.text for doc in docs for token in doc) > 50
    same = [(a, b) for a, b in zip(docs, apart, strict=True) if predictions(a) == predictions(b)]
    assert len(same) > 0.95 * len(docs)  # plain spaCy's own rows can change a later prediction
    for doc, other in same:
        assert_array_equal(vectors(doc), vectors(other))
