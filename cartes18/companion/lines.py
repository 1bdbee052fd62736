"""Reading the line that a screen sends: one that it was offered, or one that someone typed."""

from collections.abc import Sequence
from contextlib import suppress

from cartes18.errors import AmbiguousCardError, InputError, UnreadableMoveError
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.notation import Notation
from cartes18.game.notation.words import SIDE_WORDS
from cartes18.record.reading import parse_entry
from cartes18.rules.moves import Move, Side
from cartes18.rules.players import find_seat, split_speaker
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
    """`play 7 as role`, `7r`, either after a player, or `position: {…}`; else `InputError`."""
    setup = moment.table.setup
    named = split_speaker(line, setup.players)
    if named and not named[1].lstrip().startswith("{"):  # A player may be called Position.
        return Played(named[0], _read_move(setup, named[1].strip()))
    line = line.strip().removeprefix("- ")
    try:
        return Played(moment.table.turn, _read_move(setup, line))
    except InputError:
        if (named := split_player(line, setup.players)) and "{" not in named[1]:
            return Played(named[0], _read_move(setup, named[1]))
        if ":" in line:
            return parse_entry(line, setup, moment.table.gone)
        raise


def split_player(line: str, players: Sequence[str]) -> tuple[int, str] | None:
    """The seat and the rest of a line that starts with `Hugo:`, `Hugo` or the seat's key, `2:`."""
    if named := split_speaker(line, players):
        return named[0], named[1].strip()
    key, colon, rest = line.partition(":")
    if colon and (number := as_digits(key.strip())) and 1 <= int(number[:9]) <= len(players):
        return int(number[:9]) - 1, rest.strip()
    words = line.split()
    for end in range(len(words), 0, -1):
        if (seat := find_seat(" ".join(words[:end]).rstrip(","), players)) is not None:
            return seat, " ".join(words[end:])
    return None


def read_card(setup: Setup, words: str) -> int:
    """The one card that a number or a description fits; else `InputError`."""
    return Notation(setup).card(as_digits(words.strip()) or words)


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
