"""The first cases of `scripts/fuzz_readers.py`. Each target asserts what must hold of it."""

from random import Random

import pytest

from scripts.fuzz_readers import TARGETS


@pytest.mark.parametrize("name", TARGETS)
def test_the_first_seeds(name):
    for seed in range(20 if name == "questions" else 100):
        TARGETS[name](Random(seed))
