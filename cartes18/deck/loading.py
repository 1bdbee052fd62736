"""From a deck file, or a spreadsheet's table of the cards, to a `Deck`."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from cartes18.deck.cards import CARD_EXAMPLE, read_cards
from cartes18.deck.model import Deck, Picture
from cartes18.deck.pictures import read_picture
from cartes18.deck.settings import read_settings
from cartes18.deck.specs import PictureReader, find_wording, read_specs, read_theme
from cartes18.deck.spreadsheet import CardTable, TableReader, find_table
from cartes18.deck.words import DeckWords, words_of
from cartes18.errors import InputError, Problem
from cartes18.files.bundled import STANDARD_DECK_FILE
from cartes18.files.decoding import decode
from cartes18.files.disk import FilePath, read_bytes, read_text
from cartes18.files.reader import Reader, value_of
from cartes18.files.sheets import csv_sheets, is_workbook, workbook_sheets
from cartes18.files.tree import Node, Scalar, is_blank, parse_tree
from cartes18.files.typed.document import may_be_misread, parse_lines
from cartes18.files.typed.lines import typed_lines
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "deck")

FORMAT = 2  # It adds effects, new roles and zones, house rules and credits.

_SECTIONS = Vocabulary(
    {
        "format": [],
        "cards": ["cartes"],
        "colours": ["colors", "couleurs"],
        "roles": [],
        "zones": [],
        "rules": ["règles", "règles maison", "house rules"],
        "credits": ["crédits"],
        "title": ["titre"],
        "back": ["dos", "verso"],
    }
)
_NEWER_SECTIONS = ("rules", "credits")  # In a file of format 1, these words were prose.
_RECORD_KEYS = Vocabulary({"players": ["joueurs"]})
# A table's title may have a colon too, but words follow it, or the header.
_SECTION_KEY = re.compile(
    r"(?m)^[ {]*(\w+|\"\w+\")\s?: *(?=[\[{#]|[\r\n]\s*+(?:[-\[{#]|[^\r\n:]*:))"
)


def load_deck(path: FilePath | None = None) -> Deck:
    """The standard deck, or a deck file laid over it. `InputError` lists all its mistakes."""
    if path is None:
        return _standard_deck()
    return parse_deck(read_bytes(path), os.fspath(path), Path(path).parent)


def parse_deck(
    content: str | bytes,
    file: str | None = None,
    folder: Path | None = None,
    base: Deck | None = None,
) -> Deck:
    """Like `load_deck`, from a file's content.

    Pictures are read from `folder`. Without one they are refused and no file is touched, so that
    an upload cannot name the files of this machine. A table gives the cards of `base`, by default
    the standard deck.
    """
    reader = Reader(file)
    if not (isinstance(content, bytes) and is_workbook(content)):
        content, notes = decode(content, file)
        reader.notes += notes
        if not may_be_misread(content):
            with suppress(InputError):  # Plain YAML is read as it stands.
                return _deck_of(parse_tree(content, file), Reader(file, notes), folder)
    source = _parse(content, reader)
    if isinstance(source, CardTable):
        return _read_table(TableReader(source, reader), reader, base or _standard_deck())
    return _deck_of(source, reader, folder)


def _deck_of(source: Node, reader: Reader, folder: Path | None) -> Deck:
    file = reader.file

    def picture(node: Node) -> Picture | None:
        if folder is None:
            reader.report(node, say("no-pictures"))
            return None
        return read_picture(reader, node, folder)

    if is_blank(source):
        reader.report(source, say("empty"))
    if value_of(source, _RECORD_KEYS, "players") and not is_deck_file(source):
        raise InputError(Problem(say("a-record"), file))
    if isinstance(source, Scalar) and source.text:
        raise InputError(Problem(say("no-deck"), file, source.line))
    deck = read_deck(reader, source, _standard_deck(), picture)
    reader.finish()
    notes = (*reader.sorted_notes(), *_unused(deck, file))
    return replace(deck, notes=notes, file=file, source=source)


def _unused(deck: Deck, file: str | None) -> list[Text]:
    """A note for the new roles and zones that no card bears."""
    base = _standard_deck()
    roles, zones = (*deck.used_roles, *base.roles), (*deck.used_zones, *base.zones)
    names = [role.name for id_, role in deck.roles.items() if id_ not in roles]
    names += [zone.name for id_, zone in deck.zones.items() if id_ not in zones]
    return [Problem(say("unused", names=names), file)] if names else []


def _read_table(table: TableReader, reader: Reader, base: Deck) -> Deck:
    # The table reports its own empty cells.
    cards = read_cards(reader, table.cards(), deck_words(base), required=())
    reader.finish()
    deck = replace(base, cards=cards, file=reader.file, source=None)
    return replace(deck, notes=(*reader.notes, *table.notes(len(cards)), *_unused(deck, deck.file)))


def deck_words(deck: Deck) -> DeckWords:
    """The words for this deck's colours, roles and zones; the standard names always work."""
    return words_of(_standard_deck(), deck)


