"""The three fonts, and how wide a text is in them."""

import json
import re
from functools import cache
from itertools import repeat

from cartes18.files.bundled import FONTS_FOLDER

Font = str

TITLE = "Fraunces-Bold"
BODY = "SourceSans3-Medium"
BOLD = "SourceSans3-Bold"

POINT = 25.4 / 72
SMALLEST = 7.0
CAPITAL_HEIGHT = 0.68  # Of the size, near enough in all three.

# ReportLab does not kern, and a title such as "Voleur" shows it.
_OVERHANG = re.compile("([TVWY](?=[acdeéoruy]))")
_KERN = -90


@cache
def _widths() -> dict[Font, dict[str, float]]:
    """Of each character, in thousandths of the size. `scripts/font_files.py` writes them."""
    return dict(json.loads((FONTS_FOLDER / "widths.json").read_bytes()))


def missing_character(text: str, font: Font) -> str | None:
    """The first character that the font would print as a box."""
    known = _widths()[font]
    return next((letter for letter in text if letter not in known and letter != "\n"), None)


def font_for(text: str, font: Font) -> Font:
    """The font, or a plainer one that knows more letters: the title font has only Latin ones."""
    return BOLD if missing_character(text, font) else font


def kerned(text: str, font: Font) -> list[tuple[str, int]]:
    """The text in runs, each with the room to add after it, in thousandths of the size."""
    runs = _OVERHANG.split(text) if font == TITLE else [text]
    return [(run, _KERN if i % 2 else 0) for i, run in enumerate(runs) if run]


def text_width(text: str, font: Font, size: float) -> float:
    """In millimetres, for a size in points."""
    return _unit_width(text, font) * size


@cache
def _unit_width(text: str, font: Font) -> float:
    widths = _widths()[font]
    kerning = _KERN * len(_OVERHANG.findall(text)) if font == TITLE else 0
    return float(sum(map(widths.get, text, repeat(0))) + kerning) * POINT / 1000
