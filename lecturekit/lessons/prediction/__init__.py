"""Lesson 7: Prediction."""
