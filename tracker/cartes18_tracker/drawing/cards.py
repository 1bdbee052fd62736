"""A card in three sizes: a chip, a band across a seat, and a small copy of the printed one."""

import re

from rich.style import Style
from rich.text import Text as Line

from cartes18.companion.views import FaceUpCard
from cartes18.deck.model import PLAIN_COLOURS, Card, Deck
from cartes18.text.phrases import Catalogue, Text
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.lines import (
    clickable,
    cropped,
    fitted,
    joined,
    spread,
    styled,
    with_base_style,
    wrapped,
)
from cartes18_tracker.drawing.painter import Painter

say = Catalogue(__file__, "table")

_NAME_ROWS = 2


def chip(deck: Deck, number: int) -> Line:
    """The number and the symbol, on the card's ink."""
    card = deck.by_number[number]
    text = f"{number:>2}{deck.colours[card.colour].glyph} "
    return clickable(_inked(deck, card, text), f"pick_card({number})")


def _inked(deck: Deck, card: Card, text: str) -> Line:
    """Text on a card's ink; on all four, one after the other, for a wild card."""
    if ink := deck.colours[card.colour].ink:
        return styled(text, palette.on_ink(ink))
    line, count = Line(text), len(PLAIN_COLOURS)
    # The dark inks come first, so that both digits are in one colour.
    inks = sorted((deck.colours[each].ink or "" for each in PLAIN_COLOURS), key=palette.brightness)
    for index, style in enumerate(map(palette.on_ink, inks)):
        line.stylize(style, len(text) * index // count, len(text) * (index + 1) // count)
    return line


def both_ends(painter: Painter, card: Card, width: int) -> Line:
    deck = painter.deck
    role, zone = (
        painter.write(deck.roles[card.role].name),
        painter.write(deck.zones[card.zone].name),
    )
    role = cropped(role, max(width // 2, width - 1 - zone.cell_len))
    return cropped(
        joined(role, "·" if role.cell_len + zone.cell_len + 3 > width else " · ", zone), width
    )


def band(painter: Painter, laid: FaceUpCard, width: int) -> Line:
    deck = painter.deck
    card, head = deck.by_number[laid.number], chip(deck, laid.number)
    room = width - head.cell_len
    if laid.side is None:
        body = fitted(joined(" ", both_ends(painter, card, room - 1)), room)
    else:
        name = painter.write(_end_name(deck, card, laid.side), palette.STRONG)
        end = painter.plain(say(f"end-{laid.side}"))
        # The name stays whole. The margins give way first, then the chip's, then the end's word.
        spare = room - name.cell_len - len(end) - 1
        if spare == -1:
            head = head[1:] if head.plain.startswith(" ") else head[:-1]
        end = f" {end}" + " " * (spare > 1) if spare >= -1 else ""
        name = joined(" " * (spare not in (0, -1)), name)
        body = spread(name, Line(end), width - head.cell_len)
    return clickable(
        joined(head, with_base_style(body, _ground(deck, card, laid.side))),
        f"pick_card({laid.number})",
    )


def face(painter: Painter, laid: FaceUpCard, width: int, height: int) -> list[Line]:
    """The end in play is at the top: a role with its text, or a zone with its players."""
    deck = painter.deck
    reach = say("reach", names=laid.reach) if laid.reach else say("reaches-nobody")
    card, side = deck.by_number[laid.number], laid.side or "role"
    name = _name_lines(painter, _end_name(deck, card, side), width)[:_NAME_ROWS]
    room = height - 2 - len(name)
    # All the roles show their text or none does, so that the table looks of one piece.
    longest = max((painter.write(deck.roles[role].text) for role in deck.used_roles), key=len)
    fits = side == "zone" or len(wrapped(longest, width - 2)) <= height - 2 - _NAME_ROWS
    detail = painter.paragraph(deck.roles[card.role].text if side == "role" else reach, width - 2)
    if not fits or len(detail) > room:
        detail = [_emblem(deck, card)]
    body = [Line()] * ((room - len(detail)) // 2) + detail
    body += [Line()] * (room - len(body))
    other = _end_name(deck, card, "zone" if side == "role" else "role")
    foot = painter.write(other, palette.FADED if laid.side else palette.STRONG)
    rows = [
        *((line, _ground(deck, card, laid.side)) for line in name),
        *((line, palette.PAPER) for line in body),
        (foot, palette.SHADED_PAPER),
    ]
    lines = [_top(painter, laid, width)]
    lines += (with_base_style(fitted(line, width, "centre"), style) for line, style in rows)
    return [clickable(line, f"pick_card({card.number})") for line in lines]


def _top(painter: Painter, laid: FaceUpCard, width: int) -> Line:
    deck = painter.deck
    end = painter.write(say(f"end-{laid.side}")) if laid.side else Line()
    top = spread(joined(" ", chip(deck, laid.number)), joined(end, " "), width)
    ground = _ground(deck, deck.by_number[laid.number], "role")
    return with_base_style(top, ground if painter.has_colour else palette.KEY)


def _emblem(deck: Deck, card: Card) -> Line:
    own = deck.colours[card.colour]
    looks = [own] if own.ink else [deck.colours[colour] for colour in PLAIN_COLOURS]
    return Line(" ").join(styled(look.glyph, Style(color=look.ink)) for look in looks)


def _ground(deck: Deck, card: Card, side: str | None) -> Style:
    """A role's name is on its ink and a zone's on paper, as a glance must tell them apart."""
    ink = deck.colours[card.colour].ink or palette.WILD_INK
    return palette.on_ink(ink) + palette.LIGHT if side == "role" else palette.SHADED_PAPER


def _end_name(deck: Deck, card: Card, side: str) -> Text:
    return deck.roles[card.role].name if side == "role" else deck.zones[card.zone].name


def _name_lines(painter: Painter, name: Text, width: int) -> list[Line]:
    def halve(word: re.Match[str]) -> str:
        middle = len(word[0]) // 2
        return f"{word[0][:middle]}- {word[0][middle:]}"

    words = re.sub(rf"\S{{{width + 1},}}", halve, name.render(painter.lang))
    return wrapped(styled(words, palette.STRONG), width)
