"""The set-up: who plays, who starts, with which deck and house rules."""

from dataclasses import replace
from typing import ClassVar

from rich.text import Text as Line
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from cartes18 import limits
from cartes18.companion.client import Client
from cartes18.companion.new_game import STANDARD_DECK
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import clickable
from cartes18_tracker.drawing.names import score_line
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import Opened
from cartes18_tracker.screens.chairs import ChairsScreen
from cartes18_tracker.screens.decision import send_asking
from cartes18_tracker.screens.form import HouseRuleSettings, deck_in_file
from cartes18_tracker.screens.rules import RulesScreen
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel
from cartes18_tracker.widgets.setting import Setting

say = Catalogue(__file__, "screens")

_HEIGHT_FOR_TOWN = 28


class SetupScreen(ChairsScreen[Opened]):
    """The form that starts a game at a real table."""

    BINDINGS: ClassVar = [
        Binding("left,right", "other_button"),
        Binding("f1", "referee", "referee"),
    ]

    def __init__(self, client: Client) -> None:
        view = client.setup()
        start, buttons = view.start, (say("start"), say("join"))
        super().__init__(client.lang, client.deck, start.players, start.first, *buttons)
        self._client, self._view = client, view
        self._deck_file = Field(view.deck_file)
        self._set_deck(STANDARD_DECK if view.deck_file else start.deck)
        self._rules = HouseRuleSettings(client.new_game, view)
        plain = self.painter.plain
        self._score = Setting({"keep": plain(say("kept")), "reset": plain(say("reset"))}, "keep")
        self.labels |= {self._deck_file: say("cards"), **self._rules.labels}
        if view.is_next_game:
            self.labels[self._score] = say("score")

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield Panel(self._heading)
            yield self.chairs()
            yield self.rows(self.settings(), "settings", self._deck_tool)
            yield Horizontal(*self.buttons, id="buttons")
            yield Panel(self._remarks, id="remarks")

    def on_mount(self) -> None:
        self.set_focus(self.buttons[0] if self.has_enough_players else self.names[0])

    def titles(self) -> list[Words]:
        return [say("next-game" if self._view.is_next_game else "new-game")]

    def action_other_button(self) -> None:
        self.set_focus(self.buttons[self.focused is self.buttons[0]])

    def action_referee(self) -> None:
        self.app.push_screen(RulesScreen(self._client))

    def action_standard_deck(self) -> None:
        self._deck_file.fill("")
        self._set_deck(STANDARD_DECK)
        self._rules.follow(self._deck)

    @on(Input.Changed)
    def _follow_deck(self, event: Input.Changed) -> None:
        if event.input is self._deck_file:
            self._rules.follow(self._deck, event.value)

    def action_submit(self) -> None:
        if self.spread_lists():
            return  # The table is to see how the list was read before it starts.
        try:
            deck = deck_in_file(self._client.companion.new_game, self._deck_file.value)
        except InputError as error:
            self.refusal = self._client.refusal(error)
            return
        start = replace(
            self._view.start,
            players=self.players,
            first=self.first,
            rules=self._rules.chosen,
            deck=deck or self._deck,
            keep_score=self._view.is_next_game and self._score.value == "keep",
        )
        result: Opened = "under-way" if self.focused is self.buttons[1] else "ready"

        def close(started: Opened | None) -> None:
            if started:
                self.dismiss(result)

        send_asking(self, self._client, start, close)

    def _set_deck(self, deck: str) -> None:
        """The deck that serves unless a file is named."""
        name = next(each.label for each in self._view.decks if each.id == deck)
        self._deck = deck
        self._deck_file.placeholder = self.painter.plain(say("deck-hint", deck=name))

    def _deck_tool(self, _width: int, _height: int) -> list[Line]:
        is_own = self._deck_file.value or self._deck != STANDARD_DECK
        return [Line(), clickable(Line(" ✗ " if is_own else ""), "standard_deck")]

    def _heading(self, width: int, _height: int) -> list[Line]:
        is_roomy = self.app.size.height >= _HEIGHT_FOR_TOWN
        town = [*draw_town(self.painter.deck, width), Line()] if is_roomy else []
        return [*town, self.chairs_heading()]

    def _remarks(self, width: int, _height: int) -> list[Line]:
        painter, game = self.painter, self._client.view().game
        lines = painter.refusal(self.refusal, width)
        for warning in self._rules.warnings:
            lines += painter.paragraph(warning, width, palette.TURN, "!")
        if self.focused is self._deck_file:
            lines += painter.paragraph(say("deck-help"), width, palette.QUIET, " ")
        if game and game.score and self._score.value == "keep":
            score = score_line(game.score, limits.NAME_LENGTH)
            lines += painter.paragraph(score, width, palette.GOOD, " ")
        return lines
