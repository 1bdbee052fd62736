"""What each role can do, what it does, and why it cannot. A new role is a new class here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeVar

from cartes18.deck.model import Role
from cartes18.errors import IllegalMoveError
from cartes18.rules.events import Events
from cartes18.rules.moves import Effect, Move, cached_move
from cartes18.rules.table import FaceDown, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "roles")

# What a move names after the role. A "drawn card" was hidden until the effect showed it.
Argument = Literal["card", "drawn card", "player", "nothing"]
Choice = TypeVar("Choice")
# Stands for a drawn card that nobody has seen yet.
UNSEEN = (None,)


class RoleRules(ABC, Generic[Choice]):
    """The effect of a role. `choices` alone decides what is legal; the refusals only explain."""

    needs_zone = True
    needs_room = False
    argument: Argument = "card"
    # The sentences of messages/roles.yaml that explain a refusal.
    no_choice = "nothing-to-do"
    wrong_choice = "wrong-choice"

    @property
    def takes_card(self) -> bool:
        """Whether the card that the move names comes into the player's hand."""
        return self.needs_room and self.argument == "card"

    def moves(
        self, table: Table, effect: Effect, drawn: Iterable[int | None] = UNSEEN
    ) -> list[Move]:
        """Every way to apply the effect, where `drawn` is what could come off the pile."""
        if self.needs_room and not table.has_room:
            return []
        choices: Iterable[Any] = drawn if self.peeks(table) else self.choices(table, effect)
        if self.argument == "player":
            return [cached_move("apply", None, None, effect, name) for name in table.names(choices)]
        return [cached_move("apply", card, None, effect) for card in choices]

    def can_apply(self, table: Table, effect: Effect) -> bool:
        """Whether `moves` has any, without making them."""
        if self.needs_room and not table.has_room:
            return False
        return bool(self.peeks(table) or self.choices(table, effect))

    def why_blocked(self, table: Table, effect: Effect) -> Text:
        """Why an effect has no move."""
        if self.needs_room and not table.has_room:
            return full_hand(table)
        if effect.zone and not table.reach(effect.zone):
            return say("empty-zone", players=len(table.seated))
        return self.why_no_choice(table, effect)

    def refusal(self, table: Table, effect: Effect, move: Move) -> IllegalMoveError:
        """Why a move is not among those of a waiting effect."""
        if self.needs_room and not table.has_room:
            return IllegalMoveError("hand-limit", say("no-room", reason=full_hand(table)))
        seat = self.target_seat(table, move)
        if effect.zone and seat is not None and seat not in table.reach(effect.zone):
            return IllegalMoveError("target", _outside_zone(table, effect, seat))
        if (effect.zone and self.argument != "nothing") or self.moves(table, effect):
            return IllegalMoveError(effect.role, self.why_wrong_choice(table, move))
        reason = say("cannot-apply", reason=self.why_blocked(table, effect))
        return IllegalMoveError(effect.role, reason)

    def target_seat(self, table: Table, move: Move) -> int | None:
        """The seat that a move aims at, if it aims at one."""
        return table.setup.players.index(move.target) if move.target else table.owner(move.card)

    def targets(self, table: Table, effect: Effect) -> list[int]:
        """The seats on which the effect can work."""
        seats = (self.target_seat(table, move) for move in self.moves(table, effect))
        return [seat for seat in dict.fromkeys(seats) if seat is not None]

    def peeks(self, table: Table) -> int:
        """How many cards of the draw pile the player sees before naming one of them."""
        return 0

    @abstractmethod
    def choices(self, table: Table, effect: Effect) -> list[Choice]:
        """The cards or the seats that a move may name; `[None]` for a move that names nothing."""

    @abstractmethod
    def apply(self, table: Table, effect: Effect, choice: Choice, face_down: FaceDown) -> Events:
        """Change the table by one of the choices, and report what happened."""

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say(self.no_choice, names=table.names(table.reach(effect.zone)))

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say(self.wrong_choice, card=move.card, cards=table.discard)


class Collector(RoleRules[None]):
    argument = "nothing"

    def targets(self, table: Table, effect: Effect) -> list[int]:
        return [seat for seat in table.reach(effect.zone) if table.hands[seat]]

    def choices(self, table: Table, effect: Effect) -> list[None]:
        return [None] if table.can_draw() or self.targets(table, effect) else []

    def apply(self, table: Table, effect: Effect, choice: None, face_down: FaceDown) -> Events:
        return table.collect(self.targets(table, effect), face_down) + table.draw(face_down)

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("no-tax", reason=say("empty-piles") if table.has_room else full_hand(table))


class Conjurer(RoleRules[int]):
    argument = "player"
    no_choice = "no-hand-in-zone"

    def choices(self, table: Table, effect: Effect) -> list[int]:
        return [
            seat for seat in table.reach(effect.zone) if seat != table.turn and table.hands[seat]
        ]

    def apply(self, table: Table, effect: Effect, choice: int, face_down: FaceDown) -> Events:
        return table.swap(choice, face_down)

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("own-hand" if move.target == table.player else "empty-hand", name=move.target)


class DistrictRole(RoleRules[int]):
    """Aims at a card in a district of the zone."""

    no_choice = "bare-districts"
    wrong_choice = "in-no-district"

    def choices(self, table: Table, effect: Effect) -> list[int]:
        return [laid.card for seat in table.reach(effect.zone) for laid in table.districts[seat]]


class Thief(DistrictRole):
    needs_room = True

    def apply(self, table: Table, effect: Effect, choice: int, face_down: FaceDown) -> Events:
        return table.take(choice, face_down)


class Renovator(DistrictRole):
    def apply(self, table: Table, effect: Effect, choice: int, face_down: FaceDown) -> Events:
        return table.throw_away(choice)


class Snoop(RoleRules[int]):
    needs_zone = False
    needs_room = True
    no_choice = "empty-discard"
    wrong_choice = "not-discarded"

    def choices(self, table: Table, effect: Effect) -> list[int]:
        return list(table.discard)

    def apply(self, table: Table, effect: Effect, choice: int, face_down: FaceDown) -> Events:
        return table.take(choice, face_down)


class Seer(RoleRules[int | None]):
    needs_zone = False
    needs_room = True
    argument = "drawn card"
    no_choice = "empty-piles"

    def peeks(self, table: Table) -> int:
        return 2 if table.drawable >= 2 else 0

    def choices(self, table: Table, effect: Effect) -> list[int | None]:
        return [None] if table.drawable else []

    def apply(
        self, table: Table, effect: Effect, choice: int | None, face_down: FaceDown
    ) -> Events:
        return table.draw_two(choice, face_down)

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("which-discard" if move.card is None else "one-card-left", name=table.player)


ROLE_RULES: dict[Role, RoleRules[Any]] = {
    "collector": Collector(),
    "conjurer": Conjurer(),
    "thief": Thief(),
    "renovator": Renovator(),
    "snoop": Snoop(),
    "seer": Seer(),
}
ZONELESS_ROLES = {role for role, rules in ROLE_RULES.items() if not rules.needs_zone}


def full_hand(table: Table) -> Text:
    return say("full-hand", name=table.player, count=table.hands[table.turn])


def _outside_zone(table: Table, effect: Effect, seat: int) -> Text:
    assert effect.zone
    return say(
        "outside-own-zone" if seat == table.turn else "outside-zone",
        target=table.setup.players[seat],
        name=table.player,
        zone=table.setup.deck.zones[effect.zone].name,
        players=len(table.seated),
        names=table.names(table.reach(effect.zone)) or say("nobody"),
    )
