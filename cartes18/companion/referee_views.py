"""What a screen shows of the referee: an answer and the board, in one language."""

from dataclasses import dataclass, field

from cartes18.companion.views import FaceUpCard, Outcome, RuleView
from cartes18.referee.board import Board


@dataclass(frozen=True)
class FactView:
    """A true sentence, with the cards and the seats to draw beside it.

    `reached` names each seat reached, if it can, counted from who plays among `player_count`.
    Only a verdict's `yes` answers the person, and only a verdict may have `understood`.
    """

    text: str
    yes: bool | None
    cards: list[FaceUpCard]
    player_count: int | None
    reached: dict[int, str]
    understood: str = ""


@dataclass(frozen=True)
class Word:
    """A piece of the question. It `is_unused` if it could matter and the case leaves it out."""

    text: str
    is_unused: bool


@dataclass(frozen=True)
class AnswerView:
    """All that answers a question, each list best first.

    `outcome` is that of a typed move, and `remark` a definition or an error. `board` is the code of
    the board that the question fills in, and `words` join back into the question.
    """

    rules: list[RuleView]
    outcome: Outcome | None = None
    verdict: FactView | None = None
    remark: str = ""
    facts: list[FactView] = field(default_factory=list)
    rulings_first: bool = False
    board: str | None = None
    words: list[Word] = field(default_factory=list)


@dataclass(frozen=True)
class BoardSeat:
    """A seat, counted from you towards your left. An effect may reach it."""

    seat: int
    label: str
    cards: list[FaceUpCard]
    is_reached: bool


@dataclass(frozen=True)
class BoardView:
    """A board, and what is true of it. An empty one has no verdict."""

    board: Board
    seats: list[BoardSeat]
    has_ends: bool
    hand_limit: int
    verdict: FactView | None
    facts: list[FactView]
    rules: list[RuleView]
