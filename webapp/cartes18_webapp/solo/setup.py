"""Setting up a game against bots."""

from dataclasses import replace
from itertools import cycle, islice

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.solo.actions import Deal
from cartes18.companion.solo.dealing import bot_names
from cartes18.companion.solo.views import SoloSetupView
from cartes18_webapp.controls import url
from cartes18_webapp.inputs import BadRequestError, Post, number_in, within_limit
from cartes18_webapp.replies import show
from cartes18_webapp.solo.visit import Visit
from cartes18_webapp.state import state_of
from cartes18_webapp.uploads import Upload

_NOT_FIELDS = ("file", "lang", "phone", "place")
_MIXED = "mixed"  # In place of a level: each bot has its own.


async def form(request: Request) -> Response:
    visit = Visit.of(request)
    setup, query = visit.client.setup(), request.query_params
    deal = _filled_in(setup, query)
    names = bot_names(deal) if _level(setup, query) == _MIXED else []
    return visit.panel("solo/panels/deal", form=setup, deal=deal, mixed_names=names)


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
    level, last = _level(setup, query), islice(cycle(usual.bots), count)
    bots = [
        query.get(f"level-{n}", was) if level == _MIXED else level for n, was in enumerate(last)
    ]
    return replace(
        usual,
        bots=tuple(map(within_limit, bots)),
        name=within_limit(query.get("name", usual.name)),
        rules={rule.id: query.get(rule.id, usual.rules[rule.id]) for rule in setup.house_rules},
        deck=query.get("deck", usual.deck),
        seed=number_in(query, "seed") if query.get("seed") else None,
    )


def _level(setup: SoloSetupView, query: QueryParams) -> str:
    bots = setup.deal.bots
    return query.get("level", _MIXED if len(set(bots)) > 1 else bots[0])


ROUTES = [
    Route("/panels/deal", form),
    Route("/deal", deal, methods=["POST"]),
    Route("/deal/deck", add_deck, methods=["POST"]),
]
