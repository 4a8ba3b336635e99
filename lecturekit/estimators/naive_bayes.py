"""Naive Bayes: each class is a die with one face for each word."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from reprlib import repr as brief
from types import MappingProxyType
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.beliefs import Beliefs


@dataclass(frozen=True, eq=False, repr=False)
class NaiveBayesFit:
    """`counts` has a row for each class of `prior`. `vocabulary` gives each word's column."""

    prior: Beliefs
    vocabulary: Mapping[Hashable, int]
    counts: Floats
    smoothing: float

    @cached_property
    def log_chances(self) -> Floats:
        """log P(word | class), in the shape of `counts`."""
        smoothed = self.counts + self.smoothing
        with np.errstate(divide="ignore"):
            return checks.frozen(np.log(smoothed / smoothed.sum(axis=1, keepdims=True)))

    def count(self, documents: Iterable[Iterable[Hashable]]) -> Any:
        """A sparse table of how often each document has each word. Unseen words are ignored."""
        return _table([_words_of("words", each) for each in documents], self.vocabulary)

    def log_likelihoods(self, table: Any) -> Floats:
        """log P(document | class) for a table from `count`, with a row for each document."""
        return table @ self.log_chances.T

    def posterior(self, words: Iterable[Hashable]) -> Beliefs:
        """The probability of each class, given one document."""
        (logs,) = self.log_likelihoods(self.count([words]))
        if np.isinf(logs).all():
            raise NoEstimate(
                "For every class, one of these words never came up in its training text. With no "
                "smoothing each class gets probability 0, and Bayes' rule divides 0 by 0."
            )
        return self.prior.update_log(dict(zip(self.prior, logs, strict=True)))

    def __repr__(self) -> str:
        size = f"{len(self.vocabulary):,} words"
        return f"NaiveBayesFit({brief(list(self.prior))}, {size}, smoothing={self.smoothing:g})"


def fit_naive_bayes(
    documents: Iterable[Iterable[Hashable]], labels: Iterable[Hashable], smoothing: float = 1
) -> NaiveBayesFit:
    """Count the words of each class, and add `smoothing` to every count.

    Examples
    --------
    >>> fit = fit_naive_bayes([["win", "cash", "now"], ["see", "you", "now"]], ["spam", "real"])
    >>> round(fit.posterior(["cash", "now", "please"])["spam"], 4)
    0.6667
    """
    if not 0 <= checks.real("smoothing", smoothing) < math.inf:
        raise ValueError(f"smoothing must be a finite number, 0 or more, not {smoothing}.")
    texts = [_words_of(f"documents[{row}]", each) for row, each in enumerate(documents)]
    names = _words_of("labels", labels)
    as_given = {"documents": documents, "labels": labels}
    checks.same_rows({"documents": texts, "labels": names}, as_given)
    for row, name in enumerate(names):
        if str(name) in ("None", "nan", "<NA>") and not isinstance(name, str):
            raise ValueError(f"labels has a gap in row {row} (counting from 0).")
    if not texts:
        raise NoEstimate("With no documents there are no classes to choose from.")
    by_class: dict[Hashable, list[Hashable]] = {name: [] for name in names}
    for name, text in zip(names, texts, strict=True):
        by_class[name] += text
    for name, text in by_class.items():
        if not text and not smoothing:
            raise NoEstimate(f"{name!r} has no words, so with no smoothing its chances are 0/0.")
    seen = dict.fromkeys(word for text in by_class.values() for word in text)
    vocabulary = MappingProxyType({word: column for column, word in enumerate(seen)})
    counts = checks.frozen(_table(list(by_class.values()), vocabulary).toarray())
    return NaiveBayesFit(Beliefs(Counter(names)), vocabulary, counts, float(smoothing))


def _words_of(name: str, document: Any) -> list[Hashable]:
    if isinstance(document, str | bytes | Mapping) or not isinstance(document, Iterable):
        advice = "" if name == "labels" else " lk.words(text) splits a text."
        raise TypeError(f"{name} must be a list, not {brief(document)}.{advice}")
    return document.tolist() if isinstance(document, np.ndarray) else list(document)


def _table(texts: list[list[Hashable]], vocabulary: Mapping[Hashable, int]) -> Any:
    columns = [[vocabulary[word] for word in text if word in vocabulary] for text in texts]
    starts = np.cumsum([0, *map(len, columns)])
    flat = np.array([column for each in columns for column in each], dtype=int)
    return csr_array((np.ones(len(flat)), flat, starts), shape=(len(texts), len(vocabulary)))
