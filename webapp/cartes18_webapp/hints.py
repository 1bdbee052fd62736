"""Ringing the controls that lead to the move of a hint."""

from dataclasses import dataclass

from cartes18.companion.views import GameView, Offer
from cartes18_webapp.controls import Attributes
from cartes18_webapp.drafts import Draft

_ADVISED = {"data-advised": ""}
# The verbs for which a panel is the way to the advised move, by the panel's name.
_LEADS_TO = {"hand": ("play",), "laid": ("discard",), "picker": ("discard", "apply")}


@dataclass(frozen=True)
class AdvisedDraft(Draft):
    """The game's own draft, while a hint points at the `advised` offer."""

    advised: Offer | None = None

    def enters(self, line: str) -> Attributes:
        is_advised = self.advised is not None and line == self.advised.line
        return super().enters(line) | (_ADVISED if is_advised else {})

    def opens(self, panel: str, **values: object) -> Attributes:
        offer = self.advised
        is_advised = (
            offer is not None
            and offer.verb in _LEADS_TO.get(panel, ())
            and values.get("verb", offer.verb) == offer.verb
            and values.get("number", offer.card) == offer.card
        )
        return super().opens(panel, **values) | (_ADVISED if is_advised else {})


def game_draft(game: GameView, task: int | None = None) -> Draft:
    """Unless the player has turned to a `task`, it is on the one that a hint is about."""
    hint = game.dealt.hint if game.dealt else None
    for index, each in enumerate(game.table.tasks):
        for offer in each.offers:
            if hint and offer.line == hint.line:
                return AdvisedDraft(task=index if task is None else task, advised=offer)
    return Draft(task=task or 0)
