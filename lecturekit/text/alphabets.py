"""The alphabets in which people write tosses, and what a heading says about them."""

import re
from difflib import get_close_matches

LETTERS, DIGITS = "H and T", "1 and 0"
SIDES = ("heads", "tails", "head", "tail")
_PATTERNS = {
    LETTERS: re.compile(r"(?:heads?|tails?|[ht])++"),
    DIGITS: re.compile(r"[01]++"),
    "yes and no": re.compile(r"yes|no|y|n"),
    "TRUE and FALSE": re.compile(r"true|false"),
}
_HEADS = ("heads", "head", "true", "yes", "h", "y", "1")
_TAILS = ("tails", "tail", "false", "no", "t", "n", "0")
_SPELLING = re.compile("|".join(sorted(_HEADS + _TAILS, key=len, reverse=True)))

_ABOUT_TOSSES = re.compile(
    r"(?<![a-z])(toss|flip|throw|result|outcome|coin|side|trial|head|tail)(e?s|ed)?(?![a-z])"
)
_H, _T, _YES, _NO = "h(eads?)?", "t(ails?)?", "(1|yes|true)", "(0|no|false)"
_OR, _IS = r" ?(/|or|and) ?", r" ?(=|:|for|if|is|means) ?"
# "Heads or tails", "1/0", "1 = heads" and the like, which agree with how we read.
_USUAL_KEY = re.compile(
    rf"\b({_H}{_OR}{_T}|{_T}{_OR}{_H}|{_YES}{_OR}{_NO}|{_NO}{_OR}{_YES}|y/n"
    rf"|({_H}|{_YES}){_IS}({_H}|{_YES})|({_T}|{_NO}){_IS}({_T}|{_NO}))\b"
)


def alphabet_of(entry: str) -> str | None:
    lowered = entry.lower()
    return next((name for name, pattern in _PATTERNS.items() if pattern.fullmatch(lowered)), None)


def as_letters(entry: str) -> str:
    """
    >>> as_letters("headsT"), as_letters("FALSE"), as_letters("110")
    ('HT', 'T', 'HHT')
    """
    return "".join("H" if word in _HEADS else "T" for word in _SPELLING.findall(entry.lower()))


def without_key(heading: str) -> str:
    return _USUAL_KEY.sub(" ", heading.lower())


def is_about_tosses(heading: str) -> bool:
    return bool(_ABOUT_TOSSES.search(heading.lower()) or _USUAL_KEY.search(heading.lower()))


def names_a_result(heading: str) -> bool:
    """More than `is_about_tosses`: a column headed "Coin" may only say which coin."""
    return bool(re.search(rf"head|tail|result|outcome|\b{_H}{_OR}{_T}\b", heading.lower()))


def may_count_tails(heading: str) -> bool:
    """Whether a 1 or a yes under this heading could stand for tails."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading).lower()  # as in isTails and is_tails
    heads_first, tails_first, zero_first = (
        re.search(rf"\b{first}{_OR}{second}\b", spaced)
        for first, second in ((_H, _T), (_T, _H), (_NO, _YES))
    )
    rest = without_key(spaced)
    words = set(re.findall(r"[a-z]+|\d+", rest))
    denies_heads = words & {"h", "head", "heads"} and words & {"0", "not", "false"}
    names_tails = "t" in words or re.search(r"(?<!de)(?<!re)tail", rest)
    return bool(names_tails or denies_heads or tails_first or (heads_first and zero_first))


def could_be_heading(text: str, alphabet: str) -> bool:
    """Whether a line is words about tosses in this alphabet, and not a slip such as "Haeds"."""
    if without_key(text) != text.lower():
        return True
    words = re.findall(r"[^\W\d_]+", text.lower())
    return any(_is_word(word, alphabet) for word in words)


def _is_word(word: str, alphabet: str) -> bool:
    if _ABOUT_TOSSES.fullmatch(word) and word not in SIDES:
        return True
    if len(word) < 3 and word.isascii():
        return False
    if alphabet == DIGITS:
        return True
    spelt_out = SIDES if alphabet == LETTERS else ("yes", "true", "false")
    if alphabet == LETTERS and word.count("h") + word.count("t") > len(word) / 2:
        return False
    jumbled = sorted(word) in map(sorted, spelt_out)
    return not (jumbled or get_close_matches(word, spelt_out, cutoff=0.7))
