"""A screen on which moves are entered: by keys, by mouse, or typed out."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.lines import DISCARD_LETTER
from cartes18.companion.views import Refusal, TableView
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.choices import draw_choices, draw_completions
from cartes18_tracker.drawing.lines import styled, wrapped
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.keypad import LETTERS, Keypad
from cartes18_tracker.screens.base import Result
from cartes18_tracker.screens.typed_line import CARD_BINDINGS, TypingScreen

say = Catalogue(__file__, "screens")


class MoveScreen(TypingScreen[Result]):
    """A screen that takes moves on the `table` of a subclass, which `enter`s them."""

    BINDINGS: ClassVar = [
        *CARD_BINDINGS,
        Binding("space", "draw"),
        Binding("enter", "confirm"),
        Binding("s", "skip"),
        Binding("tab", "next_effect"),
    ]

    def __init__(self, lang: Lang, deck: Deck) -> None:
        super().__init__(lang, deck)
        self._keypad: Keypad | None = None

    @property
    def table(self) -> TableView:
        """The same object for as long as the table stays the same."""
        raise NotImplementedError

    def enter(self, line: str) -> None:
        """Take a move or a position, or else set `refusal`."""
        raise NotImplementedError

    def remarks(self, width: int, height: int) -> list[Line]:
        """What fills the room under the buttons."""
        raise NotImplementedError

    @property
    def keypad(self) -> Keypad:
        if self._keypad is None or self._keypad.table is not self.table:
            self._keypad = Keypad(self.table)
        return self._keypad

    def typed(self, text: str) -> None:
        self.enter(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "skip":
            return self.keypad.task.effect is not None
        return super().check_action(action, parameters)

    def action_draw(self) -> None:
        self._send(lambda _: "draw")

    def action_card(self, letter: str) -> None:
        self._send(lambda digits: digits + letter)

    def action_confirm(self) -> None:
        self._send(self.keypad.confirm)

    def action_skip(self) -> None:
        if effect := self.keypad.task.effect:
            self._send(lambda _: effect.skip)

    def action_next_effect(self) -> None:
        self.keypad.task = self.keypad.next_task

    def action_pick_card(self, card: int) -> None:
        self.action_close_line()
        if self.keypad.wants_seat:
            for seat in self.table.board.seats:
                if any(laid.number == card for laid in seat.district):
                    self.action_pick_seat(seat.index)
            return
        self.digits = str(card)
        if self.keypad.task.effect:
            self.action_confirm()

    def action_pick_seat(self, seat: int) -> None:
        self.digits = ""
        if self.keypad.wants_seat:
            self._send(lambda _: self.keypad.confirm(str(seat + 1)))

    def scene(self) -> Scene:
        board, effect = self.table.board, self.keypad.task.effect
        return Scene(board, effect.zone, effect.targets, effect.cards) if effect else Scene(board)

    def controls(self, width: int, height: int) -> list[Line]:
        lines, choices = self.prompt(width), self.choices(width)
        if self.refusal:
            refusal = self.explain(self.refusal, width)
            kept = next((it for it in (lines + choices, lines) if len(it + refusal) <= height), [])
            return kept + refusal
        if self.focused:
            tip, field = self.typing_tip(width), self.field
            room = max(1, height - len(lines) - len(tip))
            offers = draw_completions(field.offers, field.chosen, width, room)
            return lines + (offers or choices) + tip
        lines += choices
        remarks = self.remarks(width, max(0, height - len(lines)))
        return lines + [Line()] * (len(lines) + len(remarks) < height) + remarks

    def explain(self, refusal: Refusal, width: int) -> list[Line]:
        return self.painter.refusal(refusal, width)

    def prompt(self, width: int) -> list[Line]:
        task = self.keypad.task
        mark = styled("▶ ", palette.ZONE if task.effect else palette.TURN)
        return wrapped(styled(task.prompt, palette.STRONG), width, mark)

    def choices(self, width: int) -> list[Line]:
        return draw_choices(self.painter, self.keypad, self.digits, self.button, width)

    def shortcuts(self, of_focus_only: bool = False) -> list[Line]:
        task, painter = self.keypad.task, self.painter
        if self.focused:
            examples = [say("example", move=offer.spelling) for offer in task.offers[-1:]]
            return super().shortcuts() + [painter.write(it, palette.QUIET) for it in examples]
        return [painter.shortcut(*hint) for hint in self.key_hints().items()] + super().shortcuts()

    def key_hints(self) -> dict[str, Words]:
        """The keys that follow a number, which no binding shows."""
        task = self.keypad.task
        if task.effect or self.table.board.winner is not None:
            return {"number": say("choose")} if task.effect and not task.obvious else {}
        sides = ("role", "zone") if self.table.cards_have_ends else (None,)
        plays = {f"7{LETTERS[side]}": say(f"play-{side or 'whole'}") for side in sides}
        return {**plays, f"7{DISCARD_LETTER}": say("discard")}

    def _send(self, line_for: Callable[[str], str]) -> None:
        """Enter the line that the digits stand for."""
        self.action_close_line()
        try:
            self.enter(line_for(self.take_digits()))
        except InputError as error:
            self.refusal = Refusal([error.message(self.painter.lang)])
