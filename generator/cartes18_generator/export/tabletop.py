"""A sheet of faces, a back, and the saved object that brings them into Tabletop Simulator."""

import json
import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image

from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.geometry import HEIGHT, WIDTH
from cartes18_generator.cards.style import Style
from cartes18_generator.export.images import File, Pixels, png, render
from cartes18_generator.sheets.pieces import Piece

say = Catalogue(__file__, "tabletop")

SAVED_OBJECT = "18-cartes.json"

_MOST_COLUMNS, _MOST_ROWS, _LONGEST_SIDE = 10, 7, 4096
_MOST_CARDS = _MOST_COLUMNS * _MOST_ROWS - 1  # The last slot is the face of a hidden card.
_LARGEST_SCALE = 8  # Pixels to a millimetre.


def tabletop_files(
    style: Style, pieces: Sequence[Piece], folder: Path, advance: Callable[[], object]
) -> list[File]:
    """`advance` is called as each piece is drawn. The aids make a second deck."""
    cards = [piece for piece in pieces if piece.card]
    if len(cards) > _MOST_CARDS:
        raise InputError(say("too-many", count=len(cards), limit=_MOST_CARDS))
    decks = {"sheet": cards, "aid-sheet": [piece for piece in pieces if not piece.card]}
    files: list[File] = []
    objects = []
    for key, (name, deck) in enumerate(decks.items(), 1):
        if deck:
            grid = _grid(len(deck) + 1)
            sheet, back = _compose(style, deck, grid, advance)
            images = png(name, sheet), png(deck[0].back.name, back)
            urls = [(folder / image.name).absolute().as_uri() for image in images]
            objects.append(_deck_object(style, deck, key, grid, urls))
            files += images
    saved = {"SaveName": style.title, "GameMode": "", "ObjectStates": objects}
    return [*files, File(SAVED_OBJECT, json.dumps(saved, indent=2).encode())]


def _grid(slots: int) -> Pixels:
    """Columns and rows that make a sheet about square. The game wants at least two of each."""
    rows = min(_MOST_ROWS, max(2, round(math.sqrt(slots * WIDTH / HEIGHT))))
    return max(2, math.ceil(slots / rows)), rows


def _compose(
    style: Style, deck: Sequence[Piece], grid: Pixels, advance: Callable[[], object]
) -> tuple[Image.Image, Image.Image]:
    columns, rows = grid
    scale = min(_LARGEST_SCALE, _LONGEST_SIDE / columns / WIDTH, _LONGEST_SIDE / rows / HEIGHT)
    width, height = size = (int(WIDTH * scale), int(HEIGHT * scale))
    images = render([deck[0].back, *(piece.front for piece in deck)], style.lang, size, size)
    back = next(images)
    sheet = Image.new("RGB", (columns * width, rows * height))
    for slot, image in enumerate(images):
        sheet.paste(image, (slot % columns * width, slot // columns * height))
        advance()
    sheet.paste(back, (sheet.width - width, sheet.height - height))
    return sheet, back


def _deck_object(
    style: Style, deck: Sequence[Piece], key: int, grid: Pixels, urls: Sequence[str]
) -> dict[str, object]:
    sheet = {"FaceURL": urls[0], "BackURL": urls[1], "NumWidth": grid[0], "NumHeight": grid[1]}
    shared = {
        "Transform": _face_down(x=3 * (key - 1)),
        "CustomDeck": {str(key): sheet | {"BackIsHidden": True, "UniqueBack": False}},
    }
    cards: list[dict[str, object]] = [
        {"Name": "Card", "Nickname": _nickname(style, piece), "CardID": 100 * key + slot, **shared}
        for slot, piece in enumerate(deck)
    ]
    if len(cards) == 1:  # The game shows no deck of one card.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": style.title,
        "DeckIDs": [card["CardID"] for card in cards],
        "ContainedObjects": cards,
        **shared,
    }


def _face_down(x: float) -> dict[str, float]:
    names = (kind + axis for kind in ("pos", "rot", "scale") for axis in "XYZ")
    return dict(zip(names, (x, 1, 0, 0, 180, 180, 1, 1, 1), strict=True))


def _nickname(style: Style, piece: Piece) -> str:
    return style.describe(piece.card) if piece.card else style.words(say("aid"))
