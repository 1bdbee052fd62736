"""The screen that all phones share, whole and as a patch to the one before.

A template marks a *part* by starting its element with `data-part="NAME"`, unique on the screen, and
following it with `<!--/part-->`. A patch is the screen's own tag round the parts that have changed.
Within those, an unchanged part is left empty and marked `data-same`. `static/js/dom.js` applies it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_PART_END = "<!--/part-->"
_PART_EDGE = re.compile(rf'<(\w+) data-part="([^"]+)"|{_PART_END}')
_BETWEEN_TAGS = re.compile(r"> *\n\s*<")


class Screen:
    """Its HTML is on one line, as an event must be."""

    def __init__(self, revision: int, html: str, before: "Screen | None" = None) -> None:
        self.revision = revision
        line = _BETWEEN_TAGS.sub("><", html.strip()).replace("\r", " ").replace("\n", " ")
        self._opening, _, content = line.partition(">")
        known = before._whole.by_name({}) if before else {}
        self._whole: _Part = _read_part(f">{content}{_PART_END}", 0, "", "", known)
        self._patch, self._since = "", before.revision if before else None
        if before and self._whole.has_frame_of(before._whole):
            changes = "".join(self._whole.changes(known))
            self._patch = f'{self._opening} data-since="{self._since}">{changes}</div>'

    @property
    def html(self) -> str:
        return self._opening + self._whole.html.replace(_PART_END, "")

    def since(self, revision: int | None) -> str:
        """For a page that shows this revision: a patch if there is one, or else all of it."""
        return self._patch if self._patch and revision == self._since else self.html


@dataclass(eq=False, slots=True)
class _Part:
    """Its `html` is the texts of its `frame`, with one of its `parts` between each two.

    One that has not changed is the same object on the next screen.
    """

    tag: str
    name: str
    html: str
    frame: list[str]
    parts: list["_Part"]

    def by_name(self, found: dict[str, "_Part"]) -> dict[str, "_Part"]:
        """Add all the parts within this one."""
        for part in self.parts:
            found[part.name] = part
            part.by_name(found)
        return found

    def has_frame_of(self, other: "_Part") -> bool:
        """Whether the two differ only inside their parts."""
        return self.frame == other.frame and self._outline() == other._outline()

    def changes(self, known: dict[str, "_Part"]) -> Iterator[str]:
        """The smallest parts that hold all that is new within a known frame."""
        for part in self.parts:
            if part is (former := known[part.name]):
                continue
            if part.has_frame_of(former):
                yield from part.changes(known)
            else:
                yield part._with_known_emptied(known)

    def _with_known_emptied(self, known: dict[str, "_Part"]) -> str:
        if self is known.get(self.name):
            return f'<{self.tag} data-part="{self.name}" data-same></{self.tag}>'
        inner = (part._with_known_emptied(known) for part in self.parts)
        return "".join(text + next(inner, "") for text in self.frame)

    def _outline(self) -> list[tuple[str, str]]:
        return [(part.tag, part.name) for part in self.parts]


def _read_part(html: str, start: int, tag: str, name: str, known: dict[str, _Part]) -> _Part:
    frame, parts, done = list[str](), list[_Part](), start
    while edge := _PART_EDGE.search(html, max(done, start + 1)):
        frame.append(html[done : edge.start()])
        if edge[0] == _PART_END:
            return _Part(tag, name, html[start : edge.end()], frame, parts)
        part = known.get(edge[2])
        if not (part and html.startswith(part.html, edge.start())):
            part = _read_part(html, edge.start(), edge[1], edge[2], known)
        parts.append(part)
        done = edge.start() + len(part.html)
    raise ValueError(f"A part of the screen has no {_PART_END}.")
