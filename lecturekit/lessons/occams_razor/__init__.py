"""Lesson 13: Occam's razor."""
