"""Things to try in each lab, with their model answers."""

PRIOR_SHAPE = {
    "Raise α alone, then β alone. Which way does each push?": (
        "α pushes the belief towards θ = 1, which is heads. β pushes it towards 0."
    ),
    "Raise both. How tall can you make the curve?": (
        "About 36 with these sliders, and without limit beyond them. The area stays 1, so a "
        "narrower curve must be taller."
    ),
    "Take both below 1. What sort of coin do you now expect?": (
        "A trick coin. The belief piles up at both ends: you think that it nearly always lands "
        "one way, but do not know which."
    ),
}

PRIOR_STRENGTH = {
    (
        "A pin lands point up about 30% of the time. Less than 20% or more than 40% would "
        "surprise you. Find a prior that says so."
    ): (
        "Centre 0.3 and strength 80, which is Beta(24, 56). Its middle 95% runs from 0.21 to 0.40."
    ),
    "Keep the centre, and lower the strength to 5. Is the peak still at the centre?": (
        "No, it has moved towards 0. The centre is where the curve balances, and its long "
        "stretch to "
        "the right holds that away from the peak."
    ),
}

POSTERIOR = {
    "Choose Flat. Where is the MAP, compared with the MLE?": (
        "In the same place. A flat prior multiplies every θ by the same number, so the "
        "posterior has the likelihood's shape."
    ),
    "Choose Near fair. Which curve does the posterior follow now?": (
        "The prior. It is worth 98 imaginary tosses, against the lesson's ten real ones."
    ),
    "Press Pin, then type 40 heads and 60 tails. What changed?": (
        "The posterior is narrower, and has moved halfway to the MLE. The real tosses now weigh "
        "about as much as the imaginary ones."
    ),
    "Press Reset and Clear, then Heads five times. Compare the MLE with the MAP.": (
        "The MLE is 1, and rules out tails. The MAP is 6/7, because Beta(2, 2) adds one "
        "imaginary toss to each side."
    ),
}


CREDIBLE_INTERVAL = {
    "Go from 50% to 99%. What does being surer cost you?": (
        "Precision. To be surer that θ is inside, you must name a wider range."
    ),
    (
        "Choose 95%. Type 4 heads and 6 tails, and then 400 and 600. How much narrower does it get?"
    ): (
        "From about 0.5 wide to about 0.06. The width falls roughly as 1/√n, like the MLE's "
        "scatter in lesson 1."
    ),
}
