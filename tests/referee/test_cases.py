from pathlib import Path

import pytest

from cartes18.referee.answer import answer
from cartes18.rulebook.book import Rulebook
from tests.referee.scoring import read_cases, score

FOLDER = Path(__file__).parent
BOOK = Rulebook()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("cases/*.yaml")), ids=lambda path: path.stem)
def test_no_verdict_is_wrong(path):
    scores = {case["q"]: score(answer(case["q"], BOOK), case["want"]) for case in read_cases(path)}
    assert [question for question in scores if scores[question] == "wrong verdict"] == []


def test_a_general_question_gets_no_verdict():
    questions = read_cases(FOLDER / "general.yaml")
    assert [each for each in questions if answer(each, BOOK).verdict] == []
