"""The unit of every answer: one sentence that is true by itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartes18.rules.moves import Effect, Laid
from cartes18.text.language import Lang
from cartes18.text.phrases import Text


@dataclass(frozen=True)
class Fact:
    """A sentence, and what it says as data. A value is None when the sentence does not settle it.

    `yes` is whether the sentence's own case wins, is allowed or is reached. `seats` are counted
    from who plays, at a table of `player_count`. `shown` are the cards for a screen to draw.
    """

    text: Text
    rules: Sequence[str] = ()
    yes: bool | None = None
    cards: Sequence[int] | None = None
    effects: Sequence[Effect] | None = None
    seats: Sequence[int] | None = None
    players: Sequence[str] | None = None
    shown: Sequence[Laid] = ()
    player_count: int | None = None

    @property
    def is_settled(self) -> bool:
        """False for a sentence that says "it depends"."""
        return any(each is not None for each in (self.yes, self.cards, self.effects, self.seats))

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {
            "text": self.text.render(lang),
            "rules": list(self.rules),
            "yes": self.yes,
            "cards": None if self.cards is None else list(self.cards),
            "effects": None if self.effects is None else sorted(map(str, self.effects)),
            "seats": None if self.seats is None else list(self.seats),
            "players": None if self.players is None else list(self.players),
        }


@dataclass(frozen=True)
class Verdict:
    """A fact that answers the person's own question, which `understood` restates."""

    understood: Text
    fact: Fact

    def to_json(self, lang: Lang) -> dict[str, object]:
        return {"understood": self.understood.render(lang), **self.fact.to_json(lang)}
