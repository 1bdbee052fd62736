"""Which effects a verb may mean, by what they take and where it goes."""

from collections.abc import Callable
from typing import Literal, get_args

from cartes18.deck.effects import RoleEffect
from cartes18.game.notation.words import ROLE_VERBS

TurnVerb = Literal["draw", "play", "discard", "pass"]
ACTIONS: dict[str, TurnVerb] = {action: action for action in get_args(TurnVerb)}
EFFECT_VERBS = ("steal", "take", "destroy", "swap", "tax", "pay", "use", "skip", "keep")

# The likeliest meaning of a verb comes first: "steal" is from a district before it is from a hand.
_MEANINGS: dict[str, list[Callable[[RoleEffect], bool]]] = {
    "steal": [lambda does: (does.take, does.to) == ("district", "hand"), lambda d: d.to == "hand"],
    "destroy": [lambda does: does.take == "district" and does.to != "hand"],
    "discard": [lambda does: does.take == "district" and does.to != "hand"],
    "swap": [lambda does: does.give_back],
    "give": [lambda does: does.give_back],
    "tax": [lambda does: does.take == "hands"],
    "pay": [lambda does: does.take == "hands"],
    "draw": [lambda does: does.take == "pile", lambda does: does.then_draw or does.take == "hand"],
    "keep": [lambda does: does.to == "hand"],
    "take": [lambda does: does.to == "hand", lambda does: True],
}


def roles_meant(verb: str, effects: dict[str, RoleEffect]) -> list[str]:
    """The roles, among some, whose effect a verb names. Any fits "use" or "skip".

    A role keeps its own verb, as the Thief does "steal", whatever a deck makes it do.
    """
    own = ROLE_VERBS.find(verb)
    for fits in _MEANINGS.get(verb, [lambda does: True]):
        if roles := [role for role, does in effects.items() if fits(does) or role == own]:
            return roles
    return []
