import random
import re
from pathlib import Path

import pytest

from cartes18.deck.loading import load_deck
from cartes18.referee.answer import answer
from cartes18.rules.house import HouseRules
from tests.referee.scoring import read_cases, score

FOLDER = Path(__file__).with_name("cases")
# The share of cases that may get no verdict, in the files that were written to be hard.
MOST_UNDECIDED = {"traps": 0.16, "awkward": 0.18, "probes": 0.33, "pitfalls": 0.43}
ASIDES = {
    "fr": ["J'ai 12 ans.", "On joue depuis 2 heures.", "Tout le monde s'énerve.", "Gaston bâille."],
    "en": ["It's 11 o'clock.", "We bet 5 quid.", "Everyone is shouting.", "Gaston won last time."],
}
REWORDINGS = {
    "aside before": lambda question, aside: f"{aside} {question}",
    "aside after": lambda question, aside: f"{question} ! {aside}",
    "capitals": lambda question, _: question.upper(),
    "last sentence first": lambda question, _: re.sub(r"(.*[.!]) (.*\?)$", r"\2 \1", question),
}


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_no_case_is_decided_wrongly_and_most_are_decided(path):
    scores = {case["q"]: score(case) for case in read_cases(path)}
    assert [question for question in scores if scores[question] == "wrong"] == []
    undecided = [question for question in scores if scores[question] == "undecided"]
    assert len(undecided) <= MOST_UNDECIDED.get(path.stem, 0.04) * len(scores), undecided


@pytest.mark.parametrize("name", REWORDINGS)
def test_a_rewording_never_changes_the_verdict_and_seldom_costs_it(name):
    chance, scores = random.Random(name), {}
    cases = [case for case in read_cases(FOLDER / "everyday.yaml") if "lang" in case]
    for case in chance.sample(cases, 80):
        question = REWORDINGS[name](case["q"], chance.choice(ASIDES[case["lang"]]))
        scores[question] = score({**case, "q": question})
    assert [question for question in scores if scores[question] == "wrong"] == []
    assert list(scores.values()).count("right") >= 0.8 * len(scores)


def test_a_general_question_gets_no_verdict():
    questions = read_cases(FOLDER.with_name("general.yaml"))
    assert [each for each in questions if answer(each, load_deck(), HouseRules()).verdict] == []
