"""Scores named entities with spaCy's scorer."""

from collections.abc import Sequence

from spacy.scorer import get_ner_prf
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.iob_utils import biluo_to_iob
from spacy.vocab import Vocab

from ..io.conll import Tagged


def tagged_doc(vocab: Vocab, words: list[str], biluo: list[str]) -> Doc:
    return Doc(vocab, words=words, ents=list(biluo_to_iob(biluo)))


def entity_f1(gold: Sequence[Tagged], predicted: Sequence[list[str]]) -> float:
    """Return the F1, times 100, of BILUO tags, counting only whole entities."""
    vocab = Vocab()
    examples = [
        Example(tagged_doc(vocab, item.words, tags), tagged_doc(vocab, item.words, item.entities))
        for item, tags in zip(gold, predicted, strict=True)
    ]
    return 100 * float(get_ner_prf(examples)["ents_f"] or 0)
