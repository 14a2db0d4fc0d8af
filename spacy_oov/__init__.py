"""Vectors for the words that are outside a spaCy pipeline's table."""

from .data.sample import load_sample
from .errors import OOVError
from .pipeline.annotations import attach
from .pipeline.component import OOVVectors
from .pipeline.factory import make_oov_vectors
from .pipeline.view import render

__all__ = ["OOVError", "OOVVectors", "attach", "load_sample", "make_oov_vectors", "render"]
