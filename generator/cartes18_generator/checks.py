"""All that can be said of a deck before it is printed."""

import math
from collections.abc import Callable, Iterator
from itertools import combinations

from cartes18.errors import Problem
from cartes18.text.phrases import Catalogue, Text
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.theme import pictures_of
from cartes18_generator.cards.wording import KeyProblem, UnprintableError
from cartes18_generator.drawing.colours import WHITE, contrast, distance
from cartes18_generator.teaching.small_pages import leaflet_pages

say = Catalogue(__file__, "checks")

_SHARP_DPI, _BLURRED_DPI = 300, 150
_CLOSE_INKS = 25  # The standard inks are over 60 apart.
_PALE_INK = 1.4  # Its contrast with the paper. The standard yellow has 1.8.


def check_deck(style: Style) -> list[Text]:
    """Raises `UnprintableError` with all that `print` would refuse, and returns its notes.

    What only the leaflet would refuse is one more note.
    """
    if problems := [*_refusals(lambda: style.wording), *_refusals(lambda: style.pictures)]:
        raise UnprintableError(*problems)
    crowded = _refusals(lambda: leaflet_pages(style))
    return [*deck_notes(style), *crowded]


def deck_notes(style: Style) -> list[Text]:
    """What will print, but badly."""
    return [*_ink_notes(style), *_picture_notes(style)]


def _refusals(attempt: Callable[[], object]) -> tuple[Text, ...]:
    try:
        attempt()
    except UnprintableError as error:
        return error.problems
    return ()


def _ink_notes(style: Style) -> Iterator[Text]:
    names = {colour: spec.name for colour, spec in style.deck.colours.items()}
    inks = {colour: ink for colour, (ink, _) in style.marks.items()}
    for colour, ink in inks.items():
        if contrast(ink, WHITE) < _PALE_INK:
            yield KeyProblem(f"colours.{colour}.ink", say("pale", name=names[colour], ink=ink))
    for one, other in combinations(inks, 2):
        if distance(inks[one], inks[other]) < _CLOSE_INKS:
            yield say("close", names=[names[one], names[other]], inks=[inks[one], inks[other]])


def _picture_notes(style: Style) -> Iterator[Text]:
    for place, file in pictures_of(style.deck).items():
        if (dpi := style.pictures[place].dpi) < _BLURRED_DPI:
            times = math.ceil(_SHARP_DPI / dpi)
            yield Problem(
                say("blurred", name=file.name, dpi=round(dpi), times=times), line=file.line
            )
