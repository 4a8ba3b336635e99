"""Lesson 12: naive Bayes."""
