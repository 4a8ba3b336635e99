"""Things to try in each lab, with their model answers."""

BELIEF_PATH = {
    "Press Heads until the biased coin is the more probable. How many heads is that in all?": (
        "Seven. After six the fair coin is still just ahead, at 0.501."
    ),
    "Press Clear, then Heads, then Tails. Are you back at 0.75?": (
        "Not quite: you are at 0.758. One head and one tail is just what a fair coin predicts, "
        "so the pair counts a little in its favour."
    ),
    "Choose Certain. What can the tosses do now?": (
        "Nothing. The biased coin has prior 0, and 0 times any likelihood is 0."
    ),
}

SECRET_COIN = {
    "Go to 100 tosses. How many are on the wrong side of a half? Try new runs.": (
        "About 6 of the 20, on average. Counts near 50 and near 60 overlap a good deal, and the "
        "prior favours the fair coin."
    ),
    "How many tosses does it take for nearly all of them to be right?": (
        "Several hundred. After 400, about 1 person in 25 is still wrong."
    ),
    "Choose A 0.8 coin. Why is this so much quicker?": (
        "The two coins now predict very different counts, so each toss is much stronger evidence."
    ),
}

MANY_COINS = {
    "Go from 2 candidate coins to 11, and then to 101. What happens to the bars?": (
        "Each gets lower, as more coins share the same total of 1. Together they trace a smooth "
        "curve, which lesson 2 calls a Beta density."
    ),
    "Does the most probable coin change as you add candidates?": (
        "It moves to whichever candidate fits best, and that closes in on the share of heads. "
        "Under a flat prior the MAP is the MLE."
    ),
}