def read_deck(reader: Reader, root: Node, base: Deck, picture: PictureReader) -> Deck:
    """A deck file's content, which may stand inside a record."""
    reader.check_format(root, FORMAT)
    sections = reader.fields(root, _SECTIONS, say("cards-example", card=CARD_EXAMPLE))
    deck = read_theme(reader, sections, read_specs(reader, sections, base, picture), picture)
    stated = read_settings(reader, sections["rules"]) if "rules" in sections else {}
    deck = replace(deck, rules={**base.rules, **stated})
    if "cards" in sections:
        return replace(deck, cards=read_cards(reader, sections["cards"], words_of(base, deck)))
    return deck


def is_deck_file(root: Node) -> bool:
    keys = set(_SECTIONS.ids) - {"format", "title", "rules"}
    return any(value_of(root, _SECTIONS, key) for key in keys)


def table_in(content: bytes) -> CardTable | None:
    """The table of a file that loads as a deck; None if that is YAML."""
    source = _parse(content, Reader(None))
    return source if isinstance(source, CardTable) else None


def line_of_wording(deck: Deck, key: str, lang: str) -> int | None:
    """The line of a deck's file that gives a text such as `title` or `roles.thief.name`."""
    kind, *inner = key.split(".")
    node = deck.source and value_of(deck.source, _SECTIONS, kind)
    if node and inner:
        node = value_of(node, getattr(deck_words(deck), kind), inner[0])
    node = node and find_wording(node, inner[1] if inner else None, lang)
    return node.line if node else None


@cache
def original_deck() -> Deck:
    """The standard deck as it is released, even if someone has edited cards.yaml."""
    return _read_own(Path(__file__).with_name("original.yaml"), Deck((), {}, {}, {}))


@cache
def _standard_deck() -> Deck:
    return _read_own(STANDARD_DECK_FILE, original_deck())


def _read_own(path: Path, base: Deck) -> Deck:
    reader = Reader(os.fspath(path))
    root = parse_tree(read_text(path), reader.file)
    deck = read_deck(reader, root, base, lambda node: reader.report(node, say("no-pictures")))
    reader.finish()
    return replace(deck, notes=reader.sorted_notes())


def _parse(content: str | bytes, reader: Reader) -> Node | CardTable:
    """The content tells a workbook, a table in CSV and YAML apart, whatever the file's name."""
    if isinstance(content, bytes) and is_workbook(content):
        if table := find_table(workbook_sheets(content, reader.file), reader):
            return table
        raise InputError(Problem(say("no-table"), reader.file))
    text, notes = decode(content, reader.file)
    reader.notes += notes
    sections = {_SECTIONS.find(key[1].strip('"')) for key in _SECTION_KEY.finditer(text)}
    is_yaml = sections - {None, *_NEWER_SECTIONS}
    if not is_yaml and (table := find_table(csv_sheets(text, reader.file), reader)):
        return table
    return parse_lines(typed_lines(text, _SECTIONS, reader, _NEWER_SECTIONS), reader)
