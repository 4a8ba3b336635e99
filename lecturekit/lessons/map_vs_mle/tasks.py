"""Things to try in each lab, with their model answers."""

ONE_RUN = {
    (
        "With the Good prior, which estimate is closer in the first ten tosses? Try several new "
        "runs."
    ): (
        "Nearly always the MAP. The MLE starts at 0 or 1 and jumps about, while the prior holds "
        "the MAP near 0.7."
    ),
    "Choose Wrong. How many tosses does the MAP need to catch up?": (
        "Hundreds. The gap is about 0.05 after 200 tosses, and 0.01 after 1,000."
    ),
    "Choose Stubborn, and go to 10,000 tosses. How much of its error is left?": (
        "About a tenth. This prior is worth 998 tosses, so it still has 9% of the weight."
    ),
}

ERROR_CURVES = {
    "Where does the MAP do better? Where does it do worse?": (
        "Better in the shaded range around the prior's peak. Worse near 0 and 1, where the MLE "
        "hardly scatters and the prior only pulls the estimate away."
    ),
    "Choose Strong. How much do you gain at best, and lose at worst?": (
        "With 10 tosses, the error at θ = 0.5 falls from 0.025 to 0.0002. At either end it "
        "rises from 0 to 0.21."
    ),
    "Choose Lopsided. Where does the shaded range go?": (
        "It follows the prior's peak to the right. The prior helps only if it is roughly right."
    ),
    "Raise the number of tosses. Read the vertical scale as you go.": (
        "Both errors shrink, and the two curves close up. With plenty of data the choice hardly "
        "matters."
    ),
}
