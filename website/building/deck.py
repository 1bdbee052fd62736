"""Writing the site's own deck where `runtime/deck.py` reads it."""

import io
import json
from pathlib import Path
from typing import Any

from PIL import Image

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.deck.writing import deck_text
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.theme import pictures_of
from cartes18_generator.drawing.pen import Bitmap
from website.runtime.deck import DECK_FILE, PICTURES_FILE, with_pictures


def write_deck(deck: Deck, folder: Path, print_folder: Path) -> None:
    """The large pictures go to `print_folder`, which a browser unpacks over `folder` to print."""
    if deck == load_deck():
        return
    for each in (folder, print_folder):
        each.mkdir(parents=True, exist_ok=True)
    (folder / DECK_FILE).write_text(deck_text(with_pictures(deck, {})), "utf-8")
    styles = [Style(deck, low_ink=low_ink) for low_ink in (False, True)]
    pictures = {
        place: {
            "name": Path(picture.name).name,
            "size": (picture.width, picture.height),
            "bitmaps": [
                _write_bitmap(style.pictures[place], f"{number}-{ink}", folder, print_folder)
                for ink, style in enumerate(styles)
            ],
        }
        for number, (place, picture) in enumerate(pictures_of(deck).items())
    }
    (folder / PICTURES_FILE).write_text(json.dumps(pictures), "utf-8")


def _write_bitmap(bitmap: Bitmap, stem: str, folder: Path, print_folder: Path) -> list[Any]:
    assert isinstance(bitmap.for_print, bytes)
    for_print, for_screen = f"{stem}-print.jpg", f"{stem}.jpg"
    with Image.open(io.BytesIO(bitmap.for_print)) as image:
        image.save(print_folder / for_print, quality=92, subsampling=0)
    (folder / for_screen).write_bytes(bitmap.for_screen)
    return [list(bitmap.box), for_print, for_screen, bitmap.dpi]
