"""The checker, and each lesson's questions."""
