"""Things to try in each lab, with their model answers."""

CROWD = {
    "You are one of the blue squares. Which side of the line are you likely to be on?": (
        "The healthy side. Of the 38 people who test positive, 30 are healthy."
    ),
    (
        "Make the sensitivity perfect. Reset, and make the specificity perfect instead. Which "
        "helps more?"
    ): (
        "The specificity. Perfect sensitivity only lifts P(ill | +) from 0.209 to 0.212. "
        "Perfect specificity removes every false positive, and lifts it to 1."
    ),
}

PREVALENCE = {
    (
        "At what prevalence is a positive result as likely to be right as wrong? Drag the dot, "
        "or type a value."
    ): ("At 3/101, which is about 0.03. There the true and the false positives are equally many."),
    "Choose With symptoms. The test has not changed. Why has its meaning?": (
        "The people have changed. One in five of them is ill, so the true positives now "
        "outnumber the false ones, and P(ill | +) is 0.89."
    ),
    "Reset, press Pin, and raise the specificity to 0.995. Which way does the curve move?": (
        "To the left. With a sixth of the false positives, the same confidence comes at about a "
        "sixth of the prevalence."
    ),
}

REPEATED_TESTS = {
    "How many positives take you past 99%?": (
        "Three. The probability goes from 0.21 to 0.90 to 0.996."
    ),
    "Does a negative cancel a positive exactly?": (
        "No: you end at 0.0054, below the 0.008 that you began with. This test gives the ill a "
        "negative more rarely than it gives the healthy a positive, so a negative says more."
    ),
    "With the rarest illness, how many positives make it more likely than not?": (
        "Three. At a prevalence of 0.0001, two positives leave you at 0.096, and the third "
        "takes you to 0.78."
    ),
}
