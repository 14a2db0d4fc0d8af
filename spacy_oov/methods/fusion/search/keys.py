"""The hash keys under which words are filed, and the table that files them.

Known words and queries get their keys from the same functions, so two words meet
when they share one. A bucket is one cache line of 16 slots. A slot holds an entry
in its low bits, and more of the key's hash in the rest.
"""

import numpy as np

from ....text.noise import VOWELS
from ....types import Ints
from ...jit import helper, i64
from ...lanes import lowest_bit, matcher, place
from .spelling import ACCENT, CAPITAL, DIGIT, FLAGS, HYPHEN, LENGTH, QUERY_WIDTH, UPPER, WIDE

SLOTS = 16
_in_bucket = matcher(SLOTS)

# Kinds of key.
WHOLE, NEAR, SOUND, NUMBER, GRAM, FAR, PREFIX, SUFFIX, SHAPE = range(9)
#: How many words, the most frequent, one key of each kind holds.
CAPACITY = np.array([2, 6, 3, 6, 4, 6])
MAX_KEYS = 512

#: Words that end alike, start alike or have one shape form groups.
GROUP_KINDS = (SUFFIX, PREFIX, SHAPE)
GROUPS = len(GROUP_KINDS)
GROUP_LETTERS = 3

_BASE = np.uint64(0x9E3779B97F4A7C15)
_MIXER = np.uint64(0xD6E8FEB86659FD93)
_POWERS = np.array([pow(int(_BASE), i, 2**64) for i in range(QUERY_WIDTH)], np.uint64)
_HALF = np.uint64(32)


def _sounds() -> Ints:
    """Map ASCII letters to consonant classes, and what is easily left out to 0."""
    sounds = np.arange(128)
    for group in ("ckqszx", "gj", "fv"):
        sounds[list(group.encode())] = ord(group[0])
    sounds[[*VOWELS.encode(), *b"h'.", HYPHEN]] = 0
    return sounds


_SOUNDS = _sounds()


@helper
def roll(record: Ints, rolling: Ints) -> None:
    """Hash each prefix of a word. Any span's hash then takes constant time."""
    rolling[0] = 0
    for i in range(record[LENGTH]):
        rolling[i + 1] = extend_hash(rolling[i], record[i] + 1)


@helper
def extend_hash(value: np.uint64, letter: int) -> np.uint64:
    return value * _BASE + np.uint64(letter)


@helper
def _join(value: np.uint64, rolling: Ints, start: int, end: int) -> np.uint64:
    """Append a span of the word to a hash."""
    return (value - rolling[start]) * _POWERS[end - start] + rolling[end]


@helper
def seal(value: np.uint64, kind: int) -> np.uint64:
    value = extend_hash(value, kind + 1) * _MIXER
    return (value ^ (value >> _HALF)) * _MIXER


@helper
def span_key(rolling: Ints, start: int, end: int, kind: int) -> np.uint64:
    return seal(_join(np.uint64(0), rolling, start, end), i64(kind))


@helper
def replaced_key(rolling: Ints, start: int, end: int, n: int, letters: Ints) -> np.uint64:
    """Return the key of the whole word with a span replaced by the letters that are not 0."""
    value = rolling[start]
    for letter in letters:
        value = extend_hash(value, letter + 1) if letter else value
    return seal(_join(value, rolling, end, n), i64(WHOLE))


@helper
def letters_key(record: Ints, start: int, end: int, kind: int) -> np.uint64:
    """Return the key of a few letters, of a word that has no rolling hashes."""
    value = np.uint64(0)
    for i in range(start, end):
        value = extend_hash(value, record[i] + 1)
    return seal(value, i64(kind))


@helper
def likeness_keys(record: Ints, rolling: Ints, far: bool, keys: Ints, kinds: Ints) -> int:
    """List the keys that a word shares with words spelled like it, surest first.

    As in SymSpell, words within an edit or two are equal after deleting letters.
    far (bool): Whether to delete two letters as well as one.
    RETURNS (int): The number of keys written.
    """
    n, flags = i64(record[LENGTH]), record[FLAGS]
    near = i64(NEAR)
    keys[0], kinds[0] = seal(rolling[n], near), NEAR
    count = 1
    for i in range(n if n > 1 else 0):
        if i == 0 or record[i] != record[i - 1]:
            keys[count] = seal(_join(rolling[i], rolling, i + 1, n), near)
            kinds[count] = NEAR
            count += 1

    value, last = np.uint64(0), 0
    kind = NUMBER if flags & DIGIT else SOUND
    for i in range(n):
        letter = i64(record[i])
        if kind == NUMBER:
            value = extend_hash(value, 48 if 48 <= letter <= 57 else letter)
        else:
            sound = _SOUNDS[letter] if letter < 128 else letter
            if sound != last and (sound or i == 0):
                value, last = extend_hash(value, sound), sound
            elif i == 0:
                value = extend_hash(value, i64(1))
    keys[count], kinds[count] = seal(value, kind), kind
    count += 1

    size = 2 if flags & WIDE else 5
    for i in range(n - size + 1):
        keys[count], kinds[count] = span_key(rolling, i, i + size, i64(GRAM)), GRAM
        count += 1

    if far and 6 <= n <= 16 and not flags & (DIGIT | WIDE):
        for i in range(1, n):
            for j in range(i + 1, n):
                value = _join(_join(rolling[i], rolling, i + 1, j), rolling, j + 1, n)
                keys[count], kinds[count] = seal(value, near), FAR
                count += 1
    return count


