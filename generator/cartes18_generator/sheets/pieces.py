"""The things to print, each with a front and a back, and how to put one down anywhere."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from cartes18.deck.model import Card
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.back import draw_back
from cartes18_generator.cards.face import draw_face
from cartes18_generator.cards.geometry import CARD
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.zone_end import draw_copy_mark
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import rectangle
from cartes18_generator.teaching.aid import aid_faces

say = Catalogue(__file__, "pieces")


class Surface(NamedTuple):
    """A drawing of a card's size, with a name fit for a file."""

    name: str
    draw: Callable[[Pen], None]


class Piece(NamedTuple):
    """A card or a player aid."""

    front: Surface
    back: Surface
    card: Card | None = None  # None for a player aid.


def choose_pieces(
    style: Style, only: Sequence[range] = (), copies: int = 1, aids: int = 0, backs: bool = True
) -> list[Piece]:
    """The deck, or only the cards with these numbers, so many times; then the player aids.

    Where no `backs` are printed, each face of an aid is a piece of its own.
    """
    back = _stamped("back", partial(draw_back, style=style))
    digits = max(2, len(str(max(style.deck.by_number))))
    pieces = []
    for mark in map(_copy_mark, range(copies)) if copies > 1 else [""]:
        for card in _cards(style, only):
            face = partial(_draw_copy, style=style, card=card, mark=mark)
            pieces.append(Piece(Surface(f"card-{card.number:0{digits}}", face), back, card))
    return pieces + (_aids(style, backs) * aids if aids else [])


def draw_surface(pen: Pen, surface: Surface, bleed: float = 0) -> None:
    """The surface with its centre at the origin."""
    x, y = CARD.centre
    with pen.at(-x, -y), pen.inside(rectangle(*CARD.grown(bleed))):
        surface.draw(pen)


def _cards(style: Style, only: Sequence[range]) -> Sequence[Card]:
    known = style.deck.by_number
    ends = {number for numbers in only for number in (numbers[0], numbers[-1])}
    if unknown := sorted(ends - set(known)):
        raise InputError(say("no-card", numbers=[str(number) for number in unknown]))
    return [known[n] for numbers in only for n in numbers if n in known] or style.deck.cards


def _copy_mark(copy: int) -> str:
    """A to Z, then A2 to Z2 and so on."""
    laps, letter = divmod(copy, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(laps + 1) if laps else "")


def _draw_copy(pen: Pen, style: Style, card: Card, mark: str) -> None:
    if mark:
        pen.stamp(draw_face, style, card)
        draw_copy_mark(pen, style, mark)
    else:
        draw_face(pen, style, card)


def _stamped(name: str, draw: Callable[[Pen], None]) -> Surface:
    """A surface that is stored once, however often it is printed."""
    return Surface(name, lambda pen: pen.stamp(draw))


def _aids(style: Style, backs: bool) -> list[Piece]:
    """One aid. A deck with many roles or zones needs more cards for it, all with the same back."""
    turn, roles, *more = aid_faces(style)
    fronts = {"aid-turn": turn} if backs else {"aid-turn": turn, "aid-roles": roles}
    fronts |= {f"aid-{number}": face for number, face in enumerate(more, 3)}
    back = _stamped("aid-back", roles)
    return [Piece(_stamped(name, face), back) for name, face in fronts.items()]
