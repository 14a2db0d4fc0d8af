"""Tells the tokens that are no words: links, addresses, mentions, hashes and ids."""

import re
from itertools import groupby

#: Few words have this many consonants in a row.
CONSONANTS = 5
_DOMAINS = "com|org|net|edu|gov|info|io|co|ly|me|tv|be|gl|de|fr|ru|uk|cn|jp|br|nl|au|ca|eu|us"
_FILES = "html?|php|aspx?|jpe?g|png|gif|pdf|exe|dll|zip|txt|xml|css|js"
_is_address = re.compile(
    rf"""
    ://|^www\.|^(htt?p?s?:?/*|www)(\u2026|\.\.\.)$|^(https?|mailto):  # a link, even if cut short
    |\w\.({_DOMAINS}|{_FILES})(?![\w'])|\w\.[a-z]{{2,4}}/\w
    |^\W*@\w|\w@[\w-]+\.\w|^/?[ur]/\w{{3}}                            # a mention or an address
    |^(~|\.\.?|[a-z]:)?[/\\][\w.-]+[/\\]|^[a-z]:\\                    # a path
    |^\d+(\.\d+){{3}}(:\d+)?$|^[0-9a-f]{{2}}(:[0-9a-f]{{2}}){{5}}$    # a network address
    """,
    re.VERBOSE,
).search
_is_id = re.compile(
    r"""
    ^\W?(?!(19|20)\d\d[01]\d[0-3]\d$)(?!\d+000$)\d{7,}$  # no date, and no round number
    |[a-z][-_#]?\d{6}|\d{6}[a-z]
    |^0x[0-9a-f]{4,}$|^\#[0-9a-f]{6}$|[0-9a-f]{8}-[0-9a-f]{4}
    |^(?=.*\d.*[a-f].*\d|.*[a-f].*\d.*[a-f].*\d)[0-9a-f]{7,}$
    """,
    re.VERBOSE,
).search
#: Letters in one case, with the odd digit that looks like one.
_has_digits_for_letters = re.compile(r"(?!.*\d{3})([A-Z]?[a-z013457]+|[A-Z013457]+)").fullmatch
_RANDOM_LENGTH, _RANDOM_RUNS = 9, 6


def is_nonword(token: str) -> bool:
    """token (str): In its plain form. One of letters alone is never a non-word by its shape."""
    lower = token.lower()
    return bool(_is_address(lower) or _is_id(lower)) or _is_random(token)


def _is_random(token: str) -> bool:
    """Whether digits, capitals and small letters alternate as they do in keys and hashes."""
    if len(token) < _RANDOM_LENGTH or not token.isascii() or not any(map(str.isdigit, token)):
        return False
    chars = [char for char in token if char.isalnum()]
    if len(chars) < 0.85 * len(token):
        return False  # a chemical's name, a formula or a time
    runs = len(list(groupby(chars, lambda char: (char.isdigit(), char.isupper()))))
    is_leet = _has_digits_for_letters(token) and 2 * sum(map(str.isdigit, token)) <= len(token)
    return runs >= _RANDOM_RUNS and 2.5 * runs >= len(chars) and not is_leet
