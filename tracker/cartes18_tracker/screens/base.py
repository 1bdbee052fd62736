"""What all screens share: a bar, a body, the keys at the foot, and a place for refusals."""

from collections.abc import Iterable
from typing import Literal, TypeVar

from rich.style import Style
from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import ModalScreen

from cartes18.companion.views import Refusal
from cartes18.deck.model import Deck
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_bar
from cartes18_tracker.drawing.lines import banner, clickable, flowed
from cartes18_tracker.drawing.painter import Painter, Words
from cartes18_tracker.terminal.guard import GuardedNode, guard
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

Result = TypeVar("Result")
# The result of a screen that opened a game: it is ready to play, or its table is to be entered.
Opened = Literal["ready", "under-way"]

LEAST_WIDTH, LEAST_HEIGHT = 78, 22
# Esc, on a screen that may be the first.
BACK_OR_QUIT = (Binding("escape,q", "back", "back"), Binding("escape,q", "quit", "quit"))


class BaseScreen(GuardedNode, ModalScreen[Result | None], inherit_bindings=False):
    """A full screen, dismissed with its result, or with None if it is cancelled.

    A binding's description names a `label-…` message. Actions only change the screen's state: the
    app calls `redraw` once no key is left waiting.
    """

    AUTO_FOCUS = ""

    def __init__(self, lang: Lang, deck: Deck) -> None:
        super().__init__()
        self.painter = Painter(lang, deck, has_colour=not self.app.no_color)
        self.refusal: Refusal | None = None

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def titles(self) -> list[Words]:
        raise NotImplementedError

    def asides(self) -> Iterable[Words]:
        """What ends the bar, in ever shorter forms."""
        return ()

    def compose(self) -> ComposeResult:
        yield Panel(lambda width, _: [draw_bar(self.painter, self.titles(), self.asides(), width)])
        with guard(self):
            yield from self.body()
        yield Panel(lambda width, _: flowed(self.shortcuts(), width), id="keys")
        yield Panel(self._ask_for_room, id="too-small")

    @property
    def is_too_small(self) -> bool:
        return self.app.size.width < LEAST_WIDTH or self.app.size.height < LEAST_HEIGHT

    def on_resize(self) -> None:
        self.query_one("#too-small").display = self.is_too_small

    def redraw(self) -> None:
        for panel in self.walk_children(Panel):
            panel.redraw()

    def shortcuts(self, of_focus_only: bool = False) -> list[Line]:
        """The bindings in force. Textual's Footer has one line and one language."""
        lines: dict[str, Line] = {}
        for node, binding, _, _ in self.active_bindings.values():
            label = self.label(binding.description)
            if label and not (of_focus_only and node is self):
                line = self.painter.shortcut(binding.key, label)
                lines.setdefault(binding.action, clickable(line, f"press({binding.key!r})"))
        return list(lines.values())

    def label(self, description: str) -> Words | None:
        """The words for a binding; None for one that is not shown, as those of stock widgets."""
        return say(f"label-{description}") if f"label-{description}" in say else None

    def button(self, action: str, label: Words, style: Style = palette.KEY) -> Line:
        return self.painter.button(self.key_for(action), label, action, style)

    def key_for(self, action: str) -> str:
        keys = next(each.key for each in self.declared_bindings() if each.action == action)
        return keys.partition(",")[0]

    def declared_bindings(self) -> list[Binding]:
        """Unlike `active_bindings`, also those whose key goes to the field being typed in."""
        return [each for cls in type(self).__mro__ for each in vars(cls).get("BINDINGS", ())]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_first = self in self.app.screen_stack[1:2]  # Textual keeps a blank one below.
        return {"back": not is_first, "quit": is_first}.get(action, True)

    async def action_press(self, key: str) -> None:
        if active := self.active_bindings.get(key):
            await self.app.run_action(active.binding.action, active.node)

    def action_back(self) -> None:
        self.dismiss()

    def action_quit(self) -> None:
        self.app.exit()

    def on_paste(self, event: events.Paste) -> None:
        if event.text:
            self.paste(event.text.split("\n"))

    def paste(self, lines: list[str]) -> None:
        if isinstance(self.focused, Field):
            self.focused.replace(" ".join(lines), *self.focused.selection)

    def _ask_for_room(self, width: int, height: int) -> list[Line]:
        size = say("least-size", width=LEAST_WIDTH, height=LEAST_HEIGHT)
        lines = self.painter.paragraph(say("more-room"), width, palette.STRONG)
        lines += self.painter.paragraph(size, width)
        return [Line()] * ((height - len(lines)) // 2) + banner(lines, width, palette.PLAIN)
