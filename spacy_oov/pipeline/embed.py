"""Lets trained components read imputed vectors, where spaCy gives them zeros."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, cast

import numpy as np
from spacy.language import Language
from spacy.ml.models.tok2vec import MultiHashEmbed
from spacy.ml.staticvectors import StaticVectors
from spacy.ml.staticvectors import forward as static_forward
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d, Ragged

from ..errors import ConfigError
from . import annotations
from .annotations import Annotator

#: Set on the layers that this module builds, which never read the bare table.
_ALWAYS = "imputed"
Layer = Model[list[Doc], Ragged]


@registry.layers("spacy_oov.ImputedVectors.v1")
def build_imputed_vectors_v1(
    nO: int | None = None, nM: int | None = None, *, dropout: float | None = None
) -> Model[list[Doc], Ragged]:
    """spaCy's StaticVectors, with the same parameters, on imputed vectors."""
    return _make_imputing(StaticVectors(nO, nM, dropout=dropout))


@registry.architectures("spacy_oov.MultiHashEmbed.v1")
def build_multi_hash_embed_v1(
    width: int, attrs: list[str] | list[int], rows: list[int]
) -> Model[list[Doc], list[Floats2d]]:
    """spaCy's MultiHashEmbed with static vectors, which include the imputed ones."""
    model = MultiHashEmbed(width, attrs, rows, include_static_vectors=True)
    for layer in _vector_layers(model):
        _make_imputing(layer)
    return model


def connect(nlp: Language, annotator: Annotator, feed: bool) -> list[str]:
    """Point the pipeline's vector layers at the component.

    feed (bool): Whether to include spaCy's own layers.
    RETURNS (list): The components that come too early to be fed.
    """
    too_early, passed = [], False
    for name, component in nlp.components:
        passed = passed or cast(Any, component) is annotator
        for layer in _vector_layers(getattr(component, "model", None)):
            if layer.attrs.get(_ALWAYS) or (feed and passed):
                layer.replace_callbacks(partial(_forward, nlp, annotator), init=layer.init)
            elif feed:
                too_early.append(name)
    return too_early


def _vector_layers(model: Any) -> Iterator[Layer]:
    if isinstance(model, Model):
        yield from (node for node in model.walk() if node.name == "static_vectors")


def _make_imputing(layer: Layer) -> Layer:
    layer.attrs[_ALWAYS] = True
    layer.replace_callbacks(partial(_forward, None, None), init=layer.init)
    return layer


def _forward(
    nlp: Language | None, annotator: Annotator | None, layer: Layer, docs: list[Doc], is_train: bool
) -> tuple[Ragged, Callable[[Ragged], list[Doc]]]:
    """Stand in for StaticVectors' forward pass."""
    always = layer.attrs.get(_ALWAYS, False)
    bare = [doc for doc in docs if not annotations.is_attached(doc)]
    # Training skips components that are not listed as annotating, so run it here.
    enabled = nlp is not None and any(cast(Any, pipe) is annotator for _, pipe in nlp.pipeline)
    if bare and annotator is not None and (always or (is_train and enabled)):
        annotator.annotate(bare)
    elif bare and always:
        raise ConfigError(
            "This model embeds imputed vectors, but the pipeline has no oov_vectors "
            "component. Put one first in [nlp.pipeline], or use spacy.MultiHashEmbed.v2."
        )

    places, vectors, offset = [], [], 0
    for doc in docs:
        for token in annotations.unknown_tokens(doc):
            record = annotations.find(token)
            if record and record.vector is not None and (always or record.fed):
                places.append(offset + token.i)
                vectors.append(record.vector)
        offset += len(doc)
    if not places:
        return static_forward(layer, docs, is_train)
    return _project(layer, docs, places, vectors, is_train)


def _project(
    layer: Layer, docs: list[Doc], places: list[int], vectors: list[Any], is_train: bool
) -> tuple[Ragged, Callable[[Ragged], list[Doc]]]:
    """Embed the Docs by the table, but with these vectors at these places."""
    ops, table = layer.ops, docs[0].vocab.vectors
    keys = np.concatenate([doc.to_array(table.attr) for doc in docs])
    rows = ops.asarray1i([table.key2row.get(key, -1) for key in keys.tolist()])
    inputs: Any = ops.asarray(table.data)[rows]
    inputs[rows < 0] = 0
    inputs[places] = ops.xp.asarray(np.stack(vectors))
    weights: Any = ops.as_contig(layer.get_param("W"))
    rate = layer.attrs.get("dropout_rate") if is_train else None
    mask: Any = ops.get_dropout_mask((len(weights),), rate)

    def backprop(d_output: Ragged) -> list[Doc]:
        layer.inc_grad("W", ops.gemm(d_output.data * mask, inputs, trans1=True))
        return []

    outputs = ops.gemm(inputs, weights, trans2=True) * mask
    return Ragged(outputs, ops.asarray1i([len(doc) for doc in docs])), backprop
