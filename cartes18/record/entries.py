"""Reading the entries of a record's `moves`."""

import re
from collections.abc import Callable
from typing import TypeVar

from cartes18.deck.model import PLAYER_COUNTS
from cartes18.errors import InputError, UnreadableMoveError
from cartes18.files.reader import Reader
from cartes18.files.tree import MapNode, Node, Scalar
from cartes18.files.typed.marks import without_curly_quotes
from cartes18.game.moment import Entry, Played
from cartes18.game.notation import Notation
from cartes18.rules.moves import Laid, Move
from cartes18.rules.players import find_seat, seat_of
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "record")
Value = TypeVar("Value")

_BETWEEN_CARDS = re.compile(r"(?i)[,;]|\s(?:et|and|&)\s(?=#?\d|(?:le|la|the)\s)|(?<=\d)\s(?=#?\d)")
_POSITION_KEYS = Vocabulary(
    {"turn": ["tour"], "districts": ["quartiers"], "hands": ["mains"], "discard": ["défausse"]}
)


class EntryReader:
    """Reads the entries of one game. A method returns None once it has reported a mistake."""

    def __init__(self, reader: Reader, setup: Setup, gone: tuple[int, ...] = ()) -> None:
        self._reader = reader
        self._players = setup.players
        self._notation = Notation(setup)
        self._gone = set(gone)  # A position has only those who have not left by then.
        self._seats: dict[str, int] = {}
        self._moves: dict[str, Move] = {}

    def entry(self, node: Node) -> Entry | None:
        if not isinstance(node, MapNode) or not node.pairs:
            self._reader.report(node, say("not-an-entry", name=self._players[0]))
            return None
        (key, value), *others = node.pairs
        names_position = fold(key.text) == "position"
        if others:
            cause = say("indent-position") if names_position else say("dash-missing")
            self._reader.report(others[0][0], cause)
        elif not isinstance(value, MapNode):
            return self._played(key, value)
        elif names_position:
            return self._position(value)
        else:
            self._reader.report(key, say("not-a-position", key=key.text))
        return None

    def seat(self, node: Node) -> int | None:
        return self._parse(node, self._seat)

    def _seat(self, name: str) -> int:
        if name not in self._seats:
            is_exact = find_seat(name, self._players) is not None
            self._seats[name] = seat_of(
                name if is_exact else without_curly_quotes(name).rstrip(".") or name, self._players
            )
        return self._seats[name]

    def _played(self, name: Scalar, text: Node) -> Played | None:
        seat = self.seat(name)
        if seat is None and isinstance(text, Scalar) and text.text in self._players:
            return None  # Such as `Winner: Ana`, which has one mistake and not two.
        move = self._parse(text, self._move)
        if seat is None or move is None:
            return None
        if move.verb == "leave" and len(self._players) - len(self._gone) > PLAYER_COUNTS[0]:
            self._gone.add(seat)
        return Played(seat, move)

    def _seated(self, node: Node) -> int | None:
        if (seat := self.seat(node)) is not None and seat in self._gone:
            self._reader.report(node, say("has-left", name=self._players[seat]))
        return seat

    def _move(self, text: str) -> Move:
        if text not in self._moves:
            self._moves[text] = self._notation.move(text)
        return self._moves[text]

    def _position(self, node: MapNode) -> Position | None:
        reader, seats = self._reader, range(len(self._players))
        fields = reader.fields(node, _POSITION_KEYS, say("position-example"))
        if not reader.require(node, fields, ["turn", "hands"]):
            return None
        blank = Scalar(node.line, "")
        turn = self._seated(fields["turn"])
        sizes = self._by_seat(fields["hands"], "{Ana: 2, Bob: 1}")
        if missing := [self._players[seat] for seat in seats if seat not in {*sizes, *self._gone}]:
            reader.report(fields["hands"], say("hands-missing", names=missing))
        hands = tuple((reader.number(sizes[seat]) or 0) if seat in sizes else 0 for seat in seats)
        laid = self._by_seat(fields.get("districts", blank), "{Ana: [3 as role]}")
        districts: tuple[tuple[Laid, ...], ...] = tuple(
            self._cards(laid.get(seat, blank), self._notation.laid) for seat in seats
        )
        discard = self._cards(fields.get("discard", blank), self._notation.card)
        gone = tuple(sorted(self._gone))
        return None if turn is None else Position(turn, districts, hands, discard, gone)

    def _by_seat(self, node: Node, example: str) -> dict[int, Node]:
        values: dict[int, Node] = {}
        for name, value in self._reader.pairs(node, example):
            seat = self._seated(name)
            if seat in values:
                self._reader.repeated(name, values[seat].line)
            elif seat is not None:
                values[seat] = value
        return values

    def _cards(self, node: Node, parse: Callable[[str], Value]) -> tuple[Value, ...]:
        """A list of cards, whose brackets may be missing."""
        items = (
            [node] if isinstance(node, Scalar) and node.text else self._reader.items(node, "[3, 8]")
        )
        texts = (
            Scalar(item.line, text)
            for item in items
            for text in _BETWEEN_CARDS.split(self._reader.text(item) or "")
            if text.strip()
        )
        cards = (self._parse(text, parse) for text in texts)
        return tuple(card for card in cards if card is not None)

    def _parse(self, node: Node, parse: Callable[[str], Value]) -> Value | None:
        if (text := self._reader.text(node)) is None:
            return None
        try:
            return parse(text)
        except InputError as error:
            kind = UnreadableMoveError if isinstance(error, UnreadableMoveError) else InputError
            self._reader.report(node, error.problems[0], kind)
            return None
