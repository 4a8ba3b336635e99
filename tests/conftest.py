import pytest
from hypothesis import settings

from lecturekit.progress.learner import progress_of_a_script

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fresh_student():
    progress_of_a_script.cache_clear()
