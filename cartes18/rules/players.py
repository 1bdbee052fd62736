"""The names round the table."""

from collections.abc import Iterable, Sequence

from cartes18 import limits
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18.text.spelling import fold, is_control, name_key
from cartes18.text.vocabulary import suggest

say = Catalogue(__file__, "players")


def check_players(names: Iterable[str]) -> tuple[str, ...]:
    """The names without spaces round them, if they can sit at one table; else `InputError`."""
    players = tuple(name.strip() for name in names)
    check_player_count(len(players))
    problems = [name_problem(name, players[:seat]) for seat, name in enumerate(players)]
    if any(problems):
        raise InputError(*filter(None, problems))
    return players


def check_player_count(count: int) -> None:
    if count not in PLAYER_COUNTS:
        cause = say("count", count=count, low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1])
        # A single player is most often several names run together.
        raise InputError(Joined((cause, say("commas"))) if count == 1 else cause)


def name_problem(name: str, others: Sequence[str]) -> Text | None:
    """Why this name cannot join those."""
    if len(name) > limits.NAME_LENGTH:
        return say("long", name=name, limit=limits.NAME_LENGTH)
    if not fold(name):
        return say("blank")
    if any(map(is_control, name)):
        return say("control", name=name)
    if twins := [other for other in others if name_key(other) == name_key(name)]:
        return say("twins", name=name, other=twins[0])
    return None


def find_seat(name: str, players: Sequence[str]) -> int | None:
    """A player's index, whatever the case; and the accents too, if that leaves no doubt."""
    seats = _namesakes(name, players)
    if len(seats) > 1:
        seats = [seat for seat in seats if name_key(players[seat]) == name_key(name)]
    return seats[0] if seats else None


def _namesakes(name: str, players: Sequence[str]) -> list[int]:
    return [seat for seat, player in enumerate(players) if fold(player) == fold(name)]


def seat_of(name: str, players: Sequence[str]) -> int:
    """Like `find_seat`, with an `InputError` for a stranger."""
    if (seat := find_seat(name, players)) is None:
        raise InputError(unknown_player(name, players))
    return seat


def split_speaker(line: str, players: Sequence[str]) -> tuple[int, str] | None:
    """The seat and the rest of a line such as `Bob: draw`. A name may hold a colon."""
    ends = [index for index, c in enumerate(line[: 2 * limits.NAME_LENGTH]) if c == ":"]
    found = ((find_seat(line[:end], players), line[end + 1 :]) for end in reversed(ends))
    return next(((seat, rest) for seat, rest in found if seat is not None), None)


def unknown_player(name: str, players: Sequence[str]) -> Text:
    if len(seats := _namesakes(name, players)) > 1:
        return say("which", name=name, names=[players[seat] for seat in seats])
    return say("unknown", name=name, hint=suggest(name, players))
