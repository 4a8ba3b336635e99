"""Things to try in each lab, with their model answers."""

TWO_BETS = {
    "With ten tosses, for which counts of heads does the fair coin win?": (
        "From 3 to 7. There its stake is above the 1/11 that the unknown coin puts on every count."
    ),
    "Choose The euro. Then raise the tosses to 1,000, at the same share.": (
        "At 250 tosses the fair coin leads by 2 to 1. At 1,000 its stake has drawn in towards a "
        "half, and it loses by 54 to 1."
    ),
    "Raise the prior's α and β a long way. What happens to the Bayes factor?": (
        "At 56% heads, the unknown coin first gains, as it stops betting on extreme coins. "
        "Then the factor heads for 1, as its bets become the fair coin's."
    ),
}

MESSAGE_LENGTH = {
    "Raise the degree from 0. What does each new weight cost, and what does it save?": (
        "For the cars, each costs 3 or 4 bits. The first saves 68 bits of misses, and no later "
        "one saves even 2."
    ),
    "Choose Wide prior. Which part of the message grows?": (
        "The weights. Each must now be picked out of a far wider range, so every extra degree "
        "costs more."
    ),
    "Choose Narrow prior. Is a narrower prior always cheaper?": (
        "No. The slope that the data need is then so improbable that the whole message is "
        "longer. For the cars, degree 2 now wins, as extra weights have become cheap."
    ),
}
