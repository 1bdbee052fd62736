"""Answering whatever is typed during a game: nothing, a question, or a move to try."""

from cartes18.companion.lines import read_entry
from cartes18.companion.refusals import rule_view, rulebook
from cartes18.companion.table_view import rendered
from cartes18.companion.views import AnswerView, Outcome
from cartes18.errors import InputError
from cartes18.game.moment import Moment, Played
from cartes18.game.preview import Preview, rules_at, try_entry
from cartes18.rules.moves import Effect, Move
from cartes18.text.language import Lang

_MOST_RULES = 5


def answer_view(moment: Moment | None, words: str, refused_by: str, lang: Lang) -> AnswerView:
    from cartes18.referee.search.ranking import search  # The first screen does without it.

    preview = _preview(moment, words) if moment else None
    ids = rules_at(moment, refused_by) if moment and not words.strip() else search(words)
    book = rulebook(moment.table.setup if moment else None)
    ids = [id_ for id_ in dict.fromkeys([*(preview.rules if preview else ()), *ids]) if id_ in book]
    rules = [rule_view(book[id_], lang) for id_ in ids[:_MOST_RULES]]
    return AnswerView(rules, outcome(preview, lang))


def outcome(preview: Preview | None, lang: Lang) -> Outcome | None:
    return Outcome(preview.legal, rendered(preview.sentences, lang)) if preview else None


def _preview(moment: Moment, words: str) -> Preview | None:
    try:
        entry = read_entry(moment, words.rstrip(" ?"))
    except InputError:
        return None
    preview, move = try_entry(moment, entry), entry.move if isinstance(entry, Played) else None
    # The word "seer" alone is a move too, but more likely a question.
    is_bare_role = move and move.effect and move == Move("apply", effect=Effect(move.effect.role))
    return preview if preview.legal or not is_bare_role else None
