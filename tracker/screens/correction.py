"""Correcting the table: districts, hand sizes, the discard pile and the turn."""

from collections.abc import Iterable

from rich.text import Text as Line

from cartes18.rules.moves import SIDES, Laid
from cartes18.rules.position import Position
from cartes18.rules.table import HAND_LIMIT, Setup
from cartes18.session.correction import Correction
from cartes18.session.digits import NumberBuffer
from cartes18.session.keypad import DISCARD_KEY, KEY_OF_SIDE, SIDE_KEYS, card_of
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.choices import card_picker, draw_number
from tracker.drawing.lines import clickable, flowed, joined, styled
from tracker.drawing.pen import Pen
from tracker.drawing.scene import Scene
from tracker.events import Close, Pick
from tracker.screens.board_page import BoardPage

say = Catalogue(__file__, "correction")

_HIDE_KEY, _TURN_KEY = "x", "t"
_SEAT_STEPS = {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}
_HAND_STEPS = {"up": 1, "down": -1}


class CorrectionPage(BoardPage):
    """Closes with the position, or with nothing if it is cancelled."""

    def __init__(
        self, pen: Pen, setup: Setup, start: Position, drops_effects: bool = False
    ) -> None:
        super().__init__(pen, setup)
        self._draft = Correction(setup, start)
        self._seat = start.turn
        self._buffer = NumberBuffer()
        self._drops_effects = drops_effects

    def press(self, key: str) -> None:
        draft, seat = self._draft, self._seat
        if self._buffer.press(key):
            return
        if key in _SEAT_STEPS:
            self._seat = (seat + _SEAT_STEPS[key]) % len(self.setup.players)
        elif key in _HAND_STEPS:
            draft.set_hand(seat, draft.table.hands[seat] + _HAND_STEPS[key])
        elif key == _TURN_KEY:
            draft.table.turn = seat
        elif key in (DISCARD_KEY, _HIDE_KEY, *SIDE_KEYS):
            self._place(card_of(self.setup, self._buffer.take(), key), key)
        elif key == "enter" and not (draft.problem or self._buffer.digits):
            self.ask(Close(draft.position))
        elif key in ("escape", "q"):
            self.ask(Close())

    def pick(self, pick: Pick) -> None:
        if pick.what == "seat":
            self._seat = pick.number
        elif pick.what == "hand":
            self._draft.set_hand(self._seat, pick.number)
        elif pick.what == "card":
            self._buffer.digits = str(pick.number)

    def titles(self) -> list[Text]:
        return [say("title")]

    def scene(self) -> Scene:
        return Scene(self._draft.table, selected=self._seat)

    def desk(self, width: int, height: int) -> list[Line]:
        pen, name = self.pen, self.setup.players[self._seat]
        lines = pen.paragraph(say("task", name=name), width, palette.STRONG, "▶")
        lines += self._card_choices(width) if self._buffer.digits else self._seat_choices(width)
        if problem := self.error or self._draft.problem:
            return lines + pen.refusal(problem, width, self.setup)
        if not self._buffer.digits:
            lines += [Line(), pen.button("enter", say("record"), palette.GOOD_TAB)]
        if self._drops_effects:
            lines += pen.paragraph(say("drops-effects"), width, palette.TURN, "→")
        return lines

    def shortcuts(self) -> Iterable[Line]:
        labels = {
            "left": say("previous"),
            "right": say("next"),
            "up": say("more"),
            "down": say("fewer"),
            "escape": say("cancel"),
        }
        return self.pen.shortcuts(labels)

    def _place(self, card: int, key: str) -> None:
        if key == DISCARD_KEY:
            self._draft.discard(card)
        elif key == _HIDE_KEY:
            self._draft.hide(card)
        else:
            self._draft.lay(self._seat, Laid(card, SIDE_KEYS[key]))

    def _seat_choices(self, width: int) -> list[Line]:
        pen, held = self.pen, self._draft.table.hands[self._seat]
        hand = pen.write(say("hand"))
        for size in range(HAND_LIMIT + 1):
            cap = styled(f"[{size}]", palette.GOOD_TAB) if size == held else Line(f" {size} ")
            hand = joined(hand, " ", clickable(cap, Pick("hand", size)))
        cards = [pen.write(say("move-card")), *card_picker(pen, self.deck, self.deck.by_number)]
        return flowed([hand, pen.button(_TURN_KEY, say("turn"))], width, 4) + flowed(
            cards, width, 1
        )

    def _card_choices(self, width: int) -> list[Line]:
        sides = SIDES if self.setup.rules.cards_have_ends else (None,)
        labels = {KEY_OF_SIDE[side]: say(f"lay-{side or 'whole'}") for side in sides}
        labels |= {DISCARD_KEY: say("discard"), _HIDE_KEY: say("hide"), "escape": say("clear")}
        buttons = (self.pen.button(key, label) for key, label in labels.items())
        return draw_number(self.pen, self.deck, self._buffer.digits, width) + flowed(buttons, width)
