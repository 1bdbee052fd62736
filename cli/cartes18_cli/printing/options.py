"""The options that the printing commands share, and the lengths and sizes that they take."""

import re
from collections.abc import Callable
from typing import Any, get_args

import click

from cartes18.deck.descriptions import CardFinder
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.limits import CARD_NUMBERS
from cartes18.text.phrases import Catalogue
from cartes18.text.vocabulary import Vocabulary
from cartes18_cli.parsing.values import OneOf, Parsed, Whole, blaming
from cartes18_generator.drawing.shapes import Point
from cartes18_generator.sheets.paper import INCH, PAPERS, Margin, Paper, usual_paper
from cartes18_generator.sheets.plan import Flip, SheetOptions

say = Catalogue(__file__, "options")

_UNITS = {"": 1, "mm": 1, "cm": 10, "in": INCH, '"': INCH}
_LENGTH = re.compile(r'([+-]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+))\s*(mm|cm|in|"|)')
_BY = re.compile("[x×*]")
_RANGE = re.compile(r"(?i)(?:\b(?:de|du|from) +)?(\d+) *(?:[-‑–—àa]|au|to|\.\.+|…) *(?=\d)")
_PAPER_NAMES = Vocabulary({name: ["lettre"] if name == "letter" else [] for name in PAPERS})
_PAPER_SIDES = (50, 1500)
_WIDEST_MARGIN = 100
_LARGEST_OFFSET = 10
_IMAGE_TYPES = re.compile("avif|bmp|eps|gif|heic|ico|jpe?g|png|psd|svgz?|tiff?|webp|xcf")
_OTHER_TYPES = re.compile(
    "csv|tsv|txt|md|rtf|tex|json|toml|ya?ml|xml|html?|js|py|exe|ps|xps|epub|mp[34]"
    "|(doc|xls|ppt)[xm]?|od[tspg]|pages|numbers|key|pub|zip|7z|rar|tar|t?gz"
)


def _millimetres(parts: list[str], low: float, high: float) -> list[float] | None:
    """Lengths such as `6,5` or `0.25in`. One without a unit takes that of the last."""
    texts = (part.strip().lower().replace(",", ".").replace("−", "-") for part in parts)
    found = [match for text in texts if (match := _LENGTH.fullmatch(text))]
    if len(found) < len(parts):
        return None
    lengths = [float(match[1]) * _UNITS[match[2] or found[-1][2]] for match in found]
    return lengths if all(low <= length <= high for length in lengths) else None


class Length(Parsed):
    """A length up to a limit, in millimetres unless it has a unit."""

    name = "MM"

    def __init__(self, high: float) -> None:
        self._high = high

    def parse(self, text: str) -> float:
        if not (lengths := _millimetres([text], 0, self._high)):
            raise InputError(say("length", word=text, high=self._high))
        return lengths[0]


class PaperSize(Parsed):
    """A paper's name, or its size such as `200x280`."""

    def parse(self, text: str) -> Paper:
        if name := _PAPER_NAMES.find(text):
            return PAPERS[name]
        if not (parts := _BY.split(text.lower()))[1:]:
            raise InputError(say("paper-name", word=text, hint=_PAPER_NAMES.hint(text)))
        low, high = _PAPER_SIDES
        if len(parts) > 2 or not (sides := _millimetres(parts, low, high)):
            raise InputError(say("paper-size", word=text, low=low, high=high))
        return Paper(min(sides), max(sides))


class Margins(Parsed):
    """One length for all four edges, or two such as `6x15`."""

    def parse(self, text: str) -> Margin:
        lengths = _millimetres(_BY.split(text.lower()), 0, _WIDEST_MARGIN)
        if not lengths or len(lengths) > 2:
            raise InputError(say("margin", word=text, high=_WIDEST_MARGIN))
        return Margin(lengths[0], lengths[-1])


class Offset(Parsed):
    """How far to move the backs, such as `1.5,-2`."""

    def parse(self, text: str) -> Point:
        # With decimal commas, something else must part the two numbers.
        for separator in (";", ",", ", ", " "):
            parts = text.strip().split(separator)
            lengths = _millimetres(parts, -_LARGEST_OFFSET, _LARGEST_OFFSET)
            if lengths and len(lengths) == 2:
                return lengths[0], lengths[1]
        raise InputError(say("offset", word=text, high=_LARGEST_OFFSET))


class PdfName(Parsed):
    """A PDF under the name of another type would not open, or would replace a deck or a game."""

    name = "file"

    def parse(self, text: str) -> str:
        stem, dot, kind = text.rpartition(".")
        image = _IMAGE_TYPES.fullmatch(kind.lower())
        if dot and (image or _OTHER_TYPES.fullmatch(kind.lower())):
            key = "an-image-name" if image else "not-a-pdf-name"
            raise InputError(say(key, suffix=dot + kind, pdf=f"{stem}.pdf"))
        return text


def chosen_cards(deck: Deck, only: str | None) -> list[range]:
    """What `--only` asks for: numbers, ranges, and between commas, words that fit one card."""
    if only is None:
        return []
    numbers = Whole(CARD_NUMBERS[0], CARD_NUMBERS[-1])
    chosen: list[range] = []
    with blaming("--only"):
        for item in filter(str.strip, re.split("[,;]", _RANGE.sub(r"\1-", only))):
            if all(re.fullmatch(r"\d+(-\d+)?", word) for word in item.split()):
                chosen += map(numbers.parse_range, item.split())
            else:
                chosen += (range(card, card + 1) for card in CardFinder(deck).each(item.strip()))
        if not chosen:
            raise InputError(say("numbers", word=only))
    return chosen


def output_option(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option("-o", "--output", type=PdfName(), default=default, metavar="FILE")


paper_option = click.option("--paper", type=PaperSize(), default=usual_paper, metavar="a4|letter|…")
margin_option = click.option("--margin", type=Margins(), default=Margin, metavar="MM")
flip_option = click.option("--flip", type=OneOf(get_args(Flip)))
offset_option = click.option("--back-offset", type=Offset(), metavar="X,Y")
only_option = click.option("--only", metavar="3,7")
copies_option = click.option("--copies", type=Whole(1, 100), default=1)
aids_option = click.option(
    "--aids", type=Whole(0, 100), is_flag=False, flag_value=1, default=0, metavar="[N]"
)
low_ink_option = click.option("--low-ink", is_flag=True)


def sheet_options(**values: Any) -> SheetOptions:
    """From the options named like its fields. One that was not given is None."""
    return SheetOptions(**{name: value for name, value in values.items() if value is not None})
