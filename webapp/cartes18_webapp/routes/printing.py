"""Printing without flags: the questions, a preview of the first sheet, and the PDF."""

from functools import partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from cartes18.companion.new_game import deck_label
from cartes18.rules.house import house_rules
from cartes18.storage.names import with_short_name
from cartes18_generator.sheets.paper import PAPERS
from cartes18_generator.sheets.plan import plan_sheet
from cartes18_webapp.art import draw_sprite
from cartes18_webapp.controls import url
from cartes18_webapp.print_order import QUESTIONS, PrintOrder, make_pdf, read_answers
from cartes18_webapp.replies import download, panel, show
from cartes18_webapp.state import client_of, state_of
from cartes18_webapp.uploads import read_deck


async def form(request: Request) -> Response:
    order = _order(request)
    return panel(
        request,
        "reference/print",
        order=order,
        plan=None if order.layout == "single" else plan_sheet(order.options),
        questions=QUESTIONS,
        papers=PAPERS,
        deck_id=request.query_params.get("deck", ""),
        deck_label=deck_label(order.deck),
        notes=[with_short_name(note).render(client_of(request).lang) for note in order.deck.notes],
    )


async def sprite(request: Request) -> Response:
    job = partial(draw_sprite, _order(request).style, "print-")
    return HTMLResponse(await state_of(request).run(job))


async def pdf(request: Request) -> Response:
    order = _order(request)
    content = await state_of(request).run(partial(make_pdf, order))
    return download(content, f"18-cartes-{order.lang}.pdf", "application/pdf")


async def add_deck(request: Request) -> Response:
    deck, client = await read_deck(request), client_of(request)
    answers = read_answers(request.query_params, client.lang)
    return show(url("print", **answers, deck=client.new_game.add_deck(deck)))


def _order(request: Request) -> PrintOrder:
    """Of the page's own deck, unless the address names another."""
    state, client = state_of(request), client_of(request)
    deck, rules = client.deck, client.rules
    if deck_id := request.query_params.get("deck"):
        deck = client.new_game.find(deck_id)
        rules = house_rules(deck, client.new_game.rules)
    answers = read_answers(request.query_params, client.lang)
    return PrintOrder(deck, rules, answers, state.site_links)


ROUTES = [
    Route("/panels/print", form),
    Route("/print/sprite", sprite),
    Route("/print/pdf", pdf),
    Route("/print/deck", add_deck, methods=["POST"]),
]
