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
    ): (
        "True and false positives are equally common when 0.98p = 0.03(1 − p). So 1.01p = "
        "0.03, and the prevalence p is 3/101, or about 0.03."
    ),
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
        "No: you end at 0.0054, below the 0.008 that you began with. The pair has "
        "probability 0.98 × 0.02 = 0.0196 if you are ill, and 0.03 × 0.97 = 0.0291 if you "
        "are healthy, so it favours health."
    ),
    "With the rarest illness, how many positives make it more likely than not?": (
        "Three. At a prevalence of 0.0001, two positives leave you at 0.096, and the third "
        "takes you to 0.78."
    ),
}
