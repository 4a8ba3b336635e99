"""Each lesson's questions. This is where the answers are, if you would rather not see them."""
