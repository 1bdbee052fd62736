"""Carrying the comments of a hand-written record over into each save."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher

from cartes18.files.tree import split_lines
from cartes18.game.moment import Entry, Played
from cartes18.record.reading import Record


class Comments:
    """A record's comments. Each goes above its entry, or on top if it stood before the moves."""

    def __init__(self, record: Record) -> None:
        self._entries = record.entries
        self._heading: list[str] = []
        self._above: dict[int, list[str]] = defaultdict(list)
        lines = split_lines(record.text)
        heading_end = record.lines[0] - 1 if record.lines else len(lines)
        while heading_end and lines[heading_end - 1].strip()[:1] in ("", "#"):
            heading_end -= 1
        for number, comment in sorted(record.comments.items()):
            index = bisect_left(record.lines, number)
            (self._heading if number <= heading_end else self._above[index]).append(comment)

    def put_back(self, text: str, entries: Sequence[Entry]) -> str:
        """Into a record as the product writes it. Those of undone moves go last."""
        if not (self._heading or self._above):
            return text
        lines = split_lines(text.rstrip("\n"))
        first_entry = len(lines) - len(entries)
        commented = sorted((index for index, some in self._above.items() if some), reverse=True)
        places = _places(self._entries, entries) if commented else []
        for index in commented:
            place = first_entry + places[index]
            lines[place:place] = [f"  {comment}" for comment in self._above[index]]
        return "\n".join([*self._heading, *lines, ""])


def _places(old: Sequence[Entry], new: Sequence[Entry]) -> list[int]:
    """Where each old entry, and their end, now is: an edit of the history shifts them."""
    pairs = enumerate(zip(old, new, strict=False))
    same = next((index for index, (a, b) in pairs if a != b), min(len(old), len(new)))
    # Without the players, as a forgotten turn gives each later move to another.
    before, after = (
        [entry.move if isinstance(entry, Played) else entry for entry in entries[same:]]
        for entries in (old, new)
    )
    places = list(range(same))
    for _, start, end, low, high in SequenceMatcher(None, before, after).get_opcodes():
        places += (same + min(low + step, high) for step in range(end - start))
    return [*places, min(places[-1] + 1, len(new)) if places else 0]
