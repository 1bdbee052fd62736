"""Answering whatever is typed during a game: nothing, a question, or a move to try."""

from typing import NamedTuple

from cartes18.errors import InputError
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.preview import Preview, rules_at, try_entry
from cartes18.rules.moves import Effect, Move
from cartes18.session.typed import read_entry

_MOST_RULES = 5


class Answer(NamedTuple):
    """The ids of the rules to show, best first; and the verdict, if the words were a move."""

    rules: list[str]
    verdict: Preview | None = None


def answer(moment: Moment, words: str, refusal: str | None = None) -> Answer:
    """`refusal` is the rule that last refused a move at this moment."""
    if not words.strip():
        return Answer(rules_at(moment, refusal)[:_MOST_RULES])
    from cartes18.referee.search.ranking import (
        search,  # Too slow to import before the first screen.
    )

    try:
        entry = read_entry(moment, words.rstrip(" ?"))
    except InputError:
        return Answer(search(words))
    verdict = try_entry(moment, entry)
    if not verdict.legal and _only_names_a_role(entry):
        return Answer(search(words))
    return Answer(list(dict.fromkeys([*verdict.rules, *search(words)]))[:_MOST_RULES], verdict)


def _only_names_a_role(entry: Entry) -> bool:
    """The word "seer" alone is a move too, but more likely a question."""
    if not isinstance(entry, Played) or entry.move.effect is None:
        return False
    return entry.move == Move("apply", effect=Effect(entry.move.effect.role))
