"""Things to try in each lab, with their model answers."""

EXPLORER = {
    "poisson": {
        "Match the dots to the bars by eye. Is that where the log-likelihood peaks?": (
            "Very nearly. The likelihood is high when the model gives most probability to the "
            "counts that came up most."
        ),
        "Make θ small. Which counts does the model now find most surprising?": (
            "The largest. A count x brings the term x log θ, which plunges as θ nears 0."
        ),
    },
    "exponential": {
        "Raise θ. Which waits become more probable, and which less?": (
            "Short waits gain, and long ones lose. The area stays 1, so a curve that starts "
            "higher must fall faster."
        ),
        (
            "Choose MLE, and work out 1/θ. What is that number?"
        ): "The mean wait. For the aircraft it is 108 hours.",
    },
    "gaussian": {
        (
            "Slide the bell across the data. What shape is the log-likelihood?"
        ): "A parabola, because each term is minus a square.",
        "Choose MLE. Where is the bell centred?": "On the mean of the data.",
    },
    "uniform": {
        "Lower θ slowly. Why does the log-likelihood rise?": (
            "The area must stay 1, so a narrower box is taller. Every value inside it gets a "
            "higher density."
        ),
        "Keep going. What happens, and why?": (
            "Once θ is below the largest value, that value is impossible. One factor of 0 makes "
            "the whole likelihood 0."
        ),
    },
}

BELL_BY_HAND = {
    "Set σ to anything, and find the best μ. Does it depend on σ?": (
        "No. It is always the mean of the data, which is why the contours are symmetric from "
        "left to right."
    ),
    (
        "Put μ far to one side, and find the best σ. Does it depend on μ?"
    ): "Yes. A bell in the wrong place must be wide to reach the data.",
    "Choose MLE. Which costs more, halving σ or doubling it?": (
        "Halving it. A narrow bell calls the outer values all but impossible, while a wide "
        "one is only a little low everywhere."
    ),
}

RATE_POSTERIOR = {
    "Go from no periods to all of them. What happens to the posterior?": (
        "It starts as the prior, and then narrows around the MLE. Its width falls roughly as "
        "1/√n, just as for the coin."
    ),
    "Choose Sure and wrong. For the horse kicks, how much of the prior is left after all 200?": (
        "A fifth. This prior is worth 50 periods, so it has the weight 50/(50 + 200)."
    ),
}
