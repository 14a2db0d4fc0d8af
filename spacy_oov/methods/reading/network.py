"""The reading-comprehension model (Zhuang et al. 2023). LOVE and HiCE are parts of it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from ...table import Table
from ...text.contexts import MAX_CONTEXTS
from ...types import Arrays, Context, Evidence, Floats, Ints
from ..neural.blocks import CharacterNetwork
from ..neural.network import Query, pack_strings, unpack_strings
from ..neural.transformer import TransformerReader
from ..windows import context_rows
from .context import ContextEncoder
from .form import FormEncoder, PositionalForm, learn_pieces

if TYPE_CHECKING:
    from ..data.resources import Resources


class Sentences(NamedTuple):
    #: (sentences, 2 * WINDOW) rows of the table. The words' sentences follow in order.
    windows: Ints
    #: (words,) how many each word has.
    counts: Ints
    #: (sentences, width) from the pretrained transformer, if there is one.
    states: Floats | None = None


class Parts(NamedTuple):
    """The vectors of the three strategies, and each word's number of sentences."""

    form: Tensor
    context: Tensor
    similar: Tensor
    counts: Tensor


class Retrieval(NamedTuple):
    """The settings of Eq. 5, which draws on known words with similar contexts."""

    #: How many it draws on, of how many, and Eq. 7's weight for them.
    words: int = 0
    index_words: int = 0
    beta: float = 0.0
    #: A smaller index is not used.
    least_index: int = 0
    #: The most that they may weigh, beside 1 for the word's own contexts.
    limit: float | None = None


_NO_RETRIEVAL = Retrieval()


