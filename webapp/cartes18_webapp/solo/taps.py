"""What the controls of a solo table do, and which of them a hint points at."""

from dataclasses import dataclass

from cartes18.companion.solo.views import HandCard, SoloGameView
from cartes18.companion.views import Offer
from cartes18_webapp.controls import Attributes
from cartes18_webapp.drafts import Draft

_ADVISED = {"data-advised": ""}
# The verbs for which a panel is the way to the advised move, by the panel's name.
_LEADS_TO = {"hand": ("play",), "laid": ("discard",), "picker": ("discard", "apply")}


@dataclass(frozen=True)
class Taps(Draft):
    """Stands for the game itself in the table's macros."""

    advised: Offer | None = None

    @classmethod
    def of(cls, game: SoloGameView, task: int | None = None) -> "Taps":
        """Unless the player has turned to a `task`, it is on the one that the hint is about."""
        for index, each in enumerate(game.table.tasks):
            for offer in each.offers:
                if game.hint and offer.line == game.hint.line:
                    return cls(task=index if task is None else task, advised=offer)
        return cls(task=task or 0)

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

    def choice_of(self, game: SoloGameView, card: HandCard) -> Offer | None:
        """The offer to part with a card of the hand, when a secret choice is being asked for."""
        offers = self.task_on(game.table).offers
        return next((o for o in offers if (o.verb, o.card) == ("choose", card.number)), None)