@helper
def group_key(record: Ints, group: int) -> np.uint64:
    """Return the key of a word's group of the kind GROUP_KINDS[group]."""
    n, flags, kind = i64(record[LENGTH]), record[FLAGS], GROUP_KINDS[group]
    if kind == SHAPE:
        script = record[0] >> (12 if flags & WIDE else 7)
        shape = ((flags & (ACCENT - 1) & ~(CAPITAL | UPPER)) * 1024 + script) * 16 + min(n, 8)
        return seal(np.uint64(shape), kind)
    size = min(n, 1 if flags & WIDE else GROUP_LETTERS)
    start = n - size if kind == SUFFIX else 0
    return letters_key(record, start, start + size, kind)


def evenly(keys: Ints) -> Ints:
    """Sort keys, and repeat some so that each is about at its `place`: one cache miss away."""
    keys, size = np.sort(keys), len(keys) * 5 // 4
    wanted = ((keys >> _HALF) * np.uint64(size) >> _HALF).astype(np.int64) - np.arange(len(keys))
    gaps = np.maximum.accumulate(wanted).clip(0, size - len(keys))
    return np.repeat(keys, 1 + np.diff(np.r_[0, gaps[1:], size - len(keys)])[: len(keys)])


@helper
def find_near(keys: Ints, key: np.uint64) -> int:
    """Return the place of the last of one or more sorted keys that is not past a key, or 0.

    Hashes are spread evenly, so a few guesses come close, with fewer cache misses than halving.
    """
    last, wanted = len(keys) - 1, place(key, len(keys))
    at = wanted
    for _ in range(3):
        at = min(max(at + wanted - place(keys[at], len(keys)), 0), last)
    while at < last and keys[at] < key:
        at += 1
    while at > 0 and keys[at] > key:
        at -= 1
    return at


@helper
def find_sorted(keys: Ints, key: np.uint64) -> int:
    """Return a key's place, or -1."""
    at = find_near(keys, key)
    return at if keys[at] == key else -1


@helper
def entry_bits(entries: int) -> int:
    """Return the number of bits that a slot needs for its entry."""
    bits = 8
    while entries >> bits:
        bits += 1
    return bits


@helper
def _tag(key: np.uint64, id_bits: int) -> int:
    return (i64(key >> np.uint64(12)) & (0xFFFFFFFF >> id_bits)) | 1


@helper
def insert(buckets: Ints, id_bits: int, key: np.uint64, entry: int, limit: int) -> None:
    """File an entry, unless the key has `limit` of them or its bucket is full."""
    bucket, tag = buckets[place(key, len(buckets))], _tag(key, id_bits)
    used, held = lowest_bit(_in_bucket(bucket, 0, 0)), _in_bucket(bucket, id_bits, tag)
    for _ in range(limit - 1):
        held &= held - 1
    value = tag << id_bits | entry
    if used < SLOTS and not held and bucket[max(used - 1, 0)] != value:
        bucket[used] = value


@helper
def lookup(buckets: Ints, id_bits: int, key: np.uint64, found: Ints) -> int:
    """List a key's entries. Now and then one is there by a clash of hashes."""
    bucket, count = buckets[place(key, len(buckets))], i64(0)
    slots = _in_bucket(bucket, id_bits, _tag(key, id_bits))
    while slots:
        found[count] = bucket[lowest_bit(slots)] & (1 << id_bits) - 1
        slots, count = slots & slots - 1, count + 1
    return count


@helper
def first_entry(buckets: Ints, id_bits: int, key: np.uint64) -> int:
    """Return a key's most frequent entry, or -1."""
    bucket = buckets[place(key, len(buckets))]
    slots = _in_bucket(bucket, id_bits, _tag(key, id_bits))
    return i64(bucket[lowest_bit(slots) & SLOTS - 1] & (1 << id_bits) - 1) | -i64(slots == 0)


@helper
def sort_key(record: Ints, backwards: int) -> tuple[np.uint64, np.uint64]:
    """Pack a word's first or last letters into 16 bytes that sort as the word does."""
    n = i64(record[LENGTH])
    high = low = np.uint64(0)
    free = 128
    for i in range(n):
        letter = np.uint64(record[n - 1 - i if backwards else i])
        bits = 8 if letter < 128 else 24
        if bits > free:
            break
        free -= bits
        if bits == 24:
            letter |= np.uint64(0x800000)
        if free >= 64:
            high |= letter << np.uint64(free - 64)
        else:
            low |= letter << np.uint64(free)
            if free + bits > 64:
                high |= letter >> np.uint64(64 - free)
    return high, low
