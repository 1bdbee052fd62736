"""Telling `seer #7` from a move with a comment, which takes the notation and the game so far."""

import re
from collections.abc import Sequence
from contextlib import suppress

from cartes18.errors import Cartes18Error, InputError
from cartes18.files.reader import Reader
from cartes18.files.tree import MapNode, Node, Scalar
from cartes18.game.moment import Entry, Played
from cartes18.game.notation import Notation
from cartes18.game.timeline import Timeline
from cartes18.rules.moves import Move
from cartes18.rules.players import find_seat
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "record")

_LONGEST_COMMENT = 100


class Hashes:
    """Gives a move back the `#7` that YAML took for a comment, where a card is still due."""

    def __init__(self, reader: Reader, setup: Setup) -> None:
        self._reader = reader
        self._notation = Notation(setup)
        self._any_card = setup.deck.cards[0].number
        self._timeline = Timeline(setup)

    def restore(self, item: Node, before: Sequence[Entry]) -> Node:
        if not (isinstance(item, MapNode) and len(item.pairs) == 1):
            return item
        name, move = item.pairs[0]
        comment = self._reader.comments.get(move.line, "")
        if not (isinstance(move, Scalar) and comment[1:2].isdigit()):
            return item
        short = self._try(move.text)
        if short and short.card is not None:
            return item
        ends = [found.start() for found in re.finditer(r"(?<=\s)#|$", comment[:_LONGEST_COMMENT])]
        fits = {end: whole for end in ends if (whole := self._try(f"{move.text} {comment[:end]}"))}
        if short and short.cards and not re.search(r"(?i)(?:,|\s(?:et|and))$", move.text):
            fits = {end: fits[end] for end in fits if self._is_legal(name.text, fits[end], before)}
            is_due = bool(fits)
        else:
            is_number = re.match(r"#\d+\b(?!:\d)", comment)
            is_due = bool(fits or (is_number and self._try(f"{move.text} {self._any_card}")))
        # A Seer who can draw only one card discards none: `seer #1 card left`.
        if short and (not is_due or self._is_legal(name.text, short, before)):
            return item
        end = max(fits, default=ends[0])
        self._reader.note(move.line, say("hash-card"))
        if rest := self._reader.comments.pop(move.line)[end:]:
            self._reader.comments[move.line] = rest
        text = f"{move.text} {comment[:end]}".strip()
        return MapNode(item.line, [(name, Scalar(move.line, text))])

    def _try(self, text: str) -> Move | None:
        with suppress(InputError):
            return self._notation.move(text)
        return None

    def _is_legal(self, name: str, move: Move, before: Sequence[Entry]) -> bool:
        timeline = self._timeline
        if (seat := find_seat(name, timeline.setup.players)) is None:
            return False
        try:
            for index in range(timeline.now.number, len(before)):
                timeline.push(before[index])
            timeline.now.after(Played(seat, move))
        except Cartes18Error:
            return False
        return True
