"""Things to try in each lab, with their model answers."""

SIGMOID_BY_HAND = {
    "Move w₀ alone, then w₁ alone. What does each do to the curve?": (
        "w₀ sets its height in the middle of the data. w₁ sets how steep it is, and its sign "
        "says whether the curve rises or falls."
    ),
    "Make the log-likelihood as high as you can. How close can you get to the MLE?": (
        "For the flights the best weights are w₀ = −1.1 and w₁ = −1.6, with log-likelihood −10.16."
    ),
    "Make the curve as steep as it goes. Which cases does it now get badly wrong?": (
        "Those on the wrong side of the step, such as the warm flights with distress. Each gets "
        "a probability near 0, whose log is hugely negative."
    ),
}

ASCENT = {
    "Go from 0 steps to 10, one at a time. Why do the steps shrink?": (
        "Each step is the rate times the slope, and the hill flattens towards its top."
    ),
    "Choose Timid, then Reckless. What goes wrong with each?": (
        "Timid heads the right way, but is still short after 30 steps. Reckless overshoots the "
        "top, and bounces from side to side."
    ),
    "Choose Good, and click the contours to start somewhere else. Where do you end up?": (
        "At the same top, if there is an MLE. This hill has no other summit to get stuck on."
    ),
}
