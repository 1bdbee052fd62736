"""Answering whatever is typed during a game: nothing, a question, or a move to try."""

from typing import TYPE_CHECKING

from cartes18.companion.lines import read_entry
from cartes18.companion.refusals import rule_view
from cartes18.companion.table_view import rendered
from cartes18.companion.views import AnswerView, FaceUpCard, Outcome, RuleView, VerdictView
from cartes18.errors import InputError
from cartes18.game.moment import Moment, Played
from cartes18.game.preview import Preview, rules_at, try_entry
from cartes18.rules.moves import Effect, Move
from cartes18.text.language import Lang

if TYPE_CHECKING:
    from cartes18.referee.verdict import Verdict
    from cartes18.rulebook.book import Rulebook

_MOST_RULES = 5


def answer_view(
    book: "Rulebook", moment: Moment | None, words: str, refused_by: str, lang: Lang
) -> AnswerView:
    """Words that make a move are tried on the table; any others go to the referee."""

    def rules(ids: list[str]) -> list[RuleView]:
        return [rule_view(book[id_], lang) for id_ in dict.fromkeys(ids) if id_ in book][
            :_MOST_RULES
        ]

    if not words.strip():
        return AnswerView(rules(rules_at(moment, refused_by) if moment else []))
    from cartes18.referee.answer import answer  # The first screen does without it.

    try:
        found = answer(words, book.deck, book.rules, moment=moment)
    except InputError as error:
        return AnswerView([], remark=error.message(lang))
    if moment and (preview := _preview(moment, words)):
        return AnswerView(rules([*preview.rules, *found.rules]), outcome(preview, lang))
    remark = found.definition or found.note
    verdict = _verdict_view(found.verdict, lang) if found.verdict else None
    return AnswerView(rules(found.rules), None, verdict, remark.render(lang) if remark else "")


def outcome(preview: Preview | None, lang: Lang) -> Outcome | None:
    return Outcome(preview.legal, rendered(preview.sentences, lang)) if preview else None


def _verdict_view(verdict: "Verdict", lang: Lang) -> VerdictView:
    seats = list(verdict.seats or ())
    return VerdictView(
        understood=verdict.understood.render(lang),
        text=verdict.text.render(lang),
        yes=verdict.yes,
        cards=[FaceUpCard(card, side, []) for card, side in verdict.shown],
        player_count=None if verdict.seats is None else verdict.player_count,
        reached=dict(zip(seats, verdict.players or [""] * len(seats), strict=True)),
    )


def _preview(moment: Moment, words: str) -> Preview | None:
    try:
        entry = read_entry(moment, words.rstrip(" ?"))
    except InputError:
        return None
    preview, move = try_entry(moment, entry), entry.move if isinstance(entry, Played) else None
    if move and move.verb == "win":  # Anyone may be declared the winner, which answers nothing.
        return None
    # The word "seer" alone is a move too, but more likely a question.
    is_bare_role = move and move.effect and move == Move("apply", effect=Effect(move.effect.role))
    return preview if preview.legal or not is_bare_role else None
