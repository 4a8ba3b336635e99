"""Things to try in each lab, with their model answers."""

RIDGE = {
    "Raise the degree to 14. Compare the MLE with the MAP.": (
        "The MLE bends to follow the noise, and does far worse on the held-out points. The MAP "
        "stays smooth, since such bends need large weights."
    ),
    "Choose Loose, then Tight prior. What does the MAP curve become?": (
        "Under a loose prior it starts to swing like the MLE. Under a tight one its weights go to "
        "0, which "
        "leaves a level line at the mean of y."
    ),
    "Find the τ with the least held-out error. How much does the degree matter then?": (
        "Very little, once it is high enough to follow the true curve. The prior keeps the "
        "extra weights small."
    ),
}

POSTERIOR_CURVES = {
    "Choose One point, then add points one at a time. Where do the curves agree?": (
        "Near the points seen so far. Away from them only the prior holds the curves, and they "
        "fan out."
    ),
    "Choose All points. Where is the band still wide? Click there to add a point.": (
        "Beyond the ends of the data. A new point pinches the band at its own x, but never to "
        "less than the noise."
    ),
    (
        "Reset, choose All points, and set the degree to 1. The band is narrow. Does it hold "
        "95% of the points?"
    ): (
        "No: only 9 of the lesson's 15. The band allows for doubt about which line is "
        "right, but not "
        "for the truth being no line."
    ),
}


SIGMOID_WITH_PRIOR = {
    "Widen the prior. Do the weights ever settle?": (
        "Not if a boundary separates the classes. The curve heads for the step that the MLE "
        "wanted, and only the prior holds it back."
    ),
    "Choose Tight prior. What does the curve become?": (
        "Nearly level, at a half. Both weights are pulled to 0, and a score of 0 means even odds."
    ),
}
