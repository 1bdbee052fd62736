"""Reading the values of a deck file: texts, inks, seats, effects and credits."""

import re
import unicodedata
from dataclasses import replace

from cartes18 import limits
from cartes18.deck.effects import AMONG, Destination, RoleEffect, Source, place_name
from cartes18.deck.model import PLAYER_COUNTS, Credits, Symbol
from cartes18.errors import InputError
from cartes18.files.reader import Reader
from cartes18.files.tree import Node, Scalar, is_blank
from cartes18.text.phrases import Bilingual, Catalogue
from cartes18.text.spelling import is_control
from cartes18.text.vocabulary import Id, Vocabulary

say = Catalogue(__file__, "deck")

LANGUAGES = Vocabulary({"fr": ["français", "french"], "en": ["english", "anglais"]})
SYMBOLS: Vocabulary[Symbol] = Vocabulary(
    {"star": ["étoile"], "triangle": [], "square": ["carré"], "heart": ["cœur", "coeur"]}
)
NO_TEXT = Bilingual("", "")

_INK = re.compile("#?([0-9a-fA-F]{6}|[0-9a-fA-F]{3})")
_LINK = re.compile(r"(?i)(https?://)?[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?")
_CREDIT_KEYS = Vocabulary(
    {
        "author": ["authors", "auteur", "auteurs", "autrice", "autrices"],
        "age": [],
        "link": ["lien", "site", "url"],
    }
)
_EFFECT_KEYS = Vocabulary(
    {
        "take": ["from", "prend", "prendre", "depuis"],
        "to": ["vers"],
        "then": ["puis", "ensuite"],
        "give_back": ["rend", "rendre"],
        "among": ["parmi"],
    }
)
_SOURCES: Vocabulary[Source] = Vocabulary(
    {
        "district": ["quartier"],
        "discard": ["discard pile", "défausse"],
        "hand": ["main"],
        "hands": ["mains"],
        "pile": ["draw pile", "pioche"],
    }
)
_DESTINATIONS: Vocabulary[Destination] = Vocabulary(
    {
        "hand": ["main"],
        "discard": ["discard pile", "défausse"],
        "pile": ["draw pile", "pioche"],
        "owner": ["propriétaire"],
    }
)
_DRAW = Vocabulary({"draw": ["pioche", "piocher", "piochez"]})
_MANUAL = Vocabulary({"manual": ["manuel"]})
_YES_OR_NO = Vocabulary({"true": ["yes", "oui", "vrai"], "false": ["no", "non", "faux"]})


def read_text(reader: Reader, node: Node, base: Bilingual, line_break: str = "\n") -> Bilingual:
    """One text for each language, or a single one for both."""
    if isinstance(node, Scalar):
        text = _tidy_text(reader, node, line_break)
        return Bilingual(text, text)
    given = reader.fields(node, LANGUAGES, "{fr: …, en: …}")
    return replace(base, **{lang: _tidy_text(reader, given[lang], line_break) for lang in given})


def read_name(reader: Reader, node: Node, base: Bilingual) -> Bilingual:
    """Like a text, on one line. Without a base, one language serves for both."""
    name = read_text(reader, node, base, line_break=" ")
    longest = max(name.fr, name.en, key=len)
    if len(longest) > limits.NAME_LENGTH:
        reader.report(node, say("long-name", name=longest, limit=limits.NAME_LENGTH))
    return Bilingual(name.fr or name.en, name.en or name.fr)


def _tidy_text(reader: Reader, node: Node, line_break: str = " ") -> str:
    lines = (reader.text(node) or "").replace("\t", " ").split("\n")
    words = (filter(None, line.split(" ")) for line in lines if line.strip())
    text = unicodedata.normalize("NFC", line_break.join(map(" ".join, words)))
    if stray := next(filter(is_control, text.replace("\n", "")), None):
        reader.report(node, say("control", character=stray))
    return text


