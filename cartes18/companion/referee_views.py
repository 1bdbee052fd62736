"""What a screen shows of the referee: an answer and the board, in one language."""

from dataclasses import dataclass, field

from cartes18.companion.ruling_views import RulingView
from cartes18.companion.views import FaceUpCard, Outcome, RuleView
from cartes18.referee.board import Board
from cartes18.rules.moves import Laid, Side


@dataclass(frozen=True)
class FactView:
    """A true sentence, with the cards and the seats to draw beside it.

    `reached` names each seat reached, if it can, counted from who plays among `player_count`.
    Only a verdict's `yes` answers the person.
    """

    text: str
    yes: bool | None
    cards: list[FaceUpCard]
    player_count: int | None
    reached: dict[int, str]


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
    rulings: list[RulingView] = field(default_factory=list)
    rulings_first: bool = False
    board: str | None = None
    words: list[Word] = field(default_factory=list)

    @property
    def leads_with_rule(self) -> bool:
        """Whether nothing answers better than the first rule, which is then shown whole."""
        return not (self.outcome or self.verdict or self.remark or self.facts or self.rulings_first)

    @property
    def is_empty(self) -> bool:
        return self.leads_with_rule and not (self.rules or self.rulings)


@dataclass(frozen=True)
class BoardSeat:
    """A seat, counted from you towards your left. An effect may reach it."""

    seat: int
    label: str
    cards: list[FaceUpCard]
    is_reached: bool


@dataclass(frozen=True)
class CaseView:
    """A board, and what is true of it. The `headline` matters most; its `yes` is a win."""

    board: Board
    seats: list[BoardSeat]
    has_ends: bool
    hand_limit: int
    headline: FactView | None
    facts: list[FactView]
    rules: list[RuleView]

    @property
    def emptied(self) -> Board:
        return Board(self.board.players)

    def tapped(self, card: int, side: Side | None, seat: int) -> Board:
        """The board once a card's end is chosen for a seat: it comes, turns round or goes."""
        there = self.board.at(seat)
        if Laid(card, side) in there:
            return self.board.remove(card)
        is_there = any(laid.card == card for laid in there)
        return self.board.flip(card) if is_there else self.board.add(card, side, seat)
