"""Printing without flags: the questions, a preview of the first sheet, and the PDF."""

from functools import partial
from hashlib import blake2s

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.sheets.paper import PAPERS
from cartes18_generator.sheets.plan import plan_sheet
from cartes18_generator.svg import sprite_svg
from cartes18_webapp.art import draw_sprite
from cartes18_webapp.controls import url
from cartes18_webapp.inputs import say
from cartes18_webapp.print_order import QUESTIONS, PrintOrder, make_pdf, read_answers
from cartes18_webapp.replies import download, panel, show
from cartes18_webapp.state import client_of, state_of
from cartes18_webapp.uploads import Upload

_DECKS_KEPT = 8


async def form(request: Request) -> Response:
    decks, deck_id = state_of(request).uploaded_decks, request.query_params.get("deck", "")
    order = _order(request)
    return panel(
        request,
        "reference/print",
        order=order,
        plan=None if order.layout == "single" else plan_sheet(order.options),
        questions=QUESTIONS,
        papers=PAPERS,
        deck_id=deck_id,
        deck_file=decks[deck_id][0] if deck_id else "",
    )


async def sprite(request: Request) -> Response:
    job = partial(draw_sprite, _order(request).style, "print-")
    return HTMLResponse(await state_of(request).run(job))


async def pdf(request: Request) -> Response:
    order = _order(request)
    content = await state_of(request).run(partial(make_pdf, order))
    return download(content, f"18-cartes-{order.lang}.pdf", "application/pdf")


async def add_deck(request: Request) -> Response:
    state, upload = state_of(request), await Upload.read(request)
    deck = await state.run(partial(_printable_deck, upload, client_of(request).lang))
    deck_id, decks = blake2s(upload.content, digest_size=6).hexdigest(), state.uploaded_decks
    decks.pop(deck_id, None)
    decks[deck_id] = upload.name, deck
    if len(decks) > _DECKS_KEPT:
        del decks[next(iter(decks))]
    answers = read_answers(request.query_params, client_of(request).lang)
    return show(url("print", **answers, deck=deck_id))


def _printable_deck(upload: Upload, lang: Lang) -> Deck:
    deck = upload.deck()
    sprite_svg(Style(deck, lang))  # Raises on a text that cannot be printed.
    return deck


def _order(request: Request) -> PrintOrder:
    state, client = state_of(request), client_of(request)
    deck = client.deck
    if deck_id := request.query_params.get("deck"):
        if deck_id not in state.uploaded_decks:
            raise InputError(say("deck-gone"))
        deck = state.uploaded_decks[deck_id][1]
    answers = read_answers(request.query_params, client.lang)
    return PrintOrder(deck, client.rules, answers, state.site_links)


ROUTES = [
    Route("/panels/print", form),
    Route("/print/sprite", sprite),
    Route("/print/pdf", pdf),
    Route("/print/deck", add_deck, methods=["POST"]),
]
