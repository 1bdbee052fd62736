"""The shell, the table that all phones share, and the taps that change it."""

from collections.abc import AsyncIterator
from functools import partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from cartes18.companion.actions import Enter
from cartes18_generator.cards.style import Style
from cartes18_webapp.art import DeckArt, draw_sprite
from cartes18_webapp.drafts import Draft
from cartes18_webapp.inputs import Post, number_in
from cartes18_webapp.replies import carry_out, panel, refused, show
from cartes18_webapp.state import AppState, client_of, state_of
from cartes18_webapp.templating import render

# Drawing so many cards holds nobody up, and is quicker than starting a process.
_QUICK_DECK = 36


async def shell(request: Request) -> Response:
    return HTMLResponse(render("shell.html", client_of(request).lang))


async def screen(request: Request) -> Response:
    """A phone's choice among the waiting effects lasts for one revision."""
    state, lang, query = state_of(request), client_of(request).lang, request.query_params
    if number_in(query, "revision") == state.companion.revision:
        return HTMLResponse(state.screens[lang].turned_to(number_in(query, "task")).html)
    return HTMLResponse(state.screens[lang].now().html)


async def events(request: Request) -> Response:
    """Each event holds the screen, so a phone needs no second request to show a move.

    A page that an earlier release left open does not ask for `patches`, and gets whole screens.
    """
    state, lang = state_of(request), client_of(request).lang
    takes_patches = "patches" in request.query_params

    async def stream() -> AsyncIterator[str]:
        sent = None
        async for has_changed in state.changes.watch():
            if not has_changed:
                yield "event: heartbeat\ndata:\n\n"
                continue
            screen = state.screens[lang].now()
            yield f"event: screen\ndata: {screen.since(sent)}\n\n"
            sent = screen.revision if takes_patches else None
            state.foresight.start(lang)

    return StreamingResponse(stream(), media_type="text/event-stream")


async def sprite(request: Request) -> Response:
    state = state_of(request)
    return await drawn_cards(state, state.art(client_of(request).lang))


async def drawn_cards(state: AppState, art: DeckArt) -> Response:
    if art.sprite is None:
        job = partial(draw_sprite, Style(art.deck, art.lang, art.rules))
        art.sprite = job() if len(art.cards) <= _QUICK_DECK else await state.run(job)
    return HTMLResponse(render("sprite.html", art.lang, art=art))


async def act(request: Request) -> Response:
    post = await Post.read(request)
    return await carry_out(request, post.action(), post.page)


async def enter(request: Request) -> Response:
    """A line for the game, or one more step of a draft. A mend is sent as soon as it is whole."""
    post, client, draft = (
        await Post.read(request),
        client_of(request),
        Draft.read(request.query_params),
    )
    if draft.kind == "game":
        return await carry_out(request, Enter(post.revision, post.text("line")), post.page)
    if "line" in post.values:
        if refusal := draft.refusal_of(client, post.text("line")):
            return refused(request, refusal)
        draft = draft.after(post.text("line"))
    if draft.kind == "mend" and client.mending(mend := draft.mend(post.revision)).is_done:
        return await carry_out(request, mend, post.page)
    return show(draft.url(draft.kind))


async def menu(request: Request) -> Response:
    return panel(request, "menu", extra_panels=state_of(request).extra_panels)


ROUTES = [
    Route("/", shell),
    Route("/screen", screen),
    Route("/events", events),
    Route("/sprite", sprite),
    Route("/act", act, methods=["POST"]),
    Route("/enter", enter, methods=["POST"]),
    Route("/panels/menu", menu),
]
