"""What the referee decides about a case."""

from collections.abc import Sequence
from typing import NamedTuple

from cartes18.rules.moves import Effect, Laid
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "verdict")


class Verdict(NamedTuple):
    """A value is None when it was not asked for, or depends on a fact that was not given.

    `seats` are counted from who plays, at a table of `player_count`. `shown` are the cards that
    the question surely names, for a screen to draw.
    """

    understood: Text
    text: Text
    rules: Sequence[str] = ()
    yes: bool | None = None
    cards: Sequence[int] | None = None
    effects: Sequence[Effect] | None = None
    seats: Sequence[int] | None = None
    players: Sequence[str] | None = None
    shown: Sequence[Laid] = ()
    player_count: int | None = None

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "understood": self.understood.render(lang),
            "text": self.text.render(lang),
            "rules": list(self.rules),
            "yes": self.yes,
            "cards": None if self.cards is None else list(self.cards),
            "effects": None if self.effects is None else sorted(map(str, self.effects)),
            "seats": None if self.seats is None else list(self.seats),
            "players": None if self.players is None else list(self.players),
        }


class UnsureError(Exception):
    """The question states a case, but a verdict might be wrong. `note` tells the user why."""

    def __init__(self, note: Text) -> None:
        super().__init__(note)
        self.note = note


def left_out(words: str) -> UnsureError:
    return UnsureError(say("left-out", words=words))
