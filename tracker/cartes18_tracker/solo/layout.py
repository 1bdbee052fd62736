"""Sharing the rows under the board between the hand and the words."""

from collections.abc import Iterator

from rich.text import Text as Line

from cartes18_tracker.solo.hand import Hand

_SMALLEST_BOARD = 11
_ROOM_ON_SIDE, _ROOM_UPRIGHT = 14, 18
_UPRIGHT_ROWS = 11


def room_under_board(height: int) -> int:
    """It depends on the window alone, so that the board stays still from move to move."""
    spare = height - _SMALLEST_BOARD
    return _ROOM_UPRIGHT if spare >= _ROOM_UPRIGHT else min(spare, _ROOM_ON_SIDE)


def _hand_sizes(hand: Hand, width: int, room: int, whole: bool) -> Iterator[list[Line]]:
    """Ever smaller ways to show all of the cards' ends."""
    if room >= _ROOM_UPRIGHT:
        yield hand.upright(width, _UPRIGHT_ROWS)
        yield hand.upright(width, 0)
    # With nothing to choose, the rows are better spent on what the others play.
    has_outcomes = any(end.outcome for card in hand.cards for end in card.ends)
    if whole or has_outcomes:
        yield hand.on_side(width)
    if has_outcomes and not whole:
        yield hand.on_side(width, 2)
    if not whole:
        yield hand.on_side(width, 1)


def fitting_hand(
    hand: Hand, width: int, room: int, taken: int, whole: bool = False
) -> list[Line] | None:
    """The largest that leaves `taken` rows of the room; if `whole`, with no word cut."""
    sizes = _hand_sizes(hand, width, room, whole)
    return next((it for it in sizes if len(it) + taken <= room), None)


def padded(lines: list[Line], room: int) -> list[Line]:
    return lines + [Line()] * (room - len(lines))
