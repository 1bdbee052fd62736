"""The things to print, each with a front and a back, and how to put one down anywhere."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cartes18.deck.model import Card
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.back import draw_back
from cartes18_generator.cards.face import draw_face
from cartes18_generator.cards.geometry import CARD
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import rectangle

say = Catalogue(__file__, "pieces")


class Surface(NamedTuple):
    """A drawing of a card's size, with a name fit for a file."""

    name: str
    draw: Callable[[Pen], None]
    repeated: bool = True  # Storing a drawing for reuse takes time, and pays only then.


class Piece(NamedTuple):
    front: Surface
    back: Surface
    card: Card | None = None  # None for a player aid.


def choose_pieces(
    style: Style, only: Sequence[range] = (), copies: int = 1, aids: int = 0, backs: bool = True
) -> list[Piece]:
    """The deck, or only the cards with these numbers, so many times; then the player aids.

    Where no `backs` are printed, each face of an aid is a piece of its own.
    """
    back = Surface("back", partial(draw_back, style=style))
    digits = max(2, len(str(max(style.deck.by_number))))
    cards = []
    for card in _cards(style, only):
        face = partial(draw_face, style=style, card=card)
        cards.append(Piece(Surface(f"card-{card.number:0{digits}}", face, copies > 1), back, card))
    return cards * copies + (_aids(style, backs) * aids if aids else [])


def draw_surface(pen: Pen, surface: Surface, bleed: float = 0) -> None:
    """The surface with its centre at the origin."""
    x, y = CARD.centre
    with pen.at(-x, -y), pen.inside(rectangle(*CARD.grown(bleed))):
        if surface.repeated:
            pen.stamp(surface.draw)
        else:
            surface.draw(pen)


def _cards(style: Style, only: Sequence[range]) -> Sequence[Card]:
    known = style.deck.by_number
    ends = {number for numbers in only for number in (numbers[0], numbers[-1])}
    if unknown := sorted(ends - set(known)):
        raise InputError(say("no-card", numbers=[str(number) for number in unknown]))
    return [known[n] for numbers in only for n in numbers if n in known] or style.deck.cards


def _aids(style: Style, backs: bool) -> list[Piece]:
    from cartes18_generator.teaching.aid import draw_roles_aid, draw_turn_aid

    roles = partial(draw_roles_aid, style=style)
    back = Surface("aid-back", roles)
    aid = Piece(Surface("aid-turn", partial(draw_turn_aid, style=style)), back)
    return [aid] if backs else [aid, Piece(Surface("aid-roles", roles), back)]
