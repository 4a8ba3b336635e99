"""Things to try in each lab, with their model answers."""

LINE_BY_HAND = {
    (
        "Lift and tilt the line to make the log-likelihood as high as you can. What is the SSE "
        "doing meanwhile?"
    ): (
        "It falls whenever the log-likelihood rises. The readout shows why: the SSE is the only "
        "term that depends on the line."
    ),
    "Press Least squares. How close were you?": (
        "Compare your SSE with the new one. No line can beat it, so none has a higher likelihood."
    ),
    "Change σ, and try to find a better line.": (
        "You cannot. σ changes the log-likelihood of every line, but not their order."
    ),
    "Now leave the line alone. Which σ gives the highest log-likelihood?": (
        "The size of a typical residual, √(SSE/n). Narrower bells miss the points, and wider "
        "ones are low everywhere."
    ),
}

OUTLIER = {
    "Drag the last point far up, and then far down. Which line follows it?": (
        "The least squares line. It moves in proportion to the point, without limit."
    ),
    "When does the other line stop caring?": (
        "It may follow for a short way, and then it stops. After that it depends on which "
        "side a point is "
        "on, and not on how far away it is."
    ),
    "Now drag a point in the middle. Does the least squares line still tilt?": (
        "Hardly: it rises or falls as a whole. Only a point far from the mean of x has much "
        "pull on the slope."
    ),
}
