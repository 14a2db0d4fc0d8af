"""HTML that was left in a text, and that a tokenizer has cut into pieces."""

import re

_ENTITIES = "amp|[lg]t|quot|nbsp"
_TAGS = "[abiup]|em|strong|span|div|[bh]r|li|[uo]l|t[drh]|h[1-6]|img|font|su[bp]|code|pre"
#: The signs of which a text with markup has at least one.
SIGNS = "<>&"
_is_name = re.compile(f"{_TAGS}|{_ENTITIES}", re.I).fullmatch
_strip = re.compile(
    rf"^/({_TAGS})$|^\w{{0,10}}>|</\w{{1,10}}>?|<\w{{1,10}}/?>|<({_TAGS})$|&({_ENTITIES})\b;?|^({_ENTITIES});"
).sub


def without_markup(token: str) -> str:
    """Take off the pieces of tags and entities that are stuck to a token, as in Kyiv</b."""
    return _strip("", token)


def is_markup(before: str, token: str, after: str) -> bool:
    """Whether a token is the name of a tag or entity, as in <b> and &amp;, and not a word."""
    return bool(_is_name(token)) and (before in ("<", "</", "&") or after in (">", ";"))
