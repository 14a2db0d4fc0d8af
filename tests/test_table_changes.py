"""The compiled loops check no bounds, so no change to the table may reach them unnoticed."""

import numpy as np
import pytest
import spacy
from conftest import cosine, pipeline_of
from numpy.testing import assert_allclose, assert_array_equal
from spacy.vectors import Vectors

from spacy_oov import OOVError

TEXT = "the goverment fed a blorvik"


def set_data(change):
    return lambda vectors: setattr(vectors, "data", change(vectors.data))


CHANGES = {
    "fewer rows": lambda vectors: vectors.resize((3000, 300)),
    "fewer rows, in place": lambda vectors: vectors.resize((3000, 300), inplace=True),
    "one row fewer": lambda vectors: vectors.resize((3999, 300)),
    "fewer rows, then more": lambda v: (v.resize((3000, 300)), v.resize((5000, 300))),
    "wider": lambda vectors: vectors.resize((4000, 400)),
    "narrower": set_data(lambda data: data[:, :50].copy()),
    "a narrower view": set_data(lambda data: data[:, :50]),
    "other values": set_data(lambda data: np.roll(data, 1, axis=1)),
    "other values, in place": lambda vectors: np.negative(vectors.data, out=vectors.data),
}


@pytest.mark.parametrize("context", [False, True])
@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_table_is_indexed_again(rows, change, context):
    used, fresh = pipeline_of(*rows), pipeline_of(*rows)
    for each in (used, fresh):
        each.add_pipe("oov_vectors", config={"context": context})
    used(TEXT)
    for each in (used, fresh):
        CHANGES[change](each.vocab.vectors)
    text = f"{TEXT} {rows[0][-1]}"
    assert_array_equal(used(text).vector, fresh(text).vector)
    assert cosine(used(TEXT)[1].vector, used.vocab["government"].vector) > 0.9


@pytest.mark.parametrize("change", ["fewer rows, in place", "narrower", "wider"])
def test_a_model_that_was_taken_earlier_refuses_a_smaller_table(nlp, change):
    model = nlp.get_pipe("oov_vectors").imputer
    CHANGES[change](nlp.vocab.vectors)
    with pytest.raises(OOVError, match="had 4,000 rows of 300"):
        model.impute(["goverment"])


def test_keys_without_rows_are_an_error(nlp):
    nlp(TEXT)
    nlp.vocab.vectors.data = nlp.vocab.vectors.data[:3000].copy()
    with pytest.raises(OOVError, match=r"point to rows.*vectors\.resize"):
        nlp(TEXT)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_a_table_that_only_grows_keeps_its_index(nlp, dtype):
    oov, vectors = nlp.get_pipe("oov_vectors"), nlp.vocab.vectors
    vectors.data = vectors.data.astype(dtype)
    model, before = oov.imputer, nlp(TEXT).vector
    vectors.resize((4001, 300), inplace=True)
    for number, word in enumerate(["aaq", "bbq2", "ccq"], 1):
        nlp.vocab.set_vector(word, np.full(300, number, "f"))
        assert_array_equal(oov.impute([word])[0], np.full(300, number))
    assert oov.imputer is model
    assert_allclose(nlp(TEXT).vector, before)


def test_a_row_of_zeros_counts_as_none(nlp):
    nlp.vocab.set_vector("goverment", np.zeros(300, "f"))
    token = nlp("goverment")[0]
    assert token._.is_imputed and cosine(token.vector, nlp.vocab["government"].vector) > 0.9


def test_keys_whose_strings_are_missing_are_an_error(rows):
    nlp = spacy.blank("en")
    nlp.vocab.vectors = Vectors(data=rows[1].copy(), keys=rows[0])
    nlp.add_pipe("oov_vectors")
    with pytest.raises(OOVError, match=r"not in vocab\.strings.*strings\.add"):
        nlp("goverment")
    for word in rows[0]:
        nlp.vocab.strings.add(word)
    assert cosine(nlp("goverment").vector, nlp.vocab["government"].vector) > 0.9
