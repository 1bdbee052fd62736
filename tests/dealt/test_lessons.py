"""Each lesson can be solved as its tip says, can be failed, and then says why."""

from dataclasses import replace
from random import Random

import pytest

from cartes18 import Card, IllegalMoveError, Move, load_deck
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.lessons.course import lessons
from cartes18.dealt.lessons.lesson import LEARNER
from cartes18.deck.effects import RoleEffect, possible_effects
from cartes18.deck.model import COLOURS, RoleSpec
from cartes18.text.phrases import Bilingual
from tests.dealt.games import english, option

LESSONS = {lesson.id: lesson for lesson in lessons(load_deck())}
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


def course_of(deck):
    """By id, each lesson having been solved and worded in both languages."""
    course = {lesson.id: lesson for lesson in lessons(deck)}
    for lesson in course.values():
        attempt = Attempt(lesson)
        while attempt.state == "playing":
            attempt.decide(attempt.next_step())
        assert attempt.state == "solved"
        for text in (lesson.intro, lesson.task, lesson.tip, lesson.success):
            assert text.render("fr") != text.render("en")
    return course


def with_roles(**roles):
    deck = load_deck()
    changed = {id_: replace(deck.roles[id_], **fields) for id_, fields in roles.items()}
    return replace(deck, roles=deck.roles | changed)


def test_the_standard_deck_has_every_written_lesson():
    assert list(LESSONS) == list(SOLUTIONS)


def test_lessons_follow_the_names_and_the_numbers_of_a_deck():
    deck = with_roles(thief={"name": Bilingual("Pirate {x}", "Pirate {x}")})
    cards = tuple(replace(card, number=100 + card.number) for card in reversed(deck.cards))
    course = course_of(replace(deck, cards=cards))
    assert list(course) == list(SOLUTIONS)
    thief = course["thief"]
    assert thief.title.render("fr") == "Pirate {x}"
    assert thief.intro.render("en").startswith("Your Pirate {x} takes")
    assert f"has laid the {thief.goal.hold[0]}." in thief.task.render("en")


def test_a_lesson_goes_by_what_a_role_does_and_is_left_out_if_none_does_it():
    course = course_of(with_roles(thief={"effect": RoleEffect("district", "owner")}))
    assert not {"thief", "zones-3", "two-effects"} & set(course)
    assert course["role-thief"].goal.use == ("thief",)
    assert "apply its effect" in course["couple"].task.render("en")


@pytest.mark.parametrize("couples", ["forward", "backward", "crossed"])
def test_cards_without_ends_are_taught_without_them(couples):
    course = course_of(replace(load_deck(), rules={"couples": couples, "hand": "4"}))
    assert {"win", "turn", "couple", "thief", "stop"} <= set(course)
    assert "4 cards at most" in course["turn"].intro.render("en")
    for lesson in course.values():
        words = " ".join(english([lesson.intro, lesson.task, lesson.tip, lesson.success]))
        assert not any(end in words.lower() for end in ("as a role", "as a zone", "two ends"))


@pytest.mark.parametrize("seed", range(12))
def test_any_deck_has_a_lesson_for_each_role_that_acts(seed):
    rng, standard = Random(seed), load_deck()
    roles = {
        f"r{n}": RoleSpec(Bilingual(f"R{n}", f"R{n}"), Bilingual("Faites.", "Do."), effect)
        for n, effect in enumerate(rng.sample(possible_effects(), 5))
    }
    cards = tuple(
        Card(n + 1, COLOURS[n % 5], f"r{n * 5 // 18}", rng.choice(list(standard.zones)))
        for n in range(18)
    )
    course = course_of(replace(standard, cards=cards, roles=roles))
    acting = {role.name for role in roles.values() if not role.effect.is_manual}
    assert acting <= {lesson.title for lesson in course.values()}
    assert {"win", "turn"} <= set(course)
