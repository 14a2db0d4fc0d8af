"""Feeds imputed vectors to a pipeline's own trained components, under typos."""

from collections.abc import Sequence
from random import Random
from statistics import mean

from spacy.tokens import Doc, Token

from ..errors import ConfigError
from ..io.conll import Tagged
from ..pipeline.component import OOVVectors
from ..text.noise import add_typos
from .entities import entity_f1
from .serving import serving
from .task import Scores, TaskInputs

SENTENCES, TYPO_RATE, DRAWS = 1200, 0.3, 3
_KINDS = {"PERSON": "PER", "GPE": "LOC", "LOC": "LOC", "ORG": "ORG", "PER": "PER"}


def stock_pipeline(sentences: Sequence[Tagged], given: TaskInputs) -> Scores:
    """Score the NER, tagger and parser on clean text and on three draws of typos.

    CoNLL-2003 has no trees, so the parser is scored against its own parse of the
    clean text, made with no imputation.
    """
    nlp = given.nlp
    if not {"ner", "tagger", "parser"} <= set(nlp.pipe_names):
        raise ConfigError("This task needs a pipeline with ner, tagger and parser: en_core_web_lg.")
    gold = [
        item._replace(entities=[tag if tag[2:] in _KINDS else "O" for tag in item.entities])
        for item in Random(0).sample(sentences, min(SENTENCES, len(sentences)))
    ]

    def run(texts: list[list[str]]) -> list[Doc]:
        return list(nlp.pipe((Doc(nlp.vocab, words=words) for words in texts), disable=own))

    def measure(docs: list[Doc]) -> dict[str, float]:
        tags = [
            pair
            for doc, item in zip(docs, gold, strict=True)
            for pair in zip(doc, item.pos, strict=False)
        ]
        arcs = [pair for both in zip(docs, plain, strict=True) for pair in zip(*both, strict=True)]
        return {
            "NER": entity_f1(gold, [[_biluo(token) for token in doc] for doc in docs]),
            "tagger": 100 * sum(token.tag_ == tag for token, tag in tags) / max(len(tags), 1),
            "parser": 100.0 * mean((a.head.i, a.dep) == (b.head.i, b.dep) for a, b in arcs),
        }

    own = [name for name, pipe in nlp.pipeline if isinstance(pipe, OOVVectors)]
    texts = [item.words for item in gold]
    plain = run(texts)
    with serving(given, feed_models=True):
        clean = measure(run(texts))
        noisy = [
            measure(run([add_typos(words, TYPO_RATE, rng) for words in texts]))
            for rng in map(Random, range(DRAWS))
        ]
    scores: Scores = {}
    for name, score in clean.items():
        scores |= {f"{name}, clean": score, f"{name}, typos": mean(each[name] for each in noisy)}
    return scores


def _biluo(token: Token) -> str:
    if token.ent_type_ not in _KINDS:
        return "O"
    goes_on = token.i + 1 < len(token.doc) and token.nbor().ent_iob_ == "I"
    place = ("UB" if token.ent_iob_ == "B" else "LI")[goes_on]
    return f"{place}-{_KINDS[token.ent_type_]}"
