"""The set-up of a game against bots: how many, how strong, with which deck and house rules."""

from dataclasses import replace
from itertools import cycle, islice
from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from cartes18.companion.solo.actions import Deal
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.views import Choice
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import clickable, styled
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BACK_OR_QUIT, BaseScreen
from cartes18_tracker.screens.setup import dropped_path
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel
from cartes18_tracker.widgets.setting import Setting

say = Catalogue(__file__, "setup")


class SoloSetupScreen(BaseScreen[bool]):
    """Dismissed with True once the cards are dealt."""

    AUTO_FOCUS = "Button"
    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "step(-1)", "up", priority=True),
        Binding("down,tab", "step(1)", "down", priority=True),
        Binding("enter", "start", "start", priority=True),
        *BACK_OR_QUIT,
    ]

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck)
        self._client, view = client, client.setup()
        self._deal = deal = view.deal
        counts = {str(n): self.painter.plain(say("bots", count=n)) for n in view.bot_counts}
        self._player = Field(deal.name)
        self._count = Setting(counts, str(len(deal.bots)))
        # Levels that were mixed on the command line stay on offer, as one more choice.
        labels = {each.id: each.label for each in view.levels}
        last = deal.bots if len(set(deal.bots)) > 1 else deal.bots[:1]
        labels[",".join(last)] = ", ".join(labels[level] for level in last)
        self._level = Setting(labels, ",".join(last))
        self._deck = _setting(view.decks, deal.deck)
        self._deck_file = Field(placeholder=self.painter.plain(say("deck-hint")))
        self._rules = {it.id: _setting(it.choices, deal.rules[it.id]) for it in view.house_rules}
        self._button = Button(self.painter.plain(say("deal")), compact=True)
        self._labels: dict[Widget, Words] = {
            self._player: say("name"),
            self._count: say("against"),
            self._level: say("level"),
            self._deck: say("cards"),
            self._deck_file: "",
            **{self._rules[rule.id]: rule.label for rule in view.house_rules},
        }

    def body(self) -> ComposeResult:
        labels = Panel(self._draw_labels, classes="labels")
        with Vertical(id="sheet"):
            yield Panel(lambda width, _: draw_town(self.painter.deck, width))
            yield Horizontal(labels, Vertical(*self._labels), id="settings")
            yield Horizontal(self._button, id="buttons")
            yield Panel(self._remarks, id="remarks")

    def titles(self) -> list[Words]:
        return [say("title")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("start", "step"):  # Not while a setting's list is open.
            return self.focused in (*self._labels, self._button, None)
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)()

    def action_go_to(self, row: int) -> None:
        self.set_focus(list(self._labels)[row])

    def action_start(self) -> None:
        try:
            self.refusal = self._client.send(self._filled_in())
        except InputError as error:
            self.refusal = self._client.refusal(error)
        if not self.refusal:
            self.dismiss(True)

    def on_button_pressed(self) -> None:
        self.action_start()

    def _filled_in(self) -> Deal:
        deck = str(self._deck.value)
        if file := dropped_path(self._deck_file.value):
            deck = self._client.companion.dealing.new_game.add_deck(load_deck(file), file)
        return replace(
            self._deal,
            name=self._player.value,
            bots=tuple(
                islice(cycle(str(self._level.value).split(",")), int(str(self._count.value)))
            ),
            rules={rule: str(setting.value) for rule, setting in self._rules.items()},
            deck=deck,
        )

    def _draw_labels(self, _width: int, _height: int) -> list[Line]:
        lines = []
        for number, (row, label) in enumerate(self._labels.items()):
            mark, style = ("▶ ", palette.TURN) if row.has_focus_within else ("  ", palette.PLAIN)
            line = styled(mark + self.painter.plain(label), style)
            lines.append(clickable(line, f"go_to({number})"))
        return lines

    def _remarks(self, width: int, _height: int) -> list[Line]:
        replaced = say("replaces") if self._client.view().unfinished else ""
        warning = self.painter.paragraph(replaced, width, palette.TURN, "!")
        return [Line(), *(self.painter.refusal(self.refusal, width) or warning)]


def _setting(choices: list[Choice], value: str) -> Setting:
    return Setting({each.id: each.label for each in choices}, value)
