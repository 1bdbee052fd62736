"""One player's seat. Its frame tells, even without colour, whose turn it is and who is aimed at."""

from collections.abc import Collection
from typing import NamedTuple

from rich.style import Style
from rich.text import Text as Line

from cartes18.companion.views import BoardView, Seat
from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import band, face
from cartes18_tracker.drawing.lines import clickable, fitted, joined, side_by_side, spread, styled
from cartes18_tracker.drawing.names import short_name
from cartes18_tracker.drawing.painter import Painter

say = Catalogue(__file__, "table")

CARD_BACK = "▮"


class Scene(NamedTuple):
    """A board, and what is lit on it: an effect's seats and cards, or the seat being corrected."""

    board: BoardView
    zone: Collection[int] = ()
    targets: Collection[int] = ()
    takeable: Collection[int] = ()
    selected: int | None = None
    shows_facts: bool = False


class _Frame(NamedTuple):
    """A seat's border. `strokes` are its corners, clockwise from the top left, then its edges."""

    strokes: str
    style: Style
    name: Style


_IDLE = _Frame("╭╮╯╰─│", palette.QUIET, palette.STRONG)
_IN_ZONE = _Frame("╭╮╯╰╌╎", palette.ZONE, palette.ZONE)
_TARGET = _Frame("╔╗╝╚═║", palette.ZONE, palette.ZONE)
_SELECTED = _Frame("╔╗╝╚═║", palette.GOOD, palette.GOOD_TAB)
_TURN = _Frame("┏┓┛┗━┃", palette.TURN, palette.TURN_TAB)


def card_width(seat_width: int) -> int:
    return (seat_width - 2 - (DISTRICT_LIMIT - 1)) // DISTRICT_LIMIT


def draw_seat(painter: Painter, scene: Scene, seat: Seat, width: int, rows: int) -> list[Line]:
    """`rows` is the height of the district: one row a card, or more for whole cards."""
    frame, inner = _frame(scene, seat.index), width - 2
    top_left, top_right, bottom_right, bottom_left, edge, side = list(frame.strokes)
    wall = styled(side, frame.style)
    if rows == DISTRICT_LIMIT:
        body = _bands(painter, scene, seat, inner, wall)
    else:
        body = [joined(wall, row, wall) for row in _faces(painter, scene, seat, width, rows)]
    if scene.shows_facts:
        facts = Line(" · ".join(seat.facts))
        body.append(joined(wall, " ", fitted(facts, inner - 1), wall))

    def border(start: str, left: Line, right: Line, end: str) -> Line:
        middle = spread(left, right, inner, edge, frame.style)
        return joined(styled(start, frame.style), middle, styled(end, frame.style))

    near_win = _near_win(painter, seat)
    title = _title(scene, seat, frame, inner - near_win.cell_len)
    lines = [
        border(top_left, title, near_win, top_right),
        *body,
        border(
            bottom_left, _tag(painter, scene, seat.index), _hand(painter, seat.hand), bottom_right
        ),
    ]
    return [clickable(line, f"pick_seat({seat.index})") for line in lines]


def _frame(scene: Scene, seat: int) -> _Frame:
    if seat == scene.selected:
        return _SELECTED
    if seat == scene.board.turn:
        return _TURN
    if seat in scene.targets:
        return _TARGET
    return _IN_ZONE if seat in scene.zone else _IDLE


def _title(scene: Scene, seat: Seat, frame: _Frame, width: int) -> Line:
    name = short_name(seat.name, [other.name for other in scene.board.seats], width - 4)
    number = styled(f" {seat.index + 1}", frame.style if frame is _IDLE else frame.name)
    return number.append(f" {name} ", frame.name)


def _near_win(painter: Painter, seat: Seat) -> Line:
    """The symbols of the colours that would win."""
    looks = [look for id_, look in painter.deck.colours.items() if id_ in seat.winning_colours]
    signs = [styled(it.glyph, palette.on_ink(it.ink or palette.WILD_INK)) for it in looks]
    return joined(styled(" ! ", palette.GOOD_TAB), *signs, " ") if signs else Line()


def _tag(painter: Painter, scene: Scene, seat: int) -> Line:
    if seat in scene.targets:
        tag, style = say("target"), palette.ZONE_TAB
    elif seat == scene.board.winner:
        tag, style = say("winner"), palette.TURN_TAB
    elif seat in scene.zone:
        tag, style = say("in-zone"), palette.ZONE
    elif seat == scene.board.turn:
        tag, style = say("to-play"), palette.TURN
    else:
        return Line()
    return styled(f" {tag.render(painter.lang)} ", style)


def _hand(painter: Painter, size: int) -> Line:
    backs = styled(CARD_BACK * size + " " if size else "", palette.QUIET)
    return joined(" ", backs, painter.write(say("hand", size=size)), " ")


def _bands(painter: Painter, scene: Scene, seat: Seat, width: int, wall: Line) -> list[Line]:
    rows = []
    for laid in seat.district[-DISTRICT_LIMIT:]:
        is_lit = laid.number in scene.takeable
        left, right = (styled(arrow, palette.ZONE) if is_lit else wall for arrow in "▶◀")
        rows.append(joined(left, band(painter, laid, width), right))
    return rows + [joined(wall, " " * width, wall)] * (DISTRICT_LIMIT - len(rows))


def _faces(painter: Painter, scene: Scene, seat: Seat, seat_width: int, rows: int) -> list[Line]:
    width = card_width(seat_width)
    cards = []
    for laid in seat.district[-DISTRICT_LIMIT:]:
        lines = face(painter, laid, width, rows)
        if laid.number in scene.takeable:
            label = fitted(painter.write(say("takeable")), width, "centre").plain
            lines[-1] = clickable(styled(label, palette.ZONE_TAB), f"pick_card({laid.number})")
        cards.append(lines)
    empty = [Line(" " * width)] * rows
    empty[rows // 2] = fitted(styled("·", palette.QUIET), width, "centre")
    cards += [empty] * (DISTRICT_LIMIT - len(cards))
    return [fitted(row, seat_width - 2, "centre") for row in side_by_side(cards)]
