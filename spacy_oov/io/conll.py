"""Reads named entities in the CoNLL layout: a token a line, its tag last."""

import re
from pathlib import Path
from typing import NamedTuple

from spacy.training.iob_utils import iob_to_biluo

from ..errors import DataError
from .files import bad_line, hold_lines

_TAG = re.compile(r"O|[BI]-.+")


class Tagged(NamedTuple):
    words: list[str]
    #: BILUO tags.
    entities: list[str]
    #: The second column, if there are more than two: CoNLL-2003's parts of speech.
    pos: list[str]


def read_conll(path: Path) -> list[Tagged]:
    """Read sentences tagged in IOB1 or IOB2."""
    sentences: list[list[list[str]]] = [[]]
    for number, line in hold_lines(path):
        fields = [field for field in re.split(r"[ \t]", line) if field]
        if not line.strip() or fields[0] == "-DOCSTART-":
            sentences.append([])
        elif len(fields) > 1 and _TAG.fullmatch(fields[-1]):
            sentences[-1].append(fields)
        elif not line.startswith("#"):
            raise bad_line(path, number, line, "a token, then a tag such as O, B-PER or I-PER")
    if not any(sentences):
        raise DataError(f"{path} has no tagged tokens. Expected one token and its tag a line.")
    return [
        Tagged(
            [fields[0] for fields in rows],
            iob_to_biluo([fields[-1] for fields in rows]),
            [fields[1] for fields in rows if len(fields) > 2],
        )
        for rows in sentences
        if rows
    ]
