"""Things to try in each lab, with their model answers."""

WALK = {
    "Go through the first ten steps. What does the chain do when it refuses?": (
        "It stays, and writes the same value down again. Those repeats are what pile the draws "
        "up where the posterior is high."
    ),
    "Press Play. Does the pile fill the curve?": (
        "Yes, more and more closely. The chain was never told the curve's area, only ratios of "
        "its heights."
    ),
    "Choose Small, and go to 100 steps. Then choose Large. What is wrong with each?": (
        "The first accepts most proposals, but has hardly left its start. The second "
        "refuses nearly all, and stands still for long stretches."
    ),
}

RISK_BAND = {
    "Choose A few draws, and try new chains. What does the band do, and why?": (
        "It jumps from chain to chain, and is usually too narrow, because a few draws "
        "seldom reach the rare values."
    ),
    "Choose Many, and drag the line. Where is the risk least certain?": (
        "For the flights, between about 50 and 65 °F, where the curve is steep and the flights "
        "are few. Further left, nearly every curve has reached the top."
    ),
    "Could the weight w₁ be 0, so that x does not matter?": (
        "For the flights, hardly: nearly every draw is below 0."
    ),
}

TWO_PEAKS = {
    "Widen the gap. When do the chains stop crossing?": (
        "Crossings get rare at a gap of about 8, and have all but stopped by 10. Each chain "
        "then gives its own peak all the probability."
    ),
    "Choose Far apart. Would the first chain alone have warned you?": (
        "No. It accepts a healthy share, and its pile is a smooth bell. Only the second chain "
        "shows the fault."
    ),
    "Find a step size that mends it.": (
        "One about as large as the gap, which can jump the valley. But you could choose it only "
        "because you knew of the other peak."
    ),
}
