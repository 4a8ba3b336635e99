"""Lesson 4: Bayes' rule and a medical test."""
