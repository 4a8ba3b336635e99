from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lecturekit as lk
from lecturekit.text.tosses import read_tosses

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


FORM = (
    '"Timestamp","Your name","Do you agree to take part?","What did your coin show?"\r\n'
    '"2027/01/04 9:01:10","Hopper, T","Yes","Heads"\r\n'
    '"2027/01/04 9:01:12","H","Yes","Tails"\r\n'
    '"2027/01/04 9:01:15","No name","No",""\r\n'
    '"2027/01/04 9:01:19","two\r\nlines; and more","Yes","Tails"\r\n'
    '"2027/01/04 9:01:21","Ngozi","Yes","Heads"\r\n'
)


@pytest.mark.parametrize(
    ("text", "sequence", "note"),
    [
        (FORM, "HTTH", "the column “What did your coin show?”"),
        ("Coin class\n\n" + FORM, "HTTH", "the column “What did your coin show?”"),
        ("Group,Result\n1,H\n1,T\n1,T\n1,T", "HTTT", "“Result”"),
        ("toss,is_heads\nH,1\nT,0\nT,0", "HTT", "“toss”"),
        ("Time\tAgree?\tDid you get heads?\n9:01\tyes\tno\n9:02\tyes\tYes", "TH", "get heads?”"),
        ("Name;Heads\nAda;TRUE\nBo;FALSE\nCy;FALSE", "HTT", "“Heads”"),
        (",toss\n0,1\n1,0\n2,0", "HTT", "“toss”"),
        ('"","coin"\n"1","H"\n"2","T"\n"3","T"', "HTT", "“coin”"),
        ("Toss,Result\n1,1\n2,0\n3,0", "HTT", "“Result”"),
        ("Name,Heads or tails?,Heads so far\nAda,H,1\nBo,T,1\nCy,T,1", "HTT", "“Heads or tails?”"),
        ("1\t1\n2\t0\n3\t0", "HTT", "column 2"),
        ("0    H\n1    T\n2    T", "HTT", "column 2"),
        ("1. heads\n2. tails\n3. tails", "HTT", "column 2"),
        ("Ada H\nBo T\nCy T", "HTT", "column 2"),
        ("Name,Tosses\nAda,HHT\nBo,TTH", "HHTTTH", "“Tosses”"),
        ('[1] "H" "T" "T"\n[4] "H"', "HTTH", ""),
        (" [1] 1 0 0\n[10] 1", "HTTH", ""),
        ("[1] TRUE FALSE FALSE", "HTT", ""),
        ("[1. 0. 0.]", "HTT", ""),
        ("1.0\n0.0\n0.0", "HTT", ""),
        ("Ergebnis\n1,00\n0,00\n1,00\n1,00", "HTHH", "“Ergebnis”"),
        ("Number of heads\n1\n0\n0", "HTT", "“Number of heads”"),
        ("Result (1 for heads)\n1\n0\n0", "HTT", "Result"),
        ("yes, No, n, Y", "HTTH", ""),
        ("1,0,0\n0,1,1", "HTTTHH", ""),
        ("Monday,,\nH,T,T\nT,H,", "HTTTH", "“Monday”"),
        ('"","x"\n"1",1\n"2",0\n"3",0', "HTT", "“x”"),
        ("[1] H T T\nLevels: H T", "HTT", ""),
        (repr(pd.Series(list("HTTHHT"), name="toss")), "HTTHHT", "column 2"),
        (repr(pd.DataFrame({"who": "Ada", "side": ["Heads", "Tails"] * 3})), "HT" * 3, "“side”"),
        ("Name,Tails or heads?\nAda,Heads\nBo,Tails", "HT", "“Tails or heads?”"),
        ("01101 00101 1", "THHTHTTHTHH", ""),
    ],
)
def test_a_table_gives_its_tosses_and_says_where_they_were(text, sequence, note):
    reading = read_tosses(text)
    assert reading.sequence == sequence
    assert note in reading.note


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[
            (f"{heading}\n1\n0\n0\n0", "1 means tails")
            for heading in (
                *("Number of tails", "Did you get tails?", "Result (1 for tails)", "isTails"),
                *("Result (0 for heads)", "n_tails", "Coin (T=1)", "Not heads", "Tails\nResult"),
            )
        ],
        *[
            (f"{heading}\n1\n0\n0\n0", "1 means tails")
            for heading in ("Heads or tails (0 or 1)", "Tails or heads?", "ntails", "H/T (0/1)")
        ],
        ("Name,Heads\nAda,Tails\nBo,Tails\nCy,Heads", "Line 1: “Heads”"),
        (",0\n0,1\n1,0\n2,0", "Line 1: “0”"),
        ("coin,value\n1,1\n1,0\n1,0", "could each be"),
        ("Name,Your own coin?,Number of heads\nAda,Yes,4\nBo,No,6", "may not be"),
        (repr(pd.DataFrame({"heads": [4, 6, 5], "left_handed": [1, 0, 0]})), "may not be"),
        ("Name\tHeads\nAda\t1\nBo\t0\nTotal\t1", "Line 4: “Total 1” looks like a total"),
        ("Name,Tails?\nAda,yes\nBo,no", "yes means tails"),
        ("1\t0\n0\t1\n0\t1", "column 1 and column 2 could each be"),
        ("1\t\n\t1\n\t1", "could each be"),
        ("1,0\n0,0\n1,0", "could each be"),
        ("1 1 0\n2 0 1\n3 0 1", "column 2 and column 3"),
        ("Guess,Result\nH,T\nT,T", "“Guess” and the column “Result”"),
        ("Name,Group\nAda,1\nBo,0", "“Group” may not be the tosses"),
        ("Heads 1\nTails 0", "its total"),
        ("Heads\t1000\nTails\t1010", "its total"),
        ("Side,Count\nHeads,42\nTails,58", "its total"),
        ("Heads: 4\nTails: 6", "Line"),
        ("1,000", "looks like a count"),
        ("Tosses 0110100101\n0101\n1111", "Line 1"),
        ("I got heads\ntails\nheads", "Line 1"),
        ("H\nT\n1\n0", "Line"),
        ("H T 1 0", "not written like"),
        ("yes\nno\nTRUE\nyes", "Line 3: “TRUE” is not written like"),
        ("yse\nno\nyes", "Line 1: “yse”"),
        ("Ada,Haeds\nBo,T\nCy,H", "Line 1: “Haeds”"),
        ("Name,Agree,Coin\nAda,yes,H\nBo,no,edge\nCy,no,T", "Line 3: “edge”"),
        ("Name,Heads\nAda,H\nBo,T\nCy,T", "Line 1: “Heads” could be a heading"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        lk.Tosses.parse(text)


@given(
    st.text("HT", min_size=4, max_size=12),
    st.sampled_from([*SPELLINGS[:5], ("Yes", "No"), ("TRUE", "FALSE")]),
    st.sampled_from(",;\t"),
    st.permutations(range(4)),
)
def test_a_forms_export_in_any_order(sequence, spelling, delimiter, order):
    rows = [["No.", "Time", "Name", "Result"]] + [
        [str(row), f"2027-01-04 9:{row:02}", f"Student {row}", spelling[toss == "T"]]
        for row, toss in enumerate(sequence)
    ]
    text = "\n".join(delimiter.join(row[place] for place in order) for row in rows)
    assert read_tosses(text) == (sequence, "Read the column “Result”.")


@given(st.text('HT10yesno,;\t\n "[].x', max_size=25))
@settings(max_examples=1000)
def test_any_text_gives_tosses_or_a_value_error(text):
    with suppress(ValueError):
        assert set(read_tosses(text).sequence) <= set("HT")


@pytest.mark.parametrize(
    "values",
    [
        ["H", "t", "tails"],
        (True, False, False),
        np.array([1.0, 0, 0]),
        pd.Series([1, 0, 0], index=[5, 1, 0]),
        pd.DataFrame({"name": ["Ada", "Bo", "Cy"], "coin": ["heads", "tails", "tails"]}),
    ],
    ids=lambda values: type(values).__name__,
)
def test_lists_arrays_and_pandas(values):
    assert lk.Tosses.parse(values).sequence == "HTT"
    assert lk.labs.likelihood(values).values["tosses"].sequence == "HTT"
