"""Correcting the table: districts, hand sizes, the discard pile and the turn."""

from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.client import Client
from cartes18.companion.lines import DISCARD_LETTER, SIDE_LETTERS
from cartes18.companion.repairs.correction import Change
from cartes18.companion.views import Refusal, Seat
from cartes18.rules.moves import SIDES
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.choices import card_picker, draw_number
from cartes18_tracker.drawing.lines import clickable, flowed, joined, styled
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.keypad import LETTERS
from cartes18_tracker.screens.typed_line import CARD_BINDINGS, TypingScreen

say = Catalogue(__file__, "screens")

_HIDE_LETTER = "x"


class CorrectionScreen(TypingScreen[str]):
    """An editor of the table, or of the position in `line`. Dismissed with the edited line."""

    BINDINGS: ClassVar = [
        *CARD_BINDINGS,
        Binding("equals_sign", "remedy"),
        Binding(_HIDE_LETTER, f"card({_HIDE_LETTER!r})"),
        Binding("t", "give_turn"),
        Binding("enter", "record"),
        Binding("left,shift+tab", "step(-1)", "previous-seat"),
        Binding("right,tab", "step(1)", "next-seat"),
        Binding("up", "add_to_hand(1)", "more"),
        Binding("down", "add_to_hand(-1)", "fewer"),
        Binding("escape,q", "back", "cancel"),
    ]

    def __init__(self, client: Client, line: str = "") -> None:
        super().__init__(client.lang, client.deck)
        self._client = client
        self._note = ""  # What the players must do with the real cards.
        self._view = client.correction(line)
        self._chosen = self._view.board.turn

    @property
    def _seat(self) -> Seat:
        return next(seat for seat in self._view.board.seats if seat.index == self._chosen)

    def action_step(self, step: int) -> None:
        seats = self._view.board.seats
        self._chosen = seats[(seats.index(self._seat) + step) % len(seats)].index

    def action_pick_seat(self, seat: int) -> None:
        self._chosen = seat

    def action_pick_card(self, card: int) -> None:
        self.action_close_line()
        self.digits = str(card)

    def action_set_hand(self, size: int) -> None:
        self._change(Change("hand", self._chosen, size))

    def action_add_to_hand(self, cards: int) -> None:
        self.action_set_hand(self._seat.hand + cards)

    def action_give_turn(self) -> None:
        self._change(Change("turn", self._chosen))

    def typed(self, text: str) -> None:
        card = self._client.card_number(text)
        if isinstance(card, Refusal):
            self.refusal = card
        else:
            self.action_pick_card(card)

    def action_remedy(self) -> None:
        if cure := self._view.cure:
            self._view, self._note = self._client.correction(cure.line), cure.detail

    def action_card(self, letter: str) -> None:
        card = int(self.take_digits())
        if letter in SIDE_LETTERS:
            self._change(Change("lay", self._chosen, card, SIDE_LETTERS[letter]))
        else:
            self._change(Change("discard" if letter == DISCARD_LETTER else "hide", number=card))

    def action_record(self) -> None:
        if not (self._view.problem or self.digits):
            self.dismiss(self._view.line)

    def titles(self) -> list[Words]:
        return [say("correction")]

    def scene(self) -> Scene:
        return Scene(self._view.board, selected=self._chosen)

    def controls(self, width: int, height: int) -> list[Line]:
        painter, view = self.painter, self._view
        task = self._note or say("match", name=self._seat.name)
        lines = painter.paragraph(task, width, palette.STRONG, "▶")
        lines += self._card_choices(width) if self.digits else self._seat_choices(width)
        if problem := self.refusal or view.problem:
            cure = view.cure
            mend = [self.button("remedy", cure.label, palette.GOOD_TAB)] if cure else []
            return lines + painter.refusal(problem, width) + mend
        if not self.digits:
            lines += [Line()] * (len(lines) + 3 <= height)
            lines.append(self.button("record", say("record"), palette.GOOD_TAB))
        return lines + painter.paragraph(view.warning, width, palette.TURN, "→")

    def _change(self, change: Change) -> None:
        view = self._client.correction(self._view.line, change)
        if view.problem and view.line == self._view.line:  # No such card: say so, and move on.
            self.refusal = view.problem
        else:
            self._view, self._note = view, ""

    def _seat_choices(self, width: int) -> list[Line]:
        painter, hand = self.painter, self.painter.write(say("hand"))
        for size in range(self._view.hand_limit + 1):
            is_held = size == self._seat.hand
            cap = styled(f"[{size}]", palette.GOOD_TAB) if is_held else Line(f" {size} ")
            hand = joined(hand, " ", clickable(cap, f"set_hand({size})"))
        cards = [painter.write(say("move-card")), *card_picker(painter, painter.deck.by_number)]
        turn = self.button("give_turn", say("turn"))
        return flowed([hand, turn], width, gap=4) + flowed(cards, width, gap=1)

    def _card_choices(self, width: int) -> list[Line]:
        game = self._client.view().game
        sides = SIDES if game and game.table.cards_have_ends else (None,)
        labels = {LETTERS[side]: say(f"lay-{side or 'whole'}") for side in sides}
        labels |= {DISCARD_LETTER: say("to-discard"), _HIDE_LETTER: say("hide")}
        buttons = [self.button(f"card({letter!r})", label) for letter, label in labels.items()]
        return draw_number(self.painter, self.digits, buttons, width)
