"""Setting up a game, the evening's score, and saved games, which also come and go as files."""

from dataclasses import replace

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.actions import Import, Start
from cartes18.companion.views import SetupView
from cartes18.files.typed.names import read_names
from cartes18.rules.players import check_player_count
from cartes18_webapp.controls import url
from cartes18_webapp.inputs import Post, number_in, within_limit
from cartes18_webapp.replies import carry_out, download, panel, show
from cartes18_webapp.state import client_of, state_of
from cartes18_webapp.uploads import Upload


async def setup(request: Request) -> Response:
    form = client_of(request).setup()
    start = _after_step(_filled_in(form, request.query_params), request.query_params)
    return panel(request, "games/setup", form=form, start=start)


async def start(request: Request) -> Response:
    post, query = await Post.read(request), request.query_params
    action = replace(_filled_in(client_of(request).setup(), query), revision=post.revision)
    then = "correction" if post.under_way else None
    return await carry_out(request, action, post.page, then)


async def add_deck(request: Request) -> Response:
    state = state_of(request)
    deck = await state.run((await Upload.read(request)).deck)
    query = request.query_params
    values = {name: query.getlist(name) for name in query if name not in ("file", "lang")}
    return show(url("setup", **values | {"deck": [state.companion.new_game.add_deck(deck)]}))


async def score(request: Request) -> Response:
    return panel(request, "games/score", game=client_of(request).view().game)


async def statistics(request: Request) -> Response:
    return panel(request, "games/statistics", statistics=client_of(request).statistics())


async def saved(request: Request) -> Response:
    games = [game for it in client_of(request).saved.evenings(50) for game in it.games]
    return panel(request, "games/saved", games=games)


async def record(request: Request) -> Response:
    name, text = client_of(request).saved.record(request.query_params.get("game", ""))
    return download(text.encode(errors="backslashreplace"), name, "application/yaml")


async def add_record(request: Request) -> Response:
    """A file is opened whatever the table has done while someone was looking for it."""
    upload = await Upload.read(request)
    action = Import(state_of(request).companion.revision, upload.name, upload.text())
    return await carry_out(request, action, page="")


def _filled_in(form: SetupView, query: QueryParams) -> Start:
    """The form's fields are in the panel's address, once anyone has touched them."""
    start = form.start
    if "player" not in query:
        return start
    names = [within_limit(name) for name in query.getlist("player")]
    return replace(
        start,
        players=_on_chairs(names, start),
        first=number_in(query, "first") if query.get("first") else None,
        rules={rule.id: query.get(rule.id, start.rules[rule.id]) for rule in form.house_rules},
        deck=query.get("deck", start.deck),
        keep_score="keep-score" in query,
    )


def _after_step(start: Start, query: QueryParams) -> Start:
    """A list pasted from chair `at` on, or the player of chair `up` moved one place earlier."""
    names, first = list(start.players), start.first
    if "paste" in query:
        at, pasted = number_in(query, "at"), read_names(within_limit(query["paste"])).names
        names[at : at + len(pasted)] = pasted
        if any(names[len(start.players) :]):
            check_player_count(len(names))
    elif 0 < (up := number_in(query, "up")) < len(names):
        names[up - 1], names[up] = names[up], names[up - 1]
        first = {up: up - 1, up - 1: up}.get(first, first) if first is not None else None
    return replace(start, players=_on_chairs(names, start), first=first)


def _on_chairs(names: list[str], model: Start) -> tuple[str, ...]:
    chairs = len(model.players)
    return tuple((names + [""] * chairs)[:chairs])


ROUTES = [
    Route("/panels/setup", setup),
    Route("/panels/score", score),
    Route("/panels/statistics", statistics),
    Route("/panels/saved", saved),
    Route("/start", start, methods=["POST"]),
    Route("/setup/deck", add_deck, methods=["POST"]),
    Route("/record", record),
    Route("/record", add_record, methods=["POST"]),
]
