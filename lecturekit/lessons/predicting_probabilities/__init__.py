"""Lesson 9: Predicting probabilities."""
