"""Timelines for tests to start from."""

from cartes18.game.moment import Played
from cartes18.game.notation import Notation
from cartes18.game.timeline import Timeline
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from tests.tables import game_at


def timeline_at(districts=None, **table):
    """Like `game_at`."""
    game = game_at(districts, **table)
    state = game.state
    laid = tuple(state.districts.values())
    position = Position(0, laid, tuple(state.hands.values()), state.discard)
    return Timeline(Setup(game.players, game.deck, game.rules), [position])


def entered(timeline, line):
    """`draw`, for the player whose turn it is, or `Bob: draw`."""
    name, _, move = line.rpartition(": ")
    seat = timeline.setup.players.index(name) if name else timeline.now.table.turn
    return Played(seat, Notation(timeline.setup).move(move))


def play(timeline, *lines):
    for line in lines:
        timeline.push(entered(timeline, line))
    return timeline


def english(texts):
    return " ".join(text.render("en") for text in texts)
