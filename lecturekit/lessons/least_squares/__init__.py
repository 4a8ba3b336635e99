"""Lesson 6: Least squares."""
