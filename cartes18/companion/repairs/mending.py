"""Changing the past: the later entries are replayed, and none is dropped unless someone says so."""

from collections import deque
from dataclasses import replace

from cartes18.companion.actions import Mend
from cartes18.companion.lines import read_entry
from cartes18.companion.table_view import table_view
from cartes18.companion.views import MendView, Offer, Refusal
from cartes18.errors import Cartes18Error, InputError
from cartes18.game.moment import Entry, Played
from cartes18.game.notation import spell
from cartes18.game.timeline import Timeline
from cartes18.record.writing import entry_text
from cartes18.rules.position import Position
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "mending")

FOLLOW_TURN, DROP_ONE, DROP_ALL = "follow-turn", "drop-one", "drop-all"


class Mending:
    """Another history for a game, which is not touched.

    `waiting` holds the entries still to replay, and `conflict` why the first of them is refused.
    """

    def __init__(self, game: Timeline, mend: Mend) -> None:
        if not 1 <= mend.number <= game.now.number:
            raise InputError(say("no-entry", number=mend.number))
        self.title = say(f"title-{mend.edit}", number=mend.number)
        self.timeline = Timeline(game.setup)
        self.timeline.moments = game.moments[: mend.number]
        self.waiting = deque(game.entries[mend.number - 1 :])
        self.replaced = None if mend.edit == "insert" else self.waiting.popleft()
        self.conflict: Cartes18Error | None = None
        self._wants_entry = mend.edit != "remove"
        self._follow_turn = False
        if not self._wants_entry:
            self._replay()
        for step in mend.steps:
            self.take(step)

    @property
    def is_done(self) -> bool:
        return not (self._wants_entry or self.waiting)

    def view(self, refusal: Refusal | None, lang: Lang) -> MendView:
        now, request, conflict = self.timeline.now, say("or-enter"), ""
        if self.conflict:
            entry, reason = self._spell(self.waiting[0]), self.conflict.problems[0]
            conflict = say("conflict", entry=entry, reason=reason).render(lang)
        elif self.replaced:
            request = say("enter-instead", entry=self._spell(self.replaced))
        elif self.waiting:
            request = say("enter-before", entry=self._spell(self.waiting[0]))
        old = None if self.conflict else self.replaced
        position = old if isinstance(old, Position) else Position.of(now.table)
        return MendView(
            is_done=self.is_done,
            title=self.title.render(lang),
            table=table_view(now, lang),
            request=request.render(lang),
            conflict=conflict,
            ways_out=[Offer(way, label.render(lang)) for way, label in self.ways_out.items()],
            position=entry_text(now.table.setup, position),
            refusal=refusal,
        )

    @property
    def ways_out(self) -> dict[str, Text]:
        """The steps that settle the conflict without entering anything."""
        if self.conflict is None:
            return {}
        table, entry = self.timeline.now.table, self.waiting[0]
        is_open = table.winner is None and not table.pending
        is_out_of_turn = is_open and isinstance(entry, Played) and entry.seat != table.turn
        ways = {FOLLOW_TURN: is_out_of_turn, DROP_ONE: True, DROP_ALL: len(self.waiting) > 1}
        return {way: say(way, count=len(self.waiting)) for way, fits in ways.items() if fits}

    def take(self, step: str) -> None:
        """Follow a way out, or enter a line before those that wait. A refusal changes nothing."""
        if step not in self.ways_out:
            self.timeline.push(read_entry(self.timeline.now, step))
            self._wants_entry = False
        elif step == FOLLOW_TURN:  # A missed move gives each later one to another player.
            self._follow_turn = True
        elif step == DROP_ONE:
            self.waiting.popleft()
        else:
            self.waiting.clear()
        self._replay()

    def _replay(self) -> None:
        self.conflict = None
        while self.waiting:
            entry = self.waiting[0]
            if self._follow_turn and isinstance(entry, Played) and entry.move.verb != "leave":
                entry = self.waiting[0] = replace(entry, seat=self.timeline.now.table.turn)
            try:
                self.timeline.push(entry)
            except Cartes18Error as error:
                self.conflict = error
                return
            self.waiting.popleft()

    def _spell(self, entry: Entry) -> Text:
        setup = self.timeline.setup
        if isinstance(entry, Played):
            return say("played", name=setup.players[entry.seat], move=spell(setup, entry.move))
        return say("a-position")
