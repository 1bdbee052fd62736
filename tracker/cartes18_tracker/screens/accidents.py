"""Following a remedy to its action, by way of the cards or the table that it needs."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar, NamedTuple

from rich.text import Text as Line
from textual.app import App
from textual.binding import Binding

from cartes18.companion.actions import Action, Enter, Leave, Replace
from cartes18.companion.client import Client
from cartes18.companion.views import Board, CardChoice, Refusal, Remedy
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.choices import card_picker, draw_number
from cartes18_tracker.drawing.lines import flowed
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.correction import CorrectionScreen
from cartes18_tracker.screens.typed_line import TypingScreen

say = Catalogue(__file__, "screens")


class CardChoiceScreen(TypingScreen[int]):
    """Asks for one card, by its number, its name or a click."""

    BINDINGS: ClassVar = [
        Binding("enter", "confirm", "confirm"),
        Binding("escape", "back", "give-up"),
    ]

    def __init__(self, client: Client, title: Words, board: Board, choice: CardChoice) -> None:
        super().__init__(client.lang, client.deck)
        self._client, self._heading, self._board, self._choice = client, title, board, choice

    def typed(self, text: str) -> None:
        card = self._client.card_number(text)
        if isinstance(card, Refusal):
            self.refusal = card
        else:
            self.dismiss(card)

    def action_confirm(self) -> None:
        if self.digits:
            self.typed(self.take_digits())

    def action_pick_card(self, card: int) -> None:
        self.dismiss(card)

    def titles(self) -> list[Words]:
        return [self._heading]

    def scene(self) -> Scene:
        return Scene(self._board)

    def controls(self, width: int, height: int) -> list[Line]:
        painter = self.painter
        lines = painter.paragraph(self._choice.prompt, width, palette.STRONG, "▶")
        if self.digits:
            confirm = self.button("confirm", say("label-confirm"))
            return lines + draw_number(painter, self.digits, [confirm], width)
        lines += flowed(card_picker(painter, self._choice.cards), width, gap=1)
        how = painter.paragraph(say("how-to-pick"), width, palette.QUIET)
        return lines + (painter.refusal(self.refusal, width) or how)


class Accidents(NamedTuple):
    """Each method ends in one call of `send`, or in none if a screen on the way is cancelled."""

    app: App[None]
    client: Client
    board: Board
    send: Callable[[Action], None]

    def follow(self, remedy: Remedy) -> None:
        revision = self.client.view().revision

        def record(line: str | None) -> None:
            if line:
                self.send(Enter(revision, line))

        if remedy.action is None:
            self.app.push_screen(
                CorrectionScreen(self.client, remedy.position, remedy.detail), record
            )
        elif remedy.needs_card and isinstance(remedy.action, Leave | Replace):
            self._complete(remedy.label, remedy.action)
        else:
            self.send(remedy.action)

    def replace_card(self, wrong: int | None) -> None:
        """A card that was entered is really another."""
        if wrong is not None:
            self._complete(self._words("wrong-card"), Replace(self.client.view().revision, wrong))

    def ask_wrong_card(self) -> None:
        choice = CardChoice(self._words("which-was-wrong"), face_up(self.board))
        screen = CardChoiceScreen(self.client, say("wrong-card"), self.board, choice)
        self.app.push_screen(screen, self.replace_card)

    def _complete(self, title: str, action: Leave | Replace) -> None:
        def add(card: int | None) -> None:
            if card is not None:
                self._complete(title, replace(action, cards=(*action.cards, card)))

        choice = self.client.card_choice(action)
        if choice.action:
            self.send(choice.action)
        else:
            self.app.push_screen(CardChoiceScreen(self.client, title, self.board, choice), add)

    def _words(self, key: str) -> str:
        return say(key).render(self.client.lang)


def face_up(board: Board) -> list[int]:
    return [card.number for seat in board.seats for card in seat.district] + board.discard
