"""Naive Bayes: each class is a die with one face for each word."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from numbers import Real
from reprlib import repr as brief
from types import MappingProxyType
from typing import Any

import numpy as np
from scipy.sparse import csr_array, issparse

from lecturekit import checks
from lecturekit.checks import Floats, NoEstimate
from lecturekit.estimators.beliefs import Beliefs

_ADVICE = "Give each word as often as it occurs, as lk.words(text) does."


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
        texts = [_words_of("words", each) for each in documents]
        for unseen in {word for text in texts for word in text} - self.vocabulary.keys():
            self._require_like_a_word(unseen)
        return _table(texts, self.vocabulary)

    def _require_like_a_word(self, unseen: Hashable) -> None:
        """Ignoring a whole sentence, or a row of counts, would silently give back the prior."""
        if _is_phrase(unseen) and not self._has_phrases:
            raise ValueError(
                f"words must be single words, not {brief(unseen)}. lk.words(text) splits a text."
            )
        if not isinstance(unseen, str) and self._has_only_text:
            raise TypeError(f"words must be the words themselves, not {brief(unseen)}. {_ADVICE}")

    @cached_property
    def _has_phrases(self) -> bool:
        return any(map(_is_phrase, self.vocabulary))

    @cached_property
    def _has_only_text(self) -> bool:
        return all(isinstance(word, str) for word in self.vocabulary)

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
    texts = _documents(documents)
    names = checks.categories("labels", labels)
    as_given = {"documents": documents, "labels": labels}
    checks.same_rows({"documents": texts, "labels": names}, as_given)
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


def _documents(documents: Any) -> list[list[Hashable]]:
    not_counts = f"documents must be lists of words, not a table of counts. {_ADVICE}"
    if issparse(documents) or (checks.is_pandas(documents) and documents.ndim == 2):
        raise TypeError(not_counts)
    texts = [_words_of(f"documents[{row}]", each) for row, each in enumerate(documents)]
    lengths = set(map(len, texts))
    entries = [word for text in texts for word in text] if len(lengths) == 1 else []
    if entries and all(isinstance(entry, Real | np.bool_) for entry in entries):
        raise TypeError(not_counts)
    if lengths == {1} and (phrases := list(filter(_is_phrase, entries))):
        raise ValueError(
            f"documents must be split into words, not left whole as {brief(phrases[0])} is. "
            "lk.words(text) splits a text."
        )
    return texts


def _is_phrase(word: Hashable) -> bool:
    return isinstance(word, str) and len(word.split()) > 1


def _words_of(name: str, document: Any) -> list[Hashable]:
    is_one_thing = isinstance(document, str | bytes | Mapping) or not isinstance(document, Iterable)
    if is_one_thing or getattr(document, "ndim", 1) != 1:
        raise TypeError(f"{name} must be a list of words, not {brief(document)}. {_ADVICE}")
    return document.tolist() if isinstance(document, np.ndarray) else list(document)


def _table(texts: list[list[Hashable]], vocabulary: Mapping[Hashable, int]) -> Any:
    columns = [[vocabulary[word] for word in text if word in vocabulary] for text in texts]
    starts = np.cumsum([0, *map(len, columns)])
    flat = np.array([column for each in columns for column in each], dtype=int)
    return csr_array((np.ones(len(flat)), flat, starts), shape=(len(texts), len(vocabulary)))
