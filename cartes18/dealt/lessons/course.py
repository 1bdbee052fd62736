"""The lessons that a deck can teach. Each is played through before it is offered."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cartes18.dealt.coach.reasons import order_for
from cartes18.dealt.dealer import Option
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.lessons.casting import Cast, casts, lay_out
from cartes18.dealt.lessons.goals import LessonGoal
from cartes18.dealt.lessons.lesson import LEARNER, Lesson
from cartes18.deck.model import WILD, Deck
from cartes18.rules.house import house_rules
from cartes18.rules.moves import Move
from cartes18.rules.table import Setup
from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text, fill, read_own_yaml

say = Catalogue(__file__, "course")

_PLAYERS = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
_ANY_ROLE = "role"  # The id of the lesson that suits any role.


def lessons(deck: Deck) -> tuple[Lesson, ...]:
    """In the order in which to take them, under the deck's own house rules."""
    course: dict[str, Lesson] = {}
    untaught = [role for role in deck.used_roles if not deck.roles[role].effect.is_manual]
    versions: dict[str, Any] = {}
    for changes in read_own_yaml(Path(__file__).with_name("lessons.yaml")):
        fields = versions[changes["id"]] = versions.get(changes["id"], {}) | changes
        for each in _for_roles(fields, untaught) if fields["id"] == _ANY_ROLE else [fields]:
            if each["id"] not in course and (found := next(_solvable(each, deck), None)):
                course[each["id"]], cast = found
                if "teaches" in each and cast[each["teaches"]].role in untaught:
                    untaught.remove(cast[each["teaches"]].role)
    return tuple(course.values())


def _for_roles(fields: Any, roles: list[str]) -> list[Any]:
    return [
        fields | {"id": f"role-{role}", "cast": fields["cast"] | {"role": {"role": role}}}
        for role in roles
    ]


def _solvable(fields: Any, deck: Deck) -> Iterator[tuple[Lesson, Cast]]:
    setup = Setup(_PLAYERS[: int(fields["players"])], deck, house_rules(deck))
    if setup.rules.couples not in fields.get("couples", [setup.rules.couples]):
        return
    for cast in casts(fields["cast"], setup):
        lesson = _lesson(fields, cast, setup)
        options, orders = _solution(lesson)
        if options and _is_as_meant(options, fields, cast, lesson):
            *first, last = orders
            steps = say("then", first=Joined(first, ", "), second=last) if first else last
            yield replace(lesson, tip=say("tip", reason=lesson.tip, steps=steps)), cast


def _solution(lesson: Lesson) -> tuple[list[Option], list[Text]]:
    attempt, options, orders = Attempt(lesson), [], []
    while attempt.state == "playing" and (option := attempt.next_step()) is not None:
        options.append(option)
        orders.append(order_for(attempt.game.view(LEARNER), option))
        attempt.decide(option)
    return options, orders


def _is_as_meant(options: list[Option], fields: Any, cast: Cast, lesson: Lesson) -> bool:
    """Cards without ends can set off more than the lesson is about, or reach its goal otherwise."""
    named = {cast[name].number for name in ("role", "zone") if name in cast}
    meant = named.intersection(lesson.table.hands[LEARNER])
    moves = [option for option in options if isinstance(option, Move)]
    effects = sum(move.effect is not None for move in moves)
    most = int(fields.get("effects", 1)) + (lesson.setup.rules.couples == "crossed")
    return effects <= most and (not meant or moves[0].card in meant)


def _lesson(fields: Any, cast: Cast, setup: Setup) -> Lesson:
    values = _placeholders(cast, setup)
    intro, task, tip, success = (
        _filled(fields[key], values) for key in ("intro", "task", "tip", "success")
    )
    taught = cast.get(fields.get("teaches"))
    title = setup.deck.roles[taught.role].name if taught else Bilingual(**fields["title"])
    table, turns = lay_out(fields, cast, setup), int(fields.get("turns", 1))
    goal = _goal(fields["goal"], cast, setup)
    return Lesson(fields["id"], title, intro, task, tip, success, setup, table, goal, turns)


def _placeholders(cast: Cast, setup: Setup) -> dict[str, object]:
    deck = setup.deck
    values: dict[str, object] = {
        "couples": say(f"couples-{setup.rules.couples}"),
        "hand": setup.rules.hand,
        "wilds": sum(card.colour == WILD for card in deck.cards),
    }
    for name, card in cast.items():
        role, zone = deck.roles[card.role], deck.zones[card.zone]
        values |= {name: card.number, f"{name}_zone": zone.name}
        values |= {f"{name}_role": role.name, f"{name}_text": role.text}
    return values


def _filled(template: dict[str, str], values: dict[str, object]) -> Bilingual:
    return Bilingual(fill(template["fr"], "fr", values), fill(template["en"], "en", values))


def _goal(fields: Any, cast: Cast, setup: Setup) -> LessonGoal:
    hold, lay, discard = (
        tuple(cast[name].number for name in fields.get(key, ()))
        for key in ("hold", "lay", "discard")
    )
    empty, stop = (tuple(map(setup.players.index, fields.get(k, ()))) for k in ("empty", "stop"))
    use = tuple(cast[name].role for name in fields.get("use", ()))
    return LessonGoal("win" in fields, hold, lay, discard, empty, stop, use)
