"""The board: a case as plain data, which a screen edits by taps and keeps as a short code."""

import re
from dataclasses import dataclass, replace

from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError
from cartes18.game.moment import Moment, Played
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Laid, Side
from cartes18.rules.refusals import wrong_side
from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "board")

USUAL_PLAYERS = 4

_SIDES: dict[str, Side | None] = {"r": "role", "z": "zone", "": None}
_NUMBER_WORD = re.compile(r"([nhx])([0-9]{1,4})")
_CARD_WORD = re.compile(r"(p|s[0-5]c)([0-9]{1,4})([rz]?)")


@dataclass(frozen=True)
class Board:
    """Your `district`, and the card that you now lay in it. Each edit returns a new board.

    `others` are the cards of other districts, each with its seat counted towards your left. With
    none, nothing is known of those districts. `hand` counts your cards before you lay one.

    >>> Board().with_players(5).add(16, "zone").add(3, "role").code
    'n5-s0c16z-p3r'
    """

    players: int = USUAL_PLAYERS
    district: tuple[Laid, ...] = ()
    play: Laid | None = None
    others: tuple[tuple[int, Laid], ...] = ()
    hand: int | None = None
    discard: tuple[int, ...] = ()

    @classmethod
    def of(cls, moment: Moment) -> "Board":
        """A real table, as the player to move sees it. A card whose effects wait is being laid."""
        table = moment.table
        circle = table.seated
        start = circle.index(table.turn)
        others = tuple(
            (offset, laid)
            for offset in range(1, len(circle))
            for laid in table.districts[circle[(start + offset) % len(circle)]]
        )
        mine, hand = table.districts[table.turn], table.hands[table.turn]
        has_just_laid = isinstance(moment.entry, Played) and moment.entry.move.verb == "play"
        if table.pending and has_just_laid:
            return cls(len(circle), mine[:-1], mine[-1], others, hand + 1, table.discard)
        return cls(len(circle), mine, None, others, hand, table.discard)

    @classmethod
    def from_code(cls, code: str) -> "Board":
        """The board whose `code` this is; else `InputError`."""
        board = cls()
        for word in filter(None, code.split("-")):
            if match := _NUMBER_WORD.fullmatch(word):
                board = board._with_number(match[1], int(match[2]))
            elif match := _CARD_WORD.fullmatch(word):
                laid = Laid(int(match[2]), _SIDES[match[3]])
                is_play = match[1] == "p"
                board = replace(board, play=laid) if is_play else board._put(int(match[1][1]), laid)
            else:
                raise InputError(say("bad-code"))
        return board

    @property
    def code(self) -> str:
        """Safe in an address: players, hand, seats' cards, the card played, and discards."""
        words = [f"n{self.players}", *([] if self.hand is None else [f"h{self.hand}"])]
        words += [f"s0c{_spell(laid)}" for laid in self.district]
        words += [f"p{_spell(self.play)}"] if self.play else []
        words += [f"s{seat}c{_spell(laid)}" for seat, laid in self.others]
        return "-".join([*words, *(f"x{card}" for card in self.discard)])

    @property
    def cards(self) -> list[int]:
        """The numbers of all the cards on the board."""
        laid = [*self.at(0), *(each for _, each in self.others)]
        return [*(each.card for each in laid), *self.discard]

    def at(self, seat: int) -> tuple[Laid, ...]:
        """The cards in front of a seat. Yours end with the one that you lay."""
        if seat:
            return tuple(laid for owner, laid in self.others if owner == seat)
        return (*self.district, self.play) if self.play else self.district

    def with_players(self, players: int) -> "Board":
        """The cards of seats that no longer exist leave the board."""
        others = tuple((seat, laid) for seat, laid in self.others if seat < players)
        return replace(self, players=players, others=others)

    def with_hand(self, hand: int | None) -> "Board":
        return replace(self, hand=hand)

    def add(self, card: int, side: Side | None, seat: int = 0) -> "Board":
        """Your newest card is the one that you lay. A full district loses its oldest."""
        board, laid = self.remove(card), Laid(card, side)
        if seat == 0:
            return replace(board, district=board.at(0)[-DISTRICT_LIMIT:], play=laid)
        if len(board.at(seat)) == DISTRICT_LIMIT:
            board = board.remove(board.at(seat)[0].card)
        return board._put(seat, laid)

    def remove(self, card: int) -> "Board":
        return replace(
            self,
            district=tuple(laid for laid in self.district if laid.card != card),
            play=None if self.play and self.play.card == card else self.play,
            others=tuple((seat, laid) for seat, laid in self.others if laid.card != card),
            discard=tuple(each for each in self.discard if each != card),
        )

    def flip(self, card: int) -> "Board":
        """Turn a card to its other end."""

        def turned(laid: Laid) -> Laid:
            if laid.card != card or laid.side is None:
                return laid
            return Laid(card, "zone" if laid.side == "role" else "role")

        return replace(
            self,
            district=tuple(map(turned, self.district)),
            play=turned(self.play) if self.play else None,
            others=tuple((seat, turned(laid)) for seat, laid in self.others),
        )

    def lay(self, card: int) -> "Board":
        """Make one of your cards the one that you lay."""
        return next((self.add(*laid) for laid in self.at(0) if laid.card == card), self)

    def checked(self, deck: Deck, rules: HouseRules) -> "Board":
        """The board, if it is possible with this deck and these rules; else `InputError`."""
        if self.players not in PLAYER_COUNTS or any(s >= self.players for s, _ in self.others):
            raise InputError(say("bad-code"))
        for card in self.cards:
            if card not in deck.by_number:
                raise InputError(say("no-card", card=card))
            if self.cards.count(card) > 1:
                raise InputError(say("twice", card=card))
        districts = [self.district, *map(self.at, range(1, self.players))]
        if max(map(len, districts)) > DISTRICT_LIMIT:
            raise InputError(say("overfull", limit=DISTRICT_LIMIT))
        if (self.hand or 0) > rules.hand:
            raise InputError(say("overfull-hand", limit=rules.hand))
        for laid in (laid for seat in range(self.players) for laid in self.at(seat)):
            if laid.side and not rules.cards_have_ends:
                raise InputError(wrong_side(laid).reason)
        return self

    def _put(self, seat: int, laid: Laid) -> "Board":
        if seat == 0:
            return replace(self, district=(*self.district, laid))
        return replace(self, others=(*self.others, (seat, laid)))

    def _with_number(self, letter: str, number: int) -> "Board":
        if letter == "x":
            return replace(self, discard=(*self.discard, number))
        return replace(self, players=number) if letter == "n" else self.with_hand(number)


def _spell(laid: Laid) -> str:
    return f"{laid.card}{(laid.side or '')[:1]}"
