"""The first cases of `scripts/fuzz_readers.py`. Each target asserts what must hold of it."""

from random import Random

import pytest

from scripts.fuzz_readers import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_the_first_seeds(name):
    for seed in range(20 if name == "questions" else 100):
        TARGETS[name](Random(seed))


@pytest.mark.parametrize(
    ("name", "seed"),
    [("names", 878), ("names", 21492), ("questions", 714), ("workbooks", 20020), ("themes", 5655)],
)
def test_the_seeds_that_once_failed(name, seed):
    TARGETS[name](Random(seed))
