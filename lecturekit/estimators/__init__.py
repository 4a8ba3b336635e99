"""The mathematics, one model a file."""
