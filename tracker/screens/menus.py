"""Two short menus: the games to resume, and what to do with a damaged file."""

from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.message import Message

from cartes18.deck.loading import load_deck
from cartes18.session.digits import as_digits
from cartes18.session.host import Damaged
from cartes18.session.shelf import SavedGame
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import printable
from tracker.drawing import palette
from tracker.drawing.banner import draw_town
from tracker.drawing.lines import backed, clickable, cropped, fitted, joined, spread, window
from tracker.drawing.pen import Pen
from tracker.events import ChooseTable, Close, CopyLegalPart, Pick, Resume
from tracker.screens.page import LIST_STEPS, Page
from tracker.widgets.panel import Panel

say = Catalogue(__file__, "menus")

_MOST_PROBLEM_LINES = 7
_OPTION_HEIGHT = 3


class Option(NamedTuple):
    title: Text
    detail: Text
    request: Message
    file: str = ""


class MenuPage(Page):
    def __init__(self, pen: Pen) -> None:
        super().__init__(pen, load_deck())
        self._chosen = 0

    def introduction(self, width: int) -> list[Line]:
        raise NotImplementedError

    def options(self) -> list[Option]:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Vertical(Panel(self._menu, id="menu"), id="sheet")

    def press(self, key: str) -> None:
        options = self.options()
        if key in LIST_STEPS:
            self._chosen = (self._chosen + LIST_STEPS[key]) % len(options)
        elif key == "enter":
            self.ask(options[self._chosen].request)
        elif key in ("escape", "q"):
            self.ask(Close())
        elif 1 <= (number := int(as_digits(key) or 0)) <= len(options):
            self._chosen = number - 1

    def pick(self, pick: Pick) -> None:
        if pick.what == "row":
            self._chosen = pick.number
            self.press("enter")
        elif pick.what == "scroll-menu":
            self.press("up" if pick.number < 0 else "down")

    def shortcuts(self) -> Iterable[Line]:
        leave = say("quit" if self.is_first else "back")
        labels = {"up": say("up"), "down": say("down"), "enter": say("choose"), "escape": leave}
        return self.pen.shortcuts(labels)

    def _menu(self, width: int, height: int) -> list[Line]:
        lines, options = [Line(), *self.introduction(width), Line()], self.options()
        if self.error:
            lines += [*self.pen.refusal(self.error, width)[:_MOST_PROBLEM_LINES], Line()]
        room = max(1, (height - len(lines) + 1) // _OPTION_HEIGHT)
        for index in window(len(options), self._chosen, room):
            option, is_chosen = options[index], index == self._chosen
            mark = f" {'▶' if is_chosen else ' '} {index + 1}  "
            file = cropped(Line(option.file), width // 3)
            title = joined(mark, self.pen.write(option.title, palette.STRONG))
            title = spread(title, joined("  ", file, " "), width)
            detail = fitted(joined(" " * len(mark), self.pen.write(option.detail)), width)
            rows = [
                backed(title, palette.GOOD_TAB) if is_chosen else title,
                backed(detail, palette.QUIET),
            ]
            lines += [*(clickable(row, Pick("row", index)) for row in rows), Line()]
        return lines


class ResumePage(MenuPage):
    def __init__(self, pen: Pen, games: list[SavedGame]) -> None:
        super().__init__(pen)
        self._games = games

    def titles(self) -> list[Text]:
        return [say("saved-games")]

    def introduction(self, width: int) -> list[Line]:
        question = self.pen.write(say("resume" if self._games else "none"), palette.STRONG)
        return [*draw_town(self.deck, width), Line(), fitted(question, width, "centre")]

    def options(self) -> list[Option]:
        """A new game comes second, where it is always in view."""
        options = [
            Option(game.title, game.detail, Resume(game.path), printable(game.path.name))
            for game in self._games
        ]
        options.insert(1, Option(say("new"), say("new-detail"), ChooseTable()))
        return options

    def press(self, key: str) -> None:
        if key == "n":
            self.ask(ChooseTable())
        else:
            super().press(key)


class DamagePage(MenuPage):
    def __init__(self, pen: Pen, damaged: Damaged) -> None:
        super().__init__(pen)
        self._damaged = damaged

    def titles(self) -> list[Text]:
        return [say("damaged")]

    def introduction(self, width: int) -> list[Line]:
        found, file = self._damaged.found, printable(self._damaged.path.name)
        assert found.damage
        lines = self.pen.paragraph(say("cannot-resume", file=file), width, palette.STRONG)
        problems = self.pen.refusal(found.damage, width, found.record.setup)
        return [*lines, Line(), *problems[:_MOST_PROBLEM_LINES]]

    def options(self) -> list[Option]:
        moves = self._damaged.found.timeline.now.number
        return [
            Option(say("copy"), say("copy-detail", moves=moves), CopyLegalPart(self._damaged)),
            Option(say("leave"), say("leave-detail"), Close()),
        ]
