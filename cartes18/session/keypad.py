"""What can be entered at one moment, and what each key means then.

A key is a character, or one of `enter`, `tab`, `escape` and `backspace`. The keypad only says which
move is meant: the engine judges it.
"""

from dataclasses import replace
from functools import cached_property

from cartes18.errors import InputError
from cartes18.game.knowledge import Knowledge
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import Notation
from cartes18.rules.moves import DRAW, PASS, Effect, Move, Side
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import Setup
from cartes18.rules.turn import can_apply
from cartes18.session.digits import NumberBuffer
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "keypad")

DRAW_KEY, DISCARD_KEY, SKIP_KEY = " ", "d", "s"
SIDE_KEYS: dict[str, Side | None] = {"r": "role", "z": "zone", "p": None}
KEY_OF_SIDE = {side: key for key, side in SIDE_KEYS.items()}
_MOVE_KEYS = (DRAW_KEY, DISCARD_KEY, SKIP_KEY, "enter", *SIDE_KEYS)


class Keypad:
    """`effect` is the waiting effect that the keys apply to."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.table = table = moment.table
        self.buffer = NumberBuffer()
        self.effects = sorted(dict.fromkeys(table.pending), key=lambda e: not can_apply(table, e))
        self.effect = self.effects[0] if self.effects else None

    @property
    def offered(self) -> list[Move]:
        """The moves to show. They ignore what is known of hands, which would give it away."""
        return [move for move in self._plausible if move.effect == self.effect]

    @property
    def wants_seat(self) -> bool:
        return self.effect is not None and ROLE_RULES[self.effect.role].argument == "player"

    @property
    def obvious(self) -> Move | None:
        """The move that Enter alone confirms, there being no choice to make."""
        moves = [move for move in self.offered if move.verb != "skip"] or self.offered
        return moves[0] if len(moves) == 1 and (self.effect or moves == [PASS]) else None

    @property
    def following_effect(self) -> Effect:
        """The waiting effect that Tab turns to."""
        assert self.effect
        return self.effects[(self.effects.index(self.effect) + 1) % len(self.effects)]

    def takes(self, key: str) -> bool:
        return key == "tab" or key in _MOVE_KEYS or self.buffer.takes(key)

    def press(self, key: str) -> Played | None:
        """The move that this key completes, if any; `InputError` says what it lacks."""
        if self.buffer.press(key):
            return None
        if key == "tab" and self.effect:
            self.effect = self.following_effect
        if key not in _MOVE_KEYS:
            return None
        return Played(self.table.turn, self._move(key, self.buffer.take()))

    def keys_for(self, move: Move) -> list[str]:
        """The fewest keys that enter a move, once the buffer is empty."""
        if move.effect is None or self.effect is None:
            if move.card is None:
                return [DRAW_KEY if move == DRAW else "enter"]
            return [*str(move.card), KEY_OF_SIDE[move.side] if move.verb == "play" else DISCARD_KEY]
        tabs = self.effects.index(move.effect) - self.effects.index(self.effect)
        keys = ["tab"] * (tabs % len(self.effects))
        if move.verb == "skip":
            return [*keys, SKIP_KEY]
        needs_no_number = move == self.obvious or self.number_of(move) is None
        return [*keys, *("" if needs_no_number else str(self.number_of(move))), "enter"]

    def keys_for_card(self, card: int) -> list[str]:
        """What pointing at a card stands for."""
        if self.effect is None:
            return list(str(card))
        if self.wants_seat:
            owner = self.table.owner(card)
            return [] if owner is None else self.keys_for_seat(owner)
        return [*str(card), "enter"]

    def keys_for_seat(self, seat: int) -> list[str]:
        """What pointing at a player stands for."""
        return [str(seat + 1), "enter"] if self.wants_seat else []

    def number_of(self, move: Move) -> int | None:
        """The card that a move names, or the number of its target's seat."""
        return self.table.setup.players.index(move.target) + 1 if move.target else move.card

    @cached_property
    def _plausible(self) -> list[Move]:
        return replace(self.moment, knowledge=Knowledge(self.table)).legal_moves()

    def _move(self, key: str, digits: str) -> Move:
        if key == DRAW_KEY:
            return DRAW
        if key == SKIP_KEY:
            if self.effect is None:
                raise InputError(say("nothing-to-skip"))
            return Move("skip", effect=self.effect)
        if key == "enter":
            return self._choice(self.effect, digits) if self.effect else self._pass(digits)
        return card_move(card_of(self.table.setup, digits, key), key)

    def _pass(self, digits: str) -> Move:
        if digits:
            ends = self.table.setup.rules.cards_have_ends
            raise InputError(say("which-end" if ends else "which-action", card=int(digits)))
        return PASS

    def _choice(self, effect: Effect, digits: str) -> Move:
        if not digits:
            if self.obvious is None:
                raise InputError(say("seat-first" if self.wants_seat else "card-first"))
            return self.obvious
        if ROLE_RULES[effect.role].argument == "nothing":
            raise InputError(say("no-number"))
        if self.wants_seat:
            players = self.table.setup.players
            if not 1 <= int(digits) <= len(players):
                raise InputError(say("no-seat", seat=int(digits), count=len(players)))
            move = Move("apply", effect=effect, target=players[int(digits) - 1])
        else:
            move = Move("apply", card_of(self.table.setup, digits, "enter"), effect=effect)
        # With one role waiting on two zones, a target that only the other reaches needs no Tab.
        twins = (replace(move, effect=e) for e in (effect, *self.effects) if e.role == effect.role)
        return next((twin for twin in twins if twin in self._plausible), move)


def card_of(setup: Setup, digits: str, key: str) -> int:
    """The card whose number was typed before a key."""
    if not digits:
        raise InputError(say("number-first", key=key))
    return Notation(setup).card(digits)


def card_move(card: int, key: str) -> Move:
    return Move("discard", card) if key == DISCARD_KEY else Move("play", card, SIDE_KEYS[key])
