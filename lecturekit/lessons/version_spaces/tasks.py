"""Things to try in each lab, with their model answers."""

VERSION_SPACE = {
    ("Add the examples one at a time. Which bars vanish?"): (
        "Those of the rules that get the new example wrong. They never come back."
    ),
    ("What happens to the others?"): (
        "They all grow alike. The survivors share the probability equally."
    ),
    (
        "S marks the narrowest surviving rule, and G the broadest. Which moves after a winning "
        "card, and which after a losing one?"
    ): (
        "A winning card widens S, and may knock out a rule of G. A losing card narrows G, and "
        "never moves S."
    ),
}

NOISY_LABELS = {
    ("With ε = 0.1, which rules lead? Can the data tell which label was wrong?"): (
        "The rules with the fewest mistakes lead. In the lesson's game two rules make one each, "
        "on different cards, so the data cannot tell."
    ),
    ("Slide ε to 0, and then to 0.5. Explain both."): (
        "At 0 a single mistake rules a rule out, so none may be left. At 0.5 a label is a coin "
        "toss and says nothing, so the posterior is the prior."
    ),
    (
        "Choose Cautious: one card, no noise, and each extra card that a rule accepts halves "
        "its prior. Which algorithm agrees with the MAP?"
    ): ("Find-S. Among the rules that fit, this prior favours the narrowest."),
}
