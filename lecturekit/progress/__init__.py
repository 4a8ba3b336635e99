"""What a learner has done, and how it is kept. All but `learner` also run in Jupyter's server."""
