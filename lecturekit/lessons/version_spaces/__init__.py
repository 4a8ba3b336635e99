"""Lesson 8: Version spaces."""
