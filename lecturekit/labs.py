"""The ready-made labs that the lessons show. Each function returns a new `Lab`."""

# Under a private name, so that completion offers nothing but labs.
from lecturekit.lessons.catalogue import public_functions as _public_functions

globals().update(_public_functions("labs"))
