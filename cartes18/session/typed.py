"""Reading a line that someone types in the record's notation."""

from contextlib import suppress

from cartes18.errors import InputError, UnreadableMoveError
from cartes18.files.reader import Reader
from cartes18.files.tree import parse_tree
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.notation import Notation
from cartes18.record.entries import EntryReader
from cartes18.rules.moves import Move
from cartes18.rules.players import find_seat
from cartes18.rules.table import Setup
from cartes18.session.digits import as_digits
from cartes18.session.keypad import DISCARD_KEY, SIDE_KEYS, card_move, card_of


def read_entry(moment: Moment, line: str) -> Entry:
    """`play 7 as role`, `Ana: play 7 as role`, `7r` or `position: {…}`; else `InputError`."""
    setup, line = moment.table.setup, line.strip().removeprefix("- ")
    name, colon, rest = line.rpartition(":")
    if colon and (seat := find_seat(name, setup.players)) is not None:
        return Played(seat, _read_move(moment, rest))
    try:
        return Played(moment.table.turn, _read_move(moment, line))
    except InputError:
        if colon and (entry := _read_as_in_a_file(setup, line)):
            return entry
        raise


def _read_move(moment: Moment, text: str) -> Move:
    words, notation = text.split(), Notation(moment.table.setup)
    digits, key = as_digits("".join(words)[:-1]), text.rstrip()[-1:].lower()
    if digits and key in (DISCARD_KEY, *SIDE_KEYS):
        return card_move(card_of(moment.table.setup, digits, key), key)
    try:
        return notation.move(text)
    except UnreadableMoveError:
        # Only now may a word be a number typed without Shift: a name is never taken for one.
        for index, word in enumerate(words):
            if number := as_digits(word):
                with suppress(UnreadableMoveError):
                    return notation.move(" ".join([*words[:index], number, *words[index + 1 :]]))
        raise


def _read_as_in_a_file(setup: Setup, line: str) -> Entry | None:
    reader = Reader(None)
    try:
        entry = EntryReader(reader, setup).entry(parse_tree(line))
        reader.finish()
    except InputError as error:  # Without "line 1".
        raise InputError(*(getattr(each, "cause", each) for each in error.problems)) from None
    return entry
