"""The player aids: one card for the turn, one for the roles, and their back."""

from collections.abc import Callable, Sequence
from functools import partial

from cartes18.rulebook.book import Rulebook
from cartes18.text.phrases import Catalogue, Text
from generator.art.emblems import draw_emblem
from generator.cards.back import draw_pattern
from generator.cards.geometry import BORDER, CARD, LARGEST_BLEED
from generator.cards.style import Style
from generator.cards.wording import UnprintableTextError
from generator.drawing.colours import GOLD, NIGHT, WHITE, readable_on
from generator.drawing.flow import draw_column, text_block
from generator.drawing.fonts import BOLD, TITLE
from generator.drawing.pen import CENTRE, GAME, Pen
from generator.drawing.shapes import Box, path, rectangle, rounded, star
from generator.drawing.typesetting import Span, set_text, sizes_from

say = Catalogue(__file__, "aids")

_TITLE = Box(4, 3.9, 55, 5)
_BODY = Box(4, 11, 55, 73.6)
_INDENT = 10.6
_LEADING = 1.1
_ACTIONS = ("draw", "play", "discard")
_ARROW = path("M-1 -2.2 L1 -2.2 L1 0 L2.3 0 L0 2.6 L-2.3 0 L-1 0 Z")

_Row = tuple[Sequence[Span], Callable[[Pen], None] | None]


def draw_turn_aid(pen: Pen, style: Style) -> None:
    book = Rulebook(style.deck, style.rules)

    def rule(id_: str) -> Span:
        text = book[id_].rule
        return Span(style.words(text) if text else "")

    rows: list[_Row] = [([rule("turn")], None)]
    for id_ in _ACTIONS:
        icon = partial(_draw_action, style=style, action=id_)
        rows.append(([style.run_in(book[id_].title), rule(id_)], icon))
    rows.append(([rule("hand-limit"), rule("district-limit")], None))
    rows += [([rule("couple")], None), ([rule("win")._replace(font=BOLD)], None)]
    _draw_aid(pen, style, say("turn"), rows)


def draw_roles_aid(pen: Pen, style: Style) -> None:
    rows: list[_Row] = []
    for role, palette in style.roles.items():
        look = style.deck.roles[role]
        emblem = partial(draw_emblem, x=0, y=0, radius=4.8, role=role, accent=palette.accent)
        rows.append(([style.run_in(look.name), Span(style.words(look.text))], emblem))
    _draw_aid(pen, style, say("roles"), rows)


def draw_aid_back(pen: Pen, style: Style) -> None:
    """Its edges are those of the other backs, which may drift onto it, or it onto them."""
    draw_pattern(pen, style)
    palette = style.palette()
    pen.shape(rounded(*CARD.grown(-7), 3), palette.paper, NIGHT, 0.8)
    pen.stroke(rounded(*CARD.grown(-8.6), 1.8), palette.line or GOLD, 0.4)
    pen.shape(star(*CARD.centre, 3, 1, 4), palette.line or GOLD)
    for angle in (0, 180):
        with pen.at(*CARD.centre, angle):
            pen.text((0, -19), GAME, TITLE, 11, palette.ink, CENTRE)
            pen.text((0, -10), style.words(say("aid")), TITLE, 20, NIGHT, CENTRE)


def _draw_aid(pen: Pen, style: Style, title: Text, rows: Sequence[_Row]) -> None:
    indents = [_INDENT if icon else 0 for _, icon in rows]
    for size in sizes_from(9):
        blocks = [
            text_block(set_text(spans, size, _BODY.width - indent, _LEADING, True), 2, icon, indent)
            for (spans, icon), indent in zip(rows, indents, strict=True)
        ]
        if sum(block.height + (size - 6) * 1.2 for block in blocks) <= _BODY.height:
            _draw_frame(pen, style, title)
            with pen.at(_BODY.left, _BODY.top + 1):
                return draw_column(pen, blocks, _BODY.height - 2)
    raise UnprintableTextError(say("too-long"))


def _draw_frame(pen: Pen, style: Style, title: Text) -> None:
    palette = style.palette()
    panel = CARD.grown(-BORDER)
    if not style.low_ink:
        pen.shape(rectangle(*CARD.grown(LARGEST_BLEED)), palette.sign)
    below = Box(panel.left, 10.2, panel.width, panel.bottom - 10.2)
    pen.shape(rounded(*below, 2.2), palette.paper, palette.line, 0.4)
    pen.label(_TITLE.centre, style.words(title), TITLE, 14, readable_on(palette.sign))


def _draw_action(pen: Pen, style: Style, action: str) -> None:
    """A card that comes to you, goes to the table, or goes away."""
    ink = style.inks[1 + _ACTIONS.index(action)]
    with pen.at(0, 0, -8):
        pen.shape(rounded(-2.8, -3.8, 5.6, 7.6, 0.8), WHITE if style.low_ink else ink, NIGHT, 0.25)
        with pen.at(0, 0, {"draw": 0, "play": 180, "discard": -90}[action], scale=0.85):
            pen.shape(_ARROW, ink if style.low_ink else readable_on(ink))
