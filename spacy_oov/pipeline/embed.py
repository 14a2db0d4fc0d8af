"""Lets trained components read imputed vectors, where spaCy gives them zeros."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from spacy.attrs import LENGTH, LOWER, NORM, ORTH, PREFIX, SHAPE, SUFFIX, intify_attr
from spacy.language import Language
from spacy.ml.models.tok2vec import MultiHashEmbed
from spacy.ml.staticvectors import StaticVectors
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d, Ragged

from ..errors import ConfigError
from . import owners, records
from .annotations import hooks_of
from .owners import Annotator
from .records import Record

#: Set on the layers that this module builds, which never read the bare table.
_ALWAYS = "imputed"
_SPELLING = "extract_features"
#: The attributes that a correction changes. The others are of a token's place in its text.
_OF_SPELLING = (ORTH, LOWER, NORM, PREFIX, SUFFIX, SHAPE, LENGTH)
Layer = Model[list[Doc], Ragged]
Output = tuple[Ragged, Callable[[Ragged], list[Doc]]]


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
    for layer in _layers_of(model):
        _make_imputing(layer)
    return model


def vector_layers(component: Any) -> list[Layer]:
    """List the layers through which a pipeline's component reads the table."""
    return list(_layers_of(getattr(component, "model", None)))


def spelling_layers(component: Any) -> list[Layer]:
    """List the layers through which it reads a token's norm, prefix, suffix and shape."""
    return list(_layers_of(getattr(component, "model", None), _SPELLING))


def _layers_of(model: Any, name: str = "static_vectors") -> Iterator[Layer]:
    if isinstance(model, Model):
        yield from (node for node in model.walk() if node.name == name)


def always_imputes(layer: Layer) -> bool:
    return bool(layer.attrs.get(_ALWAYS))


def is_wrapped(layer: Layer) -> bool:
    return isinstance(layer._func, _Feeding)


def wrap(layer: Layer) -> Layer:
    if not is_wrapped(layer):
        layer.replace_callbacks(_Feeding(layer._func), init=layer.init)
    return layer


def _make_imputing(layer: Layer) -> Layer:
    layer.attrs[_ALWAYS] = True
    return wrap(layer)


@dataclass(frozen=True)
class _Feeding:
    """Runs a layer's own forward pass, and puts the imputed vectors or the corrections in.

    Pipelines can share a layer, so this holds no pipeline's state. It asks each Doc's.
    """

    forward: Callable[..., Any]

    def __call__(self, layer: Layer, docs: list[Doc], is_train: bool) -> Any:
        always = always_imputes(layer)
        bare = [doc for doc in docs if isinstance(doc, Doc) and not hooks_of(doc)]
        if bare and (always or is_train):
            _annotate(layer, bare)
        elif bare and not _any_feeds():
            layer.replace_callbacks(self.forward, init=layer.init)
        if layer.name == _SPELLING:
            features, backprop = self.forward(layer, docs, is_train)
            for doc, own in zip(docs, features, strict=True):
                _respell(layer, doc, own)
            return features, backprop
        vectors: list[Any] = []
        places, offset = [], 0
        for doc in docs:
            for i, record in _fed(layer, doc):
                places.append(offset + i)
                vectors.append(record.vector)
            offset += len(doc)
        if not places:
            return self.forward(layer, docs, is_train)
        return self._put_in(layer, docs, places, np.stack(vectors), is_train)

    def _put_in(
        self, layer: Layer, docs: list[Doc], places: list[int], vectors: Any, is_train: bool
    ) -> Output:
        ops: Any = layer.ops
        inputs, weights = ops.asarray2f(vectors), ops.as_contig(layer.get_param("W"))
        output, backprop_table = self.forward(layer, docs, False)
        data: Any = output.data
        data[places] = ops.gemm(inputs, weights, trans2=True)
        rate = layer.attrs.get("dropout_rate") if is_train else None
        data *= (mask := ops.get_dropout_mask((len(weights),), rate))

        def backprop(d_output: Ragged) -> list[Doc]:
            d_data = d_output.data * mask
            layer.inc_grad("W", ops.gemm(d_data[places], inputs, trans1=True))
            d_data[places] = 0
            return backprop_table(Ragged(d_data, d_output.lengths))

        return output, backprop


def _respell(layer: Layer, doc: Doc, features: Any) -> None:
    """Give each corrected token the features of its correction, unless that is several words."""
    fed = _fed(layer, doc) if isinstance(doc, Doc) else []
    found = {i: word for i, record in fed if (word := record.correction) and " " not in word}
    if found:
        columns = list(map(intify_attr, layer.attrs["columns"]))
        changed = [at for at, column in enumerate(columns) if column in _OF_SPELLING]
        right: Any = (
            Doc(doc.vocab, words=list(found.values())).to_array(columns).reshape(len(found), -1)
        )
        features[np.ix_(list(found), changed)] = layer.ops.asarray(right[:, changed])


def _annotate(layer: Layer, docs: list[Doc]) -> None:
    """Training skips components that are not listed as annotating, so run it here."""
    owner = _owner(layer, docs[0])
    if owner is None and always_imputes(layer):
        raise ConfigError(
            "This model embeds imputed vectors, but the pipeline has no oov_vectors "
            "component. Put one first in [nlp.pipeline], or use spacy.MultiHashEmbed.v2."
        )
    enabled = owner and any(cast(Any, pipe) is owner for _, pipe in owner.nlp.pipeline)
    if owner and (always_imputes(layer) or (owner.feed_models and enabled)):
        owner.annotate(docs)


def _fed(layer: Layer, doc: Doc) -> list[tuple[int, Record]]:
    """List the positions and records that this layer is to be fed for a Doc."""
    owner = hooks_of(doc) and _owner(layer, doc)
    if not (always_imputes(layer) or (owner and owner.feed_models)):
        return []
    if owner:
        owner.complete(doc)
    return [(i, record) for i, record in records.read_all(doc).items() if record.is_imputed]


def _owner(layer: Layer, doc: Doc) -> Annotator | None:
    """Find the component of the pipeline that is running the layer on this Doc."""
    own = (hooks := hooks_of(doc)) and hooks.annotator
    if own and layer in own.layers():
        return own
    for nlp in owners.pipelines(doc.vocab):
        if _holds(nlp, layer):
            found = (each for each in owners.annotators(nlp) if layer in each.layers(refresh=True))
            return next(found, None)
    return None


def _holds(nlp: Language, layer: Layer) -> bool:
    models = (getattr(component, "model", None) for _, component in nlp.components)
    return any(layer in _layers_of(model, layer.name) for model in models)


def _any_feeds() -> bool:
    return any(each.feed_models for nlp in owners.pipelines() for each in owners.annotators(nlp))
