"""Generated typing and spelling errors."""

import re
import string
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

VOWELS = "aeiouy"
#: Consonants that can spell one sound, in languages written in the Latin alphabet.
SOUND_ALIKES = ("ckq", "csz", "sx", "gj", "fv", "dt", "bp", "mn")

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_PLACES = {key: (x + y / 2, y) for y, row in enumerate(_KEYBOARD) for x, key in enumerate(row)}
NEARBY_KEYS = {
    key: "".join(
        other
        for other, (x2, y2) in _PLACES.items()
        if other != key and abs(x - x2) <= 1 and abs(y - y2) <= 1
    )
    for key, (x, y) in _PLACES.items()
}

# Within a group, people write any one spelling for another.
_RESPELLINGS = [
    group.split()
    for group in (
        "f ph", "c k ck", "s c sc", "s z", "g j", "x cs ks", "ti si ci sh", "ee ea ie ei",
        "o ou oa ow", "u oo ou", "a ai ay", "i y", "er ur ir or", "le el al", "ous us",
        "w wh", "r rh", "t th", "c ch", "qu q", "m n", "d t",
    )
]  # fmt: skip

#: What a scanner reads, and what was printed. Each side has one or two letters.
MISREADINGS = (
    ("rn", "m"), ("m", "rn"), ("m", "in"), ("in", "m"), ("ni", "m"), ("m", "ni"), ("nn", "m"),
    ("cl", "d"), ("d", "cl"), ("vv", "w"), ("li", "h"), ("h", "li"), ("ri", "n"), ("ii", "u"),
    ("u", "ll"), ("l", "i"),
)  # fmt: skip
#: The letters that a digit or a sign may stand for.
LOOKALIKES = {
    "0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "7": "t", "8": "b", "9": "g",
    "@": "a", "$": "s", "!": "i",
}  # fmt: skip

Edit = Callable[[str, Random], str]


def _place(word: str, rng: Random, pattern: str = ".") -> int | None:
    """Pick where to make an edit. People seldom get the first letter wrong."""
    places = [match.start() for match in re.finditer(pattern, word)]
    if not places:
        return None
    return rng.choices(places, [1 if place else 0.2 for place in places])[0]


def _rewrite(pattern: str, span: int, new: Callable[[str, Random], str]) -> Edit:
    """Make an edit that rewrites `span` letters from a match of the pattern."""

    def edit(word: str, rng: Random) -> str:
        at = _place(word, rng, pattern)
        if at is None:
            return word
        return word[:at] + new(word[at : at + span], rng) + word[at + span :]

    return edit


def _nearby(letter: str, rng: Random) -> str:
    return rng.choice(NEARBY_KEYS.get(letter.lower(), string.ascii_lowercase))


def _respell(word: str, rng: Random) -> str:
    options = [(old, group) for group in _RESPELLINGS for old in group if old in word]
    if not options:
        return word
    old, group = rng.choice(options)
    new = rng.choice([spelling for spelling in group if spelling != old])
    return _rewrite(old, len(old), lambda *_: new)(word, rng)


def _echo(word: str, rng: Random) -> str:
    """Type one of the word's own letters too early, or again."""
    at = rng.randrange(len(word))
    to = min(max(at + rng.choice((-2, -1, 2, 3)), 1), len(word))
    return word[:to] + word[at].lower() + word[to:]


_VOWEL = f"[{VOWELS}]"
_EDITS: dict[Edit, float] = {
    _rewrite(".", 1, lambda *_: ""): 18,
    _rewrite(_VOWEL, 1, lambda *_: ""): 6,
    _rewrite(r"(.)\1", 1, lambda *_: ""): 22,
    _rewrite(".(?=.)", 2, lambda pair, _: pair[::-1]): 13,
    _rewrite(f"[^{VOWELS}]", 1, lambda old, _: old + old.lower()): 8,
    _rewrite(_VOWEL, 1, lambda _, rng: rng.choice("aaeeiiou")): 20,
    _rewrite(".", 1, lambda old, rng: old + rng.choice("aeeiiou")): 6,
    _rewrite(".", 1, _nearby): 5,
    _rewrite(".", 1, lambda old, rng: old + _nearby(old, rng)): 3,
    _rewrite(".", 1, lambda _, rng: rng.choice(string.ascii_lowercase)): 4,
    _rewrite(".", 1, lambda old, rng: old + rng.choice(string.ascii_lowercase)): 4,
    _rewrite(".", 1, lambda old, rng: old + old.lower() * rng.randint(2, 6)): 1,
    _rewrite(".(?=..)", 3, lambda three, _: three[::-1]): 1,
    _rewrite(".(?=.)", 2, lambda *_: ""): 1.5,
    _respell: 10,
    _echo: 5,
}


