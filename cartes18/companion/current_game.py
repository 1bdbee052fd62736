"""The game that is on the table, with its place in an evening and the text of its record."""

from collections.abc import Mapping
from pathlib import Path

from cartes18.companion.tracked_game import TrackedGame
from cartes18.game.timeline import Timeline
from cartes18.record.writing import RecordWriter
from cartes18.storage.comments import Comments
from cartes18.storage.evening import Evening


class CurrentGame(TrackedGame):
    """The game under way, which is the current one of its `evening`."""

    def __init__(self, evening: Evening, timeline: Timeline, comments: Comments | None) -> None:
        super().__init__(timeline)
        self.evening = evening
        self.saved = timeline  # As it was when last handed to its file.
        self._comments = comments
        self._writer = timeline.setup, RecordWriter(timeline.setup)
        self._counts_as: dict[tuple[tuple[str, ...], Path], Mapping[str, str]] = {}

    @property
    def path(self) -> Path:
        return self.evening.current.path

    @property
    def number(self) -> int:
        return self.evening.number(self.evening.current)

    @property
    def is_empty(self) -> bool:
        return not (self.timeline.now.number or self.undone)

    @property
    def is_under_way(self) -> bool:
        return self.timeline.now.number > 0 and self.timeline.now.table.winner is None

    def text(self, timeline: Timeline | None = None) -> str:
        """Its record; or that of another of its timelines."""
        timeline = timeline or self.timeline
        if self._writer[0] is not timeline.setup:
            self._writer = timeline.setup, RecordWriter(timeline.setup)
        text = self._writer[1].text(timeline.entries)
        return self._comments.put_back(text, timeline.entries) if self._comments else text

    def remember_names(self) -> None:
        """Note whom the evening's games count for with these players, for undo and redo."""
        players = self.timeline.setup.players
        self._counts_as |= {(players, it.path): it.counts_as for it in self.evening.games}

    def recall_names(self) -> None:
        players = self.timeline.setup.players
        for listed in self.evening.games:
            listed.counts_as = self._counts_as.get((players, listed.path), listed.counts_as)
