"""Puts emoji, emoticons and other signs into words."""

import re
import unicodedata
from collections import Counter
from functools import cache

_strip_modifiers = re.compile("[\U0001f3fb-\U0001f3ff\ufe0e\ufe0f]").sub
_EYES = r"[>]?[:;=][-^o]?"
#: What each emoticon means in English, and an emoji whose name says it in other languages.
_EMOTICONS = (
    (r"[:;=]['\"]-?[(\[{]+|[)\]]+-?'[:;=]|t[_.-]+t|;[_-]+;", "crying", "😢"),
    (rf"{_EYES}[(\[{{<c]+|[)\]]+-?[:;=]|d-?:", "sad", "😞"),
    (rf"{_EYES}'?[)\]}}>3]+|[(\[]+-?[:;=]|\(?\^[_.-]*\^\)?", "smile", "🙂"),
    (rf"{_EYES}'?d+", "laughing", "😄"),
    (rf"{_EYES}[pb]+", "teasing", "😛"),
    (rf"{_EYES}[/\\s]+|o[_.]+o", "confused", "😕"),
    (rf"{_EYES}\*+", "kiss", "😘"),
    (rf"{_EYES}[o0]+", "surprised", "😲"),
    (rf"{_EYES}\|+|-[_.]+-|>[_.]+<", "annoyed", "😒"),
    (r"</3+", "heartbroken", "💔"),
    (r"(<3+)+", "love", "❤"),
)
_match_emoticon = re.compile(
    "|".join(f"(?P<{word}>{pattern})" for pattern, word, _ in _EMOTICONS), re.I
).fullmatch
_SIGNS = {word: sign for _, word, sign in _EMOTICONS}
#: A word that this many emoji's names have, as "face" does, tells none of them apart.
_GENERIC = 45
_find_words = re.compile(r"[^\W\d_]+").findall


def without_modifiers(token: str) -> str:
    """Drop skin tones, which change no emoji's meaning."""
    return token if token.isascii() else _strip_modifiers("", token)


def meaning(token: str, lang: str) -> list[str] | None:
    """Return the words that a sign stands for, or None if the token is no sign.

    The list is empty where the language has no name for it.
    """
    if (match := _match_emoticon(token)) and (word := match.lastgroup):
        return [word] if lang == "en" else meaning(_SIGNS[word], lang)
    if token.isascii() or any(map(str.isalnum, token)):
        return None
    names = _emoji_names(lang)
    whole = names.get(token.replace("\u200d", ""))
    found = [whole] if whole else [names.get(char) or _symbol_name(char, lang) for char in token]
    return list(dict.fromkeys(word for name in found for word in name))


@cache
def _emoji_names(lang: str) -> dict[str, list[str]]:
    """Return the telling words of each emoji's name in Unicode's CLDR."""
    import emoji

    if lang not in emoji.LANGUAGES:
        return {}
    emoji.config.load_language(lang)
    names = {
        plain.replace("\u200d", ""): _find_words(about[lang])
        for sign, about in emoji.EMOJI_DATA.items()
        if lang in about and (plain := without_modifiers(sign)) == sign.replace("\ufe0f", "")
    }
    uses = Counter(word for words in names.values() for word in words)
    return {
        sign: [word for word in words if uses[word] < _GENERIC] or words
        for sign, words in names.items()
    }


def _symbol_name(char: str, lang: str) -> list[str]:
    """Unicode names other pictures in English alone. Lines, blocks and letters picture nothing."""
    is_picture = 0x2600 <= ord(char) < 0x27C0 or 0x1F300 <= ord(char) < 0x1FB00
    if lang != "en" or not is_picture or unicodedata.category(char) != "So":
        return []
    words = _find_words(unicodedata.name(char, "").lower())
    return [word for word in words if word not in ("black", "white", "heavy", "symbol", "sign")]
