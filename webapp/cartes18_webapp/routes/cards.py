"""Choosing a card, and looking closer at a card, a seat or the discard pile."""

from dataclasses import dataclass
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.dealt_views import DealtView
from cartes18.companion.views import Offer, Task
from cartes18.rules.moves import Move, Side
from cartes18_webapp.drafts import Draft
from cartes18_webapp.inputs import (
    BadRequestError,
    number_in,
    one_of,
    within_limit,
)
from cartes18_webapp.replies import panel
from cartes18_webapp.state import card_in, client_of, draft_of, table_client_of

Verb = Literal["play", "discard", "apply"]


@dataclass(frozen=True)
class CardMoves:
    """What each card would enter for one verb, whether or not the companion offers it."""

    task: Task
    verb: Verb

    @property
    def offers(self) -> dict[tuple[int | None, str | None], Offer]:
        offers = (offer for offer in self.task.offers if offer.verb == self.verb)
        return {(offer.card, offer.side): offer for offer in offers if offer.card is not None}

    def line(self, card: int, side: Side | None = None) -> str:
        if self.verb == "apply" and self.task.effect:
            return self.task.effect.pattern.replace("{}", str(card))
        return str(Move("discard", card) if self.verb == "discard" else Move("play", card, side))


async def picker(request: Request) -> Response:
    draft = draft_of(request)
    verbs: tuple[Verb, ...] = ("play", "discard", "apply")
    verb, table = one_of(request.query_params, "verb", verbs), draft.table(client_of(request))
    moves = CardMoves(draft.task_on(table), verb)
    template = "dealt/picker" if _dealt(request) else "table/picker"
    return panel(request, template, draft=draft, table=table, moves=moves)


async def laid_card(request: Request) -> Response:
    """A card on the table, with what can be done with it, or why nothing can."""
    client, draft = client_of(request), draft_of(request)
    number = card_in(request, "number")
    table = draft.table(client)
    task = draft.task_on(table)
    moves = CardMoves(task, "apply" if task.effect and task.effect.takes == "card" else "discard")
    offer = moves.offers.get((number, None))
    owner = next((s for s in table.board.seats if number in (c.number for c in s.district)), None)
    laid = next((each for each in owner.district if each.number == number), None) if owner else None
    # In a dealt game, a tap on a rival's card is only to read it, outside one's own effect.
    dealt = _dealt(request)
    is_attempt = not dealt or (dealt.question == "move" and moves.verb == "apply")
    # At a real table, its owner may discard it next, after draws that nobody entered.
    discarder = None if offer or dealt or table.board.winner is not None else owner
    is_refused = is_attempt and not offer and (task.effect or not discarder)
    why_not = draft.refusal_of(client, moves.line(number)) if is_refused else None
    values = {"number": number, "laid": laid, "offer": offer, "discarder": discarder}
    return panel(request, "table/laid", draft=draft, why_not=why_not, **values)


async def seat(request: Request) -> Response:
    draft, index = draft_of(request), number_in(request.query_params, "index")
    seats = [each for each in draft.table(client_of(request)).board.seats if each.index == index]
    if not seats:
        raise BadRequestError
    return panel(request, "table/seat", draft=draft, seat=seats[0])


async def discard_pile(request: Request) -> Response:
    draft = draft_of(request)
    return panel(request, "table/discard", draft=draft, board=draft.table(client_of(request)).board)


async def accidents(request: Request) -> Response:
    return panel(request, "table/accidents", table=Draft().table(table_client_of(request)))


async def typed(request: Request) -> Response:
    text = within_limit(request.query_params.get("line", ""))
    return panel(
        request, "table/typed", text=text, offers=table_client_of(request).completions(text)
    )


def _dealt(request: Request) -> DealtView | None:
    game = client_of(request).view().game
    return game.dealt if game else None


ROUTES = [
    Route("/panels/picker", picker),
    Route("/panels/laid", laid_card),
    Route("/panels/seat", seat),
    Route("/panels/discard", discard_pile),
    Route("/panels/accidents", accidents),
    Route("/panels/typed", typed),
]
