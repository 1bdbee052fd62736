"""What a solo player's screen can show: plain data, in one language, with no one else's secrets."""

from dataclasses import dataclass
from typing import Literal

from cartes18.companion.solo.actions import Deal, PlayFrom
from cartes18.companion.views import Board, Choice, HouseRuleField, LogEntry, Remedy, TableView

# What `SoloCompanion.advance` has to do.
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
    """`reach` names the players in the card's zone."""

    number: int
    reach: list[str]
    ends: list[CardEnd]


@dataclass(frozen=True)
class SoloLogEntry(LogEntry):
    """`secrets` tell what only this player saw of the move."""

    secrets: list[str]


@dataclass(frozen=True)
class HintView:
    """`line` is that of the offer to take; empty if a lesson can no longer be solved."""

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
class SoloGameView:
    """The open game or lesson, as the player in `seat` sees it.

    The table's tasks have offers only while `question` is put to this player. For any but "move",
    each offer is a card of the hand to part with. `levels` has a label for each seat's bot.
    Once it `is_over`, `next_steps` are the ways on, the likeliest first.
    """

    seat: int
    table: TableView
    hand: list[HandCard]
    question: Literal["move", "pay", "give", "discard"] | None
    levels: list[str]
    log: list[SoloLogEntry]
    hint: HintView | None
    lesson: LessonView | None
    is_over: bool
    recap: list[str]
    next_steps: list[Remedy]


@dataclass(frozen=True)
class ReviewedMoment:
    """The table and the hand just before a move that mattered. Send `play_on` to go back there."""

    title: str
    board: Board
    hand: list[HandCard]
    sentences: list[str]
    play_on: PlayFrom


@dataclass(frozen=True)
class ReviewView:
    """`note` is always to be shown: the chances are estimates, or there was nothing to judge."""

    moments: list[ReviewedMoment]
    note: str


@dataclass(frozen=True)
class SoloView:
    """The saved game, if any, is described by `unfinished` or by `finished`.

    `review` stays until the next deal, so that each of its moments can be tried. `warning` lasts
    until a save works.
    """

    revision: int
    game: SoloGameView | None
    work: Work
    review: ReviewView | None
    unfinished: str
    finished: str
    pace: str
    paces: list[Choice]
    notices: list[str]
    warning: str


@dataclass(frozen=True)
class LessonListing:
    id: str
    title: str
    is_done: bool


@dataclass(frozen=True)
class CourseView:
    """`next` is the id of the lesson that `is_under_way`, or else of the first still to do.

    `real_game` is what they all lead to.
    """

    lessons: list[LessonListing]
    next: str | None
    is_under_way: bool
    progress: str
    real_game: Remedy


@dataclass(frozen=True)
class SoloSetupView:
    """The set-up form, filled in as `deal`."""

    deal: Deal
    bot_counts: list[int]
    levels: list[Choice]
    decks: list[Choice]
    house_rules: list[HouseRuleField]
