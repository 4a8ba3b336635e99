"""Lesson 1: Maximum likelihood."""
