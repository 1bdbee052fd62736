"""The panels of a dealt game: a card of the hand, all the moves, the review and the seats."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.views import GameView
from cartes18_webapp.inputs import BadRequestError, number_in
from cartes18_webapp.replies import panel
from cartes18_webapp.routes.reference import card
from cartes18_webapp.state import card_in, client_of, draft_of


async def hand_card(request: Request) -> Response:
    """A card of the hand, with what each of its ends would set off."""
    number, game = card_in(request, "number"), _dealt_game(request)
    assert game.dealt
    held = next((each for each in game.dealt.hand if each.number == number), None)
    if held is None:  # It has been taken meanwhile.
        return await card(request)
    return panel(request, "dealt/hand", game=game, held=held, draft=draft_of(request))


async def log(request: Request) -> Response:
    game = _dealt_game(request)
    return panel(request, "dealt/log", game=game, entries=client_of(request).dealt_log())


async def review(request: Request) -> Response:
    game, at = _dealt_game(request), number_in(request.query_params, "moment")
    return panel(request, "dealt/review", game=game, review=client_of(request).review(), at=at)


async def reviewers(request: Request) -> Response:
    """Whose game to review, on a device with several seats."""
    return panel(request, "dealt/reviewers", game=_dealt_game(request))


async def seats(request: Request) -> Response:
    return panel(request, "dealt/seats", game=_dealt_game(request))


def _dealt_game(request: Request) -> GameView:
    game = client_of(request).view().game
    if not (game and game.dealt):
        raise BadRequestError
    return game


ROUTES = [
    Route("/panels/hand", hand_card),
    Route("/panels/log", log),
    Route("/panels/review", review),
    Route("/panels/reviewers", reviewers),
    Route("/panels/seats", seats),
]
