"""A game as the moments that it went through."""

from collections.abc import Iterable

from cartes18 import limits
from cartes18.errors import InputError
from cartes18.game.moment import Entry, Moment
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "timeline")


class Timeline:
    """`moments[n]` is the game after its first `n` entries."""

    def __init__(self, setup: Setup, entries: Iterable[Entry] = ()) -> None:
        self.setup = setup
        self.moments = [Moment.start(setup)]
        for entry in entries:
            self.push(entry)

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    @property
    def entries(self) -> list[Entry]:
        return [moment.entry for moment in self.moments if moment.entry]

    def up_to(self, number: int) -> "Timeline":
        """A separate timeline of the first entries."""
        twin = Timeline(self.setup)
        twin.moments = self.moments[: number + 1]
        return twin

    def push(self, entry: Entry) -> Moment:
        """Add an entry. If it is refused, nothing changes."""
        if self.now.number >= limits.MOVES:
            raise InputError(say("too-long", limit=limits.MOVES))
        self.moments.append(self.now.after(entry))
        return self.now

    def pop(self) -> Entry:
        """Take back the last entry."""
        if (entry := self.now.entry) is None:
            raise InputError(say("nothing-to-undo"))
        self.moments.pop()
        return entry
