"""Colours. The page is the terminal's own, so each either brings its background or suits both."""

from functools import cache

from rich.style import Style

_NIGHT, _CREAM, _WHITE = "#1F2430", "#FBF5E6", "#FFFFFF"
_GOLD, _VIOLET, _RED, _TEAL, _GREY = "#C47A00", "#A855D8", "#DC4B40", "#16909A", "#7D828C"
WILD_INK = "#4A4560"

PLAIN = Style()
STRONG = Style(bold=True)
LIGHT = Style(bold=False)
QUIET = Style(color=_GREY)
BAR = Style(color=_CREAM, bgcolor="#263645")
FELT = Style(color=_CREAM, bgcolor="#1D4547")
FELT_EDGE = Style(color=FELT.bgcolor)
PAPER = Style(color=_NIGHT, bgcolor=_CREAM)
SHADED_PAPER = Style(color=_NIGHT, bgcolor="#EDE3CB")
FADED = Style(color="#6B6656")
CARD_BACK = Style(color="#D9B877")

TURN = Style(color=_GOLD, bold=True)
ZONE = Style(color=_VIOLET, bold=True)
ALERT = Style(color=_RED, bold=True)
GOOD = Style(color=_TEAL, bold=True)


def _tab(ink: str, paper: str) -> Style:
    """Reversed, so that it still stands out without colour."""
    return Style(color=paper, bgcolor=ink, reverse=True, bold=True)


TURN_TAB = _tab(_NIGHT, "#F5A623")
ZONE_TAB = _tab(_WHITE, "#8B3DBA")
ALERT_TAB = _tab(_WHITE, "#B8322A")
GOOD_TAB = _tab(_WHITE, "#0F737B")
KEY = _tab(_WHITE, "#566273")


def brightness(ink: str) -> float:
    """From 0 to 255."""
    red, green, blue = bytes.fromhex(ink[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue


@cache
def on_ink(ink: str) -> Style:
    """Readable text on a card's ink."""
    return Style(color=_NIGHT if brightness(ink) > 125 else _WHITE, bgcolor=ink, bold=True)


def wall(ink: str) -> Style:
    """A solid block of an ink, with or without colour."""
    return _tab(_WHITE, ink)