def read_ink(reader: Reader, node: Node) -> str | None:
    if is_blank(node):
        reader.report(node, say("unquoted-ink"))
    elif (text := reader.text(node)) is not None:
        if match := _INK.fullmatch(text):
            digits = match[1].upper()
            return "#" + (digits if len(digits) == 6 else "".join(d * 2 for d in digits))
        reader.report(node, say("bad-ink", word=text))
    return None


def read_seats(reader: Reader, node: Node) -> dict[int, tuple[int, ...]]:
    """The seats for each number of players that is given."""
    seats = {}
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


def read_effect(reader: Reader, node: Node) -> RoleEffect | None:
    """The effect, or None once its mistake is reported."""
    if isinstance(node, Scalar) and _MANUAL.find(node.text):
        return RoleEffect()
    if isinstance(node, Scalar) or not (pairs := reader.pairs(node, say("effect-example"))):
        reader.report(node, say("no-effect", sources=list(map(place_name, _SOURCES.ids))))
        return None
    fields = reader.fields(node, _EFFECT_KEYS, "")
    take = _place(reader, fields.get("take"), _SOURCES)
    to = _place(reader, fields.get("to"), _DESTINATIONS)
    then_draw = "then" in fields and reader.word(fields["then"], _DRAW, say("sequel")) is not None
    give_back = "give_back" in fields and read_yes_or_no(reader, fields["give_back"])
    among = reader.number(fields["among"], AMONG) if "among" in fields else None
    if len(fields) < len(pairs) or ("take" in fields and not take) or ("to" in fields and not to):
        return None
    try:
        # `to` without `take` is refused, so that a slip never makes an effect manual.
        return RoleEffect(take, to if take else "hand", then_draw, bool(give_back), among or 1)
    except InputError as error:
        reader.report(node, error.problems[0])
        return None


def _place(reader: Reader, node: Node | None, places: Vocabulary[Id]) -> Id | None:
    if node is None or (word := reader.text(node)) is None:
        return None
    if (place := places.find(word)) is None:
        reader.report(node, say("no-place", word=word, places=list(map(place_name, places.ids))))
    return place


def read_yes_or_no(reader: Reader, node: Node) -> bool | None:
    if (word := reader.text(node)) is None:
        return None
    if (answer := _YES_OR_NO.find(word)) is None:
        reader.report(node, say("yes-or-no", word=word))
        return None
    return answer == "true"


def read_credits(reader: Reader, node: Node, base: Credits) -> Credits:
    fields = reader.fields(node, _CREDIT_KEYS, say("credits-example"))
    return Credits(
        _author(reader, fields["author"]) if "author" in fields else base.author,
        _age(reader, fields["age"]) if "age" in fields else base.age,
        _link(reader, fields["link"]) if "link" in fields else base.link,
    )


def _author(reader: Reader, node: Node) -> str:
    names = [node] if isinstance(node, Scalar) else reader.items(node, "[Ana, Bob]")
    author = ", ".join(_tidy_text(reader, name) for name in names)
    if len(author) > limits.CREDIT_LENGTH:
        reader.report(node, say("long-name", name=author, limit=limits.CREDIT_LENGTH))
    return author


def _age(reader: Reader, node: Node) -> int | None:
    if isinstance(node, Scalar):  # As a box prints it: "8+", "8 ans".
        node = Scalar(node.line, re.sub(r"(?i)(?<=\d)\s*(\+|ans|years)$", "", node.text))
    return reader.number(node, limits.AGES)


def _link(reader: Reader, node: Node) -> str | None:
    if not (link := _tidy_text(reader, node)):
        return None
    if len(link) > limits.CREDIT_LENGTH or not (match := _LINK.fullmatch(link)):
        reader.report(node, say("bad-link", word=link, limit=limits.CREDIT_LENGTH))
        return None
    return link if match[1] else f"https://{link}"
