"""Draws the pictures of the README and of docs/printing.md: `python scripts/print_pictures.py`."""

import math
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

from cartes18.deck.loading import load_deck
from cartes18.rules.house import HouseRules
from cartes18_generator.box.net import Net
from cartes18_generator.box.page import make_box
from cartes18_generator.cards.style import Style
from cartes18_generator.export.images import render
from cartes18_generator.kit import make_kit
from cartes18_generator.rulesheet.leaflet import make_leaflet
from cartes18_generator.sheets.pieces import Surface, choose_pieces
from cartes18_generator.sheets.plan import SheetOptions

FOLDER = Path(__file__).parents[1] / "docs" / "images"
THEME = Path(__file__).parents[1] / "themes" / "pirates" / "pirates.yaml"
TABLE = "#EFE7D6"
CARD = (630, 880)


def card_images(style: Style, sides: list[Surface]) -> list[Image.Image]:
    corners = Image.new("L", CARD)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *CARD), 30, fill=255)
    images = list(render(sides, style.lang, CARD, CARD))
    for image in images:
        image.putalpha(corners)
    return images


def lay(table: Image.Image, image: Image.Image, x: float, y: float, angle: float = 0) -> None:
    """Put an image down with its centre at x, y, over its shadow."""
    padded = Image.new("RGBA", (image.width + 120, image.height + 120))
    padded.paste(image, (60, 60))
    turned = padded.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x - turned.width / 2), round(y - turned.height / 2)
    shade = turned.getchannel("A").filter(ImageFilter.GaussianBlur(12)).point(lambda a: a * 0.4)
    table.paste("#20180A", (left, top + 10), shade)
    table.paste(turned, (left, top), turned)


def save(name: str, picture: Image.Image, width: int) -> None:
    size = (width, round(picture.height * width / picture.width))
    small = picture.resize(size, Image.Resampling.LANCZOS)
    small.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(
        FOLDER / f"{name}.png", optimize=True
    )


def hero() -> None:
    style = Style(load_deck(), "fr")
    pieces = choose_pieces(style)
    sides = [pieces[0].back, *(pieces[number - 1].front for number in (1, 5, 13, 11, 18))]
    images = card_images(style, sides)
    images[4] = images[4].rotate(180)  # One card shows its zone end.
    table = Image.new("RGB", (4100, 1240), TABLE)
    radius = 9000
    for place, image in enumerate(images):
        angle = (place - 2.5) * 3.95
        x = table.width / 2 + radius * math.sin(math.radians(angle))
        y = 545 + radius * (1 - math.cos(math.radians(angle)))
        lay(table, image, x, y, -angle)
    save("cards", table, 1800)


def row(name: str, images: list[Image.Image], width: int = 1200) -> None:
    gap = 70
    size = (sum(i.width + gap for i in images) + gap, max(i.height for i in images) + 2 * gap)
    table, left = Image.new("RGB", size, TABLE), gap
    for image in images:
        lay(table, image.convert("RGBA"), left + image.width / 2, table.height / 2)
        left += image.width + gap
    save(name, table, width)


def pages(pdf: bytes, *numbers: int) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(pdf)
    return [document[number].render(scale=1.6).to_pil() for number in numbers]


def main() -> None:
    hero()
    deck, options = load_deck(), SheetOptions()
    style = Style(deck)
    pieces = choose_pieces(style, aids=1)
    duplex = make_kit(style, pieces[:18], SheetOptions("duplex"), rule_sheet=True).pdf
    fold = make_kit(style, pieces[2:6], SheetOptions("fold"), rule_sheet=False).pdf
    row("print-layouts", [*pages(duplex, 2, 3), *pages(fold, 0)])
    row("print-rules", pages(duplex, 4, 5))
    box = make_box(style, Net.for_cards(18, "bare"), options.paper, options.margin)
    leaflet = make_leaflet(style, options.paper, options.margin)
    row("print-extras", [*pages(leaflet, 0), *pages(box, 0)])
    thrifty, endless = Style(deck, low_ink=True), Style(deck, rules=HouseRules("forward"))
    variants = [choose_pieces(thrifty)[6].front, choose_pieces(endless)[11].front]
    row("print-variants", card_images(style, [*variants, pieces[-1].front, pieces[-1].back]))
    themed = choose_pieces(Style(load_deck(THEME)))
    faces = [themed[number - 1].front for number in (1, 5, 13)]
    row("print-theme", card_images(style, [themed[0].back, *faces]))


if __name__ == "__main__":
    main()
