"""Setting up a game against bots."""

from dataclasses import replace

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.solo.actions import Deal
from cartes18.companion.solo.views import SoloSetupView
from webapp.controls import url
from webapp.inputs import BadRequestError, Post, number_in, within_limit
from webapp.replies import show
from webapp.solo.visit import Visit
from webapp.state import state_of
from webapp.uploads import Upload

_NOT_FIELDS = ("file", "lang", "phone", "place")


async def form(request: Request) -> Response:
    visit = Visit.of(request)
    setup = visit.client.setup()
    return visit.panel("solo/panels/deal", form=setup, deal=_filled_in(setup, request.query_params))


async def deal(request: Request) -> Response:
    post, visit = await Post.read(request), Visit.of(request)
    action = _filled_in(visit.client.setup(), request.query_params)
    return visit.carry_out(replace(action, revision=post.revision))


async def add_deck(request: Request) -> Response:
    deck = await state_of(request).run((await Upload.read(request)).deck)
    deck_id = Visit.of(request).visitor.companion.dealing.new_game.add_deck(deck)
    fields = {name: text for name, text in request.query_params.items() if name not in _NOT_FIELDS}
    return show(url("deal", **fields | {"deck": deck_id}))


def _filled_in(setup: SoloSetupView, query: QueryParams) -> Deal:
    """The form's fields are in the panel's address. A `seed` there gives a known deal."""
    usual = setup.deal
    count = number_in(query, "bots", len(usual.bots))
    if count not in setup.bot_counts:
        raise BadRequestError
    return replace(
        usual,
        bots=(within_limit(query.get("level", usual.bots[0])),) * count,
        name=within_limit(query.get("name", usual.name)),
        rules={rule.id: query.get(rule.id, usual.rules[rule.id]) for rule in setup.house_rules},
        deck=query.get("deck", usual.deck),
        seed=number_in(query, "seed") if query.get("seed") else None,
    )


ROUTES = [
    Route("/panels/deal", form),
    Route("/deal", deal, methods=["POST"]),
    Route("/deal/deck", add_deck, methods=["POST"]),
]
