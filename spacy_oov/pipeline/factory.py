"""The component's factory. spaCy imports this in every program, so it stays light."""

from spacy.language import Language

from ..methods.registry import Method
from .component import OOVVectors


@Language.factory(
    "oov_vectors",
    assigns=["token._.is_imputed", "token._.oov_confidence", "token._.oov_correction"],
    default_config={
        "method": "fusion",
        "context": True,
        "min_confidence": 0.0,
        "feed_models": False,
        "counts": None,
        "repair": False,
    },
)
def make_oov_vectors(
    nlp: Language,
    name: str,
    method: str | Method,
    context: bool,
    min_confidence: float,
    feed_models: bool,
    counts: str | None,
    repair: bool,
) -> OOVVectors:
    return OOVVectors(
        nlp,
        name,
        method=method,
        context=context,
        min_confidence=min_confidence,
        feed_models=feed_models,
        counts=counts,
        repair=repair,
    )
