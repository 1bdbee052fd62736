"""The player's own cards, in three sizes: upright, on their side, and as a strip of names."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from rich.text import Text as Line

from cartes18.companion.dealt_views import CardEnd, HandCard
from cartes18.deck.model import Card
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import both_ends, chip
from cartes18_tracker.drawing.lines import (
    clickable,
    cropped,
    fitted,
    flowed,
    joined,
    side_by_side,
    spread,
    styled,
    with_base_style,
    wrapped,
)
from cartes18_tracker.drawing.painter import Painter, Words
from cartes18_tracker.keypad import LETTERS

say = Catalogue(__file__, "hand")

_WIDEST_UPRIGHT, _WIDEST_ON_SIDE, _LONGEST_NAME = 32, 110, 20
_KEY_WIDTH = 7  # With the spaces round a name.


class Hand(NamedTuple):
    """A hand to draw. The end that a hint `advised` is marked; a past hand has no keys."""

    painter: Painter
    cards: Sequence[HandCard]
    advised: str = ""
    has_keys: bool = True

    def upright(self, width: int, height: int) -> list[Line]:
        """Side by side, each end with its text and its outcome. It may come out taller."""
        if not self.cards:
            return self.strip(width)
        count = max(len(self.cards), 3)
        size = min(_WIDEST_UPRIGHT, (width + 1) // count - 1)
        halves = [
            [self._half(card, side, size) for side in ("role", "zone")] for card in self.cards
        ]
        tops, feet = (max(map(len, each)) for each in zip(*halves, strict=True))
        spare = max(0, height - 1 - tops - feet)
        tops, feet = tops + spare // 2, feet + spare - spare // 2
        faces = []
        for card, (top, foot) in zip(self.cards, halves, strict=True):
            blank = styled(" " * size, palette.PAPER)
            rows = [self._head(card, size), *top, *[blank] * (tops - len(top))]
            rows += [*foot, *[blank] * (feet - len(foot))]
            faces.append([clickable(row, f"pick_card({card.number})") for row in rows])
        return [fitted(row, width, "centre") for row in side_by_side(faces)]

    def on_side(self, width: int, most_rows: int | None = None) -> list[Line]:
        """One under the other, a row for each end; its words run on to `most_rows`."""
        size, lines = min(width, _WIDEST_ON_SIDE), []
        names = [self._name(card, side) for card in self.cards for side in ("role", "zone")]
        column = min(max((name.cell_len for name in names), default=0), _LONGEST_NAME) + _KEY_WIDTH
        for index, card in enumerate(self.cards):
            # Neighbours differ in shade, as there is no room for a gap.
            paper = Style(bgcolor=palette.SHADED_PAPER.bgcolor) if index % 2 else palette.PLAIN
            head, rows = chip(self.painter.deck, card.number), list[Line]()
            for side in ("role", "zone"):
                room = size - head.cell_len - column - 1
                said = self._words(card, side, room, most_rows)
                title = self._title(card, side, column)
                for row in said or [Line()]:
                    edge = self._edge(card, head.cell_len, len(rows)) if rows else head
                    body = with_base_style(joined(title, " ", fitted(row, room)), palette.PAPER)
                    body.stylize(paper, column)
                    rows.append(joined(edge, body))
                    title = styled(" " * column, self._ground(card, side))
            lines += [clickable(row, f"pick_card({card.number})") for row in rows]
        return [fitted(line, width, "centre") for line in lines] or self.strip(width)

    def strip(self, width: int) -> list[Line]:
        painter = self.painter
        label = painter.write(say("hand" if self.cards else "empty"), palette.QUIET)
        room = (width - label.cell_len) // max(1, len(self.cards)) - 6
        cards = [
            joined(chip(painter.deck, card.number), " ", both_ends(painter, self._of(card), room))
            for card in self.cards
        ]
        return flowed([label, *cards], width, gap=1)

    def _words(self, card: HandCard, side: str, width: int, most_rows: int | None) -> list[Line]:
        """An outcome that is too long is cut. A card's own text is shown whole, or not at all."""
        outcome = self._outcome(card, side)
        rows = wrapped(outcome or self._text(card, side), width)
        if not most_rows or len(rows) <= most_rows:
            return rows
        rest = cropped(Line(" ").join(rows[most_rows - 1 :]), width)
        return [*rows[: most_rows - 1], rest] if outcome else []

    def _of(self, card: HandCard) -> Card:
        return self.painter.deck.by_number[card.number]

    def _end(self, card: HandCard, side: str) -> CardEnd | None:
        """A card without ends is laid whole, from the row of its role."""
        return next((end for end in card.ends if (end.side or "role") == side), None)

    def _ink(self, card: HandCard) -> Style:
        ink = self.painter.deck.colours[self._of(card).colour].ink
        return palette.on_ink(ink or palette.WILD_INK)

    def _ground(self, card: HandCard, side: str) -> Style:
        """As on the board, a role's name is on its ink and a zone's on paper."""
        return self._ink(card) if side == "role" else palette.SHADED_PAPER

    def _edge(self, card: HandCard, width: int, row: int) -> Line:
        """A word under the number tells these cards from those on the board."""
        word = self.painter.write(say("held") if row == 1 else "")
        return with_base_style(fitted(word, width), self._ink(card) + palette.LIGHT)

    def _name(self, card: HandCard, side: str) -> Line:
        deck, printed = self.painter.deck, self._of(card)
        name = deck.roles[printed.role].name if side == "role" else deck.zones[printed.zone].name
        return self.painter.write(name, palette.STRONG)

    def _title(self, card: HandCard, side: str, width: int) -> Line:
        """The end's name, and the key that lays it."""
        end, name = self._end(card, side), joined(" ", self._name(card, side))
        if not (end and end.outcome and self.has_keys):
            return with_base_style(fitted(name, width), self._ground(card, side))
        style = palette.GOOD_TAB if end.line == self.advised else palette.KEY
        title = spread(name, styled(f" {card.number:>2}{LETTERS[end.side]} ", style), width)
        return clickable(with_base_style(title, self._ground(card, side)), f"submit({end.line!r})")

    def _text(self, card: HandCard, side: str) -> Line:
        words: Words = say("reach", names=card.reach) if card.reach else say("reaches-nobody")
        if side == "role":
            words = self.painter.deck.roles[self._of(card).role].text
        return self.painter.write(words, palette.FADED)

    def _outcome(self, card: HandCard, side: str) -> Line:
        end = self._end(card, side)
        if not (end and end.outcome):
            return Line()
        mark = "» " if end.line == self.advised else ""
        return styled(mark + end.outcome, palette.STRONG if end.matters or mark else palette.PLAIN)

    def _head(self, card: HandCard, width: int) -> Line:
        deck = self.painter.deck
        colour = self.painter.write(deck.colours[self._of(card).colour].name)
        head = spread(chip(deck, card.number), joined(colour, " "), width)
        return with_base_style(head, self._ink(card) + palette.LIGHT)

    def _half(self, card: HandCard, side: str, width: int) -> list[Line]:
        end, outcome = self._end(card, side), self._outcome(card, side)
        names_the_zone = side == "zone" and end and end.zone
        rows = [] if names_the_zone else wrapped(self._text(card, side), width - 2)
        rows += wrapped(outcome, width - 2) if outcome else []
        body = [with_base_style(fitted(row, width, "centre"), palette.PAPER) for row in rows]
        return [self._title(card, side, width), *body]
