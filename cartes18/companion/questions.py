"""Answering whatever is typed during a game: nothing, a question, or a move to try."""

from typing import NamedTuple

from cartes18.companion.lines import read_entry
from cartes18.errors import InputError
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.preview import Preview, rules_at, try_entry
from cartes18.rules.moves import Effect, Move

_MOST_RULES = 5


class Reply(NamedTuple):
    """The ids of the rules to show, best first; with a preview if the words were a move."""

    rules: list[str]
    preview: Preview | None = None


def reply(moment: Moment | None, words: str, refused_by: str | None = None) -> Reply:
    """`refused_by` is the rule that last refused a move at this moment."""
    if not words.strip():
        return Reply(rules_at(moment, refused_by)[:_MOST_RULES] if moment else [])
    from cartes18.referee.search.ranking import search  # The first screen does without it.

    found = search(words)
    if moment is None or (preview := _preview(moment, words)) is None:
        return Reply(found)
    return Reply(list(dict.fromkeys([*preview.rules, *found]))[:_MOST_RULES], preview)


def _preview(moment: Moment, words: str) -> Preview | None:
    try:
        entry = read_entry(moment, words.rstrip(" ?"))
    except InputError:
        return None
    preview = try_entry(moment, entry)
    return preview if preview.legal or not _only_names_a_role(entry) else None


def _only_names_a_role(entry: Entry) -> bool:
    """The word "seer" alone is a move too, but more likely a question."""
    if not isinstance(entry, Played) or entry.move.effect is None:
        return False
    return entry.move == Move("apply", effect=Effect(entry.move.effect.role))
