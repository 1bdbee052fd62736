"""The public face of a game: players by name, moves as text, and nothing that may change."""

from collections.abc import Iterable, Mapping

from cartes18 import arguments
from cartes18.arguments import CardsLike, DeckLike, RulesLike
from cartes18.dealt.bots.rating import Advice
from cartes18.deck.model import Deck
from cartes18.files.disk import FilePath
from cartes18.game.moment import Played
from cartes18.game.notation import Notation
from cartes18.game.state import State, state_of
from cartes18.game.timeline import Timeline
from cartes18.record.reading import read_record
from cartes18.record.replay import replay
from cartes18.record.writing import write_record
from cartes18.rules.house import HouseRules, house_rules
from cartes18.rules.moves import Move
from cartes18.rules.players import split_speaker
from cartes18.rules.table import Setup


def load_deck(path: FilePath | None = None) -> Deck:
    """The standard deck, or a deck file laid over it. `InputError` lists all its mistakes."""
    return arguments.as_deck(None if path is None else arguments.as_path(path))


class Game:
    """A game played with real cards, of which only what everyone saw is known."""

    def __init__(
        self,
        players: Iterable[str],
        *,
        first: str | None = None,
        rules: RulesLike | None = None,
        deck: DeckLike | None = None,
    ) -> None:
        """The players are in order of play; by default the first of them starts."""
        names = arguments.as_players(players)
        seat = 0 if first is None else arguments.as_seat(first, names)
        cards = arguments.as_deck(deck)
        setup = Setup(names, cards, house_rules(cards, arguments.as_settings(rules)), seat)
        self._timeline, self._notation = Timeline(setup), Notation(setup)

    @classmethod
    def load(
        cls, path: FilePath, *, rules: RulesLike | None = None, deck: DeckLike | None = None
    ) -> "Game":
        """Replay a record. `rules` and `deck` serve where the record is silent."""
        defaults = arguments.as_deck(deck), arguments.as_settings(rules)
        result = replay(read_record(arguments.as_path(path), *defaults))
        result.raise_error()
        setup = result.timeline.setup
        game = cls(setup.players, rules=setup.rules, deck=setup.deck)
        game._timeline = result.timeline
        return game

    def save(self, path: FilePath) -> None:
        """Write the record. If that fails, an older file is left as it was."""
        arguments.check_savable(self._timeline.setup)
        write_record(arguments.as_path(path), self._timeline.setup, self._timeline.entries)

    @property
    def players(self) -> tuple[str, ...]:
        """As given, even after one has left."""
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

    def advise(self, hand: CardsLike, *, seed: int = 0) -> list[Advice]:
        """The moves open to the player, who holds `hand`, best first. A seed gives one answer."""
        from cartes18.dealt.coach.advice import advise  # Most programs never need the bots.

        cards = arguments.as_cards(hand, self._notation)
        return advise(self._timeline, cards, arguments.as_seed(seed))

    def play(self, move: Move | str, *, player: str | None = None) -> Move:
        """Make a move, by default for the player whose turn it is. A refusal changes nothing."""
        text, seat = arguments.as_move_text(move), self._timeline.now.table.turn
        if player is not None:
            seat = arguments.as_seat(player, self.players)
        elif named := split_speaker(text, self.players):
            seat, text = named
        entry = self._timeline.push(Played(seat, self._notation.move(text))).entry
        assert isinstance(entry, Played)
        return entry.move

    def set_position(
        self,
        *,
        turn: str,
        hands: Mapping[str, int],
        districts: Mapping[str, CardsLike] | None = None,
        discard: CardsLike = (),
    ) -> None:
        """Say that the table is really like this. `hands` has every player still seated."""
        table = self._timeline.now.table
        position = arguments.as_position(table, self._notation, turn, hands, districts, discard)
        self._timeline.push(position)

    def undo(self) -> None:
        """Take back the last move or position."""
        self._timeline.pop()
