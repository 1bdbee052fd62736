"""The picture of a table seen from above, with its four places named and the three actions."""

from cartes18.text.phrases import Catalogue
from cartes18_generator.cards.diagram import draw_player
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import CREAM, GOLD, mix
from cartes18_generator.drawing.flow import Block
from cartes18_generator.drawing.fonts import BOLD, SMALLEST
from cartes18_generator.drawing.pen import CENTRE, LEFT, RIGHT, Pen
from cartes18_generator.drawing.shapes import rounded
from cartes18_generator.teaching import props
from cartes18_generator.teaching.blocks import Blocks

say = Catalogue(__file__, "teaching")

# All is placed on a picture of this size, which is then scaled.
_WIDTH, _HEIGHT = 100, 70
_CARD = 0.155
_WOOD = mix(GOLD, CREAM, 0.68)
_ARROWS = {
    "draw": ((33, 15), (19, 20), (24.5, 48)),
    "play": ((35.5, 55.5), (42, 53), (42, 45)),
    "discard": ((71, 35), (81, 25), (69, 17)),
}
_LETTERS = {"draw": (22.4, 27), "play": (41, 51.6), "discard": (77.6, 25.4)}
_LABELS = {
    "pile": ((47, 6.6), RIGHT),
    "discard-pile": ((53, 6.6), LEFT),
    "your-district": ((47.5, 48.6), LEFT),
    "your-hand": ((27, 68.6), CENTRE),
    "you": ((60, 61), LEFT),
}


def table_picture(blocks: Blocks) -> Block:
    style, scale = blocks.style, blocks.width / _WIDTH
    size = max(SMALLEST, min(blocks.size, 10.5 * scale))

    def draw(pen: Pen) -> None:
        with pen.at(0, 0, scale=scale):
            _draw_table(pen, style)
        for action, (x, y) in _LETTERS.items():
            props.draw_action_letter(pen, style, action, (scale * x, scale * y), size)
        for key, ((x, y), align) in _LABELS.items():
            words = style.words(say(f"label-{key}"))
            pen.text((scale * x, scale * y), words, BOLD, size, style.text_ink, align)

    return Block(scale * _HEIGHT, draw, blocks.em / 2)


def _draw_table(pen: Pen, style: Style) -> None:
    pen.shape(rounded(9.5, 0.5, 81, 51, 13), None if style.low_ink else _WOOD, GOLD, 0.6)
    by_colour = {card.colour: card for card in reversed(style.deck.cards)}
    ours = [card for card in style.deck.cards if card.colour == style.deck.cards[0].colour]
    others = [card for card in by_colour.values() if card not in ours] or ours
    for x, angle, card in ((4.4, 90, others[-1]), (95.6, -90, ours[-1])):
        _draw_other_player(pen, style, x, angle)
        props.draw_card(pen, style, card, "role", (x + angle / 8, 36), 0.105, angle)
    draw_player(pen, (53, 59.4), 5.4, False, style.line_ink)
    for layer in range(3):
        props.draw_face_down(pen, style, (41.6 - 0.6 * layer, 16.4 - 0.6 * layer), _CARD)
    props.draw_card(pen, style, others[0], "role", (60, 15.6), _CARD, 6)
    props.draw_empty_place(pen, (42, 36.4), _CARD)
    props.draw_card(pen, style, ours[0], "role", (53, 36.4), _CARD)
    props.draw_card(pen, style, ours[1 % len(ours)], "zone", (64, 36.4), _CARD)
    for place, angle in enumerate((-12, 8)):
        card = others[(place + 1) % len(others)]
        props.draw_card(pen, style, card, "role", (23.6 + 5.4 * place, 57.4), _CARD, angle)
    for action, points in _ARROWS.items():
        props.draw_arrow(pen, *points, props.action_ink(style, action), 0.5 if style.low_ink else 1)


def _draw_other_player(pen: Pen, style: Style, x: float, angle: float) -> None:
    with pen.at(x, 25, angle):
        for tilt in (-12, 12):
            props.draw_face_down(pen, style, (tilt / 6, -8), 0.1, tilt)
    draw_player(pen, (x, 25), 4, False, style.line_ink)
