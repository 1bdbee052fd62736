"""What the handlers answer: the HTML of a panel, or JSON that tells the page what to do next."""

import asyncio
from dataclasses import replace
from http import HTTPStatus
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from cartes18.companion.actions import Action, Enter
from cartes18.companion.base_client import BaseClient
from cartes18.companion.failures import report_failure
from cartes18.companion.views import Refusal
from cartes18.errors import Cartes18Error
from cartes18_webapp.screen import current_screen
from cartes18_webapp.state import art_of, client_of, lang_of, phone_of, room_of, state_of
from cartes18_webapp.templating import render


def panel(request: Request, template: str, /, **values: object) -> Response:
    """`templates/panels/TEMPLATE.html`, which also gets the present `view` and the deck's `art`."""
    return HTMLResponse(_panel_html(request, template, **values))


def show(address: str) -> Response:
    return JSONResponse({"show": address})


async def carry_out(
    request: Request, action: Action, page: str, then: str | None = None, close: bool = True
) -> Response:
    """Send an action. Unless it is refused, the page may `close` its panels, and open another."""
    room = room_of(request)
    action = replace(action, sender=page) if isinstance(action, Enter) else action
    if refusal := _sender(request).send(action):
        return refused(
            request, refusal, is_brief=isinstance(action, Enter) and _is_waiting(request)
        )
    if room.changes.is_watched:
        await asyncio.sleep(0)  # The streams go first: they serve every phone, this one too.
    return JSONResponse({"screen": current_screen(request), "close": close, "show": then})


def refused(request: Request, refusal: Refusal, is_brief: bool = False) -> Response:
    """In a panel; or in passing, if it only says that the game is elsewhere."""
    if refusal.is_stale or is_brief:
        reply = {"screen": current_screen(request), "toast": " ".join(refusal.reasons)}
        return JSONResponse(reply, HTTPStatus.CONFLICT)
    html = _panel_html(request, "refusal", refusal=refusal)
    return _in_place_of_answer(request, html, HTTPStatus.UNPROCESSABLE_ENTITY)


def turned_away(request: Request, error: Cartes18Error) -> Response:
    """For a phone that can have no companion of its own, as when another window has its files."""
    reasons = state_of(request).table.client(lang_of(request), "").refusal(error)
    html = render("turned-away.html", lang_of(request), refusal=reasons)
    if request.method == "GET":
        return HTMLResponse(html, HTTPStatus.CONFLICT)
    return JSONResponse({"screen": html}, HTTPStatus.CONFLICT)


def failed(request: Request, error: Exception) -> Response:
    """For a bug: log it, and say so."""
    lang = lang_of(request)
    reason = report_failure(error, state_of(request).companion.storage).render(lang)
    html = render("panels/failure.html", lang, reason=reason)
    return _in_place_of_answer(request, html, HTTPStatus.INTERNAL_SERVER_ERROR)


def download(content: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=media_type)


def _sender(request: Request) -> BaseClient:
    """Unlike `client_of`, it knows a phone that has no seat yet, so that it may take one."""
    return room_of(request).client(lang_of(request), phone_of(request))


def _is_waiting(request: Request) -> bool:
    """Whether the page shows a dealt game in which it has nothing to decide."""
    game = client_of(request).view().game
    return bool(game and game.dealt and not game.dealt.question)


def _in_place_of_answer(request: Request, html: str, status: HTTPStatus) -> Response:
    if request.method == "GET":
        return HTMLResponse(html, status)
    return JSONResponse({"panel": html}, status)


def _panel_html(request: Request, template: str, /, **values: object) -> str:
    client = client_of(request)
    art = art_of(request).at_page(request.query_params.get("card-page", ""))
    return render(f"panels/{template}.html", client.lang, view=client.view(), art=art, **values)
