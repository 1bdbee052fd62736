from pathlib import Path

import pytest

from tests.referee.scoring import read_cases, score

FILES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))
# The share of cases that may get no verdict, in the files that were written to be hard.
MOST_UNDECIDED = {"traps": 0.15, "probes": 0.33}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_no_case_is_decided_wrongly_and_most_are_decided(path):
    scores = {case["q"]: score(case) for case in read_cases(path)}
    assert [question for question in scores if scores[question] == "wrong"] == []
    undecided = [question for question in scores if scores[question] == "undecided"]
    assert len(undecided) <= MOST_UNDECIDED.get(path.stem, 0.04) * len(scores), undecided
