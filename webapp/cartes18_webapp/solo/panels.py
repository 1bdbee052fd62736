"""The panels over a solo table. Those that the real table has too come from its templates."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18_webapp.inputs import BadRequestError, number_in, one_of
from cartes18_webapp.routes.cards import CardMoves, Verb
from cartes18_webapp.routes.reference import case_values, referee_values, topic_asked
from cartes18_webapp.solo.taps import Taps
from cartes18_webapp.solo.visit import Visit


async def menu(request: Request) -> Response:
    return Visit.of(request).panel("solo/panels/menu")


async def log(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("solo/panels/log", game=visit.game)


async def hand_card(request: Request) -> Response:
    """A card of the hand, with what each of its ends would set off."""
    visit = Visit.of(request)
    number = _card(visit)
    held = next((card for card in visit.game.hand if card.number == number), None)
    if held is None:  # A bot has taken it meanwhile.
        return visit.panel("panels/reference/card", number=number, side=None, rules=[])
    return visit.panel("solo/panels/hand", game=visit.game, held=held, taps=_taps(visit))


async def laid_card(request: Request) -> Response:
    """A card on the table, with what can be done with it, or why nothing can."""
    visit = Visit.of(request)
    game, taps, number = visit.game, _taps(visit), _card(visit)
    task = taps.task_on(game.table)
    moves = CardMoves(task, "apply" if task.effect and task.effect.takes == "card" else "discard")
    offer = moves.offers.get((number, None))
    # Outside an effect, a tap on a rival's card is only to read it.
    is_refused = game.question == "move" and moves.verb == "apply" and not offer
    why_not = visit.client.trial([moves.line(number)]).refusal if is_refused else None
    lying = {card.number: card for seat in game.table.board.seats for card in seat.district}
    values = {"number": number, "laid": lying.get(number), "offer": offer, "why_not": why_not}
    return visit.panel("solo/panels/laid", taps=taps, **values)


async def picker(request: Request) -> Response:
    visit = Visit.of(request)
    verbs: tuple[Verb, ...] = ("discard", "apply")
    table, taps = visit.game.table, _taps(visit)
    moves = CardMoves(taps.task_on(table), one_of(request.query_params, "verb", verbs))
    return visit.panel("solo/panels/picker", taps=taps, table=table, moves=moves)


async def seat(request: Request) -> Response:
    visit, index = Visit.of(request), number_in(request.query_params, "index")
    game = visit.game
    if index >= len(seats := game.table.board.seats):
        raise BadRequestError
    return visit.panel("solo/panels/seat", game=game, seat=seats[index], taps=_taps(visit))


async def discard_pile(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("panels/table/discard", draft=_taps(visit), board=visit.game.table.board)


async def review(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("solo/panels/review", at=number_in(request.query_params, "moment"))


async def card(request: Request) -> Response:
    visit, side = Visit.of(request), one_of(request.query_params, "side", (None, "role", "zone"))
    rules = visit.client.rules_of_card(_card(visit))
    return visit.panel("panels/reference/card", number=_card(visit), side=side, rules=rules)


async def referee(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("panels/reference/referee", **referee_values(request, visit.client))


async def case(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("panels/reference/case", **case_values(request, visit.client))


async def rulings(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("panels/reference/rulings", topic=topic_asked(request, visit.client))


async def rules(request: Request) -> Response:
    visit = Visit.of(request)
    return visit.panel("panels/reference/rules", topics=visit.client.rulebook())


async def cards(request: Request) -> Response:
    return Visit.of(request).panel("panels/reference/cards")


def _taps(visit: Visit) -> Taps:
    return Taps.of(visit.game, number_in(visit.request.query_params, "task"))


def _card(visit: Visit) -> int:
    number = number_in(visit.request.query_params, "number")
    if number not in visit.client.deck.by_number:
        raise BadRequestError
    return number


ROUTES = [
    Route("/panels/menu", menu),
    Route("/panels/log", log),
    Route("/panels/hand", hand_card),
    Route("/panels/laid", laid_card),
    Route("/panels/picker", picker),
    Route("/panels/seat", seat),
    Route("/panels/discard", discard_pile),
    Route("/panels/review", review),
    Route("/panels/card", card),
    Route("/panels/referee", referee),
    Route("/panels/case", case),
    Route("/panels/rulings", rulings),
    Route("/panels/rules", rules),
    Route("/panels/cards", cards),
]
