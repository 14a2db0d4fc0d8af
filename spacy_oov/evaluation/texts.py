"""Measures on whole texts: does imputing help, or harm, where users compare `doc.vector`?"""

import re
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from ..geometry import unit
from ..types import Floats
from .serving import serving
from .task import Scores, TaskInputs
from .words import cosines

_TWEETS, _SAME = 2000, 0.98
_HEADINGS, _SYNONYMS = 6000, 2000
_MENTION, _LINK = re.compile(r"@\w+"), re.compile(r"https?://\S+")

TextPairs = Sequence[tuple[str, str]]


def resend(tweets: Sequence[str]) -> TextPairs:
    """Pair tweets with themselves, their mentions and links swapped for the corpus's others."""
    rng, pairs = Random(0), []
    pools = {
        kind: [m for tweet in tweets for m in kind.findall(tweet)] for kind in (_MENTION, _LINK)
    }
    having = [tweet for tweet in dict.fromkeys(tweets) if any(kind.search(tweet) for kind in pools)]
    for tweet in rng.sample(having, min(_TWEETS, len(having))):
        other = _MENTION.sub(lambda _: rng.choice(pools[_MENTION]), tweet)
        pairs.append((tweet, _LINK.sub(lambda _: rng.choice(pools[_LINK]), other)))
    return pairs


def resent_tweets(pairs: TextPairs, given: TaskInputs) -> Scores:
    first, second = (_doc_vectors(texts, given) for texts in zip(*pairs, strict=True))
    return {"% recognised": 100 * float(np.mean(cosines(first, second) >= _SAME))}


def draw_synonyms(synonyms: Mapping[str, Sequence[str]]) -> tuple[list[str], list[tuple[str, int]]]:
    """Return some headings, and a synonym of some of them with its heading's place."""
    rng = Random(0)
    headings = rng.sample(list(synonyms), min(_HEADINGS, len(synonyms)))
    asked = [(rng.choice(synonyms[name]), i) for i, name in enumerate(headings) if synonyms[name]]
    return headings, asked[:_SYNONYMS]


def synonym_search(
    headings: Sequence[str], asked: Sequence[tuple[str, int]], given: TaskInputs
) -> Scores:
    terms, right = zip(*asked, strict=True)
    scores = unit(_doc_vectors(terms, given)) @ unit(_doc_vectors(headings, given)).T
    found = (scores.argmax(axis=1) == right) & scores.any(axis=1)
    return {"% found": 100 * float(found.mean())}


def _doc_vectors(texts: Sequence[str], given: TaskInputs) -> Floats:
    with serving(given, feed_models=False) as oov:
        return np.array([doc.vector for doc in oov.pipe(map(given.nlp.make_doc, texts))])
