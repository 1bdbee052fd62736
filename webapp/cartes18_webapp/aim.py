"""What a waiting effect shows on one seat."""

from typing import NamedTuple

from cartes18.companion.views import Seat, WaitingEffect


class Aim(NamedTuple):
    """`line` is entered by a tap on the seat, and each of `cards` by a tap on that card."""

    is_target: bool
    in_zone: bool
    line: str
    cards: dict[int, str]


_NONE = Aim(False, False, "", {})


def aim_at(seat: Seat, effect: WaitingEffect | None) -> Aim:
    if effect is None:
        return _NONE
    lit = [laid.number for laid in seat.district if laid.number in effect.cards]
    return Aim(
        seat.index in effect.targets,
        seat.index in effect.zone,
        effect.pattern.replace("{}", seat.name) if effect.takes == "player" else "",
        {number: effect.pattern.replace("{}", str(number)) for number in lit},
    )
