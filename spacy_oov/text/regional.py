"""British spellings, which a dictionary of American English lacks."""

import re
from collections.abc import Callable
from functools import partial


def _rule(pattern: str, new: str, after: str = "") -> Callable[[str], str]:
    """after (str): What must come before. A search is only fast if it starts with plain letters."""
    fits = re.compile(f"(?:{after})$", re.MULTILINE).search

    def replace(found: re.Match[str]) -> str:
        at = found.start()
        return found.expand(new) if fits(found.string, max(at - 12, 0), at) else found[0]

    return partial(re.compile(pattern, re.MULTILINE).sub, replace)


_OUR = (
    "arb|^ard|^arm|behavi|cand|clam|col|demean|enam|endeav|fav|ferv|flav|^glam|harb|hon|^hum"
    "|^(be)?lab|neighb|od|parl|ranc|^rig|rum|sav|savi|splend|succ|tum|^val|^vap|^vig"
)
_RE = (
    "calib|cent|fib|goit|^(milli|centi|deci|kilo|micro|nano)?(lit|met)|louv|(^|lack)lust|meag|^mit"
    "|^och|sab|scept|sepulch|somb|^spect|theat"
)
_LL = (
    r"[^\n][bcdnrsv]e|jewe|fue|due|grue|dia|tria|equa|signa|tota|riva|marsha|spira|[pm]eda"
    "|penci|stenci|initia"
)
_ISE = r"\w\w\w[iy](?<![nprt]si)(?<!resi)"
_has_british_letters = re.compile("[iy]s[aei]|ou|r[ei]|ll|[ao]e|sce|lph|nce|mme").search
_RULES = (
    _rule(r"z(?=(e[sdr]?|ers|ing(ly)?|ation(s|al|ally)?|abl[ey]|ance)$)", "s", _ISE),
    _rule(r"or(?=(s|ed|ings?|ers?|abl[ey]|it(es?|ism)|ful|less|hoods?|ly|ists?|y)?$)", "our", _OUR),
    _rule(r"er(?=(s|board|glass|pieces?|folds?|goers?)?$)", "re", _RE),
    _rule(r"er(ed|ing)$", r"r\1", "cent|^mit"),
    _rule(r"l(?=(ed|ing|ers?|ors?|ery)$)", "ll", f"(?:{_LL})(?<!^ce)"),
    _rule(r"emi(?=(as?|c)$)", "aemi", "an|k|[ar]c|yc|x|^ur|lipid|ol|isch|septic|nat?r|kal"),
    _rule(r"hem(?=o|at|ang)", "haem", "^"),
    _rule(r"esthe", "aesthe", "an|syn|kin|par|dys"),
    _rule(r"eo(?=[lnzcgb]\w\w)", "aeo", "pal|^arch"),
    _rule(r"ped(?=i(a|c$|cs$)|oph)", "paed", "ortho|cyclo|^"),
    _rule(r"gynec", "gynaec"),
    _rule(r"fec(?=al|es)", "faec", "^"),
    _rule(r"rrhea", "rrhoea"),
    _rule(r"pnea", "pnoea"),
    _rule(r"\ne(?=str[ou][gs]|sophag|dema)", r"\noe"),
    _rule(r"fet(?=us|al$)", "foet", "^"),
    _rule(r"homeo(?=path|sta)", "homoeo"),
    _rule(r"skept", "scept"),
    _rule(r"sulf", "sulph"),
    _rule(r"mol(?=d[^ao]|d$|t(s|ed|ing)?$)", "moul", "^|^s"),
    _rule(r"ense(?=(s|less)?$)", "ence", "def|off|pret|lic"),
    _rule(r"gram(?=s?$)", "gramme", "kilo|milli|pro"),
    _rule(r"maneuver(?=s?$)", "manoeuvre"),
    _rule(r"maneuver", "manoeuvr"),
)  # fmt: skip


def british(text: str) -> str:
    """Respell lower-case American words, one to a line. A few of the results are no words."""
    text = f"\n{text}"
    for rule in _RULES:
        text = rule(text)
    return text[1:]


def is_british_for(word: str, american: str) -> bool:
    return bool(_has_british_letters(word)) and british(american) == word
