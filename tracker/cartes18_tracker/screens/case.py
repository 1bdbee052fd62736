"""The referee's board: a few cards, and what comes of them. Nothing is recorded."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from cartes18.companion.base_client import BaseClient
from cartes18.companion.lines import SIDE_LETTERS
from cartes18.companion.referee_views import BoardSeat, CaseView, Word
from cartes18.deck.model import PLAYER_COUNTS, Card
from cartes18.referee.board import Board
from cartes18.rules.moves import SIDES, Side
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import band, both_ends, chip
from cartes18_tracker.drawing.choices import card_picker, draw_number
from cartes18_tracker.drawing.lines import clickable, fitted, flowed, joined, styled
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.rules import draw_unused
from cartes18_tracker.keypad import LETTERS, edited
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "referee")

_COLUMNS = 3
_MOST_ROWS = 6  # A larger deck's cards are picked by their numbers.
_WIDEST_CARD = 40
_LABEL_WIDTH = 17


class CaseScreen(BaseScreen[None]):
    """The board of a `code`. `words` are those of the question that filled it in."""

    BINDINGS: ClassVar = [
        *(Binding(letter, f"card({letter!r})") for letter in SIDE_LETTERS),
        Binding("left", "more_players(-1)"),
        Binding("right", "more_players(1)", "players"),
        Binding("up,shift+tab", "step(-1)"),
        Binding("down,tab", "step(1)", "district"),
        Binding("m", "full_hand"),
        Binding("pagedown", "read(1)"),
        Binding("pageup", "read(-1)"),
        Binding("u", "undo", "undo"),
        Binding("x", "clear", "clear"),
        Binding("escape,q,question_mark", "back", "back"),
    ]

    def __init__(self, client: BaseClient, code: str = "", words: Sequence[Word] = ()) -> None:
        super().__init__(client.lang, client.deck)
        self._client, self._words = client, words
        self._views = [client.board(code)]
        self._seat, self._digits = 0, ""
        self._reader = VerticalScroll(Panel(self._result), id="case-result", can_focus=False)

    @property
    def _view(self) -> CaseView:
        return self._views[-1]

    @property
    def _sides(self) -> Sequence[Side | None]:
        return SIDES if self._view.has_ends else [None]

    @property
    def _has_full_hand(self) -> bool:
        return self._view.board.hand == self._view.hand_limit

    def body(self) -> ComposeResult:
        yield Panel(self._districts, id="case-districts")
        yield self._reader
        yield Panel(self._picker, id="case-picker")

    def titles(self) -> list[Words]:
        return [say("case")]

    def asides(self) -> Iterable[Words]:
        return [say("nothing-recorded")]

    def on_key(self, event: events.Key) -> None:
        key = (event.is_printable and event.character) or event.key
        if (digits := edited(self._digits, key)) is not None:
            self._digits = digits
            event.stop()

    def action_type(self, key: str) -> None:
        self._digits = edited(self._digits, key) or ""

    def action_card(self, letter: str) -> None:
        card, side = int(self._digits or 0), SIDE_LETTERS[letter]
        if card in self.painter.deck.by_number and side in self._sides:
            self.action_tap(card, side)

    def action_tap(self, card: int, side: Side | None) -> None:
        self._show(self._view.tapped(card, side, self._seat))

    def action_pick_card(self, card: int) -> None:
        """A click on a card of the board takes it away."""
        if card in self._view.board.cards:
            self._show(self._view.board.remove(card))
        else:
            self._digits = str(card)

    def action_players(self, count: int) -> None:
        if count in PLAYER_COUNTS:
            self._show(self._view.board.with_players(count))

    def action_more_players(self, step: int) -> None:
        self.action_players(self._view.board.players + step)

    def action_seat(self, seat: int) -> None:
        self._seat = seat % self._view.board.players

    def action_step(self, step: int) -> None:
        self.action_seat(self._seat + step)

    def action_full_hand(self) -> None:
        view = self._view
        self._show(view.board.with_hand(None if self._has_full_hand else view.hand_limit))

    def action_clear(self) -> None:
        self._seat = 0
        self._show(self._view.emptied)

    def action_undo(self) -> None:
        self._views = self._views[:-1] or self._views
        self.action_seat(self._seat)

    def action_read(self, pages: int) -> None:
        self._reader.scroll_relative(y=pages * (self._reader.size.height - 1), animate=False)

    def _show(self, board: Board) -> None:
        self._views.append(self._client.board(board.code))
        self._digits = ""
        self.action_seat(self._seat)
        self._reader.scroll_home(animate=False)

    def _districts(self, width: int, _height: int) -> list[Line]:
        view = self._view
        players = self.painter.write(say("players"))
        for count in PLAYER_COUNTS:
            is_set = count == view.board.players
            cap = styled(f"[{count}]", palette.GOOD_TAB) if is_set else Line(f" {count} ")
            players = joined(players, " ", clickable(cap, f"players({count})"))
        hand = self.button("full_hand", say("hand-full" if self._has_full_hand else "hand-room"))
        shown = (each for each in view.seats if each.cards or each.seat in (0, self._seat))
        rows = (self._district(each, width) for each in shown)
        return [*flowed([players, hand], width, gap=4), Line(), *rows]

    def _district(self, seat: BoardSeat, width: int) -> Line:
        style = palette.ZONE if seat.is_reached else palette.STRONG
        label = styled(f"{'▶' if seat.seat == self._seat else ' '} {seat.label}", style)
        line = clickable(fitted(label, _LABEL_WIDTH), f"seat({seat.seat})")
        room = min(_WIDEST_CARD, (width - _LABEL_WIDTH) // max(_COLUMNS, len(seat.cards)))
        for card in seat.cards:
            is_new = (card.number, card.side) == self._view.board.play
            mark = styled("+", palette.TURN) if is_new else " "
            line = joined(line, mark, band(self.painter, card, room - 1))
        return line

    def _result(self, width: int, _height: int) -> list[Line]:
        view, paragraph = self._view, self.painter.paragraph
        if view.headline is None:
            how = say("case-how-ends" if view.has_ends else "case-how")
            return paragraph(how, width, palette.GOOD, "•")
        lines = paragraph(view.headline.text, width, palette.STRONG, "▶")
        lines += (row for fact in view.facts for row in paragraph(fact.text, width, mark="·"))
        return lines + draw_unused(
            self.painter, self._words if len(self._views) == 1 else [], width
        )

    def _picker(self, width: int, _height: int) -> list[Line]:
        cards = self.painter.deck.cards
        if self._digits:
            buttons = [
                self.button(f"card({LETTERS[side]!r})", say(f"lay-{side or 'whole'}"))
                for side in self._sides
            ]
            return draw_number(self.painter, self._digits, buttons, width)
        if len(cards) > _COLUMNS * _MOST_ROWS:
            return flowed(card_picker(self.painter, (card.number for card in cards)), width, gap=1)
        room = min(_WIDEST_CARD, (width + 1) // _COLUMNS - 1)
        return flowed((self._ends(card, room) for card in cards), (room + 1) * _COLUMNS, gap=1)

    def _ends(self, card: Card, width: int) -> Line:
        """A card's number, then its role and its zone to click."""
        painter, head = self.painter, chip(self.painter.deck, card.number)
        room = width - head.cell_len
        if not self._view.has_ends:
            whole = fitted(joined(" ", both_ends(painter, card, room - 1)), room)
            return joined(head, clickable(whole, f"tap({card.number}, None)"))
        role = joined(" ", painter.write(painter.deck.roles[card.role].name, palette.STRONG))
        zone = joined(" ", painter.write(painter.deck.zones[card.zone].name))
        return joined(
            head,
            clickable(fitted(role, room - room // 2), f"tap({card.number}, 'role')"),
            clickable(fitted(zone, room // 2), f"tap({card.number}, 'zone')"),
        )
