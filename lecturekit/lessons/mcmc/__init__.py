"""Lesson 14: MCMC."""
