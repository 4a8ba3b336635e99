"""Whole notebooks: starting, presenting, refreshing and printing them."""
