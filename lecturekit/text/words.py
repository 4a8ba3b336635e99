"""Split a text into words."""

import re
import unicodedata


def words(text: str) -> list[str]:
    """The runs of letters, in lower case.

    >>> words("Call me Ishmael--he’s here!")
    ['call', 'me', 'ishmael', 'he', 's', 'here']
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be a string, not a {type(text).__name__}.")
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).lower())
