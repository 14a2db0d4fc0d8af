"""Hands a long list of words to the compiled loops a few at a time."""

from collections.abc import Sequence

from ...types import Answers, Ask, Contexts

#: Few enough for their features to stay in cache.
CHUNK = 256


def in_chunks(answer: Ask, words: Sequence[str], contexts: Contexts | None, width: int) -> Answers:
    if len(words) <= CHUNK:
        return answer(words, contexts)
    answers = Answers.empty(len(words), width)
    for start in range(0, len(words), CHUNK):
        some = slice(start, start + CHUNK)
        made = answer(words[some], contexts and contexts[some])
        answers.vectors[some], answers.confidence[some], answers.corrections[some] = made
    return answers
