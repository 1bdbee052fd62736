"""The seats round the table, clockwise from the first player's, and the piles in the middle."""

from rich.text import Text as Line

from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import chip
from cartes18_tracker.drawing.lines import (
    clickable,
    fitted,
    flowed,
    joined,
    side_by_side,
    styled,
    with_base_style,
)
from cartes18_tracker.drawing.painter import Painter
from cartes18_tracker.drawing.seat import CARD_BACK, Scene, card_width, draw_seat

say = Catalogue(__file__, "table")

# The far row and the near row, each from left to right.
SEATING = {
    3: ((1, 2), (0,)),
    4: ((2, 3), (1, 0)),
    5: ((2, 3), (1, 0, 4)),
    6: ((2, 3, 4), (1, 0, 5)),
}
_WIDEST_SEAT, _NARROWEST_SEAT, _NARROWEST_CARD = 58, 26, 11
_CARD_ROWS = range(6, 12)
_FELT_ROWS = (1, 3, 5)  # Odd, for the piles to lie in the middle.
_MOST_BACKS = 12


def draw_board(painter: Painter, scene: Scene, width: int, height: int) -> list[Line]:
    seats = scene.board.seats
    rows = SEATING[len(seats)]
    columns = max(map(len, rows))
    gap = int((width + 1) // columns > _NARROWEST_SEAT)
    seat_width = min((width + gap) // columns - gap, _WIDEST_SEAT)
    frame = 2 + scene.shows_facts
    district = min((height - _FELT_ROWS[1]) // 2 - frame, _CARD_ROWS[-1])
    if district not in _CARD_ROWS or card_width(seat_width) < _NARROWEST_CARD:
        district = DISTRICT_LIMIT
    far, near = (
        side_by_side(
            [draw_seat(painter, scene, seats[at], seat_width, district) for at in row], gap
        )
        for row in rows
    )
    spare = max(1, height - len(far) - len(near))
    depth = max(rows for rows in _FELT_ROWS if rows <= spare)
    felt = _felt(painter, scene, (seat_width + gap) * columns - gap, depth)
    margin = [Line()] * ((spare - len(felt)) // 2)
    return [fitted(line, width, "centre") for line in (*margin, *far, *felt, *near)]


def _felt(painter: Painter, scene: Scene, width: int, height: int) -> list[Line]:
    """The arrows at its ends show the direction of play."""
    inner = width - 8
    piles = _piles(painter, scene, inner - 2, height)
    above = (height - len(piles)) // 2
    rows = [Line()] * above + piles + [Line()] * (height - len(piles) - above)
    lines = []
    for index, row in enumerate(rows):
        left, right = ("  ↑ ", " ↓  ") if index == (height - 1) // 2 else (" " * 4, " " * 4)
        cloth = with_base_style(fitted(row, inner, "centre"), palette.FELT)
        if not row and index in (0, height - 1):
            edge = ("▀" if index else "▄") if painter.has_colour else "─"
            cloth = fitted(styled(edge * (inner - 2), palette.FELT_EDGE), inner, "centre")
        lines.append(joined(styled(left, palette.QUIET), cloth, styled(right, palette.QUIET)))
    return lines


def _piles(painter: Painter, scene: Scene, width: int, height: int) -> list[Line]:
    """If the discard pile does not fit, its oldest cards give way; the count stays."""
    board = scene.board
    backs = styled(CARD_BACK * min(board.pile, _MOST_BACKS) + " ", palette.CARD_BACK)
    pile = joined(backs, painter.write(say("pile", count=board.pile), palette.STRONG), " " * 4)
    is_lit = any(card in scene.takeable for card in board.discard)
    count = painter.write(say("discard", count=len(board.discard))).plain
    heap = styled(f" {count} ▶", palette.ZONE_TAB) if is_lit else styled(count, palette.STRONG)
    labels = [clickable(pile, "draw"), heap]
    chips = [chip(painter.deck, card) for card in board.discard[-width * height // 4 :]]
    while len(lines := flowed([*labels, *chips], width, gap=1)) > height and chips:
        labels[2:] = [Line("…")]
        del chips[0]
    return lines[:height]
