"""Lesson 3: MAP against MLE."""
