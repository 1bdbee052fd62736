"""The public face of a game: players by name, moves as text, and nothing that may change."""

from collections.abc import Iterable, Mapping

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.files.disk import FilePath
from cartes18.game.moment import Played
from cartes18.game.notation import Notation
from cartes18.game.state import State, state_of
from cartes18.game.timeline import Timeline
from cartes18.record.reading import read_record
from cartes18.record.replay import replay
from cartes18.record.writing import write_record
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Laid, Move
from cartes18.rules.players import check_players, seat_of
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "api")


class Game:
    """A game played with real cards, of which only what everyone saw is known."""

    def __init__(
        self,
        players: Iterable[str],
        *,
        first: str | None = None,
        rules: HouseRules | None = None,
        deck: Deck | None = None,
    ) -> None:
        """The players are in order of play; by default the first of them starts."""
        names = check_players([players] if isinstance(players, str) else players)
        seat = 0 if first is None else seat_of(first, names)
        self._timeline = Timeline(Setup(names, deck or load_deck(), rules or HouseRules(), seat))

    @classmethod
    def load(
        cls, path: FilePath, *, rules: HouseRules | None = None, deck: Deck | None = None
    ) -> "Game":
        """Replay a record. `rules` and `deck` serve where the record is silent."""
        result = replay(read_record(path, deck, rules))
        result.raise_error()
        game = cls(result.timeline.setup.players)
        game._timeline = result.timeline
        return game

    def save(self, path: FilePath) -> None:
        """Write the record. If that fails, an older file is left as it was."""
        write_record(path, self._timeline.setup, self._timeline.entries)

    @property
    def players(self) -> tuple[str, ...]:
        return self._timeline.setup.players

    @property
    def rules(self) -> HouseRules:
        return self._timeline.setup.rules

    @property
    def deck(self) -> Deck:
        return self._timeline.setup.deck

    @property
    def state(self) -> State:
        return state_of(self._timeline.now.table)

    @property
    def history(self) -> list[tuple[str, Move] | State]:
        """Each move with its player, oldest first; for a position, the state that it set."""
        return [
            (self.players[moment.entry.seat], moment.entry.move)
            if isinstance(moment.entry, Played)
            else state_of(moment.table)
            for moment in self._timeline.moments[1:]
        ]

    def legal_moves(self) -> list[Move]:
        """Every move that could be made now, as far as the moves so far show."""
        return self._timeline.now.legal_moves()

    def play(self, move: Move | str, *, player: str | None = None) -> Move:
        """Make a move, by default for the player whose turn it is. A refusal changes nothing."""
        timeline = self._timeline
        seat = timeline.now.table.turn if player is None else seat_of(player, self.players)
        entry = timeline.push(Played(seat, Notation(timeline.setup).move(str(move)))).entry
        assert isinstance(entry, Played)
        return entry.move

    def set_position(
        self,
        *,
        turn: str,
        hands: Mapping[str, int],
        districts: Mapping[str, Iterable[Laid | str | int]] | None = None,
        discard: Iterable[int] = (),
    ) -> None:
        """Say that the table is really like this. `hands` gives every player's hand size."""
        notation, seats = Notation(self._timeline.setup), range(len(self.players))
        sizes = {seat_of(name, self.players): size for name, size in hands.items()}
        if len(hands) != len(seats) or any(sizes.get(seat, -1) < 0 for seat in seats):
            raise InputError(say("hands", names=self.players))
        laid: list[tuple[Laid, ...]] = [() for _ in seats]
        for name, cards in (districts or {}).items():
            laid[seat_of(name, self.players)] += tuple(notation.laid(str(card)) for card in cards)
        position = Position(
            seat_of(turn, self.players),
            tuple(laid),
            tuple(sizes[seat] for seat in seats),
            tuple(notation.card(str(card)) for card in discard),
        )
        self._timeline.push(position)

    def undo(self) -> None:
        """Take back the last move or position."""
        self._timeline.pop()
