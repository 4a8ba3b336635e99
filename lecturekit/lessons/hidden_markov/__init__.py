"""Lesson 16: hidden Markov models."""
