"""The saved evenings and their games, the deleted ones, and the file that takes them elsewhere."""

from functools import partial
from pathlib import Path
from typing import Any

from rich.text import Text as Line
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from cartes18.companion.actions import Delete, Import, Restore
from cartes18.companion.client import Client
from cartes18.companion.saved_games import EveningView, SavedGameView
from cartes18.dealt.thinking import Thinking
from cartes18.errors import InputError
from cartes18.files.disk import read_bytes, read_text, write_file
from cartes18.storage.archive import ARCHIVE_BYTES, is_archive, unpack
from cartes18.storage.names import free_paths
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import printable
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BaseScreen, Opened
from cartes18_tracker.screens.decision import OpeningScreen, send_asking
from cartes18_tracker.screens.form import FormScreen, typed_path
from cartes18_tracker.screens.look import LookScreen
from cartes18_tracker.screens.menu import Item
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "saved-games")

_EVENINGS_AT_A_TIME = 20


class GamesScreen(OpeningScreen):
    """A list that is made again after each change, and closes if the table's game is another."""

    def __init__(self, client: Client) -> None:
        super().__init__(client, [])
        self.told: list[Words] = []
        self._opened_at = client.view()

    def items(self) -> list[Item]:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.call_next(lambda: self.show(self.items()))

    def push(self, screen: BaseScreen[Any]) -> None:
        self.app.push_screen(screen, self.close_if)

    def close_if(self, opened: Opened | None) -> None:
        before, now = self._opened_at, self.client.view()
        if (before.game and before.game.id) != (now.game and now.game.id):
            self.dismiss(opened or "ready")
            return
        if before.revision != now.revision:
            self._opened_at, self.told = now, [*self.client.saved.notices()]
        self.show(self.items())

    def introduction(self, width: int) -> list[Line]:
        return [
            row for it in self.told for row in self.painter.paragraph(it, width, palette.GOOD, "•")
        ]

    def save_as_one_file(self, game: str = "") -> None:
        try:
            name, content = Thinking(self.client.saved.archive(game)).result()
            path = next(free_paths(self.client.companion.storage, Path(name).absolute()))
            write_file(path, content)
        except InputError as error:
            self.refusal = self.client.refusal(error)
        else:
            self.told = [say("saved-as", file=printable(str(path)), name=printable(path.name))]


class EveningsScreen(GamesScreen):
    """The latest evenings, and what can be done with all of them."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._count = _EVENINGS_AT_A_TIME

    def titles(self) -> list[Words]:
        return [say("evenings")]

    def items(self) -> list[Item]:
        client, evenings = self.client, self.client.saved.evenings(self._count + 1)
        items = [
            Item(say("save-all"), "", self.save_as_one_file),
            Item(say("open-file"), "", lambda: self.push(OpenFileScreen(client))),
        ]
        if deleted := client.saved.deleted():
            items.append(
                Item(
                    say("deleted"), "", lambda: self.push(DeletedScreen(client)), str(len(deleted))
                )
            )
        first_new = self._count - _EVENINGS_AT_A_TIME
        for index, evening in enumerate(evenings[: self._count]):
            show = partial(self._show_evening, evening)
            items.append(Item(evening.title, evening.detail, show, is_default=index == first_new))
        if evenings[self._count :]:
            items.append(Item(say("older"), "", self._show_older))
        return items

    def _show_evening(self, evening: EveningView) -> None:
        self.push(EveningScreen(self.client, evening))

    def _show_older(self) -> None:
        self._count += _EVENINGS_AT_A_TIME
        self.show(self.items())


class EveningScreen(GamesScreen):
    """The games of one evening."""

    def __init__(self, client: Client, evening: EveningView) -> None:
        super().__init__(client)
        self._evening = evening

    def titles(self) -> list[Words]:
        return [self._evening.title]

    def introduction(self, width: int) -> list[Line]:
        score = self.painter.paragraph(self._evening.detail, width, palette.STRONG)
        return score + super().introduction(width)

    def items(self) -> list[Item]:
        evening = self._evening
        items = [
            Item(it.title, it.detail, partial(self._look, it), it.file) for it in evening.games
        ]
        return [*items, Item(say("save-evening"), "", partial(self.save_as_one_file, evening.id))]

    def close_if(self, opened: Opened | None) -> None:
        if evening := self.client.saved.evening(*(game.id for game in self._evening.games)):
            self._evening = evening
            super().close_if(opened)
        else:
            self.dismiss("ready")

    def _look(self, game: SavedGameView) -> None:
        if self.client.saved.look(game.id, 0, 0).history:
            self.push(LookScreen(self.client, game.id))
        else:  # There is nothing to see, and only one thing to do.
            self.send(Delete(self.client.view().revision, game.id))


class DeletedScreen(GamesScreen):
    """The games that can still be restored."""

    def titles(self) -> list[Words]:
        return [say("deleted")]

    def introduction(self, width: int) -> list[Line]:
        return self.painter.paragraph(say("restore"), width, palette.STRONG)

    def items(self) -> list[Item]:
        revision = self.client.view().revision
        return [
            Item(game.title, game.detail, partial(self.send, Restore(revision, game.id)), game.file)
            for game in self.client.saved.deleted()
        ]

    def close_if(self, opened: Opened | None) -> None:
        self.dismiss(opened)


class OpenFileScreen(FormScreen[Opened]):
    """The name of a record, or of evenings saved as one file, to add to the saved games."""

    def __init__(self, client: Client) -> None:
        super().__init__(client.lang, client.deck, say("open"))
        self._client, self._file = client, Field("")
        self.labels[self._file] = say("file")

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield self.rows([self._file], "settings")
            yield Horizontal(*self.buttons, id="buttons")
            yield Panel(self._remarks, id="remarks")

    def on_mount(self) -> None:
        self.set_focus(self._file)

    def titles(self) -> list[Words]:
        return [say("open-file")]

    def label(self, description: str) -> Words | None:
        return super().label("open" if description == "start" else description)

    def action_submit(self) -> None:
        client, path = self._client, typed_path(self._file.value)
        if path is None:
            return
        try:
            if is_archive(content := read_bytes(path, ARCHIVE_BYTES)):
                for _ in client.companion.take_in(unpack(content, path.name)):
                    pass
                self.dismiss("ready")
            else:
                action = Import(client.view().revision, path.name, read_text(path))
                send_asking(self, client, action, self._close)
        except InputError as error:
            self.refusal = client.refusal(error)

    def _close(self, opened: Opened | None) -> None:
        self.dismiss(opened)

    def _remarks(self, width: int, _height: int) -> list[Line]:
        help_ = self.painter.paragraph(say("file-help"), width, palette.QUIET, " ")
        return self.painter.refusal(self.refusal, width) or help_
