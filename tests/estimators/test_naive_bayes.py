import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

import lecturekit as lk


@pytest.mark.parametrize("smoothing", [0.01, 1, 30])
def test_against_scikit_learn(smoothing):
    sentences = lk.datasets.sentences()
    documents = [lk.words(text) for text in sentences.text[:260]]
    train, held = documents[:200], [*documents[200:], [], ["zzz"], documents[0] * 2000]
    labels = [f"{author} {row % 5 == 0}" for row, author in enumerate(sentences.author[:200])]
    counter = CountVectorizer(analyzer=list).fit(train)
    theirs = MultinomialNB(alpha=smoothing).fit(counter.transform(train), labels)
    ours = lk.fit_naive_bayes(train, labels, smoothing)
    logs = [[ours.posterior(each).log(name) for name in theirs.classes_] for each in held]
    assert np.array(logs) == approx(theirs.predict_log_proba(counter.transform(held)), abs=1e-6)


def test_with_no_smoothing_a_word_vetoes():
    fit = lk.fit_naive_bayes([["a", "a", "b"], ["b", "c"]], [0, 1], smoothing=0)
    assert dict(fit.posterior(["b"])) == approx({0: 2 / 5, 1: 3 / 5})
    assert dict(fit.posterior(["b", "a", "new"])) == {0: 1, 1: 0}
    with pytest.raises(lk.NoEstimate, match="smoothing"):
        fit.posterior(["a", "c"])


def test_a_table_of_text_as_people_type_it():
    table = pd.DataFrame({"text": ["CAFE\u0301 open", "It’s shut"], "label": ["yes", "no"]})
    fit = lk.fit_naive_bayes(table.text.map(lk.words), table.label)
    assert fit.posterior(lk.words("Café!"))["yes"] == approx((2 / 7) / (2 / 7 + 1 / 8))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((["win cash"], [1]), r"documents\[0\].*lk.words"),
        (([["a"]], [1, 2]), "equally long"),
        (([["a"], ["b"]], [1, None]), "gap in row 1"),
        (([["a"]], [1], -1), "smoothing"),
        (([], []), "no documents"),
        (([["a"], []], [1, 2], 0), "no words"),
    ],
)
def test_refusals(arguments, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        lk.fit_naive_bayes(*arguments)
