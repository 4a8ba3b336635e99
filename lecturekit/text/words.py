"""Split a text into words."""

import re
import unicodedata
from functools import cache


def words(text: str) -> list[str]:
    """The runs of letters, with any vowel signs and accents, in lower case.

    >>> words("Call me Ishmael--he’s here!")
    ['call', 'me', 'ishmael', 'he', 's', 'here']
    >>> words("İstanbul किताब")
    ['istanbul', 'किताब']
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not a {type(text).__name__}.")
    # The lower case of İ is i with a second dot, and a soft hyphen only marks a place to break.
    plain = unicodedata.normalize("NFKC", text).replace("İ", "i").replace("\xad", "")
    return _word_pattern().findall(plain.lower())


@cache
def _word_pattern() -> re.Pattern[str]:
    """To `re`, a combining mark is no letter, though many scripts write their vowels with them."""
    characters = map(chr, range(0x20000))  # the planes that hold living scripts
    marks = "".join(each for each in characters if unicodedata.category(each)[0] == "M")
    letter, joiner = r"[^\W\d_]", "[\u200c\u200d]"
    may_be_mark = r"(?=[^\0-\xff])"  # this spares most words a search of the long list
    return re.compile(f"{letter}+(?:{may_be_mark}(?:[{marks}]+{letter}*|{joiner}{letter}+))*")
