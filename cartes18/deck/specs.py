"""Reading a deck file's colours, roles, zones and theme, over another deck."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from cartes18 import limits
from cartes18.deck import entries
from cartes18.deck.effects import RoleEffect
from cartes18.deck.entries import LANGUAGES, NO_TEXT, SYMBOLS, read_name, read_text
from cartes18.deck.model import (
    PLAYER_COUNTS,
    WILD,
    Colour,
    ColourSpec,
    Deck,
    Picture,
    RoleSpec,
    Spec,
    ZoneSpec,
)
from cartes18.deck.wording import word_effect, word_seats
from cartes18.deck.words import RESERVED_IDS, id_from, words_of
from cartes18.errors import InputError
from cartes18.files.reader import Reader, value_of
from cartes18.files.tree import Node, Scalar
from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text
from cartes18.text.spelling import fold_keyword, nearest
from cartes18.text.vocabulary import Id, Vocabulary

say = Catalogue(__file__, "deck")

# A copy of the standard file of format 1 has these words, which are not its owner's.
_REWORDED = {"Vous et qui vous fait face": "Vous et ceux d’en face"}
PictureReader = Callable[[Node], Picture | None]

_KEYS = {
    "name": ["nom"],
    "text": ["texte"],
    "ink": ["encre"],
    "symbol": ["symbole"],
    "effect": ["effet"],
    "zone": [],
    "seats": ["places", "sièges"],
    "picture": ["image", "illustration"],
}
_ROLE_KEYS = ("name", "text", "effect", "zone", "picture")
_ZONE_KEYS = ("name", "text", "seats")


class _Entry(NamedTuple):
    """One colour, role or zone of the file: its key as typed, and its values."""

    key: Scalar
    fields: dict[str, Node]


def read_specs(
    reader: Reader, sections: Mapping[str, Node], base: Deck, picture: PictureReader
) -> Deck:
    """The base deck with whatever these sections change or add, key by key."""
    words = words_of(base)
    colours = _colours(reader, sections.get("colours"), base)
    listed_roles = _entries(reader, sections.get("roles"), words.roles, _ROLE_KEYS, limits.ROLES)
    listed_zones = _entries(reader, sections.get("zones"), words.zones, _ZONE_KEYS, limits.ZONES)
    roles, zones = dict(base.roles), dict(base.zones)
    for id_, entry in listed_roles.items():
        roles[id_] = _role(reader, entry, base.roles.get(id_), words.roles, picture)
    for id_, entry in listed_zones.items():
        zones[id_] = _zone(reader, entry, base.zones.get(id_), words.zones)
    deck = replace(base, colours=colours, roles=roles, zones=zones)
    _check_names(reader, listed_roles, words.roles, roles)
    _check_names(reader, listed_zones, words.zones, zones)
    others = words_of(base, deck)
    _check_new_ids(reader, listed_roles, base.roles, (others.colours, others.zones))
    _check_new_ids(reader, listed_zones, base.zones, (others.colours, words.roles))
    return deck


def read_theme(
    reader: Reader, sections: Mapping[str, Node], deck: Deck, picture: PictureReader
) -> Deck:
    """The deck with the `title`, the `back` and the `credits` of these sections."""
    if "title" in sections:
        deck = replace(deck, title=read_name(reader, sections["title"], NO_TEXT))
    if "back" in sections:
        back = reader.fields(sections["back"], _vocabulary(["picture"]), say("back-example"))
        deck = replace(deck, back_picture=picture(back["picture"]) if back else None)
    if "credits" in sections:
        credits = entries.read_credits(reader, sections["credits"], deck.credits)
        deck = replace(deck, credits=credits)
    return deck


def find_wording(node: Node, key: str | None, lang: str) -> Node | None:
    """Where a node, or its `name` or `text`, gives the words of one language."""
    text = value_of(node, _vocabulary(_KEYS), key) if key else node
    return text and (value_of(text, LANGUAGES, lang) or text)


def _colours(reader: Reader, node: Node | None, base: Deck) -> dict[Colour, ColourSpec]:
    ids, colours = words_of(base).colours, dict(base.colours)
    listed: dict[Colour, _Entry] = {}
    for id_, value in (reader.fields(node, ids, say("colour-example")) if node else {}).items():
        keys = _vocabulary(["name"] if id_ == WILD else ["name", "ink", "symbol"])
        fields = reader.fields(value, keys, say("name-example"))
        listed[id_] = _Entry(Scalar(value.line, id_), fields)
        colour = colours.get(id_, ColourSpec(NO_TEXT))
        if "name" in fields:
            colour = replace(colour, name=read_name(reader, fields["name"], colour.name))
        if "ink" in fields:
            colour = replace(colour, ink=entries.read_ink(reader, fields["ink"]))
        if "symbol" in fields:
            colour = replace(colour, symbol=reader.word(fields["symbol"], SYMBOLS, say("symbol")))
        colours[id_] = colour
    for symbol in SYMBOLS.ids:
        sharing = [id_ for id_, colour in colours.items() if colour.symbol == symbol]
        if node and len(sharing) > 1:
            reader.report(node, say("shared-symbol", colours=sharing, symbol=symbol))
    _check_names(reader, listed, ids, colours)
    return colours


def _entries(
    reader: Reader, node: Node | None, known: Vocabulary[str], keys: Iterable[str], most: int
) -> dict[str, _Entry]:
    """The entries of `roles` or `zones`, by id. A key that names nothing known adds an id."""
    found: dict[str, _Entry] = {}
    for key, value in reader.pairs(node, say("entry-example")) if node else ():
        id_ = known.find(key.text) or Vocabulary(dict.fromkeys(found, ())).find(key.text)
        if id_ in found and not found[id_].key.is_reused:
            reader.repeated(key, found[id_].key.line)
            continue
        if not (id_ := id_ or id_from(key.text)):
            reader.report(key, say("bad-id", key=key.text, limit=limits.NAME_LENGTH))
            continue
        found[id_] = _Entry(key, reader.fields(value, _vocabulary(keys), say("name-example")))
    added = [entry for id_, entry in found.items() if id_ not in known.ids]
    if len(added) > (room := most - len(known.ids)):
        reader.report(added[room].key, say("too-many", most=most, standard=len(known.ids)))
    return found


def _role(
    reader: Reader,
    entry: _Entry,
    base: RoleSpec | None,
    known: Vocabulary[str],
    picture: PictureReader,
) -> RoleSpec:
    fields, name = entry.fields, _name(reader, entry, base)
    effect = base.effect if base else None
    if "effect" in fields:
        effect = entries.read_effect(reader, fields["effect"])
    elif base is None:
        reader.report(entry.key, _unless_a_slip(say("needs-effect"), entry, known))
    if effect and "zone" in fields:
        effect = _with_zone(reader, fields["zone"], effect)
    is_changed = base is None or effect != base.effect
    worded = NO_TEXT if effect is None or effect.is_manual else word_effect(effect)
    text = _text(reader, entry, base, worded if is_changed else None)
    if effect and effect.is_manual and not text.fr:
        reader.report(entry.key, say("needs-text", name=name))
    if base and not is_changed and text != base.text and effect and not effect.is_manual:
        reader.note(fields["text"].line, say("same-effect"))
    shown = picture(fields["picture"]) if "picture" in fields else None
    return RoleSpec(name, text, effect or RoleEffect(), shown)


def _with_zone(reader: Reader, node: Node, effect: RoleEffect) -> RoleEffect:
    needs_zone = entries.read_yes_or_no(reader, node)
    if needs_zone is None or needs_zone == effect.needs_zone:
        return effect
    try:
        return replace(effect, zoneless=not effect.zoneless)
    except InputError as error:
        reader.report(node, error.problems[0])
        return effect


def _zone(reader: Reader, entry: _Entry, base: ZoneSpec | None, known: Vocabulary[str]) -> ZoneSpec:
    fields, seats = entry.fields, dict(base.seats if base else {})
    if "seats" in fields:
        seats |= entries.read_seats(reader, fields["seats"])
    if missing := [players for players in PLAYER_COUNTS if players not in seats]:
        reader.report(entry.key, _unless_a_slip(say("needs-seats", counts=missing), entry, known))
    seats = {players: seats.get(players, ()) for players in PLAYER_COUNTS}
    is_changed = base is None or seats != base.seats
    text = _text(reader, entry, base, word_seats(seats) if is_changed else None)
    if base and not is_changed and text != base.text:
        reader.note(fields["text"].line, say("same-seats"))
    return ZoneSpec(_name(reader, entry, base), text, seats)


def _name(reader: Reader, entry: _Entry, base: Spec | None) -> Bilingual:
    """Without a `name`, a new role or zone is called by its key."""
    if "name" in entry.fields:
        return read_name(reader, entry.fields["name"], base.name if base else NO_TEXT)
    words = re.sub("_+", " ", entry.key.text)
    return base.name if base else Bilingual(*[words[0].upper() + words[1:]] * 2)


def _text(
    reader: Reader, entry: _Entry, base: RoleSpec | ZoneSpec | None, worded: Bilingual | None
) -> Bilingual:
    """The entry's text. Where its meaning is new, `worded` replaces the standard words."""
    usual = base.text if base else NO_TEXT
    if "text" not in entry.fields:
        return worded or usual
    given = read_text(reader, entry.fields["text"], NO_TEXT if worded else usual)
    given = Bilingual(*(_REWORDED.get(words, words) for words in _pair(given)))
    if worded is None:
        return given
    fr, en = (
        "" if new == old else new for new, old in zip(*map(_pair, (given, usual)), strict=True)
    )
    text = Bilingual(fr or worded.fr or en, en or worded.en or fr)
    if (fr, en) != _pair(given) and text != usual:  # A copy of the standard file, half edited.
        reader.note(entry.fields["text"].line, say("reworded", text=text))
    return text


