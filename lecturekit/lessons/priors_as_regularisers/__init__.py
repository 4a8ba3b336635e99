"""Lesson 10: Priors as regularisers."""
