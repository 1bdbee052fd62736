"""Cards of the deck that show a win and a couple, and their pictures."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cartes18.deck.model import PLAIN_COLOURS, WILD, Card
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import CARDS_TO_WIN
from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.face import draw_cut_out, draw_face
from cartes18_generator.cards.geometry import CARD, CORNER_RADIUS, HEIGHT, WIDTH
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import GREY
from cartes18_generator.drawing.fonts import BODY, BOLD, POINT, SMALLEST, text_width
from cartes18_generator.drawing.pen import Pen
from cartes18_generator.drawing.shapes import Point, cross, polygon, rounded

say = Catalogue(__file__, "teaching")

EXAMPLE_PLAYERS = 4


class Couple(NamedTuple):
    role: Card
    zone: Card
    role_first: bool

    @property
    def in_order(self) -> list[tuple[Card, bool]]:
        """Each card as it is laid, and whether it is the zone."""
        cards = [(self.role, False), (self.zone, True)]
        return cards if self.role_first else cards[::-1]


def choose_couple(style: Style) -> Couple | None:
    """The plainest that the deck has: a role that takes a card, one neighbour, two colours."""
    deck = style.deck
    if not (aimed := [card for card in deck.cards if ROLE_RULES[card.role].needs_zone]):
        return None

    def role_order(card: Card) -> tuple[bool, int, bool, int]:
        takes_a_card = ROLE_RULES[card.role].argument == "card"
        return not takes_a_card, deck.used_roles.index(card.role), card.colour == WILD, -card.number

    def zone_order(card: Card) -> tuple[object, ...]:
        seats = deck.seats(card.zone, EXAMPLE_PLAYERS)
        confusing = card.colour in (role.colour, WILD) or card.role == role.role
        # Without ends, a role that needs no zone would act as this card is laid.
        acts = not (style.rules.cards_have_ends or ROLE_RULES[card.role].needs_zone)
        # Both roles are then upright, and the same twice would not show which one acts.
        alike = confusing and not style.rules.cards_have_ends
        return acts, not seats, alike, 0 in seats, len(seats), seats, confusing

    role = min(aimed, key=role_order)
    zone = min((card for card in deck.cards if card is not role), key=zone_order)
    return Couple(role, zone, role_first=style.rules.couples != "backward")


def winning_cards(style: Style) -> list[Card]:
    """Of one colour, the last one wild if the deck has any."""
    by_colour = [[c for c in style.deck.cards if c.colour == hue] for hue in PLAIN_COLOURS[::-1]]
    wilds = [card for card in style.deck.cards if card.colour == WILD]
    plain = max(by_colour, key=len)
    return [*plain[: CARDS_TO_WIN - 1], *wilds, *plain[CARDS_TO_WIN - 1 :]][:CARDS_TO_WIN]


def draw_laid(
    pen: Pen, style: Style, card: Card, as_zone: bool, centre: Point, scale: float
) -> None:
    """A card as its owner sees it, with the middle of the table upwards."""
    with pen.at(*centre, 180 * (as_zone and style.rules.cards_have_ends)):
        draw_cut_out(pen, partial(draw_face, style=style, card=card), scale)
        if style.low_ink:
            with pen.at(-scale * WIDTH / 2, -scale * HEIGHT / 2, scale=scale):
                pen.stroke(rounded(*CARD, CORNER_RADIUS), GREY, 0.1 / scale)


def draw_win(pen: Pen, style: Style, cards: Sequence[Card], width: float) -> None:
    """Side by side below the origin, the second one laid as a zone."""
    pitch = width / CARDS_TO_WIN
    scale = win_height(width) / HEIGHT
    for place, card in enumerate(cards):
        draw_laid(pen, style, card, place == 1, ((place + 0.5) * pitch, scale * HEIGHT / 2), scale)


def win_height(width: float) -> float:
    return 0.94 * width / CARDS_TO_WIN / WIDTH * HEIGHT


def draw_middle(pen: Pen, style: Style, centre: Point, size: float) -> None:
    """Which way the middle of the table is."""
    words, em = style.words(say("middle")), size * POINT
    pen.label(centre, words, BODY, size, GREY)
    for side in (-1, 1):
        x, y = centre[0] + side * (text_width(words, BODY, size) / 2 + em), centre[1]
        pen.shape(
            polygon([(x - em / 2, y + em / 3), (x, y - em / 2), (x + em / 2, y + em / 3)]), GREY
        )


def draw_couple(pen: Pen, style: Style, couple: Couple, width: float, height: float) -> None:
    """Two small cards below the origin, with the half that counts named beside each."""
    ends = style.rules.cards_have_ends
    # In a tall space the names go over the cards, which leaves them the whole width.
    tall = height > width / 2 and ends
    head = 3.4 * ends + 3.6 * tall
    scale = min((height - head) / HEIGHT, (width - (5 if tall else 22)) / 2 / WIDTH)
    half, middle = scale * WIDTH / 2, (head + height) / 2
    if ends:
        draw_middle(pen, style, (width / 2, 1.3), SMALLEST)
    pen.stroke(cross(width / 2, middle - scale * HEIGHT / 4 * ends, 1.1), style.text_ink, 0.5)
    for side, (card, as_zone) in zip((-1, 1), couple.in_order, strict=True):
        x = width / 2 + side * (half + 2.2)
        draw_laid(pen, style, card, as_zone, (x, middle), scale)
        y = middle + scale * HEIGHT / 4 * (1 if as_zone and not ends else -1)
        place = (x, middle - scale * HEIGHT / 2 - 2) if tall else (x + side * (half + 4.6), y)
        pen.label(place, style.words(say("zone" if as_zone else "role")), BOLD, 8, style.text_ink)
