"""Lesson 11: beyond the coin."""
