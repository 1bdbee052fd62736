"""The one form that begins a game: with printed cards, dealt to phones, or alone against bots."""

from dataclasses import fields, replace
from itertools import cycle, islice

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.actions import Start
from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.dealing import as_deal, free_names
from cartes18.companion.solo.dealing import BOT_COUNTS
from cartes18.companion.views import SetupView
from cartes18.deck.loading import load_deck
from cartes18.errors import InputError
from cartes18.files.typed.names import read_names
from cartes18.rules.players import check_player_count
from cartes18.storage.names import with_short_name
from cartes18_webapp.controls import url
from cartes18_webapp.inputs import BadRequestError, Post, number_in, one_of, within_limit
from cartes18_webapp.replies import carry_out, panel, show
from cartes18_webapp.state import PAGE_KEYS, client_of, lang_of, state_of
from cartes18_webapp.uploads import read_deck

_MIXED = "mixed"  # In place of a level: each bot has its own.


async def form(request: Request) -> Response:
    client, query = client_of(request), request.query_params
    setup = client.setup()
    start = _after_step(_filled_in(request, setup), query)
    deal = start if isinstance(start, Deal) else None
    return panel(
        request,
        "games/setup",
        name=request.url.path.rpartition("/")[2],
        form=setup,
        start=start,
        deal=deal,
        cards=_cards_of(start),
        notes=_deck_notes(request, start.deck),
        card_choices=_card_choices(request),
        bot_counts=BOT_COUNTS if client.view().solo else range(BOT_COUNTS[-1] + 1),
        bot_names=free_names(setup.bot_names, start.players)[: len(deal.bots)] if deal else [],
        level=_level(setup, query),
    )


async def start(request: Request) -> Response:
    post = await Post.read(request)
    action = replace(_filled_in(request, client_of(request).setup()), revision=post.revision)
    _choose(request, action.deck)
    return await carry_out(request, action, post.page, "correction" if post.under_way else None)


async def add_deck(request: Request) -> Response:
    deck, query = await read_deck(request, must_print=False), request.query_params
    values = {
        name: query.getlist(name) for name in query if name not in ("file", "form", *PAGE_KEYS)
    }
    values["deck"] = [client_of(request).new_game.add_deck(deck)]
    return show(url(one_of(query, "form", ("setup", "deal")), **values))


def _choose(request: Request, id_: str) -> None:
    """The page follows the deck of the game that is begun, unless that is one visitor's own."""
    state, new_game = state_of(request), client_of(request).new_game
    deck = new_game.find(id_)
    is_shared = state.has_one_device or new_game is state.companion.new_game
    if is_shared and deck != (state.companion.new_game.deck or load_deck()):
        state.choose_deck(deck, new_game.has_file(id_))


def _deck_notes(request: Request, id_: str) -> list[str]:
    try:
        notes = client_of(request).new_game.find(id_).notes
    except InputError as error:
        notes = error.problems
    return [with_short_name(note).render(lang_of(request)) for note in notes]


def _card_choices(request: Request) -> tuple[str, ...]:
    """Printed cards, a hand on each phone, or all the hands on one."""
    if client_of(request).view().solo:
        return ("phones",)
    return ("real", "one") if state_of(request).has_one_device else ("real", "phones", "one")


def _cards_of(start: Start) -> str:
    return ("one" if start.one_device else "phones") if isinstance(start, Deal) else "real"


def _filled_in(request: Request, form: SetupView) -> Start:
    """The form's fields are in the panel's address, once anyone has touched them."""
    query, start, choices = request.query_params, form.start, _card_choices(request)
    if "player" in query:
        names = [within_limit(name) for name in query.getlist("player")]
        start = replace(
            start,
            players=_on_chairs(names, start),
            first=number_in(query, "first") if query.get("first") else None,
            keep_score="keep-score" in query,
        )
    rules = {rule.id: query.get(rule.id, start.rules[rule.id]) for rule in form.house_rules}
    deck, ruled_by = query.get("deck", start.deck), query.get("rules-of", start.deck)
    rules = client_of(request).new_game.carried_over(rules, ruled_by, deck)
    start = replace(start, rules=rules, deck=deck)
    usual = _cards_of(start) if _cards_of(start) in choices else choices[-1]
    cards = one_of(query, "cards", (usual, *choices))
    if cards == "real":
        return Start(**{each.name: getattr(start, each.name) for each in fields(Start)})
    return replace(
        as_deal(start),
        bots=_bots(form, query),
        seed=number_in(query, "seed") if query.get("seed") else None,  # For a known deal.
        one_device=cards == "one",
    )


def _bots(form: SetupView, query: QueryParams) -> tuple[str, ...]:
    last, level = as_deal(form.start).bots, _level(form, query)
    if (count := number_in(query, "bots", len(last))) > BOT_COUNTS[-1]:
        raise BadRequestError
    before = islice(cycle(last or [form.levels[0].id]), count)
    bots = (
        query.get(f"level-{n}", was) if level == _MIXED else level for n, was in enumerate(before)
    )
    return tuple(map(within_limit, bots))


def _level(form: SetupView, query: QueryParams) -> str:
    first, *others = dict.fromkeys(as_deal(form.start).bots or [form.levels[0].id])
    return query.get("level", _MIXED if others else first)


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
    Route("/panels/setup", form),
    Route("/panels/deal", form),  # Its name in the address of a game against bots.
    Route("/start", start, methods=["POST"]),
    Route("/setup/deck", add_deck, methods=["POST"]),
]
