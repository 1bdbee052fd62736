"""Entering another move in the past, then settling each conflict with the later ones."""

from collections.abc import Iterable

from rich.text import Text as Line

from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.notation import spell
from cartes18.rules.position import Position
from cartes18.session.revision import Revision
from cartes18.session.session import Session
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.lines import flowed
from tracker.drawing.pen import Pen
from tracker.events import Close, Open
from tracker.screens.correction import CorrectionPage
from tracker.screens.move_page import MovePage

say = Catalogue(__file__, "history")


class RevisionPage(MovePage):
    """The game changes only when no entry is left waiting."""

    def __init__(self, pen: Pen, session: Session, revision: Revision) -> None:
        super().__init__(pen, session.timeline.setup)
        self._session = session
        self._revision = revision

    @property
    def moment(self) -> Moment:
        return self._revision.timeline.now

    def enter(self, entry: Entry) -> None:
        self._revision.enter(entry)
        self._finish_if_done()

    def command(self, key: str) -> None:
        revision = self._revision
        if key in ("escape", "q"):
            self.ask(Close())
        elif key == "c":
            old = None if revision.conflict else revision.replaced
            start = old if isinstance(old, Position) else Position.of(self.moment.table)
            self.ask(Open(CorrectionPage(self.pen, self.setup, start)))
        elif key in self._ways_out():
            {"t": revision.follow_turn, "x": revision.drop_one, "a": revision.drop_all}[key]()
            self._finish_if_done()

    def commands(self) -> Iterable[Line]:
        return [
            self.pen.shortcut("c", say("position")),
            self.pen.shortcut("escape", say("give-up")),
        ]

    def titles(self) -> list[Text]:
        return [say(f"title-{self._revision.edit}", number=self._revision.number)]

    def prompt(self, width: int) -> list[Line]:
        pen, revision = self.pen, self._revision
        if revision.conflict is None or self.error:
            return super().prompt(width)
        entry, reason = self._spell(revision.waiting[0]), revision.conflict.problems[0]
        lines = pen.paragraph(
            say("conflict", entry=entry, reason=reason), width, palette.ALERT, "✗"
        )
        buttons = (pen.button(key, label) for key, label in self._ways_out().items())
        return [*lines, *flowed(buttons, width), *super().prompt(width)]

    def remarks(self, width: int, height: int) -> list[Line]:
        revision = self._revision
        if revision.conflict:
            return self.pen.paragraph(say("or-enter"), width, palette.QUIET)[: max(0, height)]
        if revision.replaced:
            task = say("enter-instead", entry=self._spell(revision.replaced))
        else:
            task = say("enter-before", entry=self._spell(revision.waiting[0]))
        return self.pen.paragraph(task, width, palette.GOOD, "•")

    def _ways_out(self) -> dict[str, Text]:
        revision = self._revision
        if revision.conflict is None:
            return {}
        ways: dict[str, Text] = {"t": say("follow-turn")} if revision.is_out_of_turn else {}
        ways["x"] = say("drop-one")
        if len(revision.waiting) > 1:
            ways["a"] = say("drop-all", count=len(revision.waiting))
        return ways

    def _spell(self, entry: Entry) -> Text:
        if isinstance(entry, Played):
            name = self.setup.players[entry.seat]
            return say("played", name=name, move=spell(self.setup, entry.move))
        return say("a-position")

    def _finish_if_done(self) -> None:
        if self._revision.is_done:
            self._session.rewrite(self._revision.timeline.moments)
            self.ask(Close())
