"""Entering what real players did, now or in the past: naming who played, and following remedies."""

from typing import ClassVar

from rich.text import Text as Line
from textual import events
from textual.binding import Binding

from cartes18.companion.actions import Action, Mend
from cartes18.companion.client import Client
from cartes18.companion.repairs.mending import APPLIED, DROP_ALL, DROP_ONE, FOLLOW_TURN
from cartes18.companion.views import Offer, Refusal, Remedy, TableView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import Result
from cartes18_tracker.screens.menu import ChoiceScreen, Item
from cartes18_tracker.screens.moves import MoveScreen

say = Catalogue(__file__, "screens")

# The remedies that have a key of their own. Of the others, the first has `=`; `+` lists them all.
_KEYS = {APPLIED: "enter", FOLLOW_TURN: "t", DROP_ONE: "x", DROP_ALL: "a"}


class EntryScreen(MoveScreen[Result]):
    """A move screen on which any player can be named as the one who moves next."""

    BINDINGS: ClassVar = [
        Binding("left", "name_next(-1)"),
        Binding("right", "name_next(1)"),
        Binding("equals_sign", "remedy_for('equals_sign')"),
        Binding("plus", "more"),
        *(Binding(key, f"remedy_for({key!r})") for key in "txa"),
    ]

    def __init__(self, client: Client) -> None:
        super().__init__(client.lang, client.deck)
        self.client = client
        self.named: int | None = None
        self._named_table: TableView | None = None

    @property
    def mend(self) -> Mend:
        """What has been changed so far, to which an entry would be one more step."""
        raise NotImplementedError

    @property
    def own_table(self) -> TableView:
        """The table while nobody is named."""
        raise NotImplementedError

    def submit(self, line: str) -> None:
        """Take a line, which by now names its player if one was named."""
        raise NotImplementedError

    def follow(self, action: Action) -> None:
        """Take the action of a remedy."""
        raise NotImplementedError

    @property
    def table(self) -> TableView:
        return self._named_table or self.own_table

    @property
    def remedies(self) -> list[Remedy]:
        return self.refusal.remedies if self.refusal else []

    def name_player(self, seat: int | None) -> None:
        """Show the table as that player finds it. Naming nobody shows it as it is."""
        self.named, self._named_table, self.digits = seat, None, ""
        if seat is not None:
            self._named_table = self.client.table_of(seat, self.mend)

    def enter(self, line: str | None) -> None:
        if line:
            line = self.client.line_of(self.named, line)
            self.name_player(None)
            self.submit(line)

    def typed(self, text: str) -> None:
        """A name alone stands for its seat's key."""
        if (seat := self.client.seat_of(text)) is None:
            self.enter(text)
        else:
            self.name_player(seat)

    def completions(self, text: str) -> list[Offer]:
        line = self.client.line_of(self.named, text)
        return self.client.completions(line, self.mend) if text.strip() else []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "remedy_for" and parameters != ("equals_sign",):
            return any(key in parameters for key, _ in self._keyed_remedies())
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if event.key == "escape" and self.named is not None and not (self.digits or self.focused):
            self.name_player(None)
            event.stop()

    def action_open_line(self, text: str = "") -> None:
        """After a seat's number, the colon names its player, as it does in a record."""
        if not text and (seat := self.typed_seat) is not None:
            self.name_player(seat)
        else:
            super().action_open_line(text)

    @property
    def typed_seat(self) -> int | None:
        seats = (seat.index for seat in self.table.board.seats)
        return next((seat for seat in seats if str(seat + 1) == self.digits), None)

    def action_name_next(self, step: int) -> None:
        board = self.table.board
        seats = [seat.index for seat in board.seats]
        at = seats.index(board.turn if self.named is None else self.named)
        self.name_player(seats[(at + step) % len(seats)])

    def action_pick_seat(self, seat: int) -> None:
        if self.keypad.wants_seat:
            super().action_pick_seat(seat)
        else:
            self.action_close_line()
            self.name_player(None if seat == self.named else seat)

    def action_pick_card(self, card: int) -> None:
        """Only its owner can do anything with a card of a district."""
        for seat in () if self.keypad.task.effect else self.table.board.seats:
            if seat.index != self.table.board.turn and card in (it.number for it in seat.district):
                self.name_player(seat.index)
        super().action_pick_card(card)

    def action_confirm(self) -> None:
        if not self.digits and any(key == "enter" for key, _ in self._keyed_remedies()):
            self.action_remedy_for("enter")
        else:
            super().action_confirm()

    def action_remedy_for(self, key: str) -> None:
        """With `=`, the card whose number was typed was entered wrongly."""
        self.action_close_line()
        if key == "equals_sign" and self.digits:
            step = f"{int(self.digits)}="
            self.name_player(None)
            self.follow(self.mend.then(step))
        elif found := [remedy for own, remedy in self._keyed_remedies() if own == key]:
            self.follow(found[0].action)

    def action_remedy(self, index: int) -> None:
        self.follow(self.remedies[index].action)

    def action_more(self) -> None:
        if items := self.menu_items():
            self.digits = ""
            self.show_menu(say("label-menu"), items)

    def menu_items(self) -> list[Item]:
        return [self.item_for(remedy) for remedy in self.remedies]

    def item_for(self, remedy: Remedy) -> Item:
        return Item(remedy.label, remedy.detail, lambda: self.follow(remedy.action))

    def show_menu(self, title: Words, items: list[Item]) -> None:
        screen = ChoiceScreen(self.painter.lang, self.painter.deck, title, items)
        self.app.push_screen(screen, lambda choose: choose and choose())

    def key_hints(self) -> dict[str, Words]:
        hints, board = super().key_hints(), self.own_table.board
        if self.named is not None:
            hints["escape"] = say("label-back")
        elif board.winner is None:
            following = next((it for it in board.seats if it.index > board.turn), board.seats[0])
            hints[f"{following.index + 1}:"] = say("other-player")
        return hints

    def explain(self, refusal: Refusal, width: int) -> list[Line]:
        if not refusal.title:
            return super().explain(refusal, width) + self.remedy_buttons(width)
        question = self.painter.paragraph(refusal.title, width, palette.ZONE, "?")
        reasons = self.painter.paragraph(" ".join(refusal.reasons), width, palette.QUIET, " ")
        return question + self.remedy_buttons(width) + reasons

    def remedy_buttons(self, width: int) -> list[Line]:
        buttons = (
            self.painter.button(key, remedy.label, f"remedy({index})", palette.GOOD_TAB)
            for index, (key, remedy) in enumerate(self._keyed_remedies())
        )
        return flowed(buttons, width)

    def _keyed_remedies(self) -> list[tuple[str, Remedy]]:
        keyed: list[tuple[str, Remedy]] = []
        for remedy in self.remedies:
            step = remedy.action.steps[-1] if isinstance(remedy.action, Mend) else ""
            spare = "plus" if any(key == "equals_sign" for key, _ in keyed) else "equals_sign"
            keyed.append((_KEYS.get(step, spare), remedy))
        return keyed
