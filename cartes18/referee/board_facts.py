"""What is true of a board."""

from cartes18.deck.model import Deck
from cartes18.referee.board import Board
from cartes18.referee.fact import Fact
from cartes18.rules.house import HouseRules
from cartes18.rules.position import Position
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import DISTRICT_LIMIT, Setup
from cartes18.rules.turn import effects_of
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "board-facts")


def board_facts(board: Board, deck: Deck, rules: HouseRules) -> list[Fact]:
    """The verdict first; nothing for an empty board."""
    if not board.at(0):
        return []
    if len(board.at(0)) > DISTRICT_LIMIT:
        return [Fact(say("full"), ["district-limit"], False)]
    districts = (board.district, *map(board.at, range(1, board.players)))
    setup = Setup(tuple(map(str, range(board.players))), deck, rules)
    table = Position(0, districts, (1,) * board.players).table(setup)
    effects = effects_of(table, board.play) if board.play else ()
    table.districts[0] = board.at(0)
    wins = table.winning_colour(0) is not None
    facts = [Fact(say("wins" if wins else "no-win"), ["win"], wins, shown=board.at(0))]
    for effect in () if wins and rules.win == "at_once" else effects:
        text = say("sets-off", effect=effect_name(deck, effect))
        seats = table.reach(effect.zone) if effect.zone else None
        facts.append(Fact(text, [effect.role], seats=seats, player_count=board.players))
    return facts
