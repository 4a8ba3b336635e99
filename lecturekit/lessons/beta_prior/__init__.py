"""Lesson 2: Priors and the MAP estimate."""
