"""Who made the game and where it leads: on the rules, the leaflet and the box."""

from urllib.parse import urlsplit

from cartes18.deck.model import Deck
from cartes18.rules.house import player_counts
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import BLACK, WHITE
from cartes18_generator.drawing.fonts import BOLD, SMALLEST, missing_character
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Box, Point, rectangle

say = Catalogue(__file__, "credits")

CODE_WIDTH, CODE_HEIGHT = 22.0, 20.0  # With the white round it, and its caption.

_CODE_SIDE = 15.6
_LONGEST_ADDRESS = 40


def facts(style: Style) -> Text:
    """For how many, from what age, and for how long."""
    deck, counts = style.deck, player_counts(style.deck, style.rules)
    players = say("players", low=counts[0], high=counts[-1])
    age = [say("age", age=deck.credits.age)] if deck.credits.age else []
    return Joined([players, *age, say("duration")], " · ")


def byline(deck: Deck) -> Text | None:
    """The author and the address, if the deck names them."""
    author, link = deck.credits.author, deck.credits.link
    parts: list[object] = [say("author", author=author)] if author else []
    parts += filter(None, [link and _short_address(link)])
    return Joined(parts, " · ") if parts else None


def codes(style: Style) -> list[tuple[str, Text]]:
    """The address and the caption of each QR code."""
    links = ((style.deck.credits.link, say("link")), (style.site, say("site")))
    return [(address, caption) for address, caption in links if address]


def draw_codes(pen: Pen, style: Style, centre: Point) -> None:
    """Side by side round a point."""
    found = codes(style)
    left, top = centre[0] - len(found) * CODE_WIDTH / 2, centre[1] - CODE_HEIGHT / 2
    for place, (address, caption) in enumerate(found):
        tile = Box(left + place * CODE_WIDTH, top, CODE_WIDTH, CODE_HEIGHT)
        x = tile.centre[0]
        pen.shape(rectangle(*tile.grown(1)), WHITE)
        _draw_code(pen, address, Box(x - _CODE_SIDE / 2, tile.top, _CODE_SIDE, _CODE_SIDE))
        pen.label((x, tile.bottom - 1.7), style.words(caption), BOLD, SMALLEST, style.text_ink)


def _draw_code(pen: Pen, address: str, box: Box) -> None:
    import segno  # Most kits have no code, and the site fetches it only to print one.

    rows = segno.make_qr(address, error="l").matrix
    modules = (
        rectangle(x, y, 1, 1) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark
    )
    with pen.at(box.left, box.top, scale=box.width / len(rows)):
        pen.shape("".join(modules), BLACK)


def _short_address(link: str) -> str | None:
    """As one would type it. A long one is left to its code, and only its host is named."""
    whole = link.partition("://")[2].removesuffix("/")
    short = (each for each in (whole, urlsplit(link).netloc) if len(each) <= _LONGEST_ADDRESS)
    return next((each for each in short if not missing_character(each, BOLD)), None)
