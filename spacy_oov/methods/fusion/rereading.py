"""`fusion-transformer`: fitted `fusion`, revised by a pretrained transformer's reading."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from spacy.language import Language

from ...geometry import centre, unit
from ...table import Table
from ...types import Answers, Context, Contexts, Evidence, Floats, Imputed, State
from ..neural.transformer import TransformerReader
from .context import has_topic, reads_context
from .experts import SURE
from .imputer import Fusion


def worth_reading(words: Sequence[str], contexts: Contexts, made: Answers) -> list[int]:
    """List the words that have a sentence, and are no number, no typo and no plain variant."""
    return [
        i
        for i, (word, own, sure) in enumerate(zip(words, contexts, made.confidence, strict=True))
        if word
        and reads_context(word)
        and has_topic(own[:1])
        and sure < SURE
        and not made.corrections[i]
    ]


def map_inputs(
    reader: TransformerReader, direction: Floats, words: Sequence[str], contexts: Contexts,
    made: Answers, at: list[int],
) -> Floats:  # fmt: skip
    """Return for some words the expected unit vector so far, their states in a sentence, and 1."""
    expected = unit(centre(made.vectors[at], direction)) * made.confidence[at, None]
    states = reader.read([words[i] for i in at], [contexts[i][0] for i in at])
    return np.hstack([expected, states[:, : reader.width // 2], np.ones((len(at), 1), np.float32)])


class Rereading:
    """weights (Floats): A linear map from `map_inputs` to what the expected vector lacks.
    transformer (str): The pretrained model that is added to a pipeline that has none.
    """

    uses_context = True
    _nlp: Language

    def __init__(self, fusion: Fusion, weights: Floats, transformer: str) -> None:
        self.fusion, self.weights, self.transformer = fusion, weights, transformer
        self.speller, self.weighs_variants = fusion.speller, fusion.weighs_variants

    @classmethod
    def from_state(cls, table: Table, state: State) -> "Rereading":
        weights = state.arrays["rereading"]
        return cls(Fusion.from_state(table, state), weights, state.settings["transformer"])

    def to_state(self) -> State:
        arrays, settings, _ = self.fusion.to_state()
        return State(
            arrays | {"rereading": self.weights}, settings | {"transformer": self.transformer}
        )

    def link(self, nlp: Language) -> None:
        self._nlp = nlp

    @cached_property
    def _reader(self) -> TransformerReader:
        return TransformerReader(self._nlp, self.transformer)

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        made = self.fusion.answer(words, contexts, force=force)
        self._revise(words, contexts, made)
        return Imputed(made.vectors, made.confidence)

    def answer(
        self, words: Sequence[str], contexts: Contexts | None = None, wholly: bool = False
    ) -> Answers:
        made = self.fusion.answer(words, contexts, wholly)
        self._revise(words, contexts, made)
        return made

    def _revise(self, words: Sequence[str], contexts: Contexts | None, made: Answers) -> float:
        """Turn vectors in place, keeping their lengths and shared parts.

        RETURNS (float): How far the last has moved, against the length of its expected vector.
        """
        if not (contexts and (at := worth_reading(words, contexts, made))):
            return 0.0
        direction, drafts = self.fusion.index.direction, made.vectors[at]
        inputs = map_inputs(self._reader, direction, words, contexts, made, at)
        change, own = inputs @ self.weights, centre(drafts, direction)
        turned = unit(centre(inputs[:, : len(direction)] + change, direction))
        lengths, own_share = (np.linalg.norm(v, axis=1)[:, None] for v in (drafts, own))
        made.vectors[at] += lengths * (own_share * turned - own)
        return float(np.linalg.norm(change[-1]) / max(float(made.confidence[at[-1]]), 0.01))

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        moved = self._revise([word], [contexts], self.fusion.answer([word], [contexts]))
        return [*self.fusion.explain(word, contexts), Evidence(word, "transformer", moved)]
