"""Reading the line that a screen sends: one that it was offered, or one that someone typed."""

import re
from contextlib import suppress

from cartes18.errors import AmbiguousCardError, InputError, UnreadableMoveError
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.notation import Notation
from cartes18.game.notation.words import SIDE_WORDS
from cartes18.record.reading import parse_entry
from cartes18.rules.moves import Move, Side
from cartes18.rules.players import find_seat
from cartes18.rules.table import Setup

# What follows a card's number in the short form of a move, such as `7r`.
SIDE_LETTERS: dict[str, Side | None] = {"r": "role", "z": "zone", "p": None}
DISCARD_LETTER = "d"

_DIGITS = {
    **{digit: digit for digit in "0123456789"},
    **dict(zip("&é\"'(-è_çà", "1234567890", strict=True)),
    "§": "6",  # These two on Mac and Belgian keyboards.
    "!": "8",
}


def as_digits(word: str) -> str | None:
    """The digits that these keys stand for, also on a French keyboard without Shift."""
    keys = word.lower()
    return "".join(map(_DIGITS.__getitem__, keys)) if keys and set(keys) <= set(_DIGITS) else None


def read_entry(moment: Moment, line: str) -> Entry:
    """`play 7 as role`, `Ana: play 7 as role`, `7r` or `position: {…}`; else `InputError`."""
    setup, line = moment.table.setup, line.strip().removeprefix("- ")
    colons = [colon.start() for colon in re.finditer(":", line)]
    for colon in reversed(colons):  # A name may hold one.
        seat, rest = find_seat(line[:colon], setup.players), line[colon + 1 :].strip()
        if seat is not None and not rest.startswith("{"):  # A player may be called Position.
            return Played(seat, _read_move(setup, rest))
    try:
        return Played(moment.table.turn, _read_move(setup, line))
    except InputError:
        if colons:
            return parse_entry(line, setup, moment.table.gone)
        raise


def _read_move(setup: Setup, text: str) -> Move:
    words, notation = text.split(), Notation(setup)
    digits, letter = as_digits("".join(words)[:-1]), text[-1:].lower()
    if digits and letter == DISCARD_LETTER:
        return Move("discard", notation.card(digits))
    if digits and letter in SIDE_LETTERS:
        return Move("play", notation.card(digits), SIDE_LETTERS[letter])
    try:
        return notation.move(text)
    except UnreadableMoveError:
        # Only now may a word be a number typed without Shift: a name is never taken for one.
        for index, word in enumerate(words):
            if number := as_digits(word):
                with suppress(UnreadableMoveError):
                    return notation.move(" ".join([*words[:index], number, *words[index + 1 :]]))
        if words[1:] and SIDE_WORDS.find(words[-1]):  # `le voleur rouge en rôle` needs no verb.
            try:
                return Move("play", *notation.laid(text))
            except AmbiguousCardError:
                raise
            except UnreadableMoveError:
                pass
        raise
