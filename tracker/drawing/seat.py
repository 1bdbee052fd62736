"""One player's seat. Its frame tells, even without colour, whose turn it is and who is aimed at."""

from dataclasses import replace
from typing import NamedTuple

from rich.style import Style
from rich.text import Text as Line

from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.cards import band, face
from tracker.drawing.lines import clickable, fitted, joined, side_by_side, spread, styled
from tracker.drawing.names import short_name
from tracker.drawing.pen import Pen
from tracker.drawing.scene import Scene
from tracker.events import Pick

say = Catalogue(__file__, "table")

CARD_BACK = "▮"


class _Frame(NamedTuple):
    """`strokes` are the corners, clockwise from the top left, then the two edges."""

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


def draw_seat(pen: Pen, scene: Scene, seat: int, width: int, rows: int) -> list[Line]:
    """`rows` is the height of the district: one row a card, or more for whole cards."""
    frame, inner = _frame(scene, seat), width - 2
    top_left, top_right, bottom_right, bottom_left, edge, side = list(frame.strokes)
    wall = styled(side, frame.style)
    if rows == DISTRICT_LIMIT:
        body = _bands(pen, scene, seat, inner, wall)
    else:
        body = [joined(wall, row, wall) for row in _faces(pen, scene, seat, width, rows)]
    if scene.facts:
        facts = Line(" · ").join(pen.write(fact) for fact in scene.facts[seat])
        body.append(joined(wall, " ", fitted(facts, inner - 1), wall))

    def border(start: str, left: Line, right: Line, end: str) -> Line:
        middle = spread(left, right, inner, edge, frame.style)
        return joined(styled(start, frame.style), middle, styled(end, frame.style))

    lines = [
        border(top_left, _title(scene, seat, frame, inner), Line(), top_right),
        *body,
        border(bottom_left, _tag(pen, scene, seat), _hand(pen, scene, seat), bottom_right),
    ]
    return [clickable(line, Pick("seat", seat)) for line in lines]


def _frame(scene: Scene, seat: int) -> _Frame:
    if seat == scene.selected:
        return _SELECTED
    if seat == scene.table.turn:
        return _TURN
    if seat in scene.targets:
        return _TARGET
    return _IN_ZONE if seat in scene.zone else _IDLE


def _title(scene: Scene, seat: int, frame: _Frame, width: int) -> Line:
    players = scene.table.setup.players
    name = short_name(players[seat], players, width - 4)
    number = styled(f" {seat + 1}", frame.style if frame is _IDLE else frame.name)
    return number.append(f" {name} ", frame.name)


def _tag(pen: Pen, scene: Scene, seat: int) -> Line:
    if seat in scene.targets:
        tag, style = say("target"), palette.ZONE_TAB
    elif seat == scene.table.winner:
        tag, style = say("winner"), palette.TURN_TAB
    elif seat in scene.zone:
        tag, style = say("in-zone"), palette.ZONE
    elif seat == scene.table.turn:
        tag, style = say("to-play"), palette.TURN
    else:
        return Line()
    return styled(f" {tag.render(pen.lang)} ", style)


def _hand(pen: Pen, scene: Scene, seat: int) -> Line:
    size = scene.table.hands[seat]
    backs = styled(CARD_BACK * size + " " if size else "", palette.QUIET)
    return joined(" ", backs, pen.write(say("hand", size=size)), " ")


def _bands(pen: Pen, scene: Scene, seat: int, width: int, wall: Line) -> list[Line]:
    rows = []
    for laid in scene.table.districts[seat][-DISTRICT_LIMIT:]:
        is_lit = laid.card in scene.takeable
        left, right = (styled(arrow, palette.ZONE) if is_lit else wall for arrow in "▶◀")
        rows.append(joined(left, band(pen, scene.table.setup.deck, laid, width), right))
    return rows + [joined(wall, " " * width, wall)] * (DISTRICT_LIMIT - len(rows))


def _faces(pen: Pen, scene: Scene, seat: int, seat_width: int, rows: int) -> list[Line]:
    table, width = scene.table, card_width(seat_width)
    cards = []
    for laid in table.districts[seat][-DISTRICT_LIMIT:]:
        lines = face(pen, table.setup.deck, laid, _reach(scene, seat, laid.card), width, rows)
        if laid.card in scene.takeable:
            label = fitted(pen.write(say("takeable")), width, "centre").plain
            lines[-1] = clickable(styled(label, palette.ZONE_TAB), Pick("card", laid.card))
        cards.append(lines)
    empty = [Line(" " * width)] * rows
    empty[rows // 2] = fitted(styled("·", palette.QUIET), width, "centre")
    cards += [empty] * (DISTRICT_LIMIT - len(cards))
    return [fitted(row, seat_width - 2, "centre") for row in side_by_side(cards)]


def _reach(scene: Scene, seat: int, card: int) -> Text:
    table = replace(scene.table, turn=seat)
    names = table.names(table.reach(table.setup.deck.by_number[card].zone))
    return say("reach", names=names) if names else say("reaches-nobody")
