"""Lesson 5: Revising a belief."""