def _pair(text: Bilingual) -> tuple[str, str]:
    return text.fr, text.en


def _unless_a_slip(cause: Text, entry: _Entry, known: Vocabulary[str]) -> Text:
    """An incomplete new entry may be a standard one, misspelt."""
    told = [say("new-entry", key=entry.key.text), cause]
    if meant := nearest(entry.key.text, known.spellings):
        told.append(say("or-a-slip", word=meant))
    return Joined(told)


def _check_names(
    reader: Reader, listed: Mapping[Id, _Entry], known: Vocabulary[Id], specs: Mapping[Id, Spec]
) -> None:
    """Cards and moves are written with these names, so each must mean one thing."""
    owners = {fold_keyword(id_): id_ for id_ in specs}
    for id_, entry in listed.items():
        for name in dict.fromkeys(_pair(specs[id_].name)):
            owner = known.find(name) or owners.setdefault(fold_keyword(name), id_)
            if name and owner != id_:
                called = Bilingual(specs[owner].name.fr if owner in specs else owner, owner)
                reader.report(entry.key, say("name-taken", name=name, owner=called))


def _check_new_ids(
    reader: Reader,
    listed: Mapping[str, _Entry],
    standard: Mapping[str, Spec],
    others: Iterable[Vocabulary[Colour] | Vocabulary[str]],
) -> None:
    """A record spells its moves with the ids, so none may be another word of the game."""
    vocabularies = [*others, RESERVED_IDS]
    for id_, entry in listed.items():
        if id_ not in standard and any(words.find(id_) for words in vocabularies):
            reader.report(entry.key, say("id-taken", key=entry.key.text))


def _vocabulary(keys: Iterable[str]) -> Vocabulary[str]:
    return Vocabulary({key: _KEYS[key] for key in keys})
