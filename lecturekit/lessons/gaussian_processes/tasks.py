"""Things to try in each lab, with their model answers."""

PRIOR_CURVES = {
    "Press Play, and watch the bold curve. What does the length control?": (
        "How quickly it bends. A curve has room for a new bump every few lengths, so a very "
        "long length leaves it almost level."
    ),
    "Does the length change the band? Does the signal sd?": (
        "Only the signal sd does. Each height by itself has sd τ. The length says how the "
        "heights are linked."
    ),
}

PINCH_THE_BAND = {
    "Add a point on the right. How far does its influence reach?": (
        "About two lengths to each side. Beyond that the band is as wide as the prior's."
    ),
    (
        "Take it away, and add one at the same x but another height. Is the band's width different?"
    ): "No. The variance depends on where the points are, and not on their heights.",
    "Choose Noisy. Does the curve still go through the points?": (
        "No. It takes much of each height for noise, and stays nearer the mean. The band no "
        "longer pinches shut."
    ),
}

CHOOSE_LENGTH = {
    "Choose Shortest. The curve is close to the points, so why is the evidence low?": (
        "The evidence scores forecasts, and not the final fit. With so short a length, a point "
        "says little about the next, so each forecast is vague."
    ),
    "Make the length long. What goes wrong?": (
        "The curve is too stiff to follow the data, and the band does not know it. Confident "
        "misses cost far more than vague forecasts."
    ),
    "Choose Best. Is it the curve that you would have drawn?": (
        "For the helmet the best length is 5 ms. It follows the dip and the rebound, and "
        "ignores the scatter."
    ),
}
