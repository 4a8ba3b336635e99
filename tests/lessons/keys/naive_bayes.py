from fractions import Fraction as F

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

import lecturekit as lk

ODDS = np.exp(1.8) / 3
ANSWERS = {
    "rows-in-the-table": 1024**3,
    "what-is-naive": "Within spam, and within real mail, one says nothing about the other",
    "spam-by-hand": F(2 * 60 * 10, 2 * 60 * 10 + 8 * 5 * 20),
    "one-new-word": "Impossible",
    "smoothed-word": F(5, 5000),
    "add-the-weights": ODDS / (1 + ODDS),
    "said-twice": F(16, 17),
}

ALL = lk.datasets.sentences()
TRAIN, HELD = ALL[ALL.held_out == 0], ALL[ALL.held_out == 1]
COUNTER = CountVectorizer(token_pattern="[a-z]+").fit(TRAIN.text)


def _model(alpha):
    return MultinomialNB(alpha=alpha).fit(COUNTER.transform(TRAIN.text), TRAIN.author)


def _tex(count):
    return f"{int(count):,}".replace(",", "{,}")


COUNTS = _model(1).feature_count_
VERY, OLD, SHE = (COUNTS[:, COUNTER.vocabulary_[word]] for word in ("very", "old", "she"))
TOTALS, SIZE = COUNTS.sum(axis=1), COUNTS.shape[1]
BOTH = VERY * OLD / TOTALS**2
RATIO = np.divide(*(SHE + 1) / (TOTALS + SIZE))
WORST = min(_model(a).score(COUNTER.transform(HELD.text), HELD.author) for a in (0.001, 0.1, 1, 10))
PROSE = [
    f"drew {len(ALL) // 2} sentences",
    f"has {SIZE:,} words",
    *(
        rf"\frac{{{very:.0f}}}{{{_tex(n)}}} \times \frac{{{old:.0f}}}{{{_tex(n)}}} = {1e6 * p:.1f} "
        for very, old, n, p in zip(VERY, OLD, TOTALS, BOTH, strict=True)
    ),
    f"or {BOTH[1] / BOTH.sum():.2f}.",
    *(f"${count + 1:.0f}/{_tex(n + SIZE)}$" for count, n in zip(SHE, TOTALS, strict=True)),
    rf"$\log {RATIO:.0f} = {np.log(RATIO):.1f}$",
    f"{'more' if np.mean(COUNTS.sum(axis=0) == 1) > 0.5 else 'less'} than half appear only once",
    f"gets over {int(WORST * 10) * 10}% right",
]


def _by_scikit_learn(words, first, second, alpha):
    columns = DictVectorizer().fit([first, second])
    model = MultinomialNB(alpha=alpha).fit(columns.transform([first, second]), [0, 1])
    row = columns.transform({word: words.count(word) for word in ["the", *words]})
    return np.subtract(*model.predict_joint_log_proba(row)[0])


def _odds(words, first, second, chance):
    return sum(np.log(chance(word, first) / chance(word, second)) for word in words)


def _known(words, first, second):
    return [word for word in words if word in first | second]


WRONG_FUNCTIONS = {
    "smooths unknown words too": lambda w, f, s, a: _odds(
        w, f, s, lambda x, c: (c.get(x, 0) + a) / (sum(c.values()) + a * len(f | s))
    ),
    "each class its own vocabulary": lambda w, f, s, a: _odds(
        _known(w, f, s), f, s, lambda x, c: (c.get(x, 0) + a) / (sum(c.values()) + a * len(c))
    ),
    "no total": lambda w, f, s, a: _odds(_known(w, f, s), f, s, lambda x, c: c.get(x, 0) + a),
    "always adds 1": lambda w, f, s, a: _by_scikit_learn(w, f, s, 1),
}
RIGHT_FUNCTIONS = [_by_scikit_learn]
