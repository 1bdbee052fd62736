"""The shell, the screen, and the taps that change it."""

from collections.abc import AsyncIterator
from functools import partial

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from cartes18.companion.actions import Enter, Mend
from cartes18.companion.dealt.actions import AskReview, SetPace
from cartes18.companion.dealt.master import pace_choices
from cartes18.companion.views import Refusal
from cartes18_generator.cards.style import Style
from cartes18_webapp.art import draw_sprite
from cartes18_webapp.drafts import Draft
from cartes18_webapp.inputs import BadRequestError, Post, number_in
from cartes18_webapp.replies import carry_out, panel, refused, show
from cartes18_webapp.screen import current_screen, render_screen
from cartes18_webapp.state import art_of, client_of, lang_of, room_of, state_of, table_client_of
from cartes18_webapp.templating import render
from cartes18_webapp.visitors import go_to

# Drawing so many cards holds nobody up, and is quicker than starting a process.
_QUICK_DECK = 36


async def shell(request: Request) -> Response:
    return HTMLResponse(render("shell.html", lang_of(request)))


async def screen(request: Request) -> Response:
    """A phone's choice among the waiting effects lasts for one revision."""
    query = request.query_params
    if number_in(query, "revision") == room_of(request).companion.revision:
        return HTMLResponse(render_screen(request, number_in(query, "task")))
    return HTMLResponse(current_screen(request))


async def events(request: Request) -> Response:
    """Each event holds the screen, so a phone needs no second request to show a move."""
    changes = room_of(request).changes

    async def stream() -> AsyncIterator[str]:
        async for has_changed in changes.watch():
            if has_changed:
                yield f"event: screen\ndata: {current_screen(request)}\n\n"
            else:
                yield "event: heartbeat\ndata:\n\n"

    return StreamingResponse(stream(), media_type="text/event-stream")


async def sprite(request: Request) -> Response:
    art = art_of(request)
    if art.sprite is None:
        job = partial(draw_sprite, Style(art.deck, art.lang, art.rules))
        art.sprite = job() if len(art.cards) <= _QUICK_DECK else await state_of(request).run(job)
    return HTMLResponse(render("sprite.html", art.lang, art=art))


async def go(request: Request) -> Response:
    """Open the game or the lesson that the address of a page that plays alone names."""
    if (place := request.query_params.get("solo")) is None:
        raise BadRequestError
    go_to(client_of(request), place)
    return JSONResponse({"screen": current_screen(request)})


async def act(request: Request) -> Response:
    post = await Post.read(request)
    if isinstance(action := post.chosen, Mend):
        return await _go_on_with(request, action, post.page)
    then = "review" if isinstance(action, AskReview) else None
    stays = isinstance(action, SetPace | AskReview)
    return await carry_out(request, action, post.page, then, close=not stays)


async def enter(request: Request) -> Response:
    """A line for the game, or one more step of a mend."""
    post, draft = await Post.read(request), Draft.read(request.query_params)
    line = post.line or ""
    if draft.who is not None:
        line = table_client_of(request).line_of(draft.who, line)
    if draft.kind == "game":
        return await carry_out(request, Enter(post.revision, line), post.page)
    return await _go_on_with(request, draft.mend(post.revision).then(line), post.page)


async def _go_on_with(request: Request, mend: Mend, page: str) -> Response:
    """A mend is sent as soon as it is done. Until then, its panel asks for what it lacks."""
    view = table_client_of(request).mending(mend)
    if isinstance(view, Refusal):
        return refused(request, view)
    if view.is_done:
        return await carry_out(request, mend, page)
    return show(Draft.of(mend).url("mend"))


async def menu(request: Request) -> Response:
    paces = {"pace": room_of(request).companion.pace, "paces": pace_choices(lang_of(request))}
    state = state_of(request)
    return panel(
        request, "menu", extra_panels=state.extra_panels, is_site=state.has_one_device, **paces
    )


ROUTES = [
    Route("/", shell),
    Route("/screen", screen),
    Route("/events", events),
    Route("/sprite", sprite),
    Route("/go", go, methods=["POST"]),
    Route("/act", act, methods=["POST"]),
    Route("/enter", enter, methods=["POST"]),
    Route("/panels/menu", menu),
]
