"""Read coin tosses as people type or paste them."""

import re
from difflib import get_close_matches

from lecturekit.text.writing import quoted

MAX_TOSSES = 5_000_000
MAX_CHARACTERS = 10 * MAX_TOSSES

_SEPARATORS = str.maketrans(dict.fromkeys(",;{}[]()\"'“”‘’\ufeff\u200b", " "))
_TOSSES = re.compile(r"(?:heads?|tails?|[ht])++|[01]++")
_SIDES = ("heads", "tails", "head", "tail")
_COLUMN_NAME = re.compile(r"\b(toss|flip|throw|result|outcome|coin|side|trial|header)(e?s)?\b")
_KEY = re.compile(
    r"\b(h(eads?)? ?(/|or|and) ?t(ails?)?|1 ?(/|or) ?0|0 ?(/|or) ?1"
    r"|(h(eads?)?|[1]) ?= ?(heads?|h|1)|(t(ails?)?|0) ?= ?(tails?|t|0))\b"
)
_REVERSED_KEY = re.compile(r"\b(1 ?= ?t(ails?)?|t(ails?)? ?= ?1|0 ?= ?h(eads?)?|h(eads?)? ?= ?0)\b")
_USE_COUNTS = "For totals, use the Heads and Tails count boxes, or Tosses.from_counts."


def read_tosses(text: str) -> tuple[str, str]:
    """Return the tosses as a string of H and T, and the heading that stood above them.

    >>> read_tosses("Result\\nheads\\n\\nTails\\n")
    ('HT', 'Result')
    """
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"The text is too long: the limit is {MAX_TOSSES:,} tosses. {_USE_COUNTS}")
    lines = text.splitlines()
    start = _first_data_line(lines)
    heading = " ".join(" ".join(lines[:start]).split())
    body = " ".join(lines[start:]).translate(_SEPARATORS).lower()
    entries = body.split()
    kinds = set(entries)
    refused = {entry for entry in kinds if not _TOSSES.fullmatch(entry)}
    if not refused and (heading or len(entries) > 1):
        refused = _possible_counts(kinds)
    if refused:
        raise _refusal(lines, start, refused)
    sequence = "".join(entries)
    for spelling, letter in zip((*_SIDES, "1", "0"), "HTHTHT", strict=True):
        sequence = sequence.replace(spelling, letter)
    if len(sequence) > MAX_TOSSES:
        raise ValueError(f"That is over the limit of {MAX_TOSSES:,} tosses. {_USE_COUNTS}")
    return sequence.upper(), heading


def _entries(line: str) -> list[str]:
    return line.translate(_SEPARATORS).split()


def _first_data_line(lines: list[str]) -> int:
    """Pass over a title, a column header, or one of each, if data follows."""
    filled = (index for index, line in enumerate(lines) if _entries(line))
    first, second, third = (next(filled, None) for _ in range(3))
    if first is None or second is None:
        return 0
    start = 0
    if _is_heading(lines[first]):
        start = second
        if third is not None and _is_heading(lines[second]) and _names_column(lines[second]):
            return third
        first, second = second, third
    if not start:
        _refuse_side_over_letters(lines, first)
    if second is not None and _names_side_over_digits(lines, first):
        return second
    return start


def _names_column(line: str) -> bool:
    return bool(_COLUMN_NAME.search(line.lower()) or _KEY.search(line.lower()))


def _names_side_over_digits(lines: list[str], index: int) -> bool:
    """Whether the line is "Heads" over 1s and 0s. Any other sides there are refused."""
    names = [entry.lower() for entry in _entries(lines[index][:100])]
    if not set(names) <= {*_SIDES, "h", "t"}:
        return False
    if not "".join(_entries(" ".join(lines[index + 1 :]))).isdigit():
        return False
    if names not in (["heads"], ["head"]):
        raise ValueError(
            f"Line {index + 1}: {quoted(lines[index].strip())} may be a header over numbers. "
            f"Paste one column of tosses, with 1 for heads and 0 for tails. {_USE_COUNTS}"
        )
    return True


def _refuse_side_over_letters(lines: list[str], index: int) -> None:
    """A lone "Heads" over a column of H and T may be its header or its first toss."""
    if set(_entries(lines[index][:100].lower())) <= set(_SIDES):
        rest = "".join(_entries(" ".join(lines[index + 1 :]))).lower()
        if len(rest) >= 3 and not rest.strip("ht"):
            raise ValueError(
                f"Line {index + 1}: {quoted(lines[index].strip())} could be a header or a toss. "
                "Delete it if it is a header, or write it as H or T like the rest."
            )


def _is_heading(line: str) -> bool:
    """Whether a line is words about the tosses, and not tosses with a slip among them."""
    if len(line) > 300 or _REVERSED_KEY.search(line.lower()):
        return False
    rest, keys = _KEY.subn(" ", line.lower())
    cells = [_entries(cell) for cell in re.split(r"[,;:\t]", rest)]
    if any(cell and all(map(_TOSSES.fullmatch, cell)) for cell in cells):
        return False
    tokens = re.findall(r"[^\W_]+", re.sub(r"\d+([-/.:]\d+)+|['’][st]\b", " ", rest))
    tosses = [token for token in tokens if _TOSSES.fullmatch(token)]
    words = [token for token in tokens if _is_word(token)]
    if any(token not in _SIDES and token.isalpha() for token in tosses):
        return False
    return len(words) + keys >= max(1, len(tosses))


def _is_word(token: str) -> bool:
    letters = re.sub(r"\d+$", "", token)
    if _COLUMN_NAME.fullmatch(letters):
        return True
    return (
        len(letters) >= 3
        and letters.isalpha()
        and sum(map(letters.count, "ht")) <= len(letters) / 2
        and not letters.startswith(("heads", "tails"))
        and not get_close_matches(letters, _SIDES, cutoff=0.7)
    )


def _possible_counts(kinds: set[str]) -> set[str]:
    """Entries such as 10 and 11, unless a neighbour such as 0110 shows them to be tosses."""
    runs = {entry for entry in kinds if entry.isdigit() and len(entry) > 1}
    return set() if any(run[0] == "0" or len(run) > 3 for run in runs) else runs


def _refusal(lines: list[str], start: int, refused: set[str]) -> ValueError:
    line_number, entry = next(
        (index, entry)
        for index, line in enumerate(lines[start:], start + 1)
        for entry in _entries(line)
        if entry.lower() in refused
    )
    problem = (
        f"looks like a count, not a toss. {_USE_COUNTS}"
        if entry.isdigit()
        else "is not a toss. Write H or T, heads or tails, or 1 (heads) or 0 (tails)."
    )
    return ValueError(f"Line {line_number}: {quoted(entry)} {problem}")
