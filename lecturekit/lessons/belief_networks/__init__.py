"""Lesson 15: belief networks."""
