"""Reads contexts with a pretrained transformer: spacy-transformers', or a curated one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import to_numpy

from ...errors import DataError, require
from ...text.normalize import MAX_CHARS
from ...types import Context, Floats
from ..registry import TRANSFORMERS


class TransformerReader:
    """Uses the pipeline's transformer, or adds one, disabled, if it has none.

    A disabled transformer is saved with the pipeline, but runs only on the windows
    around unknown words.
    """

    def __init__(self, nlp: Language, name: str) -> None:
        names = [n for n in nlp.component_names if nlp.get_pipe_meta(n).factory in TRANSFORMERS]
        self._vocab = nlp.vocab
        self._pipe: Any = nlp.get_pipe(names[0]) if names else _add_transformer(nlp, name)

    @property
    def width(self) -> int:
        return 2 * int(self._pipe.model.get_dim("nO"))

    def move(self, device: torch.device) -> None:
        if device.type == "cuda":
            require("gpu", "cupy")
            self._pipe.model.to_gpu(device.index)
        else:
            self._pipe.model.to_cpu()

    def read(self, words: Sequence[str], contexts: Sequence[Context]) -> Floats:
        """For each word and its one context, return its states and the mean of the rest.

        A Doc that the transformer has already read is not read again.
        """
        places: list[tuple[Doc, int]] = []
        for word, (left, right, token) in zip(words, contexts, strict=True):
            if token is not None and token.doc._.trf_data is not None:
                places.append((token.doc, token.i))
            else:
                texts = [text[:MAX_CHARS] or "_" for text in (*left, word, *right)]
                places.append((Doc(self._vocab, texts), len(left)))
        unread = sorted((doc for doc, _ in places if doc._.trf_data is None), key=len)
        for _ in self._pipe.pipe(unread, batch_size=64):
            pass
        result = np.zeros((len(places), 2, self.width // 2), np.float32)
        for out, (doc, at), (left, right, _) in zip(result, places, contexts, strict=True):
            states = _token_states(doc, at - len(left), at + 1 + len(right))
            out[0] = states[len(left)]
            out[1] = (states.sum(0) - out[0]) / max(len(states) - 1, 1)
        return result.reshape(len(places), self.width)


def _token_states(doc: Doc, start: int, end: int) -> Floats:
    """Average each token's pieces. Whitespace has none, and overlapping spans repeat them."""
    data = doc._.trf_data
    if hasattr(data, "last_hidden_layer_state"):  # a curated transformer's
        own = data.last_hidden_layer_state[start:end]
        lengths, hidden = to_numpy(own.lengths), to_numpy(own.data)
    else:
        align = data.align[start:end]
        lengths, pieces = to_numpy(align.lengths), align.data.ravel()
        hidden = to_numpy(data.tensors[0].reshape(-1, data.width)[pieces])
    shares = np.repeat(np.diag(1 / np.maximum(lengths, 1)), lengths, axis=1)
    states: Floats = shares.astype(np.float32) @ hidden
    return states


def _add_transformer(nlp: Language, name: str) -> Any:
    require("transformers", "spacy_transformers")
    called = "oov_transformer" if "transformer" in nlp.component_names else "transformer"
    pipe: Any = nlp.add_pipe("transformer", called, config={"model": {"name": name}})
    nlp.disable_pipe(called)
    try:
        pipe.initialize(lambda: [Example.from_dict(nlp.make_doc("a"), {})], nlp=nlp)
    except OSError as error:
        raise DataError(
            f"Cannot load the transformer {name!r} ({error}). Name a model on the Hugging "
            "Face Hub, or a folder that holds one."
        ) from error
    return pipe
