"""What each role can do, what it does, and why it cannot. A new role is a new class here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from cartes18.deck.model import Role
from cartes18.errors import IllegalMoveError
from cartes18.rules.events import Events
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import FaceDown, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "roles")

# What a move names after the role. A "drawn card" was hidden until the effect showed it.
Argument = Literal["card", "drawn card", "player", "nothing"]
# Stands for a drawn card that nobody has seen yet.
UNSEEN = (None,)


@lru_cache(maxsize=4096)  # Simulations list the same few moves millions of times.
def _apply_move(effect: Effect, card: int | None = None, target: str | None = None) -> Move:
    return Move("apply", card, effect=effect, target=target)


class RoleRules(ABC):
    """The effect of a role. `choices` alone decides what is legal; the refusals only explain."""

    needs_zone = True
    needs_room = False
    argument: Argument = "card"
    # The sentence of messages/roles.yaml that says why there is no choice at all.
    no_choice = "nothing-to-do"

    def moves(
        self, table: Table, effect: Effect, drawn: Iterable[int | None] = UNSEEN
    ) -> list[Move]:
        """Every way to apply the effect, where `drawn` is what could come off the pile."""
        if self.needs_room and not table.has_room:
            return []
        return self.choices(table, effect, drawn)

    def why_blocked(self, table: Table, effect: Effect) -> Text:
        """Why an effect has no move."""
        if self.needs_room and not table.has_room:
            return full_hand(table)
        if effect.zone and not table.reach(effect.zone):
            return say("empty-zone", players=len(table.hands))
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
        return IllegalMoveError(
            effect.role, say("cannot-apply", reason=self.why_blocked(table, effect))
        )

    def target_seat(self, table: Table, move: Move) -> int | None:
        """The seat that a move aims at, if it aims at one."""
        return (
            table.owner(move.card)
            if move.target is None
            else table.setup.players.index(move.target)
        )

    def targets(self, table: Table, effect: Effect) -> list[int]:
        """The seats on which the effect can work."""
        seats = (self.target_seat(table, move) for move in self.moves(table, effect))
        return [seat for seat in dict.fromkeys(seats) if seat is not None]

    def peeks(self, table: Table) -> int:
        """How many cards of the draw pile the player sees before naming one of them."""
        return 0

    @abstractmethod
    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]: ...

    @abstractmethod
    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        """Change the table by one of the choices, and report what happened."""

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say(self.no_choice, names=table.names(table.reach(effect.zone)))

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("wrong-choice")


class Collector(RoleRules):
    argument = "nothing"

    def targets(self, table: Table, effect: Effect | None) -> list[int]:
        return [seat for seat in table.reach(effect and effect.zone) if table.hands[seat]]

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        return [_apply_move(effect)] if table.can_draw or self.targets(table, effect) else []

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        return table.collect(self.targets(table, move.effect), face_down) + table.draw(face_down)

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("no-tax", reason=say("empty-piles") if table.has_room else full_hand(table))


class Conjurer(RoleRules):
    argument = "player"
    no_choice = "no-hand-in-zone"

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        return [
            _apply_move(effect, None, table.setup.players[seat])
            for seat in table.reach(effect.zone)
            if seat != table.turn and table.hands[seat]
        ]

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        target = self.target_seat(table, move)
        assert target is not None
        return table.swap(target, face_down)

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("own-hand" if move.target == table.player else "empty-hand", name=move.target)


class DistrictRole(RoleRules):
    """Aims at a card in a district of the zone."""

    no_choice = "bare-districts"

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        seats = table.reach(effect.zone)
        return [_apply_move(effect, laid.card) for seat in seats for laid in table.districts[seat]]

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("in-no-district", card=move.card)


class Thief(DistrictRole):
    needs_room = True

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        assert move.card is not None
        return table.take(move.card, face_down)


class Renovator(DistrictRole):
    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        assert move.card is not None
        return table.throw_away(move.card)


class Snoop(RoleRules):
    needs_zone = False
    needs_room = True
    no_choice = "empty-discard"

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        return [_apply_move(effect, card) for card in table.discard]

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        assert move.card is not None
        return table.take(move.card, face_down)

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("not-discarded", card=move.card, cards=table.discard)


class Seer(RoleRules):
    needs_zone = False
    needs_room = True
    argument = "drawn card"
    no_choice = "empty-piles"

    def peeks(self, table: Table) -> int:
        return 2 if table.drawable >= 2 else 0

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        if not self.peeks(table):
            return [_apply_move(effect)] if table.drawable else []
        return [_apply_move(effect, card) for card in drawn]

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> Events:
        return table.draw_two(move.card, face_down)

    def why_wrong_choice(self, table: Table, move: Move) -> Text:
        return say("which-discard" if move.card is None else "one-card-left", name=table.player)


ROLE_RULES: dict[Role, RoleRules] = {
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
        players=len(table.hands),
        names=table.names(table.reach(effect.zone)) or say("nobody"),
    )
