"""Reading the arguments of the public API: each takes its obvious forms, or raises `InputError`."""

import os
import reprlib
from collections.abc import Collection, Iterable, Mapping
from numbers import Integral
from typing import Any

from cartes18.deck import loading
from cartes18.deck.model import Card, ColourSpec, Deck, RoleSpec, ZoneSpec
from cartes18.errors import InputError
from cartes18.files.disk import FilePath
from cartes18.files.typed.names import read_names
from cartes18.game.notation import Notation
from cartes18.record.reading import parse_record
from cartes18.record.writing import record_text
from cartes18.rules.house import HouseRules, parse_settings
from cartes18.rules.moves import Laid, Move
from cartes18.rules.players import check_players, seat_of
from cartes18.rules.position import Position
from cartes18.rules.refusals import has_left
from cartes18.rules.table import Setup, Table
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import whole_number

say = Catalogue(__file__, "arguments")

RulesLike = HouseRules | Mapping[str, str | int] | str
DeckLike = Deck | FilePath
CardLike = Laid | Card | str | int
CardsLike = Iterable[CardLike] | CardLike


def as_players(value: object) -> tuple[str, ...]:
    names = read_names(value).names if isinstance(value, str) else _items(value, "players")
    if not all(isinstance(name, str) for name in names):
        raise _wrong("players", names)
    return check_players(names)


def as_seat(name: object, players: tuple[str, ...]) -> int:
    if not isinstance(name, str):
        raise _wrong("player", name)
    return seat_of(name, players)


def as_settings(value: object) -> dict[str, str]:
    """The house rules that are given: all of them for a `HouseRules`."""
    if isinstance(value, HouseRules):
        return value.settings
    if not value:
        return {}
    if isinstance(value, Mapping):
        settings = [f"{rule}={setting}" for rule, setting in value.items()]
    else:
        settings = value.split(",") if isinstance(value, str) else _items(value, "rules")
    return parse_settings(map(str, settings))


def as_path(value: object) -> str:
    if not isinstance(value, str | bytes | os.PathLike) or "\0" in (path := os.fsdecode(value)):
        raise _wrong("path", value)
    return path


def as_deck(value: object) -> Deck:
    """A deck made by hand is checked as far as a game needs."""
    if value is None or isinstance(value, str | bytes | os.PathLike):
        return loading.load_deck(None if value is None else as_path(value))
    if not (isinstance(value, Deck) and isinstance(value.cards, Collection)):
        raise _wrong("deck", value)
    for kind, specs in (
        (ColourSpec, value.colours),
        (RoleSpec, value.roles),
        (ZoneSpec, value.zones),
    ):
        if not all(isinstance(spec, kind) for spec in specs.values()):
            raise _wrong("deck", specs)
    for card in value.cards:
        if not _is_card_of(value, card):
            raise _wrong("deck-card", card)
    if not value.cards or len(value.by_number) < len(value.cards):
        raise InputError(say("deck-numbers"))
    return value


def check_savable(setup: Setup) -> None:
    """A deck made by hand may serve for a game, and yet be one that no file could hold."""
    try:
        if setup.deck is not loading.load_deck():
            parse_record(record_text(setup, []))
    except InputError as error:
        causes = (getattr(problem, "cause", problem) for problem in error.problems)
        raise InputError(say("unsavable"), *causes) from None


def as_move_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if not isinstance(value, Move) or not isinstance(value.cards, tuple | list):
        raise _wrong("move", value)
    if value.effect is not None and not (
        isinstance(value.effect, tuple) and len(value.effect) == 2
    ):
        raise _wrong("move", value.effect)
    return str(value)


def as_cards(value: object, notation: Notation) -> tuple[int, ...]:
    """Card numbers, from one card or several, each by its number or its name."""
    if isinstance(value, str):
        return notation.cards(value)
    return tuple(notation.card(text) for text in _card_texts(value))


def as_seed(value: object) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise _wrong("seed", value)
    return value


def as_position(
    table: Table,
    notation: Notation,
    turn: object,
    hands: object,
    districts: object,
    discard: object,
) -> Position:
    """A position of the players who are still at this table."""
    seats = range(len(table.hands))
    sizes = {seat: _size(size) for seat, size in _by_seat(table, hands, "hands")}
    if sorted(sizes) != table.seated or len(sizes) != len(_items(hands, "hands")):
        raise InputError(say("every-hand", names=table.names(table.seated)))
    laid: list[tuple[Laid, ...]] = [() for _ in seats]
    for seat, cards in _by_seat(table, districts or {}, "districts"):
        laid[seat] += tuple(map(notation.laid, _card_texts(cards)))
    all_sizes = tuple(sizes.get(seat, 0) for seat in seats)
    return Position(_seated(table, turn), tuple(laid), all_sizes, as_cards(discard, notation))


def _seated(table: Table, name: object) -> int:
    if (seat := as_seat(name, table.setup.players)) in table.gone:
        raise InputError(has_left(table.setup.players[seat]))
    return seat


def _by_seat(table: Table, value: object, kind: str) -> list[tuple[int, object]]:
    if not isinstance(value, Mapping):
        raise _wrong(kind, value)
    return [(_seated(table, name), each) for name, each in value.items()]


def _size(value: object) -> int:
    size = whole_number(str(value)) if isinstance(value, str) or _is_number(value) else None
    if size is None:
        raise _wrong("size", value)
    return size


def _card_texts(value: object) -> list[str]:
    if isinstance(value, str):
        return [text for text in value.split(",") if text.strip()]
    if value is None:
        return []
    is_one = isinstance(value, Laid | Card) or _is_number(value)
    return [_card_text(card) for card in ([value] if is_one else _items(value, "cards"))]


def _card_text(card: object) -> str:
    if isinstance(card, tuple | list) and len(card) == len(Laid._fields):
        return str(Laid(*card))
    if isinstance(card, Card):
        return str(card.number)
    if not (isinstance(card, str) or _is_number(card)):
        raise _wrong("cards", card)
    return str(card)


def _is_card_of(deck: Deck, card: object) -> bool:
    if not (isinstance(card, Card) and _is_number(card.number) and card.number >= 0):
        return False
    return (
        card.colour in [*deck.colours] and card.role in [*deck.roles] and card.zone in [*deck.zones]
    )


def _is_number(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def _items(value: object, kind: str) -> list[Any]:
    if not isinstance(value, Iterable) or isinstance(value, bytes | bytearray):
        raise _wrong(kind, value)
    return list(value)


def _wrong(kind: str, value: object) -> InputError:
    return InputError(say("wrong", value=reprlib.repr(value), expected=say(f"a-{kind}")))
