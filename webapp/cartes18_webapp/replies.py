"""What the handlers answer: the HTML of a panel, or JSON that tells the page what to do next."""

import asyncio
from http import HTTPStatus
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from cartes18.companion.actions import Action
from cartes18.companion.failures import report_failure
from cartes18.companion.views import Refusal
from cartes18_webapp.screen import current_screen
from cartes18_webapp.state import client_of, state_of
from cartes18_webapp.templating import render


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
    return JSONResponse({"screen": current_screen(state, client), "close": True, "show": then})


def refused(request: Request, refusal: Refusal) -> Response:
    if refusal.is_stale:
        screen = current_screen(state_of(request), client_of(request))
        return JSONResponse(
            {"screen": screen, "toast": " ".join(refusal.reasons)}, HTTPStatus.CONFLICT
        )
    html = _panel_html(request, "refusal", refusal=refusal)
    return _in_place_of_answer(request, html, HTTPStatus.UNPROCESSABLE_ENTITY)


def failed(request: Request, error: Exception) -> Response:
    """For a bug: log it, and say so."""
    lang = client_of(request).lang
    reason = report_failure(error, state_of(request).companion.storage).render(lang)
    html = render("panels/failure.html", lang, reason=reason)
    return _in_place_of_answer(request, html, HTTPStatus.INTERNAL_SERVER_ERROR)


def download(content: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=media_type)


def _in_place_of_answer(request: Request, html: str, status: HTTPStatus) -> Response:
    if request.method == "GET":
        return HTMLResponse(html, status)
    return JSONResponse({"panel": html}, status)


def _panel_html(request: Request, template: str, /, **values: object) -> str:
    client = client_of(request)
    art = state_of(request).art(client.lang).at_page(request.query_params.get("card-page", ""))
    return render(f"panels/{template}.html", client.lang, view=client.view(), art=art, **values)
