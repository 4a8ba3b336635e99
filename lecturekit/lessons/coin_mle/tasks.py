"""Things to try in each lab, with their model answers."""

LIKELIHOOD = {
    "Drag θ slowly to the right. Where does the curve stop rising?": (
        "At the share of heads: for 4 heads in 10 tosses, at 0.4. Further right the heads get "
        "more probable, but the tails lose more than the heads gain."
    ),
    "Why is it zero at both ends?": (
        "A coin with θ = 0 never gives a head, and one with θ = 1 never gives a tail. Neither "
        "can give data that hold both."
    ),
    "Set the view to “whole curve”, and add some heads. Which way does the peak move?": (
        "To the right. It stays at the share of heads, which each new head raises."
    ),
    "Set the view to “log”. Does the peak move?": (
        "No. The log keeps bigger things bigger, so the highest point stays the highest."
    ),
}

MLE_SCATTER = {
    "With 10 tosses, how often is the MLE off by 0.2 or more?": (
        "About 1 time in 3. Add up the bars at 0.2 and below, and at 0.6 and above."
    ),
    "Raise the number of tosses. How many make the pile half as wide, and a tenth as wide?": (
        "Four times the tosses, 40, halves it. A hundred times the tosses makes it a tenth as wide."
    ),
    "Move the true θ towards 1. What happens to the scatter?": (
        "It shrinks, and at 1 it is gone. A coin that nearly always lands heads gives nearly "
        "the same count every time."
    ),
}
