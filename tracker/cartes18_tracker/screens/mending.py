"""A mend on its way: the entry, the cards and the choices that it still needs."""

from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.actions import Action, Mend
from cartes18.companion.client import Client
from cartes18.companion.views import CardChoice, MendView, Offer, Refusal, Remedy, TableView
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.choices import card_picker, draw_number
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.screens.correction import CorrectionScreen
from cartes18_tracker.screens.entries import EntryScreen

say = Catalogue(__file__, "screens")

_MOVE_ACTIONS = ("card", "draw", "skip", "name_next", "correct")


class MendingScreen(EntryScreen[Mend]):
    """The table where a mend has stopped. Dismissed with the whole mend, once it is done."""

    BINDINGS: ClassVar = [
        Binding("c", "correct", "set-table"),
        Binding("escape,q", "back", "give-up"),
    ]

    def __init__(self, client: Client, mend: Mend, view: MendView) -> None:
        super().__init__(client)
        self._mend, self._view = mend, view

    @property
    def mend(self) -> Mend:
        return self._mend

    @property
    def own_table(self) -> TableView:
        return self._view.table

    @property
    def remedies(self) -> list[Remedy]:
        return self.refusal.remedies if self.refusal else self._view.remedies

    def submit(self, line: str) -> None:
        self.follow(self._mend.then(line))

    def follow(self, action: Action) -> None:
        assert isinstance(action, Mend)
        self.name_player(None)
        view = self.client.mending(action)
        if not isinstance(view, MendView):
            self.refusal = view
        elif view.is_done:
            self.dismiss(action)
        else:
            self._mend, self._view = action, view

    def typed(self, text: str) -> None:
        (self.submit if self._view.card_choice else super().typed)(text)

    def completions(self, text: str) -> list[Offer]:
        return [] if self._view.card_choice else super().completions(text)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if self._view.card_choice and action in _MOVE_ACTIONS:
            return False
        return super().check_action(action, parameters)

    def action_confirm(self) -> None:
        if not self._view.card_choice:
            super().action_confirm()
        elif self.digits:
            self.submit(self.digits)

    def action_pick_card(self, card: int) -> None:
        if self._view.card_choice:
            self.action_submit(str(card))
        else:
            super().action_pick_card(card)

    def action_correct(self) -> None:
        self.app.push_screen(CorrectionScreen(self.client, self._view.position), self.enter)

    def titles(self) -> list[Words]:
        return [self._view.title]

    def controls(self, width: int, height: int) -> list[Line]:
        choice = self._view.card_choice
        return self._ask_for_card(choice, width) if choice else super().controls(width, height)

    def key_hints(self) -> dict[str, Words]:
        return {} if self._view.card_choice else super().key_hints()

    def prompt(self, width: int) -> list[Line]:
        if self.refusal or not self._view.conflict:
            return super().prompt(width)
        mark, style = ("?", palette.ZONE) if self._view.is_question else ("✗", palette.ALERT)
        conflict = self.painter.paragraph(self._view.conflict, width, style, mark)
        return conflict + self.remedy_buttons(width) + super().prompt(width)

    def remarks(self, width: int, height: int) -> list[Line]:
        request = self.painter.paragraph(self._view.request, width, palette.GOOD, "•")
        return request[: max(0, height)] if self._view.conflict else request

    def _ask_for_card(self, choice: CardChoice, width: int) -> list[Line]:
        painter = self.painter
        lines = painter.paragraph(choice.prompt, width, palette.STRONG, "▶")
        if self.digits:
            confirm = self.button("confirm", say("label-confirm"))
            return lines + draw_number(painter, self.digits, [confirm], width)
        cards = card_picker(painter, (card for card in choice.cards if card not in choice.chosen))
        if choice.chosen:
            cards += [painter.write(say("chosen")), *card_picker(painter, choice.chosen)]
        lines += flowed(cards, width, gap=1)
        if self.refusal:
            return lines + self.explain(self.refusal, width)
        how = painter.paragraph(say("how-to-pick"), width, palette.QUIET)
        return lines + how + self.remedy_buttons(width)


def carry_through(
    screen: BaseScreen[Any], client: Client, action: Action, send: Callable[[Action], None]
) -> None:
    """Send an action; a mend that is not done yet goes by way of its screen."""
    view = client.mending(action) if isinstance(action, Mend) else None
    if isinstance(view, Refusal):
        screen.refusal = view
    elif isinstance(action, Mend) and view and not view.is_done:
        mending = MendingScreen(client, action, view)
        screen.app.push_screen(mending, lambda done: send(done) if done else None)
    else:
        send(action)
