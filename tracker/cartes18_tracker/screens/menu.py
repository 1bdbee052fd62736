"""A screen with a numbered list to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text as Line
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList

from cartes18.companion.lines import as_digits
from cartes18.deck.model import Deck
from cartes18.text.language import Lang
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import cropped, joined, spread
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BACK_OR_QUIT, BaseScreen, Result
from cartes18_tracker.widgets.panel import Panel

MOST_PROBLEM_LINES = 7
_WIDTH = 75


class Item(NamedTuple):
    """A choice of a menu: `detail` goes under its title, and `aside` at the end of that line."""

    title: Words
    detail: Words
    choose: Callable[[], None]
    aside: Words = ""
    is_default: bool = False


class Menu(OptionList):
    """An `OptionList` whose keys have labels."""

    BINDINGS: ClassVar = [
        Binding("up,shift+tab", "cursor_up", "up"),
        Binding("down,tab", "cursor_down", "down"),
        Binding("enter", "select", "choose"),
    ]


class MenuScreen(BaseScreen[Result]):
    """An introduction, any problems, and the items. A digit goes to the item of that number."""

    AUTO_FOCUS = "Menu"
    BINDINGS: ClassVar = [*BACK_OR_QUIT]

    def __init__(self, lang: Lang, deck: Deck, items: Sequence[Item] = ()) -> None:
        super().__init__(lang, deck)
        self._menu = Menu(compact=True)
        self._items = items

    def introduction(self, width: int) -> list[Line]:
        return []

    def problems(self, width: int) -> list[Line]:
        return self.painter.refusal(self.refusal, width)[:MOST_PROBLEM_LINES]

    def body(self) -> ComposeResult:
        yield Vertical(Panel(self._heading), self._menu, id="sheet")

    def on_mount(self) -> None:
        self.show(self._items)

    def show(self, items: Sequence[Item]) -> None:
        self._items = items
        self._menu.clear_options()
        for number, item in enumerate(items, 1):
            prompt = self._prompt(number, item)
            self._menu.add_options([prompt, None] if item.detail else [prompt])  # None is a line.
        self._menu.highlighted = next((at for at, it in enumerate(items) if it.is_default), 0)

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._items[event.option_index].choose()

    def on_key(self, event: events.Key) -> None:
        if 1 <= (number := int(as_digits(event.character or "") or 0)) <= len(self._items):
            self._menu.highlighted = number - 1

    def _heading(self, width: int, _height: int) -> list[Line]:
        problems = self.problems(width)
        return [*self.introduction(width), Line(), *problems, *[Line()] * bool(problems)]

    def _prompt(self, number: int, item: Item) -> Line:
        write = self.painter.write
        title = joined(f"{number:>2}  ", write(item.title, palette.STRONG))
        aside = cropped(write(item.aside), max(_WIDTH // 3, _WIDTH - title.cell_len - 2))
        title = spread(title, joined("  ", aside), _WIDTH)
        detail = cropped(joined("    ", write(item.detail)), _WIDTH)
        return joined(title, "\n", detail) if item.detail else title


class ChoiceScreen(MenuScreen[Callable[[], None]]):
    """A menu that is dismissed with what the chosen item does, for the screen below to call."""

    BINDINGS: ClassVar = [Binding("plus", "back")]

    def __init__(self, lang: Lang, deck: Deck, title: Words, items: Sequence[Item]) -> None:
        closing = [item._replace(choose=partial(self._close, item.choose)) for item in items]
        super().__init__(lang, deck, closing)
        self._heading_words = title

    def titles(self) -> list[Words]:
        return [self._heading_words]

    def _close(self, chosen: Callable[[], None]) -> None:
        self.dismiss(chosen)
