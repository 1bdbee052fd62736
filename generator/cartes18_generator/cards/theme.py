"""A deck's own pictures, fitted to their places on a card."""

from cartes18.deck.model import Deck, Picture, Role
from cartes18.errors import Problem
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.geometry import CARD, LARGEST_BLEED, MEDALLION_PICTURE
from cartes18_generator.cards.wording import UnprintableError
from cartes18_generator.drawing.colours import Ink
from cartes18_generator.drawing.pen import Bitmap

say = Catalogue(__file__, "wording")

BACK = "back"


def pictures_of(deck: Deck) -> dict[Role, Picture]:
    """By role, or under `BACK`."""
    places = {role: deck.roles[role].picture for role in deck.used_roles}
    places[BACK] = deck.back_picture
    return {place: picture for place, picture in places.items() if picture}


def fit_pictures(deck: Deck, paper: Ink, low_ink: bool) -> dict[Role, Bitmap]:
    if not (files := pictures_of(deck)):
        return {}
    from cartes18_generator.drawing import pictures  # It needs Pillow, which a browser lacks.

    bitmaps, problems = {}, []
    for place, file in files.items():
        try:
            image = pictures.decode(file.data, CARD.height)
        except pictures.UnreadablePictureError:
            problems.append(Problem(say("damaged", name=file.name), line=file.line))
            continue
        if place == BACK:
            bitmaps[place] = pictures.over_card(image, CARD, LARGEST_BLEED, paper, low_ink)
        else:
            bitmaps[place] = pictures.in_disc(image, MEDALLION_PICTURE, paper)
    if problems:
        raise UnprintableError(*problems)
    return bitmaps
