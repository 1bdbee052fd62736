"""Reading all of a deck file but its cards, over another deck."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from cartes18 import limits
from cartes18.deck.model import (
    PLAYER_COUNTS,
    WILD,
    Colour,
    ColourSpec,
    Deck,
    Picture,
    RoleSpec,
    Spec,
    Symbol,
    ZoneSpec,
)
from cartes18.deck.words import words_of
from cartes18.files.reader import Reader, value_of
from cartes18.files.tree import Node, Scalar, is_blank
from cartes18.text.phrases import Bilingual, Catalogue
from cartes18.text.spelling import fold_keyword, is_control
from cartes18.text.vocabulary import Id, Vocabulary

say = Catalogue(__file__, "deck")
AnySpec = TypeVar("AnySpec", bound=Spec)
PictureReader = Callable[[Node], Picture | None]

_LANGUAGES = Vocabulary({"fr": ["français", "french"], "en": ["english", "anglais"]})
_SYMBOLS: Vocabulary[Symbol] = Vocabulary(
    {"star": ["étoile"], "triangle": [], "square": ["carré"], "heart": ["cœur", "coeur"]}
)
_INK = re.compile("#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})")
_NO_TEXT = Bilingual("", "")


def read_specs(
    reader: Reader, sections: Mapping[str, Node], base: Deck, picture: PictureReader
) -> Deck:
    """The base deck with whatever these sections change, key by key."""
    words, roles = words_of(base), sections.get("roles")
    role_ids = words.roles
    if roles and not base.roles:  # The standard deck, whose keys are what makes a role's id.
        role_ids = Vocabulary({key.text: [] for key, _ in reader.pairs(roles, "thief: {name: …}")})
    deck = Deck(
        base.cards,
        _section(reader, sections.get("colours"), words.colours, base.colours, ColourSpec, picture),
        _section(reader, roles, role_ids, base.roles, RoleSpec, picture),
        _section(reader, sections.get("zones"), words.zones, base.zones, ZoneSpec, picture),
    )
    if "colours" in sections:
        _check_symbols(reader, sections["colours"], deck.colours)
    return deck


def read_theme(
    reader: Reader, sections: Mapping[str, Node], deck: Deck, picture: PictureReader
) -> Deck:
    """The deck with the `title` and the `back` of these sections."""
    if "title" in sections:
        title = _name(reader, sections["title"], None)  # One language serves for both.
        deck = replace(deck, title=Bilingual(title.fr or title.en, title.en or title.fr))
    if "back" in sections:
        back = reader.fields(sections["back"], _vocabulary(["picture"]), "picture: back.png")
        deck = replace(deck, back_picture=picture(back["picture"]) if back else None)
    return deck


def find_wording(node: Node, key: str | None, lang: str) -> Node | None:
    """Where a node, or its `name` or `text`, gives the words of one language."""
    text = value_of(node, _vocabulary(_KEYS), key) if key else node
    return text and (value_of(text, _LANGUAGES, lang) or text)


def _section(
    reader: Reader,
    node: Node | None,
    ids: Vocabulary[Id],
    base: Mapping[Id, AnySpec],
    kind: type[AnySpec],
    picture: PictureReader,
) -> dict[Id, AnySpec]:
    entries = reader.fields(node, ids, f"{ids.ids[0]}: {{name: …}}") if node else {}
    specs = {}
    for id_ in ids.ids:
        names = ["name"] if id_ == WILD else list(kind.__dataclass_fields__)
        values = dict(vars(base[id_])) if id_ in base else {}
        if id_ in entries:
            keys = _vocabulary(names)
            for name, value in reader.fields(entries[id_], keys, "name: {fr: …, en: …}").items():
                read = _KEYS[name][0]
                values[name] = read(reader, value, values.get(name)) if read else picture(value)
        names = [name for name in names if name != "picture"]
        if all(name in values for name in names):
            specs[id_] = kind(**values)
        else:  # Only the standard deck has no base to fall back on.
            reader.report(node or Scalar(1, ""), say("incomplete", id=id_, keys=names))
    _check_names(reader, entries, ids, specs)
    return specs


def _check_names(
    reader: Reader, entries: Mapping[Id, Node], ids: Vocabulary[Id], specs: Mapping[Id, Spec]
) -> None:
    """Cards and moves are written with these names, so each must mean one thing."""
    owners: dict[str, Id] = {}
    for id_ in filter(specs.__contains__, entries):
        for name in dict.fromkeys(vars(specs[id_].name).values()):
            owner = ids.find(name) or owners.setdefault(fold_keyword(name), id_)
            if name and owner != id_:
                reader.report(entries[id_], say("name-taken", name=name, owner=owner))


def _text(reader: Reader, node: Node, base: Bilingual | None, line_break: str = "\n") -> Bilingual:
    """One text for each language, or a single one for both."""
    if isinstance(node, Scalar):
        given: Mapping[str, Node] = {"fr": node}
    else:
        given = reader.fields(node, _LANGUAGES, "{fr: …, en: …}")
    texts = dict(vars(base or _NO_TEXT))
    for lang, value in given.items():
        lines = (reader.text(value) or "").replace("\t", " ").split("\n")
        words = (filter(None, line.split(" ")) for line in lines if line.strip())
        text = unicodedata.normalize("NFC", line_break.join(map(" ".join, words)))
        if stray := next(filter(is_control, text.replace("\n", "")), None):
            reader.report(value, say("control", character=stray))
        texts[lang] = text
    return Bilingual(texts["fr"], texts["fr" if isinstance(node, Scalar) else "en"])


def _name(reader: Reader, node: Node, base: Bilingual | None) -> Bilingual:
    name = _text(reader, node, base, line_break=" ")
    longest = max(name.fr, name.en, key=len)
    if len(longest) > limits.NAME_LENGTH:
        reader.report(node, say("long-name", name=longest, limit=limits.NAME_LENGTH))
    return name


def _ink(reader: Reader, node: Node, base: str | None) -> str | None:
    if is_blank(node):
        reader.report(node, say("unquoted-ink"))
    elif (text := reader.text(node)) is not None:
        if match := _INK.fullmatch(text):
            digits = match[1].upper()
            return "#" + (digits if len(digits) == 6 else "".join(d * 2 for d in digits))
        reader.report(node, say("bad-ink", word=text))
    return base


def _symbol(reader: Reader, node: Node, base: Symbol | None) -> Symbol | None:
    return reader.word(node, _SYMBOLS, say("symbol")) or base


def _seats(
    reader: Reader, node: Node, base: Mapping[int, tuple[int, ...]] | None
) -> dict[int, tuple[int, ...]]:
    seats = dict(base or dict.fromkeys(PLAYER_COUNTS, ()))
    lines: dict[int, int] = {}
    for key, value in reader.pairs(node, "{3: [1, 2], 4: [1, 3]}"):
        if (players := reader.number(key, PLAYER_COUNTS)) is None:
            continue
        if players in lines:
            reader.repeated(key, lines[players])
        lines[players] = key.line
        seats[players] = _distinct_seats(reader, value, players)
    return seats


def _distinct_seats(reader: Reader, node: Node, players: int) -> tuple[int, ...]:
    seats: set[int] = set()
    for item in reader.items(node, "[1, 2]"):
        seat = reader.number(item)
        if seat in seats:
            reader.report(item, say("repeated-seat", seat=seat, players=players))
        elif seat is not None and seat >= players:
            reader.report(item, say("no-seat", seat=seat, players=players, last=players - 1))
        elif seat is not None:
            seats.add(seat)
    return tuple(sorted(seats))


def _check_symbols(reader: Reader, node: Node, colours: Mapping[Colour, ColourSpec]) -> None:
    for symbol in _SYMBOLS.ids:
        sharing = [colour for colour, spec in colours.items() if spec.symbol == symbol]
        if len(sharing) > 1:
            reader.report(node, say("shared-symbol", colours=sharing, symbol=symbol))


def _vocabulary(keys: Iterable[str]) -> Vocabulary[str]:
    return Vocabulary({key: _KEYS[key][1] for key in keys})


# For each key, the function that reads its value and the key's French spellings.
_KEYS: dict[str, tuple[Callable[[Reader, Node, Any], object] | None, list[str]]] = {
    "name": (_name, ["nom"]),
    "text": (_text, ["texte"]),
    "ink": (_ink, ["encre"]),
    "symbol": (_symbol, ["symbole"]),
    "seats": (_seats, ["places", "sièges"]),
    "picture": (None, ["image", "illustration"]),  # Its reader depends on where the file is.
}
