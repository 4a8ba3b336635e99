"""The kinds of question, and how an answer is judged."""
