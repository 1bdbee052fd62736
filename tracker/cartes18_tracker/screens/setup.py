"""The set-up: who plays, who starts, with which deck and house rules."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from cartes18 import limits
from cartes18.companion.client import Client
from cartes18.companion.new_game import STANDARD_DECK
from cartes18.companion.views import Refusal
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.lines import clickable, joined, styled
from cartes18_tracker.drawing.names import score_line
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BACK_OR_QUIT, BaseScreen, Opened
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Drawing, Panel
from cartes18_tracker.widgets.setting import Setting

say = Catalogue(__file__, "screens")

_HEIGHT_FOR_TOWN = 26
_BY_LOT = "lot"


class SetupScreen(BaseScreen[Opened]):
    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "step(-1)", "up", priority=True),
        Binding("down,tab", "step(1)", "down", priority=True),
        Binding("left,right", "other_button"),
        Binding("shift+up,ctrl+up", "move(-1)"),
        Binding("shift+down,ctrl+down", "move(1)"),
        Binding("enter", "next_name", "next-name", priority=True),
        Binding("enter", "start", "start", priority=True),
        *BACK_OR_QUIT,
    ]

    def __init__(self, client: Client) -> None:
        super().__init__(client.lang, client.deck)
        self._client, self._view = client, client.setup()
        view, start, plain = self._view, self._view.start, self.painter.plain
        self._names = [Field(name) for name in start.players]
        self._first = Setting(
            self._starters(), _BY_LOT if start.first is None else str(start.first)
        )
        self._deck_file = Field(view.deck_file)
        self._set_deck(STANDARD_DECK if view.deck_file else start.deck)
        self._rules = {
            rule.id: Setting({it.id: it.label for it in rule.choices}, start.rules[rule.id])
            for rule in view.house_rules
        }
        self._score = Setting({"keep": plain(say("kept")), "reset": plain(say("reset"))}, "keep")
        self._buttons = [Button(plain(say(key)), compact=True) for key in ("start", "join")]
        self._labels: dict[Widget, Words] = {
            **{name: say("chair", number=at + 1) for at, name in enumerate(self._names)},
            self._first: say("who-starts"),
            self._deck_file: say("cards"),
            **{self._rules[rule.id]: rule.label for rule in view.house_rules},
            **({self._score: say("score")} if view.is_next_game else {}),
        }

    @property
    def _taken(self) -> list[int]:
        return [chair for chair, name in enumerate(self._names) if name.value.strip()]

    @property
    def _chair(self) -> int | None:
        return next((at for at, name in enumerate(self._names) if name is self.focused), None)

    def body(self) -> ComposeResult:
        rows, chairs = list(self._labels), len(self._names)
        with Vertical(id="sheet"):
            yield Panel(self._heading)
            yield self._block(rows[:chairs], self._chair_tools, "chairs", Vertical(*self._names))
            yield self._block(rows[chairs:], self._deck_tool, "settings", Vertical())
            yield Horizontal(*self._buttons, id="buttons")
            yield Panel(self._remarks, id="remarks")

    def on_mount(self) -> None:
        is_enough = len(self._taken) >= self._view.fewest_players
        self.set_focus(self._buttons[0] if is_enough else self._names[0])
        self.is_whole.clear()
        # By way of the app, which paints nothing until it has started.
        self.app.call_later(self.call_after_refresh, self._mount_settings)

    async def _mount_settings(self) -> None:
        """They take as long as all the rest, so the screen shows a moment before them."""
        await self.query_one("#settings Vertical").mount_all(list(self._labels)[len(self._names) :])
        self.is_whole.set()
        self.redraw()

    def titles(self) -> list[Words]:
        return [say("next-game" if self._view.is_next_game else "new-game")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("next_name", "move"):
            return self._chair is not None
        if action in ("start", "step"):  # Not while a setting's list is open.
            return self.focused in (*self._labels, *self._buttons, None)
        return super().check_action(action, parameters)

    def action_step(self, step: int) -> None:
        (self.focus_next if step > 0 else self.focus_previous)()

    def action_go_to(self, row: int) -> None:
        self.set_focus(list(self._labels)[row])

    def action_other_button(self) -> None:
        self.set_focus(self._buttons[self.focused is self._buttons[0]])

    def action_next_name(self) -> None:
        if self._seat_list(self._chair or 0, self._names[self._chair or 0].value):
            return
        chair, taken = self._chair or 0, self._taken
        is_done = len(taken) >= self._view.fewest_players and chair > taken[-1]
        self.set_focus(self._buttons[0] if is_done else [*self._names, *self._buttons][chair + 1])

    def action_move(self, step: int) -> None:
        self.action_swap(self._chair or 0, step)

    def action_swap(self, chair: int, step: int) -> None:
        other = (chair + step) % len(self._names)
        one, two = self._names[chair].value, self._names[other].value
        self._names[chair].fill(two)
        self.action_fill(other, one)
        first, swapped = self._first.choice, {str(chair): str(other), str(other): str(chair)}
        self._first.relabel(self._starters(), swapped.get(first, first))

    def action_fill(self, chair: int, name: str) -> None:
        self._names[chair].fill(name)
        self.set_focus(self._names[chair])

    def action_standard_deck(self) -> None:
        self._deck_file.fill("")
        self._set_deck(STANDARD_DECK)

    def action_start(self) -> None:
        if any(self._seat_list(chair, name.value) for chair, name in enumerate(self._names)):
            return  # The table is to see how the list was read before it starts.
        first, deck = self._first.choice, self._deck
        try:
            if file := dropped_path(self._deck_file.value):
                deck = self._client.companion.new_game.add_deck(load_deck(file), file)
        except InputError as error:
            self.refusal = self._client.refusal(error)
            return
        start = replace(
            self._view.start,
            players=tuple(name.value for name in self._names),
            first=None if first == _BY_LOT else int(first),
            rules={rule: setting.choice for rule, setting in self._rules.items()},
            deck=deck,
            keep_score=self._view.is_next_game and self._score.choice == "keep",
        )
        self.refusal = self._client.send(start)
        if not self.refusal:
            self.dismiss("under-way" if self.focused is self._buttons[1] else "ready")

    def on_button_pressed(self) -> None:
        self.action_start()

    def on_input_changed(self) -> None:
        if self._first.is_mounted:
            self._first.relabel(self._starters(), self._first.choice)

    def paste(self, lines: list[str]) -> None:
        if self._chair is None or not self._seat_list(self._chair, "\n".join(lines)):
            super().paste(lines)

    def _seat_list(self, chair: int, text: str) -> bool:
        """If the text is a list of names, give each a chair from this one on."""
        from cartes18.files.typed.names import read_names

        names, free = read_names(text).names, len(self._names) - chair
        is_whole_table = len(names) >= self._view.fewest_players
        is_list = len(names) > 1 and (is_whole_table or "," in text or "\n" in text)
        if not is_list or text in self._view.start.players:
            return False
        if len(names) > free:
            too_many = say("too-many-names", count=len(names), free=free)
            self.refusal = Refusal([self.painter.plain(too_many)])
            return True
        for field in self._names if is_whole_table and chair == 0 else ():
            field.fill("")
        for at, name in enumerate(names, chair):
            self.action_fill(at, name)
        return True

    def _starters(self) -> dict[str, str]:
        names = {str(chair): self._names[chair].value for chair in self._taken}
        return {_BY_LOT: self.painter.plain(say("by-lot")), **names}

    def _set_deck(self, deck: str) -> None:
        """The deck that serves unless a file is named."""
        name = next(each.label for each in self._view.decks if each.id == deck)
        self._deck = deck
        self._deck_file.placeholder = self.painter.plain(say("deck-hint", deck=name))

    def _block(self, rows: list[Widget], tools: Drawing, id_: str, column: Widget) -> Widget:
        labels = Panel(partial(self._draw_labels, rows), classes="labels")
        return Horizontal(labels, column, Panel(tools), id=id_)

    def _draw_labels(self, rows: list[Widget], _width: int, _height: int) -> list[Line]:
        lines = []
        for number, (row, label) in enumerate(self._labels.items()):
            mark, style = ("▶ ", palette.TURN) if row.has_focus_within else ("  ", palette.PLAIN)
            line = clickable(styled(mark + self.painter.plain(label), style), f"go_to({number})")
            lines += [line] * (row in rows)
        return lines

    def _chair_tools(self, _width: int, _height: int) -> list[Line]:
        lines = []
        for chair in range(len(self._names)):
            if chair in self._taken:
                tools = {
                    "↑": f"swap({chair}, -1)",
                    "↓": f"swap({chair}, 1)",
                    "✗": f"fill({chair}, '')",
                }
            else:
                name = self.painter.plain(say("anonymous", number=chair + 1))
                tools = {"+": f"fill({chair}, {name!r})"}
            starts = say("starts") if self._first.choice == str(chair) else ""
            signs = (clickable(Line(f" {sign} "), action) for sign, action in tools.items())
            lines.append(joined(" ", *signs, self.painter.write(starts, palette.TURN)))
        return lines

    def _deck_tool(self, _width: int, _height: int) -> list[Line]:
        is_own = self._deck_file.value or self._deck != STANDARD_DECK
        return [Line(), clickable(Line(" ✗ " if is_own else ""), "standard_deck")]

    def _heading(self, width: int, _height: int) -> list[Line]:
        painter, is_roomy = self.painter, self.app.size.height >= _HEIGHT_FOR_TOWN
        order = painter.write(say("order"), palette.QUIET)
        title = joined("  ", painter.write(say("players"), palette.STRONG), " ", order)
        return [*(draw_town(painter.deck, width) if is_roomy else ()), Line(), title]

    def _remarks(self, width: int, _height: int) -> list[Line]:
        painter, game = self.painter, self._client.view().game
        lines = painter.refusal(self.refusal, width)
        for rule in self._view.house_rules:
            choice = next(it for it in rule.choices if it.id == self._rules[rule.id].choice)
            lines += painter.paragraph(choice.warning, width, palette.TURN, "!")
        if self.focused is self._deck_file:
            lines += painter.paragraph(say("deck-help"), width, palette.QUIET, " ")
        if game and game.score and self._score.choice == "keep":
            score = score_line(game.score, limits.NAME_LENGTH)
            lines += painter.paragraph(score, width, palette.GOOD, " ")
        return lines


def dropped_path(text: str) -> Path | None:
    """A file dragged into a terminal comes quoted, or with backslashes before its spaces."""
    file = text.strip().strip("'\"")
    file = re.sub(r"\\(.)", r"\1", file) if os.sep == "/" else file
    return Path(os.path.expanduser(file)) if file else None  # noqa: PTH111 - Path's own may raise.
