"""Lesson 17: Gaussian processes."""
