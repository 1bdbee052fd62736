"""The game itself."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.binding import Binding

from cartes18 import limits
from cartes18.companion.actions import Action, Enter, Redo, Resume, Switch, Undo
from cartes18.companion.client import Client
from cartes18.companion.views import GameView, Offer, Refusal, TableView
from cartes18.deck.descriptions import CardFinder
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import banner, flowed, wrapped
from cartes18_tracker.drawing.log import draw_log
from cartes18_tracker.drawing.names import score_line
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.accidents import Accidents, face_up
from cartes18_tracker.screens.base import Opened
from cartes18_tracker.screens.correction import CorrectionScreen
from cartes18_tracker.screens.decision import send_asking
from cartes18_tracker.screens.history import UNDO_AND_REDO, HistoryScreen
from cartes18_tracker.screens.more import show_more
from cartes18_tracker.screens.moves import MoveScreen
from cartes18_tracker.screens.opening import SavedGamesScreen
from cartes18_tracker.screens.rules import RulesScreen
from cartes18_tracker.screens.setup import SetupScreen
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "screens")

_NAME_WIDTHS = (limits.NAME_LENGTH, 20, 12, 8, 6, 4)


class TableScreen(MoveScreen[None]):
    """The table of a game played with real cards."""

    BINDINGS: ClassVar = [
        *UNDO_AND_REDO,
        Binding("h", "history", "history"),
        Binding("c", "correct", "correct"),
        Binding("m", "memory_aid", "memory"),
        Binding("n", "next_game", "new"),
        Binding("o", "saved_games"),
        Binding("equals_sign", "remedy(0)"),
        Binding("plus", "more", "menu"),
        Binding("question_mark,f1", "rules", "rules"),
        Binding("q", "quit", "quit"),
    ]

    def __init__(self, client: Client, offer_resume: bool = False) -> None:
        super().__init__(client.lang, client.deck)
        self.client = client
        self._has_unfinished = offer_resume and any(
            not g.is_finished for g in client.saved.recent()
        )
        self._refused_by: str | None = None
        self._game = client.view().game

    @property
    def game(self) -> GameView:
        """The last that was open: this screen outlives by a moment a game that is deleted."""
        self._game = self.client.view().game or self._game
        assert self._game
        return self._game

    @property
    def table(self) -> TableView:
        return self.game.table

    @property
    def _revision(self) -> int:
        return self.client.view().revision

    @property
    def _accidents(self) -> Accidents:
        return Accidents(self.app, self.client, self.table.board, self._act)

    def body(self) -> ComposeResult:
        yield Panel(self._save_warning)
        yield from super().body()

    def enter(self, line: str | None) -> None:
        if line:
            self._act(Enter(self._revision, line))

    def typed(self, text: str) -> None:
        """Words that are no move, but name a card, stand for its number."""
        self.enter(text)
        if self.refusal and not self.refusal.rule and self._describes_cards(text):
            card = self.client.card_number(text)
            self.refusal = card if isinstance(card, Refusal) else None
            if isinstance(card, int):
                self.action_pick_card(card)

    def completions(self, text: str) -> list[Offer]:
        return self.client.completions(text) if text.strip() else []

    def show_game(self, opened: Opened | None) -> None:
        """Another game may have been opened, with another deck."""
        if self.client.view().game is None:
            self.dismiss()
        elif opened:
            self.painter = replace(self.painter, deck=self.client.deck)
            self._has_unfinished, self._refused_by, self.digits = False, None, ""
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

    def action_remedy(self, index: int) -> None:
        """A way on from the refusal; or else the card whose number was typed was another."""
        self.action_close_line()
        if self.digits:
            self._accidents.replace_card(int(self.take_digits()))
        elif self.refusal and self.refusal.remedies:
            self._accidents.follow(self.refusal.remedies[index])

    def action_more(self) -> None:
        self.digits = ""
        remedies = self.refusal.remedies if self.refusal else []
        show_more(self._accidents, remedies, self.action_near_wins, self.action_saved_games)

    def action_history(self) -> None:
        self._refused_by, self.digits = None, ""
        self.app.push_screen(HistoryScreen(self.client))

    def action_correct(self) -> None:
        self.digits = ""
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
        move = say("move", number=self.table.number) if self.table.number else ""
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

    def explain(self, refusal: Refusal, width: int) -> list[Line]:
        """The first remedy has a key of its own, and the others are in the menu."""
        lines = super().explain(refusal, width)
        for index, remedy in enumerate(refusal.remedies):
            key = self.key_for("more" if index else "remedy(0)")
            button = self.painter.button(key, remedy.label, f"remedy({index})", palette.GOOD_TAB)
            lines += wrapped(button, width)
        return lines

    def choices(self, width: int) -> list[Line]:
        if self.digits and int(self.digits) in face_up(self.table.board):
            return [*super().choices(width), self.button("remedy(0)", say("was-another"))]
        if self.table.board.winner is None or self.digits:
            return super().choices(width)
        label = say("latest-game" if self.game.latest_game else "next-game")
        return flowed(
            [self.button("next_game", label), self.button("undo", say("undo-win"))], width
        )

    def remarks(self, width: int, height: int) -> list[Line]:
        game, painter = self.game, self.painter
        went_on = say("went-on") if game.latest_game and self.table.board.winner is None else ""
        notes: list[Words] = [*game.notices, went_on]
        lines = [row for note in notes for row in painter.paragraph(note, width, palette.GOOD, "•")]
        lines += [row for it in game.recap for row in painter.paragraph(it, width, mark="•")]
        if self.table.number:
            # The seats show near wins too, so their sentence gives way to the last move.
            near = painter.paragraph(game.near_wins, width, palette.GOOD, "!")
            last = draw_log(painter, game.log[-1:], width, height)
            lines += near if len(lines + near + last) <= height else []
            return lines + draw_log(painter, game.log, width, max(1, height - len(lines)))
        buttons = [self.button("correct", say("under-way"))]
        if self._has_unfinished:
            buttons.insert(0, self.button("saved_games", say("unfinished"), palette.GOOD_TAB))
        lines += flowed(buttons, width)
        tip = self.typing_tip(width)
        return lines + tip if len(lines + tip) <= height else lines

    def _act(self, action: Action) -> None:
        self.digits, self.refusal = "", self.client.send(action)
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
