"""Answering whatever is typed during a game, and judging the board, for any screen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cartes18.companion.lines import read_entry
from cartes18.companion.referee_views import AnswerView, BoardSeat, CaseView, FactView, Word
from cartes18.companion.refusals import rule_view
from cartes18.companion.ruling_views import ruling_view
from cartes18.companion.table_view import rendered
from cartes18.companion.views import FaceUpCard, Outcome, RuleView
from cartes18.errors import InputError
from cartes18.game.moment import Moment, Played
from cartes18.game.preview import Preview, rules_at, try_entry
from cartes18.referee.answer import Answer, answer
from cartes18.referee.board import Board
from cartes18.referee.board_facts import case_of, judge
from cartes18.referee.fact import Fact
from cartes18.referee.wording import seat_label
from cartes18.rulebook.book import Rulebook
from cartes18.rules.moves import Effect, Move
from cartes18.text.language import Lang

_MOST_RULES = 5


def answer_view(
    book: Rulebook, moment: Moment | None, words: str, refused_by: str, lang: Lang
) -> AnswerView:
    """Words that make a move are tried on the table; any others go to the referee."""
    if not words.strip():
        return AnswerView(_rules(book, rules_at(moment, refused_by) if moment else [], lang))
    try:
        found = answer(words, book, moment=moment)
    except InputError as error:
        return AnswerView([], remark=error.message(lang))
    if moment and (preview := _preview(moment, words)):
        return AnswerView(
            _rules(book, [*preview.rules, *found.rules], lang), _outcome(preview, lang)
        )
    facts = found.facts[1:] if found.verdict else found.facts
    return AnswerView(
        rules=_rules(book, found.rules, lang),
        verdict=_fact_view(found.verdict.fact, lang) if found.verdict else None,
        remark=found.definition.render(lang) if found.definition else "",
        facts=[_fact_view(fact, lang) for fact in facts],
        rulings=[ruling_view(ruling, lang) for ruling in found.rulings],
        rulings_first=found.rulings_first,
        board=found.board.code if found.board else None,
        words=list(_words(found)),
    )


def board_view(book: Rulebook, code: str, lang: Lang) -> CaseView:
    """The board of a code, judged; else `InputError`."""
    board = Board.from_code(code).checked(book.deck, book.rules)
    _, (first, *facts) = judge(case_of(board, book.deck, book.rules), board)
    if not first.yes and facts and facts[0].effects:  # That it does not win is then no news.
        first, facts = replace(facts[0], yes=None), [*facts[1:], first]
    reached = {seat for fact in (first, *facts) for seat in fact.seats or ()}
    seats = [
        BoardSeat(
            seat,
            seat_label(seat, board.players).render(lang),
            [FaceUpCard(card, side, []) for card, side in board.at(seat)],
            seat in reached,
        )
        for seat in range(board.players)
    ]
    judged = [first, *facts] if board.at(0) else facts
    return CaseView(
        board,
        seats,
        book.rules.cards_have_ends,
        book.rules.hand,
        _fact_view(first, lang) if board.at(0) else None,
        [_fact_view(fact, lang) for fact in facts],
        _rules(book, (rule for fact in judged for rule in fact.rules), lang),
    )


def _outcome(preview: Preview | None, lang: Lang) -> Outcome | None:
    return Outcome(preview.legal, rendered(preview.sentences, lang)) if preview else None


def _rules(book: Rulebook, ids: Iterable[str], lang: Lang) -> list[RuleView]:
    known = [id_ for id_ in dict.fromkeys(ids) if id_ in book]
    return [rule_view(book[id_], lang) for id_ in known[:_MOST_RULES]]


def _fact_view(fact: Fact, lang: Lang) -> FactView:
    seats = list(fact.seats or ())
    names = fact.players if seats and fact.players else [""] * len(seats)
    return FactView(
        text=fact.text.render(lang),
        yes=fact.yes,
        cards=[FaceUpCard(card, side, []) for card, side in fact.shown],
        player_count=None if fact.seats is None else fact.player_count,
        reached=dict(zip(seats, names, strict=True)),
    )


def _words(found: Answer) -> Iterator[Word]:
    at = 0
    for span in found.unused:
        yield Word(found.question[at : span.start], False)
        yield Word(found.question[span.start : span.stop], True)
        at = span.stop
    yield Word(found.question[at:], False)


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
