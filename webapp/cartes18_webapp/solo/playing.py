"""The solo screen, and the taps that change it."""

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from cartes18.companion.actions import Enter
from cartes18.companion.solo import actions
from cartes18_webapp.inputs import Post, number_in
from cartes18_webapp.routes.table import drawn_cards
from cartes18_webapp.solo.visit import Visit
from cartes18_webapp.state import state_of

# Well within the time that the page gives a request.
_LONGEST_WAIT_SECONDS = 6


async def screen(request: Request) -> Response:
    """A choice among the waiting effects lasts for one revision."""
    visit, query = Visit.of(request), request.query_params
    is_current = number_in(query, "revision") == visit.client.view().revision
    return HTMLResponse(visit.screen(number_in(query, "task") if is_current else None))


async def next_screen(request: Request) -> Response:
    """Answers once a bot has moved, or the coach has finished."""
    visit, revision = Visit.of(request), number_in(request.query_params, "revision")
    await visit.visitor.wait_for_change(revision, _LONGEST_WAIT_SECONDS)
    return HTMLResponse(visit.screen())


async def go(request: Request) -> Response:
    """Open the place that the page's address names."""
    visit, post = Visit.of(request), await Post.read(request)
    visit.visitor.go_to(post.place, visit.client.lang)
    return JSONResponse({"screen": visit.screen()})


async def sprite(request: Request) -> Response:
    return await drawn_cards(state_of(request), Visit.of(request).art)


async def act(request: Request) -> Response:
    post = await Post.read(request)
    action = post.chosen
    then = "review" if isinstance(action, actions.AskReview) else None
    stays = isinstance(action, actions.SetPace | actions.AskReview)
    return Visit.of(request).carry_out(action, close=not stays, then=then)


async def enter(request: Request) -> Response:
    post = await Post.read(request)
    return Visit.of(request).carry_out(Enter(post.revision, post.line or ""))


ROUTES = [
    Route("/screen", screen),
    Route("/next", next_screen),
    Route("/sprite", sprite),
    Route("/go", go, methods=["POST"]),
    Route("/act", act, methods=["POST"]),
    Route("/enter", enter, methods=["POST"]),
]
