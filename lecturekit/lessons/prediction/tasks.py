"""Things to try in each lab, with their model answers."""

FORECASTS = {
    "Which forecast of the next ten tosses is the widest?": (
        "Full Bayes. It holds the doubt about θ as well as the chance in the tosses."
    ),
    "Type 400 heads and 600 tails. What happens to the differences?": (
        "They nearly vanish. The posterior is now so narrow that one value of θ stands in for "
        "it well."
    ),
    "Press Clear, then Heads five times. Which forecast would you bet on?": (
        "Full Bayes. The MLE stakes everything on ten more heads, and a single tail would prove "
        "it wrong."
    ),
}

MONTE_CARLO = {
    "How many draws does it take to beat the plugged-in MAP? Try new draws.": (
        "Usually a few dozen. The simulation's error keeps shrinking, while the plug-in's error "
        "stays."
    ),
    "Ask for 8 heads in a row. How far off is the plug-in now?": (
        "For the lesson's Beta(6, 8) it is 7 times too small. A long streak comes mostly from "
        "the large values of θ, which the plug-in ignores."
    ),
}

VOTING = {
    "Lower h1's posterior. When does the vote change, and when does the MAP hypothesis?": (
        "The vote changes at a half, where h2 and h3 together overtake h1. But h1 stays the "
        "MAP hypothesis down to a third. In between, the two disagree."
    ),
    (
        "Choose Outvoted, and give h2 more of the rest. When does the MAP hypothesis change? "
        "Does the "
        "probability of + change?"
    ): (
        "h2 takes over once it has more than two thirds of the rest. P(+) stays at 0.4: it does "
        "not matter how the − side shares out its probability."
    ),
}
