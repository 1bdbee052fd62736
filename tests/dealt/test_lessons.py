"""Each lesson can be solved as its tip says, can be failed, and then says why."""

import pytest

from cartes18 import IllegalMoveError, Move
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.lessons.course import LEARNER, lessons
from tests.dealt.games import english, option

LESSONS = {lesson.id: lesson for lesson in lessons()}
SOLUTIONS = {
    "win": ["play 14 as zone"],
    "turn": ["discard 10", "draw", "play 7 as role"],
    "couple": ["play 1 as zone", "thief 2 in neighbours"],
    "thief": ["play 6 as role", "thief 8 in right"],
    "renovator": ["play 7 as role", "renovator 9 in everyone"],
    "collector": ["play 9 as role", "collector in neighbours"],
    "conjurer": ["play 10 as role", "conjurer Dan in right", 1],
    "snoop": ["play 4 as role", "snoop 2"],
    "seer": ["play 16 as role", "seer", 6],
    "zones-3": ["play 16 as zone", "thief 15 in right"],
    "zones-6": ["play 4 as zone", "thief 1 in distant"],
    "two-effects": ["play 8 as zone", "thief 2 in left", "collector in left"],
    "wilds": ["play 18 as role"],
    "stop": ["play 7 as role", "renovator 17 in neighbours"],
}
each_lesson = pytest.mark.parametrize("name", LESSONS)


def attempt_at(name, decisions):
    attempt = Attempt(LESSONS[name])
    for decision in decisions:
        assert attempt.state == "playing"
        attempt.decide(option(attempt.game, decision))
    return attempt


def every_ending(name, decisions=()):
    attempt = attempt_at(name, decisions)
    if attempt.state != "playing":
        yield attempt
        return
    assert attempt.game.seat == LEARNER
    for each in attempt.game.view(LEARNER).options:
        yield from every_ending(name, (*decisions, each))


@each_lesson
def test_the_solution_solves_it(name):
    attempt = attempt_at(name, SOLUTIONS[name])
    assert (attempt.state, attempt.feedback) == ("solved", [LESSONS[name].success])


@each_lesson
def test_the_next_step_leads_to_the_goal(name):
    attempt = Attempt(LESSONS[name])
    while attempt.state == "playing":
        attempt.decide(attempt.next_step())
    assert attempt.state == "solved"


@each_lesson
def test_every_wrong_try_is_explained_and_most_tries_are_wrong(name):
    endings = list(every_ending(name))
    failed = [attempt for attempt in endings if attempt.state == "failed"]
    assert len(failed) > len(endings) / 2
    for attempt in failed:
        *why, tip = attempt.feedback
        assert why and tip == LESSONS[name].tip
        assert all(text.render("fr") != text.render("en") for text in why)


@pytest.mark.parametrize(
    ("name", "decisions", "words"),
    [
        ("zones-3", ["play 14 as zone"], "with 3 players nobody is in that zone"),
        ("zones-6", ["play 8 as zone", "thief 9 in left"], "reaches Bob and Chloé"),
        ("couple", ["play 1 as role"], "your district has no zone"),
        ("two-effects", ["play 8 as zone", "collector in left"], "Ana already holds 3 cards"),
        ("turn", ["discard 5"], "3 turns are no longer enough"),
        ("win", ["play 2 as zone"], "red, red, yellow"),
    ],
)
def test_the_engine_says_what_went_wrong(name, decisions, words):
    assert words in " ".join(english(attempt_at(name, decisions).feedback))


def test_an_illegal_move_is_refused_by_the_rules_and_costs_nothing():
    attempt = attempt_at("turn", ["draw"])
    with pytest.raises(IllegalMoveError, match="already holds 3 cards: one must be discarded"):
        attempt.decide(Move("play", 7, "role"))
    assert attempt.state == "playing"


def test_each_role_of_the_standard_deck_has_a_lesson():
    deck = lessons()[0].setup.deck
    assert {card.role for card in deck.cards} <= set(LESSONS)
