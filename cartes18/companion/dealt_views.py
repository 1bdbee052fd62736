"""What a screen shows of a dealt game, beyond the public table. It has no one else's secrets."""

from dataclasses import dataclass
from typing import Literal

# What a screen is waiting for: a bot's move, or the coach.
Work = Literal["", "bot", "hint", "review"]


@dataclass(frozen=True)
class CardEnd:
    """One way to lay a card, by entering `line`; `side` is None when cards have no ends.

    `outcome` says what it would set off, and `zone` holds the seats that this would reach. Both
    are empty while the card cannot be laid. It `matters` if it wins or sets something off.
    """

    side: Literal["role", "zone"] | None
    line: str
    outcome: str
    zone: list[int]
    matters: bool = False


@dataclass(frozen=True)
class HandCard:
    """A card of the player's own hand. `reach` names the players in its zone."""

    number: int
    reach: list[str]
    ends: list[CardEnd]


@dataclass(frozen=True)
class HintView:
    """The coach's advice. `line` is the offer to take; empty if a lesson cannot be solved now."""

    line: str
    reason: str
    estimate: str


@dataclass(frozen=True)
class LessonView:
    """Lesson `number` of `count`. `feedback` comes once it is solved or failed."""

    id: str
    number: int
    count: int
    title: str
    intro: str
    task: str
    state: Literal["playing", "solved", "failed"]
    feedback: list[str]


@dataclass(frozen=True)
class Player:
    """Who plays a seat. `level` is the label of its bot, or empty for a person.

    A person's seat `is_free` until a device takes it, and `is_own` on that device.
    """

    seat: int
    name: str
    level: str
    is_free: bool
    is_own: bool
    is_awaited: bool


@dataclass(frozen=True)
class DealtView:
    """A dealt game as one device sees it: with the hand of `seat`, or with none.

    The table's tasks have offers only while `question` is put to that seat. For any but "move",
    each offer is a card of the hand to part with. `review` says which game the coach could go over.
    """

    seat: int | None
    players: list[Player]
    hand: list[HandCard]
    question: Literal["move", "pay", "give", "discard"] | None
    hint: HintView | None
    work: Work
    is_over: bool
    review: Literal["", "this", "earlier"]
    lesson: LessonView | None = None


@dataclass(frozen=True)
class SoloView:
    """A person's own saved game, which is described as `unfinished` or as `finished`, if any.

    `warning` lasts until a save works.
    """

    unfinished: str
    finished: str
    notices: list[str]
    warning: str
