"""What each role can do, what it does, and why it cannot. A new role is a new class here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache

from cartes18.deck.model import Role
from cartes18.errors import IllegalMoveError
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import PEEK, PILE, FaceDown, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "roles")

SEER_DRAWS = 2
# Stands for the card that the Seer will discard, before anyone has seen it.
UNSEEN = (None,)


@lru_cache(maxsize=4096)  # Simulations list the same few moves millions of times.
def _applying(effect: Effect, card: int | None = None, target: str | None = None) -> Move:
    return Move("apply", card, effect=effect, target=target)


class RoleRules(ABC):
    """The effect of a role. `choices` alone decides what is legal; the refusals only explain."""

    needs_room = False
    # What the move names after the role: a "card", a "player", "nothing" or "maybe a card".
    argument = "card"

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
            return IllegalMoveError("target", _outside(table, effect, seat))
        return IllegalMoveError(effect.role, self.why_wrong_choice(table, effect, move))

    def target_seat(self, table: Table, move: Move) -> int | None:
        """The seat that a move aims at, if it aims at one."""
        return None

    @abstractmethod
    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]: ...

    @abstractmethod
    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None: ...

    @abstractmethod
    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        """What is missing when there is no choice at all."""

    def why_wrong_choice(self, table: Table, effect: Effect, move: Move) -> Text:
        """What is wrong with this choice."""
        return say("cannot-apply", reason=self.why_blocked(table, effect))


class Collector(RoleRules):
    argument = "nothing"

    def payers(self, table: Table, effect: Effect | None) -> list[int]:
        return [seat for seat in table.reach(effect and effect.zone) if table.hands[seat]]

    @staticmethod
    def drew(before: Table, after: Table, payers: list[int]) -> bool:
        """Whether the player drew a card, allowing for one that they paid themselves."""
        seat = before.turn
        return after.hands[seat] > before.hands[seat] - (seat in payers)

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        return [_applying(effect)] if table.can_draw or self.payers(table, effect) else []

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None:
        for seat in self.payers(table, move.effect):
            table.hands[seat] -= 1
            table.pile += 1
            face_down.transfer(seat, PILE)
        if table.can_draw:
            table.draw_to(table.turn, face_down)

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("no-tax", reason=say("empty-piles") if table.has_room else full_hand(table))


class Conjurer(RoleRules):
    argument = "player"

    def target_seat(self, table: Table, move: Move) -> int | None:
        return None if move.target is None else table.setup.players.index(move.target)

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        return [
            _applying(effect, None, table.setup.players[seat])
            for seat in table.reach(effect.zone)
            if seat != table.turn and table.hands[seat]
        ]

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None:
        target = self.target_seat(table, move)
        assert target is not None
        face_down.exchange(table.turn, target)

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("no-hand-in-zone")

    def why_wrong_choice(self, table: Table, effect: Effect, move: Move) -> Text:
        return say("own-hand" if move.target == table.player else "empty-hand", name=move.target)


class DistrictRole(RoleRules):
    """Aims at a card in a district of the zone."""

    def target_seat(self, table: Table, move: Move) -> int | None:
        return table.owner(move.card)

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        seats = table.reach(effect.zone)
        return [_applying(effect, laid.card) for seat in seats for laid in table.districts[seat]]

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("bare-districts", names=table.names(table.reach(effect.zone)))

    def why_wrong_choice(self, table: Table, effect: Effect, move: Move) -> Text:
        return say("in-no-district", card=move.card)


class Thief(DistrictRole):
    needs_room = True

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None:
        assert move.card is not None
        table.lift(move.card)
        table.pick_up(move.card, face_down)


class Renovator(DistrictRole):
    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None:
        assert move.card is not None
        table.throw_away(move.card)


class Snoop(RoleRules):
    needs_room = True

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        return [_applying(effect, card) for card in table.discard]

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None:
        assert move.card is not None
        table.discard = tuple(card for card in table.discard if card != move.card)
        table.pick_up(move.card, face_down)

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("empty-discard")

    def why_wrong_choice(self, table: Table, effect: Effect, move: Move) -> Text:
        if not table.discard:
            return super().why_wrong_choice(table, effect, move)
        return say("not-discarded", card=move.card, cards=table.discard)


class Seer(RoleRules):
    needs_room = True
    argument = "maybe a card"

    def choices(self, table: Table, effect: Effect, drawn: Iterable[int | None]) -> list[Move]:
        if table.drawable < SEER_DRAWS:
            return [_applying(effect)] if table.drawable else []
        return [_applying(effect, card) for card in drawn]

    def apply(self, table: Table, move: Move, face_down: FaceDown) -> None:
        if move.card is None:
            table.draw_to(table.turn, face_down)
            return
        for _ in range(SEER_DRAWS):
            table.draw_to(PEEK, face_down)
        face_down.reveal(PEEK, move.card)
        face_down.transfer(PEEK, table.turn)
        table.discard += (move.card,)
        table.hands[table.turn] += 1

    def why_no_choice(self, table: Table, effect: Effect) -> Text:
        return say("empty-piles")

    def why_wrong_choice(self, table: Table, effect: Effect, move: Move) -> Text:
        if not table.drawable:
            return super().why_wrong_choice(table, effect, move)
        return say("which-discard" if move.card is None else "one-card-left", name=table.player)


ROLE_RULES: dict[Role, RoleRules] = {
    "collector": Collector(),
    "conjurer": Conjurer(),
    "thief": Thief(),
    "renovator": Renovator(),
    "snoop": Snoop(),
    "seer": Seer(),
}


def full_hand(table: Table) -> Text:
    return say("full-hand", name=table.player, count=table.hands[table.turn])


def _outside(table: Table, effect: Effect, seat: int) -> Text:
    assert effect.zone
    return say(
        "outside-own-zone" if seat == table.turn else "outside-zone",
        target=table.setup.players[seat],
        name=table.player,
        zone=table.setup.deck.zones[effect.zone].name,
        players=len(table.hands),
        names=table.names(table.reach(effect.zone)) or say("nobody"),
    )
