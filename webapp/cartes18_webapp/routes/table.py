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
from cartes18_webapp.screen import current_screen, render_screen
from cartes18_webapp.state import AppState, client_of, state_of
from cartes18_webapp.templating import render

# Drawing so many cards holds nobody up, and is quicker than starting a process.
_QUICK_DECK = 36


async def shell(request: Request) -> Response:
    return HTMLResponse(render("shell.html", client_of(request).lang))


async def screen(request: Request) -> Response:
    """A phone's choice among the waiting effects lasts for one revision."""
    state, client, query = state_of(request), client_of(request), request.query_params
    if number_in(query, "revision") == state.companion.revision:
        return HTMLResponse(render_screen(state, client, number_in(query, "task")))
    return HTMLResponse(current_screen(state, client))


async def events(request: Request) -> Response:
    """Each event holds the screen, so a phone needs no second request to show a move."""
    state, client = state_of(request), client_of(request)

    async def stream() -> AsyncIterator[str]:
        async for has_changed in state.changes.watch():
            if has_changed:
                yield f"event: screen\ndata: {current_screen(state, client)}\n\n"
            else:
                yield "event: heartbeat\ndata:\n\n"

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
    return await carry_out(request, post.chosen, post.page)


async def enter(request: Request) -> Response:
    """A line for the game, or one more step of a draft. A mend is sent as soon as it is whole."""
    post, client, draft = (
        await Post.read(request),
        client_of(request),
        Draft.read(request.query_params),
    )
    if draft.kind == "game":
        return await carry_out(request, Enter(post.revision, post.line or ""), post.page)
    if post.line is not None:
        if refusal := draft.refusal_of(client, post.line):
            return refused(request, refusal)
        draft = draft.after(post.line)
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
