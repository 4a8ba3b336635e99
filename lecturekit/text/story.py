"""Other words for a coin, its tosses and their two outcomes."""

import re
from dataclasses import dataclass, fields
from typing import TypeAlias

Noun: TypeAlias = str | tuple[str, str]
_COIN_WORDS = re.compile(r"\b(?:(a) )?(head|tail|toss|coin)(e?s)?\b", re.IGNORECASE)


@dataclass(frozen=True)
class Story:
    """Each word is a noun in the singular, or a pair if its plural is irregular.

    >>> adverts = Story(head="click", tail="miss", toss="visit", coin="advert")
    >>> adverts.tell("Tosses of a coin: 1 head, 3 tails.")
    'Visits of an advert: 1 click, 3 misses.'
    """

    head: Noun = "head"
    tail: Noun = "tail"
    toss: Noun = "toss"
    coin: Noun = "coin"

    def __post_init__(self) -> None:
        for each in fields(self):
            noun = getattr(self, each.name)
            forms = noun if isinstance(noun, tuple) and len(noun) == 2 else [noun]
            if not all(isinstance(form, str) and form.strip() for form in forms):
                raise TypeError(
                    f"{each.name} must be a word such as 'click', or a pair such as "
                    f"('child', 'children'), not {noun!r}."
                )

    def tell(self, text: str) -> str:
        return _COIN_WORDS.sub(self._in_our_words, text)

    def _in_our_words(self, match: re.Match[str]) -> str:
        article, word, plural = match.groups()
        noun = getattr(self, word.lower())
        one, many = (noun.strip(), _plural(noun.strip())) if isinstance(noun, str) else noun
        new = many if plural else one
        if word[0].isupper():
            new = new[0].upper() + new[1:]
        return f"{article}{'n' * (new[0].lower() in 'aeio')} {new}" if article else new


def _plural(noun: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", noun):
        return f"{noun}es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + "s"


COIN = Story()
