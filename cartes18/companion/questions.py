"""Answering whatever is typed during a game: nothing, a question, or a move to try."""

from typing import TYPE_CHECKING

from cartes18.companion.lines import read_entry
from cartes18.companion.referee_views import AnswerView, BoardSeat, BoardView, FactView
from cartes18.companion.refusals import rule_view
from cartes18.companion.table_view import rendered
from cartes18.companion.views import FaceUpCard, Outcome, RuleView
from cartes18.errors import InputError
from cartes18.game.moment import Moment, Played
from cartes18.game.preview import Preview, rules_at, try_entry
from cartes18.referee.board import Board
from cartes18.referee.board_facts import board_facts
from cartes18.referee.fact import Fact
from cartes18.referee.wording import seat_label
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import HAND_LIMIT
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


def board_view(book: "Rulebook", code: str, lang: Lang) -> BoardView:
    """The board of a code, judged; else `InputError`."""
    board = Board.from_code(code).checked(book.deck, book.rules)
    facts = board_facts(board, book.deck, book.rules)
    reached = {seat for fact in facts for seat in fact.seats or ()}
    seats = [
        BoardSeat(
            seat,
            seat_label(seat, board.players).render(lang),
            [FaceUpCard(card, side, []) for card, side in board.at(seat)],
            seat in reached,
        )
        for seat in range(board.players)
    ]
    ids = dict.fromkeys(rule for fact in facts for rule in fact.rules)
    rules = [rule_view(book[id_], lang) for id_ in ids if id_ in book][:_MOST_RULES]
    views = [_fact_view(fact, lang) for fact in facts]
    verdict, has_ends = views[0] if views else None, book.rules.cards_have_ends
    return BoardView(board, seats, has_ends, HAND_LIMIT, verdict, views[1:], rules)


def _fact_view(fact: Fact, lang: Lang) -> FactView:
    seats = list(fact.seats or ())
    return FactView(
        text=fact.text.render(lang),
        yes=fact.yes,
        cards=[FaceUpCard(card, side, []) for card, side in fact.shown],
        player_count=None if fact.seats is None else fact.player_count,
        reached=dict(zip(seats, fact.players or [""] * len(seats), strict=True)),
    )


def outcome(preview: Preview | None, lang: Lang) -> Outcome | None:
    return Outcome(preview.legal, rendered(preview.sentences, lang)) if preview else None


def _verdict_view(verdict: "Verdict", lang: Lang) -> FactView:
    seats = list(verdict.seats or ())
    return FactView(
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
