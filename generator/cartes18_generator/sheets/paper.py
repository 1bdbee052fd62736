"""Sheets of paper, and the part of one that a printer can reach. Lengths are in millimetres."""

from typing import NamedTuple

from cartes18.text.language import system_paper
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.drawing.shapes import Box

say = Catalogue(__file__, "sheets")

INCH = 25.4


class Margin(NamedTuple):
    """The edge that a printer cannot reach, at the sides and at the top and bottom."""

    sides: float = INCH / 4
    ends: float = INCH / 4


class Paper(NamedTuple):
    """Always upright: no wider than it is high."""

    width: float
    height: float
    name: str | None = None

    @property
    def label(self) -> Text | str:
        return self.name or dimensions(self.width, self.height)

    def within(self, margin: Margin) -> Box:
        return Box(*margin, self.width - 2 * margin.sides, self.height - 2 * margin.ends)


PAPERS = {
    "a4": Paper(210, 297, "A4"),
    "letter": Paper(8.5 * INCH, 11 * INCH, "Letter"),
    "a3": Paper(297, 420, "A3"),
    "legal": Paper(8.5 * INCH, 14 * INCH, "Legal"),
    "a5": Paper(148, 210, "A5"),
    "tabloid": Paper(11 * INCH, 17 * INCH, "Tabloid"),
}


def usual_paper() -> Paper:
    return PAPERS[system_paper()]


def dimensions(width: float, height: float) -> Text:
    return say("dimensions", width=round(width, 1), height=round(height, 1))


def too_small(what: Text, needed: tuple[float, float], paper: Paper, margin: Margin) -> Text:
    area = paper.within(margin)
    room = dimensions(max(0, area.width), max(0, area.height))
    return say("too-small", what=what, needed=dimensions(*needed), paper=paper.label, room=room)
