"""What all screens share: a bar, a body, the keys at the foot, and a place for refusals."""

from collections.abc import Iterable

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from cartes18 import limits
from cartes18.deck.model import Deck
from cartes18.errors import Cartes18Error
from cartes18.game.moment import Entry
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.banner import draw_bar
from tracker.drawing.lines import fitted, flowed
from tracker.drawing.pen import Pen
from tracker.events import Input, Pasted, Pick
from tracker.widgets.field import Field
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "page")

LEAST_WIDTH, LEAST_HEIGHT = 78, 22
LIST_STEPS = {"up": -1, "shift+tab": -1, "down": 1, "tab": 1}


class Page(Screen[None]):
    """A key or a click changes a page's state at once; `redraw` shows it when none is left."""

    AUTO_FOCUS = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (LEAST_WIDTH, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (LEAST_HEIGHT, "-tall")]  # noqa: RUF012

    def __init__(self, pen: Pen, deck: Deck) -> None:
        super().__init__()
        self.pen = pen
        self.deck = deck
        self.error: Cartes18Error | None = None

    @property
    def is_first(self) -> bool:
        # Textual keeps a blank screen below, and may still draw a page that has left the stack.
        return self in self.app.screen_stack[1:2]

    @property
    def is_cramped(self) -> bool:
        return self.app.size.width < LEAST_WIDTH or self.app.size.height < LEAST_HEIGHT

    @property
    def field(self) -> Field | None:
        """The line of text being typed, if any."""
        return None

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def titles(self) -> list[Text]:
        raise NotImplementedError

    def asides(self) -> Iterable[Text]:
        """What ends the bar, in ever shorter forms."""
        return ()

    def shortcuts(self) -> Iterable[Line]:
        raise NotImplementedError

    def press(self, key: str) -> None:
        raise NotImplementedError

    def pick(self, pick: Pick) -> None:
        raise NotImplementedError

    def enter(self, entry: Entry) -> None:
        """Take a move or a position, from the keys or from a screen above."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Panel(lambda w, _: [draw_bar(self.pen, self.deck, self.titles(), self.asides(), w)])
        yield from self.body()
        yield Panel(lambda width, _: flowed(self.shortcuts(), width), id="keys")
        yield Panel(self._ask_for_room, id="cramped")

    def on_mount(self) -> None:
        self.set_focus(self.field)

    def paste(self, lines: list[str]) -> None:
        if self.field:
            for character in " ".join(lines)[: limits.QUESTION_LENGTH]:
                self.press(character)

    def receive(self, press: Input) -> None:
        if self.is_cramped:  # Nobody would see what the key did.
            return
        self.error = None
        if isinstance(press, Pasted):
            self.paste(press.lines)
        elif isinstance(press, Pick):
            self.pick(press)
        else:  # Caps Lock is how many French typists reach the digits.
            self.press(press if self.field else press.lower())

    def refuse(self, error: Cartes18Error) -> None:
        self.error = error

    def ask(self, request: Message) -> None:
        """Straight to the app, so that it is dealt with before the next key."""
        self.app.post_message(request)

    def redraw(self) -> None:
        self.set_focus(self.field)
        for panel in self.walk_children(Panel):
            panel.redraw()

    def _ask_for_room(self, width: int, height: int) -> list[Line]:
        lines = self.pen.paragraph(say("more-room"), width, palette.STRONG)
        lines += self.pen.paragraph(
            say("least-size", width=LEAST_WIDTH, height=LEAST_HEIGHT), width
        )
        margin = [Line()] * ((height - len(lines)) // 2)
        return margin + [fitted(line, width, "centre") for line in lines]
