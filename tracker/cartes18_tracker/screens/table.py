"""The game itself."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding

from cartes18 import limits
from cartes18.companion.actions import Action, Enter, Mend, Redo, Resume, Switch, Undo
from cartes18.companion.client import Client
from cartes18.companion.views import GameView, Refusal, TableView
from cartes18.deck.descriptions import CardFinder
from cartes18.errors import InputError
from cartes18.rules.moves import WIN
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import banner, flowed
from cartes18_tracker.drawing.log import draw_log
from cartes18_tracker.drawing.names import score_line, short_name
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.base import BaseScreen, Opened
from cartes18_tracker.screens.correction import CorrectionScreen
from cartes18_tracker.screens.decision import send_asking
from cartes18_tracker.screens.entries import EntryScreen
from cartes18_tracker.screens.history import UNDO_AND_REDO, HistoryScreen
from cartes18_tracker.screens.mending import carry_through
from cartes18_tracker.screens.menu import Item
from cartes18_tracker.screens.opening import SavedGamesScreen
from cartes18_tracker.screens.rules import RulesScreen
from cartes18_tracker.screens.seats import SeatsScreen
from cartes18_tracker.screens.setup import SetupScreen
from cartes18_tracker.screens.statistics import StatisticsScreen
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

_ROWS_FOR_LOG = 4  # With fewer, the moves deduced before the last would be out of sight.
_NAME_WIDTHS = (limits.NAME_LENGTH, 20, 12, 8, 6, 4)


class TableScreen(EntryScreen[None]):
    """The table of a game played with real cards."""

    BINDINGS: ClassVar = [
        *UNDO_AND_REDO,
        Binding("h", "history", "history"),
        Binding("c", "correct", "correct"),
        Binding("m", "memory_aid", "memory"),
        Binding("n", "next_game", "new"),
        Binding("o", "saved_games"),
        Binding("asterisk", "who_won"),
        Binding("plus", "more", "menu"),
        Binding("question_mark,f1", "rules", "rules"),
        Binding("q", "quit", "quit"),
    ]

    def __init__(self, client: Client, offer_resume: bool = False) -> None:
        super().__init__(client)
        self._offer_resume, self._has_unfinished = offer_resume, False
        self._refused_by: str | None = None
        self._game = client.view().game

    @property
    def game(self) -> GameView:
        """The last that was open: this screen outlives by a moment a game that is deleted."""
        self._game = self.client.view().game or self._game
        assert self._game
        return self._game

    @property
    def own_table(self) -> TableView:
        return self.game.table

    @property
    def _revision(self) -> int:
        return self.client.view().revision

    @property
    def mend(self) -> Mend:
        return Mend(self._revision)

    def body(self) -> ComposeResult:
        yield Panel(self._save_warning)
        yield from super().body()

    def on_mount(self) -> None:
        if self._offer_resume:  # Reading the saved games would hold up the first screen.
            self.app.call_after_refresh(self._look_for_unfinished)

    def _look_for_unfinished(self) -> None:
        self._has_unfinished = any(not game.is_finished for game in self.client.saved.recent())
        self.redraw()

    def submit(self, line: str) -> None:
        self._act(Enter(self._revision, line))

    def follow(self, action: Action) -> None:
        self.name_player(None)
        carry_through(self, self.client, action, self._act)

    def typed(self, text: str) -> None:
        """Words that are no move, but name a card, stand for its number."""
        named = self.named
        super().typed(text)
        if self.refusal and not self.refusal.rule and self._describes_cards(text):
            card = self.client.card_number(text)
            self.refusal = card if isinstance(card, Refusal) else None
            self.name_player(named)
            if isinstance(card, int):
                self.action_pick_card(card)

    def show_game(self, opened: Opened | None) -> None:
        """Another game may have been opened, with another deck."""
        if self.client.view().game is None:
            self.dismiss()
        elif opened:
            self.painter = replace(self.painter, deck=self.client.deck)
            self._has_unfinished, self._refused_by = False, None
        if opened == "under-way":
            self.action_correct()

    def action_undo(self) -> None:
        self._act(Undo(self._revision))

    def action_redo(self) -> None:
        self._act(Redo(self._revision))

    def action_memory_aid(self) -> None:
        self._act(Switch(self._revision, "memory_aid", not self.client.view().memory_aid))

    def action_near_wins(self) -> None:
        self._act(Switch(self._revision, "near_wins", not self.client.view().near_wins))

    def action_who_won(self) -> None:
        """After a seat's number, or with a player named, it needs no question."""
        seat = self.typed_seat if self.digits else self.named
        if seat is not None:
            self.action_win(seat)
            return
        items = [
            Item(seat.name, "", partial(self.action_win, seat.index))
            for seat in self.own_table.board.seats
        ]
        self.show_menu(say("who-won"), items)

    def action_win(self, seat: int) -> None:
        self.submit(self.client.line_of(seat, str(WIN)))

    def on_screen_suspend(self) -> None:
        self.name_player(None)  # Another screen may change the game.

    def menu_items(self) -> list[Item]:
        """The remedies of a refusal, the accidents, and all else that is seldom needed."""
        items, accidents = super().menu_items(), self.game.accidents
        items += [
            self.item_for(each)
            for each in accidents
            if each.label not in (it.title for it in items)
        ]
        if leavers := [self.item_for(each) for each in self.game.departures]:
            choose = partial(self.show_menu, say("leaving"), leavers)
            items.append(Item(say("leaving"), leavers[0].detail, choose))
        items.append(Item(say("seats-item"), say("seats-detail"), self._opener(SeatsScreen)))
        if self.own_table.board.winner is None:
            items.append(Item(say("who-won"), say("who-won-detail"), self.action_who_won))
        switch = say("near-wins-off" if self.client.view().near_wins else "near-wins-on")
        return [
            *items,
            Item(switch, say("near-wins-detail"), self.action_near_wins),
            Item(say("statistics-item"), say("statistics-detail"), self._opener(StatisticsScreen)),
            Item(say("other-game"), say("new-detail"), self.action_saved_games),
        ]

    def action_history(self) -> None:
        self._refused_by = None
        self.app.push_screen(HistoryScreen(self.client))

    def action_correct(self) -> None:
        self.app.push_screen(CorrectionScreen(self.client), self.enter)

    def action_next_game(self) -> None:
        if latest := self.game.latest_game:
            send_asking(self, self.client, Resume(self._revision, latest), self.show_game)
        else:
            self.app.push_screen(SetupScreen(self.client), self.show_game)

    def action_saved_games(self) -> None:
        self.app.push_screen(SavedGamesScreen(self.client), self.show_game)

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(self.client, self._refused_by))

    def titles(self) -> list[Words]:
        move = say("move", number=number) if (number := self.own_table.number) else ""
        return list(filter(None, [say("game", number=self.game.number), move, self.game.deck_name]))

    def asides(self) -> Iterable[Words]:
        """Names give way before the figures do."""
        return (score_line(self.game.score, width) for width in _NAME_WIDTHS if self.game.score)

    def scene(self) -> Scene:
        return super().scene()._replace(shows_facts=self.client.view().memory_aid)

    def prompt(self, width: int) -> list[Line]:
        if self.table.board.winner is not None:
            words = self.painter.paragraph(self.keypad.task.prompt, width - 4)
            return banner(words, width, palette.TURN_TAB)
        steps = self.game.preparation
        lines = [
            row for it in steps for row in self.painter.paragraph(it, width, palette.TURN, "→")
        ]
        return lines + super().prompt(width)

    def label(self, description: str) -> Words | None:
        """The foot has two lines: a key is left out while it is of little use."""
        is_useful = {"redo": self.game.can_redo, "new": False}.get(description, True)
        return super().label(description) if is_useful else None

    def choices(self, width: int) -> list[Line]:
        board = self.table.board
        face_up = [card.number for seat in board.seats for card in seat.district] + board.discard
        if self.digits and int(self.digits) in face_up:
            wrong = self.button("remedy_for('equals_sign')", say("was-another"))
            return [*super().choices(width), wrong]
        if self.named is not None and not self.digits:
            return [*super().choices(width), self.button("who_won", say("has-won"))]
        if self.table.board.winner is None or self.digits:
            return super().choices(width)
        label = say("latest-game" if self.game.latest_game else "next-game")
        return flowed(
            [self.button("next_game", label), self.button("undo", say("undo-win"))], width
        )

    def remarks(self, width: int, height: int) -> list[Line]:
        game, painter = self.game, self.painter
        went_on = say("went-on") if game.latest_game and self.table.board.winner is None else ""
        deduced = game.deduced if height < _ROWS_FOR_LOG else ""
        notes: list[Words] = [*game.notices, deduced, went_on]
        lines = [row for note in notes for row in painter.paragraph(note, width, palette.GOOD, "•")]
        lines += [row for it in game.recap for row in painter.paragraph(it, width, mark="•")]
        if self.own_table.number:
            # The seats show near wins too, so their sentence gives way to the last move.
            near = painter.paragraph(game.near_wins, width, palette.GOOD, "!")
            last = draw_log(painter, game.log[-1:], width, height)
            lines += near if len(lines + near + last) <= height else []
            return lines + draw_log(painter, game.log, width, max(1, height - len(lines)))
        buttons = [self.button("correct", say("under-way"))]
        if self._has_unfinished:
            buttons.insert(0, self.button("saved_games", say("unfinished"), palette.GOOD_TAB))
        lines += flowed(buttons, width) + self._winner_buttons(width)
        tip = self.typing_tip(width)
        return lines + tip if len(lines + tip) <= height else lines

    def _winner_buttons(self, width: int) -> list[Line]:
        """For a table that only keeps the score."""
        seats = self.own_table.board.seats
        names = [seat.name for seat in seats]
        buttons = [
            self.painter.button(
                f"{seat.index + 1}*", short_name(seat.name, names, 12), f"win({seat.index})"
            )
            for seat in seats
        ]
        return flowed([self.painter.write(say("who-won")), *buttons], width, gap=1)

    def _opener(self, screen: Callable[[Client], BaseScreen[None]]) -> Callable[[], None]:
        def open_screen() -> None:
            self.app.push_screen(screen(self.client))

        return open_screen

    def _act(self, action: Action) -> None:
        self.name_player(None)
        self.refusal = self.client.send(action)
        if self.refusal is None or self.refusal.rule:
            self._refused_by = self.refusal.rule.id if self.refusal and self.refusal.rule else None

    def _describes_cards(self, text: str) -> bool:
        try:
            return bool(CardFinder(self.painter.deck).matching(text))
        except InputError:
            return False

    def _save_warning(self, width: int, _height: int) -> list[Line]:
        return banner(
            self.painter.paragraph(self.game.warning, width - 2), width, palette.ALERT_TAB
        )