class ReadingNetwork(CharacterNetwork):
    """context (dict): The settings of the ContextEncoder, or None for spelling alone.
    transformer (str): The pretrained model to add, if the pipeline has none.
    unit_parts (bool): Scale the three vectors to length 1 before Eq. 7. The papers do not,
        so that a vector's length can say how far to trust it.
    """

    index: Tensor

    def __init__(
        self,
        form: FormEncoder,
        pieces: int = 0,
        context: Mapping[str, float] | None = None,
        *,
        retrieval: Retrieval = _NO_RETRIEVAL,
        transformer: str | None = None,
        unit_parts: bool = True,
        hyphenate: bool = False,
    ) -> None:
        super().__init__(hyphenate)
        self.unit_parts = unit_parts
        self.form, self.pieces, self.context_settings = form, pieces, context
        self.retrieval, self.transformer = retrieval, transformer
        self.uses_context = context is not None
        self.reads = ("corpus",) if retrieval.words else ()
        # Eq. 7 has alpha = sigmoid(aK + b) and a fixed beta. Only a tune_mixing stage
        # unfreezes `tuned`, which shifts both.
        self.published = nn.Parameter(torch.zeros(2))
        self.tuned = nn.Parameter(torch.zeros(5, 2), requires_grad=False)

    def prepare(self, resources: "Resources") -> Arrays:
        extras = super().prepare(resources)
        learned = learn_pieces(resources.train.words[:200_000], self.pieces) if self.pieces else []
        rows = resources.seen_words[0].rows if self.retrieval.words else np.empty(0, np.int32)
        size = self.retrieval.index_words if len(rows) >= self.retrieval.least_index else 0
        outside = self.reader.width if self.transformer else 0
        return extras | {
            "pieces": pack_strings(learned),
            "index_rows": rows[:size],
            "outside": np.array([outside]),
        }

    def bind(self, table: Table, extras: Arrays) -> None:
        super().bind(table, extras)
        self.form.bind(self.alphabet, unpack_strings(extras["pieces"]))
        self.register_buffer("index", torch.zeros(len(extras["index_rows"]), table.width))
        if self.context_settings is not None:
            outside = int(extras["outside"][0])
            self.context = ContextEncoder(table.width, **self.context_settings, outside=outside)  # type: ignore[arg-type]

    @cached_property
    def reader(self) -> TransformerReader:
        return TransformerReader(self.pipeline, str(self.transformer))

    def move(self, device: torch.device) -> None:
        super().move(device)
        if self.transformer:
            self.reader.move(device)

    def sentences(self, query: Query) -> Sentences | None:
        if not (self.uses_context and query.contexts):
            return None
        contexts = [each[:MAX_CONTEXTS] for each in query.contexts]
        found = Sentences(*context_rows(self.table, contexts))
        if not self.transformer:
            return found
        words = [word for word, each in zip(query.words, contexts, strict=True) for _ in each]
        return found._replace(
            states=self.reader.read(words, [c for each in contexts for c in each])
        )

    def inputs(self, query: Query) -> tuple[object, ...]:
        return query.words, self.sentences(query), query.own_rows

    def forward(
        self, words: list[str], sentences: Sentences | None, own_rows: Ints | None
    ) -> Tensor:
        if sentences is None:
            return self.read_form(words)
        return self.mix(self.parts(words, sentences, own_rows))

    def read_form(self, words: list[str]) -> Tensor:
        """The decoding strategy."""
        vectors = self.form(self.tensor(self.form.encode(words))).float()
        return normalize(vectors) if isinstance(self.form, PositionalForm) else self._sized(vectors)

    def _sized(self, vectors: Tensor) -> Tensor:
        """Bring vectors of about 1 a dimension to about length 1."""
        return normalize(vectors, dim=-1) if self.unit_parts else vectors / self.table.width**0.5

    def read_contexts(self, sentences: Sentences) -> tuple[Tensor, Tensor]:
        """Return each word's context vector (Eq. 6), and its count of usable sentences."""
        windows, counts, states = sentences
        usable = (windows >= 0).any(axis=1)
        owners = np.repeat(np.arange(len(counts)), counts)[usable]
        counts = np.bincount(owners, minlength=len(counts))
        vectors = self.index.new_zeros(len(counts), self.table.width)
        if len(owners):
            # A sentence that several words share, as in one Doc, is read once.
            keys = windows[usable] if states is None else np.arange(len(owners))[:, None]
            _, first, repeats = np.unique(keys, axis=0, return_index=True, return_inverse=True)
            layout = np.full((len(counts), counts.max()), -1)
            layout[np.arange(counts.max()) < counts[:, None]] = repeats.ravel()
            windows = windows[usable][first]
            made = self.context(
                self.embed_rows(windows),
                self.tensor(windows >= 0),
                self.tensor(layout[counts > 0]),
                None if states is None else self.tensor(states[usable][first]),
            )
            vectors[self.tensor(counts > 0)] = self._sized(made.float())
        return vectors, self.tensor(counts).float()

    def parts(self, words: list[str], sentences: Sentences, own_rows: Ints | None) -> Parts:
        context, counts = self.read_contexts(sentences)
        similar = self._similar(context, own_rows) if len(self.index) else torch.zeros_like(context)
        return Parts(self.read_form(words), context, similar, counts)

    def _similar(self, context: Tensor, own_rows: Ints | None) -> Tensor:
        """Eq. 5. A known word never retrieves itself."""
        rows, cosines = self.extras["index_rows"], (normalize(context) @ self.index.T).float()
        if own_rows is not None:
            cosines = cosines.masked_fill(self.tensor(own_rows[:, None] == rows), -1e4)
        cosines, nearest = cosines.topk(min(self.retrieval.words, len(rows)))
        vectors = self._sized(self.embed_rows(rows[nearest.cpu().numpy()]))
        mean = (cosines.softmax(-1)[..., None] * vectors).sum(1)
        return normalize(mean) if self.unit_parts else mean

    def mix(self, parts: Parts) -> Tensor:
        """Eq. 7."""
        return normalize((self._shares(parts)[..., None] * torch.stack(parts[:3], 1)).sum(1))

    def _shares(self, parts: Parts) -> Tensor:
        """With no sentence, two terms of Eq. 7 are undefined, and the form stands alone."""
        form, context, _, counts = parts
        shared = self.tensor(self.table.direction)
        signals = [
            torch.ones_like(counts),
            counts.clamp(min=1).log(),
            3 * (form * context).sum(-1),
            3 * (form * shared).sum(-1),
            3 * (context * shared).sum(-1),
        ]
        shifts = (torch.stack(signals, -1).detach() @ self.tuned).float()
        alpha = (self.published[0] * counts + self.published[1] + shifts[:, 0]).sigmoid()[:, None]
        start = torch.tensor(self.retrieval.beta if len(self.index) else 0.0).logit().item()
        similar = (1 - alpha) * (start + shifts[:, 1:]).sigmoid()
        shares = torch.cat([1 - alpha - similar, alpha, similar], -1)
        if (limit := self.retrieval.limit) is not None:
            excess = (similar - limit * alpha).relu() / (1 + limit)
            shares = shares + excess * shares.new_tensor([0, 1, -1])
        return torch.where(counts[:, None] > 0, shares, shares.new_tensor([1, 0, 0]))

    @torch.no_grad()
    def explain_in(self, word: str, contexts: Sequence[Context]) -> list[Evidence]:
        sentences = self.sentences(Query([word], [contexts]))
        if sentences is None or not contexts:
            return self.explain(word)
        form, context, similar = self._shares(self.parts([word], sentences, None))[0].tolist()
        read = [
            Evidence("sentences", "context", context),
            Evidence("known words", "similar", similar),
        ]
        return [item.times(form) for item in self.explain(word)] + read

    def explain(self, word: str) -> list[Evidence]:
        if not isinstance(self.form, PositionalForm):
            return super().explain(word)
        pieces = self.form.pieces(word)
        return [Evidence(text, "wordpiece", 1 / len(pieces)) for _, text in pieces]
