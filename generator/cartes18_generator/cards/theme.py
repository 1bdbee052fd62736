"""A deck's own pictures, fitted to their places on a card."""

from dataclasses import dataclass, field

from cartes18.deck.model import Deck, Picture, Role
from cartes18.errors import Problem
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.geometry import CARD, LARGEST_BLEED, MEDALLION_PICTURE
from cartes18_generator.cards.wording import UnprintableError
from cartes18_generator.drawing.colours import Ink
from cartes18_generator.drawing.pen import Bitmap

say = Catalogue(__file__, "wording")

BACK = "back"


@dataclass(frozen=True)
class FittedPicture(Picture):
    """A picture that was fitted beforehand, in full ink and in low ink, for the site."""

    bitmaps: tuple[Bitmap, ...] = field(repr=False)


def pictures_of(deck: Deck) -> dict[Role, Picture]:
    """By role, or under `BACK`."""
    places = {role: deck.roles[role].picture for role in deck.used_roles}
    places[BACK] = deck.back_picture
    return {place: picture for place, picture in places.items() if picture}


def fit_pictures(deck: Deck, paper: Ink, low_ink: bool) -> dict[Role, Bitmap]:
    bitmaps, problems = {}, []
    for place, file in pictures_of(deck).items():
        if isinstance(file, FittedPicture):
            bitmaps[place] = file.bitmaps[low_ink]
        elif bitmap := _fit(file, place, paper, low_ink):
            bitmaps[place] = bitmap
        else:
            problems.append(Problem(say("damaged", name=file.name), line=file.line))
    if problems:
        raise UnprintableError(*problems)
    return bitmaps


def _fit(file: Picture, place: Role, paper: Ink, low_ink: bool) -> Bitmap | None:
    from cartes18_generator.drawing import pictures  # It needs Pillow, which a browser lacks.

    try:
        image = pictures.decode(file.data, CARD.height)
    except pictures.UnreadablePictureError:
        return None
    if place == BACK:
        return pictures.over_card(image, CARD, LARGEST_BLEED, paper, low_ink)
    return pictures.in_disc(image, MEDALLION_PICTURE, paper)
