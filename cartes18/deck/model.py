"""What a deck is made of."""

import zlib
from collections import Counter
from collections.abc import Mapping
from dataclasses import astuple, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from cartes18 import limits
from cartes18.deck.effects import RoleEffect
from cartes18.deck.readonly import ReadOnlyDict
from cartes18.errors import InputError
from cartes18.files.tree import Node
from cartes18.text.phrases import Bilingual, Catalogue, Text
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "deck")

Colour = Literal["yellow", "green", "blue", "red", "wild"]
Role = str  # A key of `roles` in a deck file,
Zone = str  # and one of `zones`.
Symbol = Literal["star", "triangle", "square", "heart"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
WILD: Colour = "wild"
PLAIN_COLOURS = tuple(colour for colour in COLOURS if colour != WILD)
PLAYER_COUNTS = limits.PLAYER_COUNTS

_GLYPHS: dict[Symbol, str] = {"star": "★", "triangle": "▲", "square": "■", "heart": "♥"}
_USUAL_COLOURS = {**dict.fromkeys(PLAIN_COLOURS, 4), WILD: 2}
# Without the letters and digits that look alike. Codes are printed, so they must never change.
_CODE_ALPHABET = "ACDEFHJKLMNPRTUVWXY34679"
# Constants, so that an edited cards.yaml gets a code like any other deck.
_STANDARD_FINGERPRINT = 3929790241
_STANDARD_EFFECTS = 3730990373
_STANDARD_ROLE_COUNT = _STANDARD_ZONE_COUNT = 6


@dataclass(frozen=True)
class Card:
    """One card. Its colour, role and zone are English ids."""

    number: int
    colour: Colour
    role: Role
    zone: Zone


@dataclass(frozen=True)
class Picture:
    """A picture file of a theme. Its size is in pixels as stored, before any EXIF turn."""

    data: bytes = field(repr=False)
    width: int
    height: int
    name: str = field(compare=False)  # As the deck file spells it,
    path: Path = field(compare=False)
    line: int = field(compare=False)  # and on which line.


@dataclass(frozen=True)
class ColourSpec:
    """How a colour is shown. The wild has no ink or symbol of its own: it borrows all four."""

    name: Bilingual
    ink: str | None = None
    symbol: Symbol | None = None

    @property
    def glyph(self) -> str:
        """The printed symbol, as one character for a terminal."""
        return _GLYPHS[self.symbol] if self.symbol else "❖"


@dataclass(frozen=True)
class RoleSpec:
    """What a role is called, what its cards say, and what it does."""

    name: Bilingual
    text: Bilingual
    effect: RoleEffect
    picture: Picture | None = field(default=None, repr=False)


@dataclass(frozen=True)
class ZoneSpec:
    """What a zone is called, what its cards say, and its seats for each number of players."""

    name: Bilingual
    text: Bilingual
    seats: Mapping[int, tuple[int, ...]]

    def __post_init__(self) -> None:
        object.__setattr__(self, "seats", ReadOnlyDict(self.seats))


Spec = ColourSpec | RoleSpec | ZoneSpec


@dataclass(frozen=True)
class Credits:
    """Who made the game, from what age it is played, and its web address."""

    author: str | None = None
    age: int | None = None
    link: str | None = None


@dataclass(frozen=True)
class Deck:
    """A whole game: its cards, what its roles and zones do, its house rules, and its look."""

    cards: tuple[Card, ...]
    colours: Mapping[Colour, ColourSpec] = field(repr=False)
    roles: Mapping[Role, RoleSpec] = field(repr=False)
    zones: Mapping[Zone, ZoneSpec] = field(repr=False)
    title: Bilingual | None = field(default=None, repr=False)  # None for the game's own name.
    back_picture: Picture | None = field(default=None, repr=False)
    # The house rules that the file states, such as {"hand": "4"}.
    rules: Mapping[str, str] = field(default_factory=dict, repr=False)
    credits: Credits = field(default=Credits(), repr=False)
    # What had to be guessed or reworded to read the deck's file.
    notes: tuple[Text, ...] = field(default=(), repr=False, compare=False)
    # That file's name and its YAML, so that a later mistake can be told with its line.
    file: str | None = field(default=None, repr=False, compare=False)
    source: Node | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        for section in ("colours", "roles", "zones", "rules"):
            object.__setattr__(self, section, ReadOnlyDict(getattr(self, section)))

    @cached_property
    def by_number(self) -> Mapping[int, Card]:
        return ReadOnlyDict({card.number: card for card in self.cards})

    @cached_property
    def used_roles(self) -> tuple[Role, ...]:
        """The roles that are on at least one card, in their usual order."""
        return tuple(role for role in self.roles if any(card.role == role for card in self.cards))

    @cached_property
    def used_zones(self) -> tuple[Zone, ...]:
        """The zones that are on at least one card, in their usual order."""
        return tuple(zone for zone in self.zones if any(card.zone == zone for card in self.cards))

    def seats(self, zone: Zone, players: int) -> tuple[int, ...]:
        """The seats of a zone, ascending, counted from you (0) towards your left."""
        try:
            return self.zones[zone].seats[players]
        except (KeyError, TypeError):
            names = {id_: (spec.name.fr, spec.name.en) for id_, spec in self.zones.items()}
        if (named := Vocabulary(names).find(str(zone))) is None:
            raise InputError(say("no-zone", zone=str(zone), zones=list(self.zones)))
        if players not in tuple(self.zones[named].seats):
            low, high = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]
            raise InputError(say("no-seats", low=low, high=high, players=repr(players)))
        return self.zones[named].seats[players]

    @property
    def pictures(self) -> tuple[Picture, ...]:
        """Those of the roles, then that of the back."""
        pictures = (*(role.picture for role in self.roles.values()), self.back_picture)
        return tuple(filter(None, pictures))

    def as_saved(self) -> "Deck":
        """The deck as a saved game holds it: no title, pictures or credits. Rules are apart."""
        roles = {id_: replace(role, picture=None) for id_, role in self.roles.items()}
        return Deck(self.cards, self.colours, roles, self.zones)

    @property
    def has_usual_colours(self) -> bool:
        return Counter(card.colour for card in self.cards) == _USUAL_COLOURS

    @cached_property
    def code(self) -> str | None:
        """Four characters that stand for the cards, seats and effects; None for the standard."""
        fingerprint = self._fingerprint()
        if fingerprint == _STANDARD_FINGERPRINT:
            return None
        base = len(_CODE_ALPHABET)
        return "".join(_CODE_ALPHABET[fingerprint // base**place % base] for place in range(4))

    def _fingerprint(self) -> int:
        cards = sorted((card.number, card.colour, card.role, card.zone) for card in self.cards)
        zones = list(self.zones)
        zones[_STANDARD_ZONE_COUNT:] = sorted({*zones[_STANDARD_ZONE_COUNT:]} & {*self.used_zones})
        seats = [self.seats(zone, players) for zone in zones for players in PLAYER_COUNTS]
        roles = {*list(self.roles)[:_STANDARD_ROLE_COUNT], *self.used_roles}
        effects = _checksum(sorted((id_, astuple(self.roles[id_].effect)) for id_ in roles))
        # Decks were printed before their effects could change, so the standard ones add nothing.
        return _checksum((cards, seats, *([] if effects == _STANDARD_EFFECTS else [effects])))


def _checksum(value: object) -> int:
    return zlib.crc32(repr(value).encode())