def misspell(word: str, rng: Random) -> str:
    """Make one to three slips of the finger or of spelling, as people do."""
    wrong = word
    for _ in range(rng.choices((1, 2, 3), (75, 22, 3))[0]):
        before = wrong
        while wrong in (before, word) or not wrong:
            wrong = rng.choices(list(_EDITS), list(_EDITS.values()))[0](before, rng)
    return wrong


def random_edit(word: str, rng: Random, letters: Sequence[str] = string.ascii_lowercase) -> str:
    """Delete, insert, replace or swap one letter, all equally likely anywhere."""
    wrong = word
    while wrong == word or not wrong:
        at, letter = rng.randrange(len(word)), rng.choice(letters)
        new, span = rng.choice((("", 1), (letter, 0), (letter, 1), (word[at : at + 2][::-1], 2)))
        wrong = word[:at] + new + word[at + span :]
    return wrong


_SLIPS = (
    _rewrite(".(?=.)", 2, lambda pair, _: pair[::-1]),
    _rewrite(".", 1, lambda *_: ""),
    _rewrite(".", 1, lambda old, rng: old + rng.choice(string.ascii_lowercase)),
    _rewrite(".", 1, _nearby),
)


def one_slip(word: str, rng: Random) -> str:
    """Make one of LOVE's augmentations: swap, delete, insert, or hit a nearby key."""
    return rng.choice(_SLIPS)(word, rng) or word


def misread(word: str, rng: Random) -> str:
    """Make one of a scanner's errors, if the word has letters that allow one."""
    options = [pair for pair in (*MISREADINGS, ("c", "e"), ("b", "h")) if pair[1] in word]
    if not options:
        return word
    read, printed = rng.choice(options)
    at = rng.choice([match.start() for match in re.finditer(printed, word)])
    return word[:at] + read + word[at + len(printed) :]


def with_digits(word: str, rng: Random) -> str:
    """Write digits and signs for some of the letters that they look like."""
    signs = rng.sample([*"01345" * 2, *LOOKALIKES], rng.randint(2, 8))
    swaps = {rng.choice(LOOKALIKES[sign]): sign for sign in signs}
    return "".join(swaps.get(char, char) if rng.random() < 0.9 else char for char in word)


def stretched(word: str, rng: Random) -> str:
    """Repeat a vowel or the last letter, as in "sooo" and "helppp"."""
    at = rng.choice(
        [match.start() for match in re.finditer(f"{_VOWEL}|.$", word)] + [len(word) - 1]
    )
    return word[: at + 1] + word[at].lower() * rng.randint(2, 6) + word[at + 1 :]


def without_accents(word: str) -> str:
    parts = unicodedata.normalize("NFD", word)
    return "".join(char for char in parts if not unicodedata.combining(char))


def letters_of(words: Sequence[str]) -> list[str]:
    """List the small letters that a language's words use."""
    counts = Counter(char for word in words for char in word.lower() if char.isalpha())
    return sorted(char for char, count in counts.items() if 2000 * count > counts.total())


def nonce_word(rng: Random) -> str:
    """Make up a word that can be pronounced."""
    syllables = (
        rng.choice("bdfghklmnprstvz") + rng.choice("aeiou") for _ in range(rng.randint(2, 4))
    )
    return "".join(syllables) + rng.choice("klmnprst")


def spliced_word(words: Sequence[str], rng: Random) -> str:
    """Join the start of one frequent word to the end of another.

    Unlike a `nonce_word`, it cannot be told from a real word by its letters.
    """
    first, second = (words[rng.randrange(min(len(words), 50_000))] for _ in range(2))
    return (first[: rng.randint(2, 4)] + second[-rng.randint(2, 4) :]).lower()


def add_typos(words: list[str], rate: float, rng: Random) -> list[str]:
    """Make one random edit in a share of the alphabetic words of 4 or more letters."""
    return [
        random_edit(word, rng)
        if len(word) >= 4 and word.isalpha() and rng.random() < rate
        else word
        for word in words
    ]
