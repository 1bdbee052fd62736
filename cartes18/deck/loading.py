"""From a deck file to a `Deck`."""

import os
from dataclasses import replace
from functools import cache

from cartes18 import limits
from cartes18.deck.model import Card, Deck
from cartes18.deck.specs import find_wording, read_specs
from cartes18.deck.words import COLOUR_KIND, ROLE_KIND, ZONE_KIND, DeckWords, words_of
from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.disk import FilePath, read_text
from cartes18.files.reader import Reader, value_of
from cartes18.files.tree import MapNode, Node, is_blank, parse_tree
from cartes18.text.phrases import Catalogue
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "deck")

FORMAT = 1

_SECTIONS = Vocabulary(
    {
        "format": [],
        "cards": ["cartes"],
        "colours": ["colors", "couleurs"],
        "roles": [],
        "zones": [],
    }
)
_CARD_KEYS = Vocabulary(
    {"number": ["numéro"], "colour": ["color", "couleur"], "role": [], "zone": []}
)
_RECORD_KEYS = Vocabulary({"players": ["joueurs"]})
_CARD_EXAMPLE = "{colour: red, role: thief, zone: left}"


def load_deck(path: FilePath | None = None) -> Deck:
    """The standard deck, or a deck file laid over it. `InputError` lists all its mistakes."""
    return _standard_deck() if path is None else _load(path, _standard_deck())


def deck_words(deck: Deck) -> DeckWords:
    """The words for this deck's colours, roles and zones; the standard names always work."""
    return words_of(_standard_deck(), deck)


def read_deck(reader: Reader, root: Node, base: Deck) -> Deck:
    """A deck file's content, which may stand inside a record."""
    reader.check_format(root, FORMAT)
    sections = reader.fields(root, _SECTIONS, f"cards: [{_CARD_EXAMPLE}]")
    deck = read_specs(reader, sections, base)
    if "cards" in sections:
        return replace(deck, cards=_cards(reader, sections["cards"], words_of(base, deck)))
    if not base.cards:
        reader.require(root, sections, ["cards"])
    return deck


def is_deck_file(root: Node) -> bool:
    return any(value_of(root, _SECTIONS, key) for key in _SECTIONS.ids if key != "format")


def line_of_wording(path: FilePath, key: str, lang: str) -> int | None:
    """The line of a deck file that gives a text such as `roles.thief.name`."""
    if not os.path.isfile(path):  # noqa: PTH113 - A pipe cannot be read twice.
        return None
    kind, id_, part = key.split(".")
    section = value_of(parse_tree(read_text(path)), _SECTIONS, kind)
    ids = getattr(words_of(_standard_deck()), kind)
    node = section and find_wording(section, ids, id_, part, lang)
    return node.line if node else None


@cache
def _standard_deck() -> Deck:
    return _load(STANDARD_DECK_FILE, Deck((), {}, {}, {}))


def _load(path: FilePath, base: Deck) -> Deck:
    reader = Reader(os.fspath(path))
    root = parse_tree(read_text(path), reader.file)
    if is_blank(root):
        reader.report(root, say("empty"))
    if value_of(root, _RECORD_KEYS, "players") and not is_deck_file(root):
        raise InputError(Problem(say("a-record"), reader.file))
    deck = read_deck(reader, root, base)
    reader.finish()
    return deck


def _cards(reader: Reader, node: Node, words: DeckWords) -> tuple[Card, ...]:
    items = reader.items(node, f"- {_CARD_EXAMPLE}")
    sizes = limits.DECK_SIZES
    if len(items) not in sizes:
        reader.report(node, say("size", count=len(items), low=sizes[0], high=sizes[-1]))
    entries = [(item, reader.fields(item, _CARD_KEYS, _CARD_EXAMPLE)) for item in items]
    numbers = _numbers(reader, entries)
    cards = []
    for (item, fields), number in zip(entries, numbers, strict=True):
        # A misspelt key has been reported already, and is not missing as well.
        if is_blank(item) or (isinstance(item, MapNode) and len(item.pairs) == len(fields)):
            reader.require(item, fields, ["colour", "role", "zone"])
        colour = "colour" in fields and reader.word(fields["colour"], words.colours, COLOUR_KIND)
        role = "role" in fields and reader.word(fields["role"], words.roles, ROLE_KIND)
        zone = "zone" in fields and reader.word(fields["zone"], words.zones, ZONE_KIND)
        if number is not None and colour and role and zone:
            cards.append(Card(number, colour, role, zone))
    return tuple(cards)


def _numbers(reader: Reader, entries: list[tuple[Node, dict[str, Node]]]) -> list[int | None]:
    if not any("number" in fields for _, fields in entries):
        return list(range(1, len(entries) + 1))
    numbers: list[int | None] = []
    lines: dict[int, int] = {}
    for item, fields in entries:
        number = None
        if "number" in fields:
            number = reader.number(fields["number"], limits.CARD_NUMBERS)
        elif fields:
            reader.report(item, say("unnumbered"))
        if number is not None and number in lines:
            reader.report(item, say("repeated-number", number=number, line=lines[number]))
        elif number is not None:
            lines[number] = item.line
        numbers.append(number)
    return numbers
