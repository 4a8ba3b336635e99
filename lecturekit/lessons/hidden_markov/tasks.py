"""Things to try in each lab, with their model answers."""

SWAPPED_COIN = {
    "Find the run of heads. Which curve notices it first?": (
        "The smoothed one, which can see the rest of the run coming. The filtered one lags "
        "behind, and at the last toss the two agree."
    ),
    "Choose Never, and then At random. What happens to the smoothed belief?": (
        "With no swaps it is level: one coin made every toss, as in lesson 5. At 0.5 the last "
        "coin says nothing about the next, so each toss is judged alone."
    ),
    "Choose Seldom, and add many heads. How sure can the filter get?": (
        "About 0.88. The coin may have been swapped just before the last toss, and one head "
        "cannot rule that out."
    ),
}

REESTIMATION = {
    "Press Play. Does the log-likelihood ever fall?": (
        "No. For the geyser it pauses near the level of one state, and then climbs to −126.7 as "
        "the two states part."
    ),
    "Choose Last round, and try new starts. Is A always the same state?": (
        "No. The same two states come out, under either name. Nothing in the data says which is A."
    ),
    "Set the start to sticky, where each state tends to last. Then try twins.": (
        "For the geyser, both stall at −193.8, no better than one state. The sticky states "
        "drift to the same chance of a long eruption, and then it no longer matters which "
        "one you are in. Twins can never part."
    ),
}
