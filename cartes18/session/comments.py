"""Carrying the comments of a hand-written record over into each save."""

from bisect import bisect_left
from collections import defaultdict

from cartes18.record.reading import Record
from cartes18.record.writing import record_text

_HEADING = -1

# By the index of the entry that each one stands above.
Comments = dict[int, list[str]]


def comments_of(record: Record) -> Comments:
    """Where a # may be part of a quoted text, the whole line is kept rather than risk a loss."""
    if "#" not in record.text:
        return {}
    ours = set(record_text(record.setup, record.entries).splitlines())
    comments: Comments = defaultdict(list)
    in_heading = True
    for number, line in enumerate(record.text.splitlines(), 1):
        before, mark, after = line.partition("#")
        in_heading = in_heading and not before.startswith(("moves", "coups"))
        if mark and line not in ours:
            comment = f"# {line.strip()}" if "'" in before or '"' in before else mark + after
            comments[_HEADING if in_heading else bisect_left(record.lines, number)].append(comment)
    return dict(comments)


def with_comments(text: str, entries: int, comments: Comments) -> str:
    """A record as the product writes it, with the comments back. Those of undone moves go last."""
    lines = text.splitlines()
    first_entry = len(lines) - entries
    for index in sorted(comments, reverse=True):
        if index == _HEADING:
            lines[:0] = comments[index]
        else:
            place = first_entry + min(index, entries)
            lines[place:place] = [f"  {comment}" for comment in comments[index]]
    return "\n".join(lines) + "\n"
