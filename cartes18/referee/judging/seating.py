"""The ways in which the people of a case can sit round a table."""

from collections.abc import Iterator, Sequence
from itertools import product

from cartes18.referee.case import Case, Seat
from cartes18.referee.judging.unknowns import World
from cartes18.rules.players import find_seat


def seatings(case: Case) -> Iterator[World]:
    """Each number of players, with each way to seat those whom the case describes."""
    listed = [find_seat(player.name or "", case.order) for player in case.players]
    for count in case.counts:
        options = [
            range(1, count) if seat is None or listed[0] is None else [(seat - listed[0]) % count]
            for seat in listed[1:]
        ]
        for at, player in enumerate(case.players[1:]):  # Fewer to try.
            if player.seat and not player.seat.origin:
                options[at] = [each for each in options[at] if each in seats_at(player.seat, count)]
        for others in product(*options):
            seats = (0, *others)
            fits = all(
                (seat - seats[player.seat.origin]) % count in seats_at(player.seat, count)
                for seat, player in zip(seats, case.players, strict=True)
                if player.seat
            )
            if fits and len(set(seats)) == len(seats):
                yield {"count": count} | {("seat", at): seat for at, seat in enumerate(seats) if at}


def seats_at(seat: Seat, count: int) -> Sequence[int]:
    """Where at a round table "my left neighbour" or "the player opposite" can be."""
    return {
        "left": [seat.steps],
        "right": [count - seat.steps],
        "neighbour": [1, count - 1],
        "opposite": [count // 2, (count + 1) // 2],
    }.get(seat.relation, range(count))
