"""What a screen can ask for in a dealt game, besides `Enter`. Each action is plain data."""

from dataclasses import dataclass

from cartes18.companion.actions import Action, Start


@dataclass(frozen=True)
class Deal(Start):
    """Begin a dealt game. `bots` has a level for each bot, whose chairs follow the `players`'.

    A `seed` decides the cards and, unless `first` is given, who starts. With `one_device`, the
    device that deals takes every person's seat.
    """

    first: int | None = None
    bots: tuple[str, ...] = ()
    seed: int | None = None
    one_device: bool = False


@dataclass(frozen=True)
class DealtAction(Action):
    """Something done in the open dealt game, by one device."""


@dataclass(frozen=True)
class TakeSeat(DealtAction):
    """Play a free seat from this device."""

    seat: int


@dataclass(frozen=True)
class FreeSeat(DealtAction):
    """Take a seat from its device or its bot: for another device, or for a `bot` of this level."""

    seat: int
    bot: str = ""


@dataclass(frozen=True)
class ShowHand(DealtAction):
    """On a device with several seats, show the hand of one of them, or of none."""

    seat: int | None


@dataclass(frozen=True)
class AskHint(DealtAction):
    """Have the coach say what to decide."""


@dataclass(frozen=True)
class AskReview(DealtAction):
    """Have the coach go over the finished game: that of `seat`, on a device with several."""

    seat: int | None = None


@dataclass(frozen=True)
class Hurry(DealtAction):
    """Do not wait before the next bot's move."""


@dataclass(frozen=True)
class SetPace(Action):
    """Choose how long the bots wait before they move."""

    pace: str
