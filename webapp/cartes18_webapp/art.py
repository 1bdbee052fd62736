"""A deck as the page shows it: the printed cards in one sprite, with their names and inks."""

from collections import deque
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2s

from cartes18.companion.base_client import BaseClient
from cartes18.deck.model import COLOURS, Card, Colour, Deck
from cartes18.errors import InputError
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Side
from cartes18.text.language import Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import with_plain_words
from cartes18_generator.drawing.colours import readable_on
from cartes18_generator.svg import sprite_svg

_DECKS_KEPT = 12

_CARDS_AT_ONCE = 24  # What a grid shows of a large deck.


@dataclass(frozen=True)
class CardLabels:
    """One card's words, in one language."""

    card: Card
    number: int
    glyph: str
    colour: str
    role: str
    role_text: str
    zone: str
    zone_text: str


class DeckArt:
    """A deck's cards in one language. `sprite` is drawn by the first request for it."""

    def __init__(self, deck: Deck, lang: Lang, rules: HouseRules) -> None:
        self.deck = deck
        self.lang = lang
        self.rules = rules
        self.title = Style(deck, lang).title
        self.sprite: str | None = None
        self.cards = {card.number: self._labels(card) for card in deck.cards}
        self.page = 0

    @cached_property
    def version(self) -> str:
        """Changes whenever the sprite does."""
        deck = self.deck
        theme = (deck.colours, deck.roles, deck.zones, deck.title, deck.back_picture)
        looks = (deck.cards, theme, self.rules.cards_have_ends, self.lang)
        return blake2s(repr(looks).encode(), digest_size=6).hexdigest()

    @property
    def sides(self) -> tuple[Side | None, ...]:
        """The ways to lay a card."""
        return ("role", "zone") if self.rules.cards_have_ends else (None,)

    @cached_property
    def by_colour(self) -> dict[Colour, list[CardLabels]]:
        return _by_colour(list(self.cards.values()))

    @property
    def pages(self) -> list[list[int]]:
        """The cards' numbers, in runs that a grid shows one at a time."""
        numbers = sorted(self.cards)
        size = _CARDS_AT_ONCE if len(numbers) > 2 * _CARDS_AT_ONCE else len(numbers)
        return [numbers[start : start + size] for start in range(0, len(numbers), size)]

    @property
    def page_by_colour(self) -> dict[Colour, list[CardLabels]]:
        return _by_colour([self.cards[number] for number in self.pages[self.page]])

    def at_page(self, page: str) -> "DeckArt":
        """For a panel whose address names a page. Anything else is the first."""
        turned = copy(self)
        turned.page = next((n for n in range(len(self.pages)) if str(n) == page), 0)
        return turned

    @cached_property
    def inks(self) -> dict[Colour, dict[str, str]]:
        """The stylesheet's variables for each colour."""
        style, inks = Style(self.deck), {}
        for colour in COLOURS:
            palette = style.palette(colour)
            inks[colour] = {
                "ink": palette.ink,
                "ground": palette.ground,
                "on-ground": readable_on(palette.ground),
                "tint": palette.table,
                "strong": palette.strong,
            }
        return inks

    def _labels(self, card: Card) -> CardLabels:
        deck = self.deck
        colour, role, zone = deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone]
        texts = (colour.name, role.name, role.text, zone.name, zone.text)
        return CardLabels(card, card.number, colour.glyph, *(t.render(self.lang) for t in texts))


def _by_colour(cards: Sequence[CardLabels]) -> dict[Colour, list[CardLabels]]:
    groups = {colour: [c for c in cards if c.card.colour == colour] for colour in COLOURS}
    return {colour: group for colour, group in groups.items() if group}


class ArtCache:
    """The art of the decks last in use, so that each is drawn once for all the phones."""

    def __init__(self) -> None:
        self._latest = deque[DeckArt](maxlen=_DECKS_KEPT)

    def for_client(self, client: BaseClient) -> DeckArt:
        """The cards of its open game, or of the one to come."""
        wanted = client.lang, client.rules, client.deck
        for art in self._latest:
            if (art.lang, art.rules, art.deck) == wanted:
                return art
        self._latest.appendleft(DeckArt(client.deck, client.lang, client.rules))
        return self._latest[0]


def draw_sprite(style: Style, id_prefix: str = "") -> str:
    """A deck whose words cannot be printed can still be played: its cards get plain ones."""
    try:
        return sprite_svg(style, id_prefix)
    except InputError:
        return sprite_svg(replace(style, deck=with_plain_words(style.deck)), id_prefix)
