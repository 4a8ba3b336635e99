"""Things to try in each lab, with their model answers."""

SET_EVIDENCE = {
    "Let John call, and then Mary too. How much does each add?": (
        "John alone lifts a burglary from 0.001 to 0.016, as he often calls by mistake. Mary "
        "lifts it to 0.28."
    ),
    "Choose Both call. Then say that there was an earthquake.": (
        "The burglary falls to 0.003. The earthquake explains the alarm, so no burglar is needed."
    ),
    (
        "Choose Both call, and raise P(burglary) to 0.01. Is a burglary now more likely than not?"
    ): "Yes, at 0.8. The same two calls mean far more in a street with ten times the burglaries.",
    "Reset, and say that the alarm rang. Does John's call now change anything?": (
        "No. He is linked to the rest only through the alarm, and you know that already."
    ),
}

RIVAL_GRAPHS = {
    "Choose A few cases, and shuffle several times. Is there a clear winner?": (
        "No. The leader changes from one shuffle to the next, and seldom has much over a half."
    ),
    "Press Play. Which rivals drop out first?": (
        "For Berkeley, the two that leave out the department. They fit badly. The one with both "
        "parents fits well, and loses only slowly, by its Occam factor."
    ),
    "Choose All. Does shuffling change the verdict?": (
        "No, only the way there. The evidence depends on the counts, and not on their order."
    ),
}
