"""The deck that the site was built for, if it is not that of cards.yaml."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cartes18.deck.loading import parse_deck
from cartes18.deck.model import Deck, Picture
from cartes18_generator.cards.theme import BACK, FittedPicture
from cartes18_generator.drawing.pen import Bitmap
from cartes18_generator.drawing.shapes import Box

FOLDER = Path(__file__).with_name("deck-files")
DECK_FILE, PICTURES_FILE = "deck.yaml", "pictures.json"


def site_deck(folder: Path = FOLDER) -> Deck | None:
    """Its pictures were fitted by the build, since a browser has no Pillow."""
    if not folder.exists():
        return None
    described = json.loads((folder / PICTURES_FILE).read_bytes())
    pictures = {place: _picture(fields, folder) for place, fields in described.items()}
    return with_pictures(parse_deck((folder / DECK_FILE).read_text("utf-8")), pictures)


def with_pictures(deck: Deck, pictures: Mapping[str, Picture]) -> Deck:
    """The deck with these pictures and no others, by role or under `BACK`."""
    roles = {id_: replace(role, picture=pictures.get(id_)) for id_, role in deck.roles.items()}
    return replace(deck, roles=roles, back_picture=pictures.get(BACK))


def _picture(fields: Any, folder: Path) -> Picture:
    bitmaps = tuple(
        Bitmap(Box(*box), folder / for_print, (folder / for_screen).read_bytes(), dpi)
        for box, for_print, for_screen, dpi in fields["bitmaps"]
    )
    name, (width, height) = fields["name"], fields["size"]
    return FittedPicture(bitmaps[0].for_screen, width, height, name, Path(name), 0, bitmaps)
