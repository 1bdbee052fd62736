"""What the handlers answer: the HTML of a panel, or JSON that tells the page what to do next."""

import asyncio
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from cartes18.companion.actions import Action
from cartes18.companion.views import Refusal
from cartes18_webapp.state import client_of, state_of
from cartes18_webapp.templating import render

_CONFLICT, _UNPROCESSABLE = 409, 422


def panel(request: Request, template: str, /, **values: object) -> Response:
    """`templates/panels/TEMPLATE.html`, which also gets the present `view` and the deck's `art`."""
    return HTMLResponse(_panel_html(request, template, **values))


def show(address: str) -> Response:
    return JSONResponse({"show": address})


async def carry_out(
    request: Request, action: Action, page: str, then: str | None = None
) -> Response:
    """Send an action. Unless it is refused, the page closes its panels, and may open another."""
    state, client = state_of(request), client_of(request)
    if refusal := client.send(state.echoes.as_chosen(action, page)):
        return refused(request, refusal)
    state.echoes.note(action, page)
    if state.changes.is_watched:
        await asyncio.sleep(0)  # The streams go first: they serve every phone, this one too.
    screen = state.screens[client.lang].now()
    return JSONResponse({"screen": screen.html, "close": True, "show": then})


def refused(request: Request, refusal: Refusal) -> Response:
    if refusal.is_stale:
        screen = state_of(request).screens[client_of(request).lang].now().html
        return JSONResponse({"screen": screen, "toast": " ".join(refusal.reasons)}, _CONFLICT)
    html = _panel_html(request, "refusal", refusal=refusal)
    if request.method == "GET":
        return HTMLResponse(html, _UNPROCESSABLE)
    return JSONResponse({"panel": html}, _UNPROCESSABLE)


def download(content: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=media_type)


def _panel_html(request: Request, template: str, /, **values: object) -> str:
    client = client_of(request)
    art = state_of(request).art(client.lang)
    return render(f"panels/{template}.html", client.lang, view=client.view(), art=art, **values)
