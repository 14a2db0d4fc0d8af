"""Other ways to give every word a vector. Their speed does not depend on training."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.vectors import Vectors


def fasttext(width: int) -> Any:
    """Make a model of fastText's usual size, with its own C++ code."""
    import floret

    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.txt")
        corpus.write_text("a b c\n" * 10, encoding="utf-8")
        # With fewer than 10 threads, part of the table is never initialised.
        return floret.train_unsupervised(
            str(corpus), mode="fasttext", dim=width, bucket=2_000_000, minn=3, maxn=6,
            epoch=1, minCount=1, thread=11, verbose=0,
        )  # fmt: skip


def floret_pipeline(lang: str, width: int) -> Language:
    """Make a blank pipeline with a floret table of the size that spaCy's own have."""
    nlp, rows = spacy.blank(lang), np.random.default_rng(0).random((200_000, width), np.float32)
    nlp.vocab.vectors = Vectors(
        strings=nlp.vocab.strings, data=rows, mode="floret", minn=5, maxn=5, hash_count=2
    )
    return nlp
