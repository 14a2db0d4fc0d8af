"""Vectors for the words that are outside a spaCy pipeline's table."""

from .errors import OOVError
from .pipeline.annotations import attach
from .pipeline.component import OOVVectors
from .pipeline.factory import make_oov_vectors
from .pipeline.sharing import share_memory
from .pipeline.view import render
from .sample import load_sample

__all__ = [
    "OOVError",
    "OOVVectors",
    "attach",
    "load_sample",
    "make_oov_vectors",
    "render",
    "share_memory",
]
