"""A board screen that takes a card's number, or a line of words."""

from typing import ClassVar

from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from cartes18.companion.lines import DISCARD_LETTER, SIDE_LETTERS, as_digits
from cartes18.companion.views import Offer
from cartes18.deck.model import Deck
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import styled
from cartes18_tracker.keypad import edited
from cartes18_tracker.screens.base import Result
from cartes18_tracker.screens.board import BoardScreen
from cartes18_tracker.widgets.field import CompletingField
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

# What to do with the card whose number was typed.
_CARD_KEYS = (*SIDE_LETTERS, DISCARD_LETTER)
CARD_BINDINGS = [Binding(key, f"card({key!r})") for key in _CARD_KEYS]


class TypingScreen(BoardScreen[Result]):
    """A board screen with a line to type on, and `digits` that wait for their key.

    A colon opens the line, and so does any letter that is bound to nothing at that moment.
    """

    BINDINGS: ClassVar = [Binding("colon", "open_line", "type")]

    def __init__(self, lang: Lang, deck: Deck) -> None:
        super().__init__(lang, deck)
        self.digits = self._last_key = ""
        self.field = CompletingField(self.completions)
        mark = Panel(lambda *_: [styled(":", palette.TURN)], classes="mark")
        self._line = Horizontal(mark, self.field, id="line")

    def typed(self, text: str) -> None:
        """Take what was typed on the line."""
        raise NotImplementedError

    def completions(self, text: str) -> list[Offer]:
        return []

    def body(self) -> ComposeResult:
        yield from super().body()
        yield self._line

    def take_digits(self) -> str:
        digits, self.digits = self.digits, ""
        return digits

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self.digits) if action == "card" else super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        key = (event.is_printable and event.character) or event.key
        before, self._last_key = self._last_key, key
        if (digits := edited(self.digits, key)) is not None:
            self.digits = digits
            event.stop()
        elif event.is_printable and key.isalpha():
            # The é of "échange" was taken for a 2.
            is_word = (
                before.isalpha() and as_digits(before) == self.digits and key not in _CARD_KEYS
            )
            start = (before if is_word else self.digits) + key
            if event.key not in self.active_bindings or (is_word and self.completions(start)):
                self.action_open_line(start)
                event.stop()

    def action_type(self, key: str) -> None:
        self.digits = edited(self.digits, key) or ""

    def action_open_line(self, text: str = "") -> None:
        self.digits = ""
        self.field.start(text)
        self._line.add_class("-open")
        self.set_focus(self.field)

    def action_close_line(self) -> None:
        self.set_focus(None)
        self._line.remove_class("-open")

    def action_submit(self, text: str) -> None:
        self.action_close_line()
        if text.strip():
            self.field.last_line = text
            self.typed(text)

    def on_input_submitted(self, event: CompletingField.Submitted) -> None:
        self.action_submit(event.value)

    def paste(self, lines: list[str]) -> None:
        if not self.focused:
            self.action_open_line()
        super().paste(lines)

    def shortcuts(self, of_focus_only: bool = False) -> list[Line]:
        return super().shortcuts(of_focus_only=self.focused is not None)

    def typing_tip(self, width: int) -> list[Line]:
        """Names the letters that are keys here, and so cannot open the line."""
        letters = [
            key
            for binding in self.declared_bindings()
            for key in binding.key.split(",")
            if len(key) == 1 and self.check_action(binding.action.partition("(")[0], ())
        ]
        tip = say("typing-tip", letters=" ".join(sorted(letters)))
        return self.painter.paragraph(tip, width, palette.QUIET)
