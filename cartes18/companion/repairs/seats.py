"""Putting the players' names and seats right, in a game that is under way."""

import unicodedata
from dataclasses import replace

from cartes18.companion.actions import Reseat
from cartes18.errors import Cartes18Error, InputError
from cartes18.game.moment import Entry, Played
from cartes18.game.timeline import Timeline
from cartes18.game.unseen import with_unseen
from cartes18.rules.moves import DRAW, PASS, WIN
from cartes18.rules.players import check_players
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "seats")


def reseated(game: Timeline, action: Reseat) -> Timeline:
    """The same game round another table, or `InputError` if a move cannot have been made there."""
    old = game.setup
    chairs = [chair for chair, name in enumerate(action.players) if name.strip()]
    names = check_players(unicodedata.normalize("NFC", action.players[chair]) for chair in chairs)
    by_name = _seats_by_name(old.players, names)
    first = chairs.index(action.first) if action.first in chairs else by_name.get(old.first, 0)
    by_place = {seat: (seat - old.first + first) % len(names) for seat in range(len(old.players))}
    is_same_circle = len(names) == len(old.players) and by_place == by_name
    is_new_order = len(names) != len(old.players) or (action.cards_follow and not is_same_circle)
    new = Timeline(replace(old, players=names, first=first))
    for number, entry in enumerate(game.entries, 1):
        move = entry.move if isinstance(entry, Played) else None
        if is_new_order and move in (DRAW, PASS):
            continue  # They went with the wrong order, and are deduced again.
        seats = by_name if is_new_order or move == WIN else by_place
        try:
            for each in with_unseen(new.now, _moved(entry, seats, old, new.setup)):
                new.push(each)
        except Cartes18Error as error:
            raise InputError(say("no-fit", number=number, reason=error.problems[0])) from None
    return new


def respelt(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """The new name of each player whose name has changed."""
    pairs = ((old[before], new[after]) for before, after in _seats_by_name(old, new).items())
    return {before: after for before, after in pairs if before != after}


def _seats_by_name(old: tuple[str, ...], new: tuple[str, ...]) -> dict[int, int]:
    """Each player's new seat. Names that are in only one list are paired in order, as respelt."""
    seats = {seat: new.index(name) for seat, name in enumerate(old) if name in new}
    unmatched = (seat for seat in range(len(old)) if seat not in seats)
    free = (seat for seat, name in enumerate(new) if name not in old)
    return seats | dict(zip(list(unmatched), free, strict=False))


def _moved(entry: Entry, seats: dict[int, int], old: Setup, new: Setup) -> Entry:
    def seat_of(seat: int) -> int:
        if seat not in seats:
            raise InputError(say("has-played", name=old.players[seat]))
        return seats[seat]

    if isinstance(entry, Played):
        target = entry.move.target and new.players[seat_of(old.players.index(entry.move.target))]
        return replace(entry, seat=seat_of(entry.seat), move=replace(entry.move, target=target))
    position = Position.of(Timeline(new).now.table)  # A newcomer has just been dealt their cards.
    districts, hands = list(position.districts), list(position.hands)
    for seat, district in enumerate(entry.districts):
        if district or seat in seats:
            districts[seat_of(seat)], hands[seat_of(seat)] = district, entry.hands[seat]
    return Position(seat_of(entry.turn), tuple(districts), tuple(hands), entry.discard)
