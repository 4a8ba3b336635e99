import pytest
from hypothesis import given
from hypothesis import strategies as st

import lecturekit as lk

SPELLINGS = [
    ("H", "T"),
    ("h", "t"),
    ("Heads", "TAILS"),
    ("head", "tail"),
    ("1", "0"),
    ('"H"', "'t'"),
]
HEADINGS = [
    "",
    "Toss\n",
    "\ufeffResult\r\n",
    "Trial\n",
    "Heads or tails?\n",
    "Outcome (H/T)\n",
    "H/T\n",
    "toss_1\n",
    "Tuesday's class, 2026-03-02\n\n",
    "The third hat toss\nResult\n",
    "Coin (1 = heads, 0 = tails)\n",
]


@given(
    st.text("HT", min_size=3, max_size=30),
    st.sampled_from(SPELLINGS),
    st.sampled_from([" ", ",", ", ", ";", "\t", "\n", "\r\n", "\r", "\n\n", ",,\n"]),
    st.sampled_from(["{}", "{{{}}}", "[{}]", "\n{}\n\n"]),
)
def test_any_spelling_and_separator(sequence, spelling, separator, wrapper):
    text = wrapper.format(separator.join(spelling[toss == "T"] for toss in sequence))
    assert lk.Tosses.parse(text).sequence == sequence


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize("body", ["H\nT\nT", "htt", "1\n0\n0", "headstailstails"])
def test_a_heading_is_never_counted(heading, body):
    assert lk.Tosses.parse(heading + body).sequence == "HTT"


@pytest.mark.parametrize(
    ("text", "sequence"),
    [("Heads\n1\n0\n0", "HTT"), ("heads\nH\nT", "HHT"), ("0110\n10", "THHTHT"), (" \n", "")],
)
def test_near_misses_that_are_clear(text, sequence):
    assert lk.Tosses.parse(text).sequence == sequence


@pytest.mark.parametrize(
    "first", ["Haeds", "tials", "hed", "HTX", "HHTG", "J", "O", "2", "Tailss", "heasd", "H?"]
)
def test_a_mistyped_first_row_is_no_header(first):
    with pytest.raises(ValueError, match=f"Line 1: “{first[:2]}"):
        lk.Tosses.parse(f"{first}\nH\nT")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Toss\nH\n\nedge\nT", "Line 4: “edge”"),
        ("Toss\nbanana\nH", "Line 2: “banana”"),
        ("H T oops H\nT", "Line 1: “oops”"),
        ("Monday: H T\nT", "Line 1: “Monday:”"),
        ("Results", "Line 1"),
        ("Toss (1 = tails)\n1\n0", "Line 1"),
        ("4\n6\n10", "Line 1: “4”.*count boxes"),
        ("1\n0\n10", "Line 3: “10”.*count boxes"),
        ("Heads\n10", "Line 2: “10”.*count boxes"),
        ("Heads,Tails\n1,0\n0,1", "Line 1.*count boxes"),
        ("Tails\n1\n0", "Line 1"),
        ("Heads\nH\nT\nT", "Line 1: “Heads” could be a header or a toss"),
    ],
)
def test_refuses_with_line_and_entry(text, message):
    with pytest.raises(ValueError, match=message):
        lk.Tosses.parse(text)


def test_a_million_work_and_the_limit_is_stated():
    data = lk.Tosses.parse("Toss\r\n" + "heads\r\nT\r\n" * 500_000)
    assert (data.heads, data.tails) == (500_000, 500_000)
    with pytest.raises(ValueError, match="5,000,000"):
        lk.Tosses.parse("H" * 5_000_001)


def test_running_totals_take_counts_as_one_step():
    heads, tails = lk.Tosses.from_counts(3, 2).add("HT").running_totals()
    assert (heads.tolist(), tails.tolist()) == ([0, 3, 4, 4], [0, 2, 2, 3])
