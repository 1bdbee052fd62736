"""All that a screen can show: plain data, in one language, ready for `dataclasses.asdict`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from cartes18.companion.actions import Action, Start
from cartes18.companion.dealt_views import DealtView, SoloView
from cartes18.companion.ruling_views import RulingView


@dataclass(frozen=True)
class FaceUpCard:
    """`side` is the end in play, and `reach` the players in the card's zone."""

    number: int
    side: Literal["role", "zone"] | None
    reach: list[str]


@dataclass(frozen=True)
class Seat:
    """`index` is the player's place in the set-up, from 0. `facts` are the memory aid's.

    A player one card from winning needs one of the `winning_colours` (ids), as `near_win` says.
    """

    index: int
    name: str
    hand: int
    district: list[FaceUpCard]
    facts: list[str] = field(default_factory=list)
    winning_colours: list[str] = field(default_factory=list)
    near_win: str = ""


@dataclass(frozen=True)
class BoardView:
    """Who is still seated, in order of play, and the piles. `turn` and `winner` are an `index`."""

    seats: list[Seat]
    turn: int
    winner: int | None
    pile: int
    discard: list[int]


@dataclass(frozen=True)
class Offer:
    """Something that can be entered now, by sending its `line`.

    `spelling` is how a player would type it, and `sets_off` names the effects that would follow.
    """

    line: str
    label: str
    verb: str = ""
    card: int | None = None
    side: str | None = None
    seat: int | None = None
    spelling: str = ""
    sets_off: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class WaitingEffect:
    """An effect to settle, `count` times over, and what it lights on the board.

    It `takes` a "card", a "player" or "nothing". Any card's number or player's name can stand for
    the `{}` of `pattern`, to learn why it is not offered; `skip` is the line that gives it up.
    """

    name: str
    role: str
    count: int
    takes: str
    question: str
    pattern: str
    skip: str
    zone: list[int]
    targets: list[int]
    cards: list[int]


@dataclass(frozen=True)
class Task:
    """One sentence on what to do now, and the ways to do it. `obvious` leaves nothing to choose."""

    prompt: str
    offers: list[Offer]
    obvious: Offer | None
    effect: WaitingEffect | None


@dataclass(frozen=True)
class TableView:
    """The table after `number` entries. It has a task for each waiting effect, or else just one."""

    number: int
    board: BoardView
    tasks: list[Task]
    cards_have_ends: bool


@dataclass(frozen=True)
class LogEntry:
    """An entry of the record, told. `secrets` are what only one player saw of a dealt move."""

    number: int
    sentence: str
    consequences: list[str]
    secrets: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class RulePart:
    """A labelled paragraph of a rule. Its `kind` says whose it is, such as the game's or ours."""

    kind: str
    label: str
    text: str


@dataclass(frozen=True)
class RuleView:
    """`reference` is the id as it may be shown: not at all, if the deck has replaced that name.

    It has `rulings` only where they are browsed: in the rulebook, and under a card.
    """

    id: str
    title: str
    reference: str
    parts: list[RulePart]
    rulings: list[RulingView] = field(default_factory=list)


@dataclass(frozen=True)
class TopicView:
    """A chapter of the rulebook."""

    id: str
    title: str
    rules: list[RuleView]


@dataclass(frozen=True)
class Remedy:
    """A way on. Send its `action`; if that is a `Mend`, once `Client.mending` says it is done."""

    label: str
    detail: str
    action: Action


@dataclass(frozen=True)
class Refusal:
    """Why nothing changed, with the rule that decides. `title` heads one that needs a decision."""

    reasons: list[str]
    rule: RuleView | None = None
    title: str = ""
    remedies: list[Remedy] = field(default_factory=list)
    is_stale: bool = False


@dataclass(frozen=True)
class Score:
    """The games that one player has won this evening."""

    name: str
    wins: int


@dataclass(frozen=True)
class GameView:
    """The open game, which is game `number` of its evening.

    `preparation` says what to do before the first move, `notices` last until the next change, and
    `warning` until a save succeeds. `latest_game` is the evening's last, if it went on after this.
    `accidents` and `departures` can be declared at this moment, and the `recap` follows a win.
    `deduced` tells the moves filled in before the last, and `moved_at` is that move's revision.

    A `dealt` game has a hand, and no undo. When a lesson is over, `next_steps` are the ways on.
    """

    table: TableView
    log: list[LogEntry]
    notices: list[str]
    recap: list[str]
    id: str = ""
    number: int = 0
    deck_name: str = ""
    preparation: list[str] = field(default_factory=list)
    warning: str = ""
    score: list[Score] = field(default_factory=list)
    latest_game: str | None = None
    can_undo: bool = False
    can_redo: bool = False
    accidents: list[Remedy] = field(default_factory=list)
    departures: list[Remedy] = field(default_factory=list)
    deduced: str = ""
    moved_at: int = 0
    near_wins: str = ""
    dealt: DealtView | None = None
    next_steps: list[Remedy] = field(default_factory=list)


@dataclass(frozen=True)
class View:
    """With no game open, it has the `refusal` of the file named at the start, and `notices`."""

    revision: int
    game: GameView | None
    refusal: Refusal | None
    memory_aid: bool
    near_wins: bool
    solo: SoloView | None = None
    notices: Sequence[str] = ()


@dataclass(frozen=True)
class HistoryView:
    """The board after entry `number` of `count`, and the log round it. Entry 0 is the deal."""

    number: int
    count: int
    board: BoardView
    log: list[LogEntry]


@dataclass(frozen=True)
class Cure:
    """The `line` of the table that the rules prescribe, and what to do with the cards for that."""

    label: str
    detail: str
    line: str


@dataclass(frozen=True)
class CorrectionView:
    """A table being corrected. Enter its `line`, unless it has a `problem`."""

    line: str
    board: BoardView
    problem: Refusal | None
    warning: str
    hand_limit: int
    cure: Cure | None


@dataclass(frozen=True)
class CardChoice:
    """A question that is answered by picking one of `cards`. A `chosen` one is put back."""

    prompt: str
    cards: list[int]
    chosen: list[int]


@dataclass(frozen=True)
class MendView:
    """A mend on its way: the table where the replay stopped, and what is wanted there.

    That is the `card_choice`, if there is one; else a line, or one of the `remedies` for the
    `conflict`. A correction of the table at that point starts from `position`.
    """

    is_done: bool
    title: str
    table: TableView
    request: str
    conflict: str
    is_question: bool
    remedies: list[Remedy]
    card_choice: CardChoice | None
    position: str


@dataclass(frozen=True)
class Outcome:
    """What a move that is only tried would do, or why it is not allowed."""

    legal: bool
    sentences: list[str]


@dataclass(frozen=True)
class Choice:
    """One value of a set-up's field. `warning` is to be shown while it is chosen."""

    id: str
    label: str
    warning: str = ""


@dataclass(frozen=True)
class HouseRuleField:
    """One house rule in the set-up form, with its settings."""

    id: str
    label: str
    choices: list[Choice]
    default: str


@dataclass(frozen=True)
class SetupView:
    """The set-up form, filled in as `start`. `deck_file` is that of its deck, if it has one."""

    start: Start
    fewest_players: int
    decks: list[Choice]
    deck_file: str
    house_rules: list[HouseRuleField]
    is_next_game: bool
    levels: list[Choice] = field(default_factory=list)  # Those of the bots, and then their names.
    bot_names: Sequence[str] = ()


@dataclass(frozen=True)
class StatisticsView:
    """A row for each player, best first; its first cell is the name."""

    summary: str
    headings: list[str]
    rows: list[list[str]]
    legend: str
