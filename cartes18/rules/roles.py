"""The standard roles by id, for callers that do not read the deck's effects yet."""

from collections.abc import Iterable

from cartes18.deck.effects import RoleEffect
from cartes18.deck.loading import load_deck
from cartes18.errors import IllegalMoveError
from cartes18.rules.blocked import effect_refusal
from cartes18.rules.effects import UNSEEN, effect_moves
from cartes18.rules.moves import Effect, Move
from cartes18.rules.table import Table


class RoleRules(RoleEffect):
    def moves(
        self, table: Table, effect: Effect, drawn: Iterable[int | None] = UNSEEN
    ) -> list[Move]:
        return effect_moves(table, effect, drawn)

    def refusal(self, table: Table, effect: Effect, move: Move) -> IllegalMoveError:
        return effect_refusal(table, effect, move)


ROLE_RULES = {
    id_: RoleRules(each.take, each.to, each.then_draw, each.give_back, each.among)
    for id_, each in ((id_, role.effect) for id_, role in load_deck().roles.items())
}
ZONELESS_ROLES = {role for role, rules in ROLE_RULES.items() if not rules.needs_zone}
