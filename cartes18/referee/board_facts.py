"""The verdict on a case that was set card by card, on the board or with flags, and its facts."""

from collections.abc import Iterator
from dataclasses import replace

from cartes18.deck.model import Deck
from cartes18.referee.board import USUAL_PLAYERS, Board
from cartes18.referee.cases import allowed, laying
from cartes18.referee.cases.cards import role_fact
from cartes18.referee.cases.case import ANY, Case, exactly
from cartes18.referee.cases.reach import reach_fact
from cartes18.referee.fact import Fact, Verdict
from cartes18.referee.wording import Stated, numbers
from cartes18.rules.effects import effect_moves
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Effect
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "board-facts")


def case_of(board: Board, deck: Deck, rules: HouseRules) -> Case:
    district = tuple(map(Stated.of, board.district))
    play = Stated.of(board.play) if board.play else None
    hand = ANY if board.hand is None else exactly(board.hand)
    return Case(deck, rules, board.players, district=district, play=play, hand=hand)


def board_of(case: Case) -> Board | None:
    """A board with real cards that fit a case; None if it states none."""
    if not case.cards or len(case.district or ()) > DISTRICT_LIMIT:
        return None
    is_full = len(case.cards) > DISTRICT_LIMIT
    case = replace(case, district=case.district or (), play=None if is_full else case.play)
    if not (cards := laying.example(case)):
        return None
    hand = case.hand[0] if len(case.hand) == 1 and case.hand[0] <= case.rules.hand else None
    district, play = (cards[:-1], cards[-1]) if case.play else (cards, None)
    return Board(case.players or USUAL_PLAYERS, district, play, hand=hand)


def judge(case: Case, board: Board) -> tuple[Verdict, list[Fact]]:
    """Whether a board's case wins; then the facts, of which that is the first.

    The case may add names to the board, or leave the number of players open.
    """
    wins = laying.win_fact(case)
    assert wins, "the cards of a checked board exist"
    facts, summary = [wins], wins
    if case.play and not laying.cannot_lay(case) and (laid := laying.effects_fact(case)):
        effects = list(dict.fromkeys(laid.effects or ()))
        zones = dict.fromkeys(effect.zone for effect in effects if effect.zone)
        facts.append(laid)
        facts += [reach_fact(case, zone) for zone in zones if laid.seats is None]
        facts += filter(None, (_within_reach(case, board, effect) for effect in effects))
        facts += [role_fact(case.deck, role) for role in dict.fromkeys(e.role for e in effects)]
        summary = replace(laid, text=wins.text, rules=wins.rules, yes=wins.yes)
    return Verdict(say("asked"), summary), [*facts, *_hand_facts(case)]


def _hand_facts(case: Case) -> Iterator[Fact]:
    if case.hand == ANY or laying.cannot_lay(case):
        return
    if case.play:
        room = case.rules.hand - case.hand[0] + 1
        yield Fact(say("room", held=case.hand[0], room=room), ["hand-limit"])
    else:
        yield allowed.action_fact(case, "draw")


def _within_reach(case: Case, board: Board, effect: Effect) -> Fact | None:
    """The face-up cards that an effect can take, if the board shows where it takes from."""
    take = case.deck.roles[effect.role].effect.take
    if not board.play or not {"district": board.others, "discard": board.discard}.get(take or ""):
        return None
    table = case.table(board.at(0), board.players)
    table.districts[1:] = map(board.at, range(1, board.players))
    table.hands[0], table.discard = (board.hand or 1) - 1, board.discard
    cards = [move.card for move in effect_moves(table, effect) if move.card is not None]
    text = say(
        "within-reach" if cards else "nothing-within-reach",
        effect=effect_name(case.deck, effect),
        cards=numbers(cards),
    )
    shown = [laid for district in table.districts for laid in district if laid.card in cards]
    return Fact(
        text, ["target" if cards else "no-target"], bool(cards), cards, [effect], shown=shown
    )
