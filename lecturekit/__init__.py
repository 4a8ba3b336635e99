"""Estimators, pictures, labs and exercises for lessons on MLE, MAP and Bayes' rule."""

import sys as _sys
from importlib import import_module as _import_module

# Every Jupyter server imports this package for its extension, and need not load SciPy for that.
if "jupyter_server.serverapp" not in _sys.modules:
    from lecturekit.public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        return getattr(_import_module("lecturekit.public"), name)
