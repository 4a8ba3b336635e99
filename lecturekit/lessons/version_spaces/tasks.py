"""Things to try in each lab, with their model answers."""

DEALER = {
    "Find the secret rule. How few cards do you need? Try a new rule.": (
        "Usually four or five, if you choose them well. A winner rules out far more than "
        "a loser does."
    ),
    "Which is the best card to ask about next?": (
        "One whose share is nearest 50%. Whatever the dealer says, about half the rules then "
        "go. A card at 0% or 100% can teach you nothing."
    ),
}

VERSION_SPACE = {
    "Add the examples one at a time. Which bars vanish?": (
        "Those of the rules that get the new example wrong. They never come back."
    ),
    "What happens to the others?": (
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
    "With ε = 0.1, which rules lead? Can the data tell which label was wrong?": (
        "The rules with the fewest mistakes lead. In the lesson's game two rules make one each, "
        "on different cards, so the data cannot tell."
    ),
    "Slide ε to 0, and then to 0.5. Explain both.": (
        "At 0 a single mistake rules a rule out, so none may be left. At 0.5 a label is a coin "
        "toss and says nothing, so the posterior is the prior."
    ),
    (
        "Choose Cautious: one card, no noise, and each extra card that a rule accepts halves "
        "its prior. Which algorithm agrees with the MAP?"
    ): ("Find-S. Among the rules that fit, this prior favours the narrowest."),
}
