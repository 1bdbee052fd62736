"""Looking back: the latest moves, and the moments that changed the player's chances most."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from cartes18.companion.dealt.review_view import ReviewedMoment
from cartes18.companion.solo.actions import PlayFrom
from cartes18.companion.solo.client import SoloClient
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.screens.board import BoardScreen
from cartes18_tracker.solo import story
from cartes18_tracker.solo.hand import Hand
from cartes18_tracker.solo.layout import fitting_hand, padded, room_under_board
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "review")

_ANY_HEIGHT = 1000


class LogScreen(BaseScreen[None]):
    """The latest moves, to scroll through."""

    AUTO_FOCUS = "VerticalScroll"
    BINDINGS: ClassVar = [Binding("escape,q,h,enter", "back", "to-game")]

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck)
        self._entries = client.dealt_log()

    def body(self) -> ComposeResult:
        yield VerticalScroll(Panel(self._draw), id="log")

    def on_mount(self) -> None:
        self.query_one(VerticalScroll).scroll_end(animate=False)

    def titles(self) -> list[Words]:
        return [say("latest-moves")]

    def _draw(self, width: int, _height: int) -> list[Line]:
        lines = [
            row for it in self._entries for row in story.log(self.painter, [it], width, _ANY_HEIGHT)
        ]
        return lines or self.painter.paragraph(say("no-moves"), width)


class ReviewScreen(BoardScreen[None]):
    """The review's moments, one at a time; until it is ready, the end of the game."""

    BINDINGS: ClassVar = [
        Binding("left,up", "step(-1)", "earlier"),
        Binding("right,down,space,tab", "step(1)", "later"),
        Binding("enter", "play_on"),
        Binding("escape,q", "back", "back"),
    ]

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck)
        self._client = client
        self._index = 0

    @property
    def _moments(self) -> list[ReviewedMoment]:
        review = self._client.review()
        return review.moments if review else []

    @property
    def _moment(self) -> ReviewedMoment | None:
        return self._moments[self._index] if self._moments else None

    def titles(self) -> list[Words]:
        return [say("review")]

    def asides(self) -> Iterable[Words]:
        return [self._moment.title] if self._moment else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("step", "play_on"):
            return bool(self._moments)
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        self._index = (self._index + step) % len(self._moments)

    def action_play_on(self) -> None:
        self.refusal = self._client.send(PlayFrom(self._client.view().revision, self._index))
        if not self.refusal:
            self.dismiss()

    def scene(self) -> Scene:
        game = self._client.view().game
        assert game
        return Scene(self._moment.board if self._moment else game.table.board)

    def controls(self, width: int, height: int) -> list[Line]:
        painter, moment, review = self.painter, self._moment, self._client.review()
        room = room_under_board(self.query_one("#table").size.height)
        if not (review and moment):
            words = review.note if review else say("working")
            return padded(painter.paragraph(words, width, palette.GOOD, "»"), room)
        verdict, *reasons = moment.sentences
        lines = painter.paragraph(verdict, width, palette.STRONG)
        lines += painter.paragraph(" ".join(reasons), width, palette.GOOD, "»")
        lines += painter.paragraph(review.note, width, palette.QUIET)
        buttons = [self.button("play_on", say("play-on"), palette.TURN_TAB)]
        buttons += [self.button("step(1)", say("next-moment"))] * (len(review.moments) > 1)
        lines += flowed(buttons, width)
        hand = Hand(painter, moment.hand, has_keys=False)
        cards = fitting_hand(hand, width, room, len(lines)) or hand.strip(width)
        return padded(cards + lines, room)
