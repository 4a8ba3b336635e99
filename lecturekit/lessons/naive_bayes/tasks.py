"""Things to try in each lab, with their model answers."""

WEIGH_WORDS = {
    "Change one word at a time. Which one swings the verdict most?": (
        "Usually a word that one class uses often and the other never, such as “whale”. But "
        "look at “she” and “the”: common little words carry weight too."
    ),
    "Put the words in another order. What changes?": (
        "Nothing but the order of the bars. The model sees only a bag of words."
    ),
    "In the lesson, Example 3 opens Moby-Dick. Why does the model get it wrong?": (
        "“Ishmael” is rare in the training text, so it weighs only −0.64, and “call” and “me” "
        "lean the other way. Three words are little evidence, and the model says so."
    ),
    "Lower the smoothing, and then raise it. Which bars change most?": (
        "Those of the words that one class never used. Their weight is set by the imaginary "
        "count, and grows without limit as that goes to 0. Heavy smoothing drowns every word."
    ),
}

LEARNING_CURVE = {
    "With smoothing, how much text does it take to be right 8 times in 10?": (
        "For the two novels, about 70 sentences. Every word of every sentence is an "
        "observation, so the counts grow quickly."
    ),
    "Choose All the text. Why is the curve with no smoothing still so poor?": (
        "Nearly every sentence has a word that one author has not used yet. When each author "
        "is vetoed by some word there is no answer, which we count as wrong."
    ),
    "Try the smoothing from end to end. How exactly must it be tuned?": (
        "Hardly at all. For the two novels, anything from 0.001 to 10 gets over 90% right. "
        "What matters is that it is not 0."
    ),
}
