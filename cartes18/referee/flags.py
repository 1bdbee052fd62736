"""A board stated in a few typed words, as the command line's flags give it."""

import re
from dataclasses import replace
from typing import NamedTuple

from cartes18.errors import InputError
from cartes18.game.moment import Moment
from cartes18.game.notation import Notation
from cartes18.referee.answer import Answer, best_rules
from cartes18.referee.board import USUAL_PLAYERS, Board
from cartes18.referee.board_facts import case_of, judge
from cartes18.referee.fact import Fact
from cartes18.referee.table import places, turns, wins
from cartes18.referee.trials import spare_cards
from cartes18.rulebook.book import Rulebook
from cartes18.rules.moves import Laid
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import whole_number

say = Catalogue(__file__, "flags")


class Flags(NamedTuple):
    """Such as `Flags("16 as zone, 3 as role", "2", "8 as zone")`. None is for one not given."""

    district: str | None = None
    hand: str | None = None
    play: str | None = None


def answer_flags(
    flags: Flags, book: Rulebook, players: int | tuple[str, ...] | None, moment: Moment | None
) -> Answer:
    """The case is that of the player to move. A `moment` gives all that the flags leave out."""
    names = () if isinstance(players, int) else players or ()
    count = players if isinstance(players, int) else len(names) or None
    board = Board(count or USUAL_PLAYERS)
    if moment:
        table, real = moment.table, Board.of(moment)
        start = table.seated.index(table.turn)
        names, count = tuple(table.names(table.seated[start:] + table.seated[:start])), real.players
        board = replace(real, district=real.at(0), play=None, hand=table.hands[table.turn])
    board = _edited(board, flags, Notation(Setup(names, book.deck, book.rules)))
    case = case_of(board.checked(book.deck, book.rules), book.deck, book.rules)
    if moment and flags.district is None and _is_declared_win(moment):
        return Answer(facts=[wins.winner_fact(moment)], rules=["win"], board=board)
    verdict, facts = judge(replace(case, players=count, names=names), board)
    facts[1:1] = _overruled(moment, board) if moment else []
    rules = best_rules(*(fact.rules[:1] for fact in facts))
    return Answer(verdict=verdict, facts=facts, rules=rules, board=board)


def _is_declared_win(moment: Moment) -> bool:
    """The winner's district then lacks the cards that nobody entered."""
    winner = moment.table.winner
    return winner is not None and not moment.table.winning_colour(winner)


def _overruled(moment: Moment, board: Board) -> list[Fact]:
    """What is true of the real table, and no longer of the case."""
    table, played = moment.table, [board.play.card] if board.play else []
    added = [laid.card for laid in board.district if table.owner(laid.card) != table.turn]
    spare = spare_cards(table)
    moved = [card for card in (*played, *added) if card not in spare]
    waiting = [turns.turn_fact(table)] if played and table.pending else []
    won = [] if table.winner is None else [wins.winner_fact(moment)]
    return [*won, *(places.where_fact(moment, card) for card in moved), *waiting]


def _edited(board: Board, flags: Flags, notation: Notation) -> Board:
    def laid(text: str) -> Laid:
        spelt = re.sub(r"(?<=\d)r$", " role", re.sub(r"(?<=\d)z$", " zone", text.strip()))
        return notation.laid(spelt)

    district = board.district
    if flags.district is not None:
        district = tuple(laid(part) for part in flags.district.split(",") if part.strip())
    play = None if flags.play is None else laid(flags.play)
    hand = board.hand if flags.hand is None else whole_number(flags.hand)
    if flags.hand is not None and hand is None:
        raise InputError(say("bad-hand", text=flags.hand))
    for card, _ in (*district, *([play] if play else [])):
        board = board.remove(card)
    return replace(board, district=district, play=play, hand=hand)
