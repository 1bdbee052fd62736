"""Screens of labelled fields, and the fields that choose a game's cards and house rules."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from cartes18.companion.new_game import NewGame
from cartes18.companion.views import Choice, SetupView
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import clickable, styled
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BACK_OR_QUIT, BaseScreen, Result
from cartes18_tracker.screens.menu import ChoiceScreen, Item
from cartes18_tracker.widgets.panel import Drawing, Panel
from cartes18_tracker.widgets.setting import Setting


class FormScreen(BaseScreen[Result]):
    """One field a row, then buttons. A subclass fills `labels` and gives `action_submit`."""

    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "step(-1)", "up", priority=True),
        Binding("down,tab", "step(1)", "down", priority=True),
        Binding("enter", "submit", "start", priority=True),
        *BACK_OR_QUIT,
    ]

    def __init__(self, lang: Lang, deck: Deck, *buttons: Words) -> None:
        super().__init__(lang, deck)
        self.labels: dict[Widget, Words] = {}
        self.buttons = [Button(self.painter.plain(label), compact=True) for label in buttons]

    def action_submit(self) -> None:
        raise NotImplementedError

    def rows(self, fields: Sequence[Widget], id_: str, tools: Drawing | None = None) -> Widget:
        """Some of the fields, with their labels on the left and `tools` on the right."""
        labels = Panel(partial(self._draw_labels, fields), classes="labels")
        return Horizontal(labels, Vertical(*fields), *([Panel(tools)] if tools else []), id=id_)

    def action_step(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)()

    def action_go_to(self, row: int) -> None:
        self.set_focus(list(self.labels)[row])

    def on_button_pressed(self) -> None:
        self.action_submit()

    def on_setting_list_wanted(self, event: Setting.ListWanted) -> None:
        setting, painter = event.setting, self.painter
        items = [
            Item(
                label, "", partial(setattr, setting, "value", id_), is_default=id_ == setting.value
            )
            for id_, label in setting.labels.items()
        ]
        menu = ChoiceScreen(painter.lang, painter.deck, self.labels[setting], items)
        self.app.push_screen(menu, lambda chosen: chosen() if chosen else None)

    def _draw_labels(self, fields: Sequence[Widget], _width: int, _height: int) -> list[Line]:
        lines = []
        for field in fields:
            mark, style = ("▶ ", palette.TURN) if field.has_focus_within else ("  ", palette.PLAIN)
            line = styled(mark + self.painter.plain(self.labels[field]), style)
            lines.append(clickable(line, f"go_to({list(self.labels).index(field)})"))
        return lines


def setting_of(choices: Sequence[Choice], value: str) -> Setting:
    return Setting({each.id: each.label for each in choices}, value)


class HouseRuleSettings:
    """A setting for each house rule. They follow the chosen deck, whose file may state some."""

    def __init__(self, new_game: NewGame, form: SetupView) -> None:
        self._new_game, self._deck, values = new_game, form.start.deck, form.start.rules
        self._settings = [(it, setting_of(it.choices, values[it.id])) for it in form.house_rules]
        self.labels: dict[Widget, Words] = {setting: rule.label for rule, setting in self._settings}

    def follow(self, deck: str, typed_file: str = "") -> None:
        """Take the rules of the deck whose file is typed or, failing one, of `deck`."""
        file = typed_path(typed_file)
        with suppress(InputError):  # Starting the game will say what is wrong with it.
            if file and os.path.isfile(file):  # noqa: PTH113 - Path's own raises on a long name.
                deck = self._new_game.add_deck(load_deck(file), file)
        values = self._new_game.carried_over(self.chosen, self._deck, deck)
        self._deck = deck
        for rule, setting in self._settings:
            setting.value = values[rule.id]

    @property
    def chosen(self) -> dict[str, str]:
        return {rule.id: setting.value for rule, setting in self._settings}

    @property
    def warnings(self) -> list[str]:
        return [
            choice.warning
            for rule, setting in self._settings
            for choice in rule.choices
            if choice.id == setting.value
        ]


def typed_path(typed: str) -> Path | None:
    # A file dragged into a terminal comes quoted, or with backslashes before its spaces.
    name = typed.strip().strip("'\"")
    name = re.sub(r"\\(.)", r"\1", name) if os.sep == "/" else name
    return Path(os.path.expanduser(name)) if name else None  # noqa: PTH111 - Path's own may raise.


def deck_in_file(new_game: NewGame, typed: str) -> str | None:
    """The id of the deck whose file was typed, if one was; or `InputError`."""
    file = typed_path(typed)
    return new_game.add_deck(load_deck(file), file) if file else None
