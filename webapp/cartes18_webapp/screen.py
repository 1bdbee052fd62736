"""The screen under the panels: a game or, without one, the welcome or the list of lessons."""

import re

from starlette.requests import Request

from cartes18.companion.client import Client
from cartes18.companion.failures import report_failure
from cartes18.companion.solo.client import SoloClient
from cartes18_webapp.hints import game_draft
from cartes18_webapp.state import art_of, client_of, room_of, state_of
from cartes18_webapp.templating import render

_BETWEEN_TAGS = re.compile(r"> *\n\s*<")


def current_screen(request: Request) -> str:
    """Rendered once for all the pages that share a client. Whoever must think next, starts to."""
    room, client = room_of(request), client_of(request)
    room.set_to_work()
    revision, html = room.screens.get(client, (None, ""))
    if revision != room.companion.revision:
        html = render_screen(request)
        room.screens[client] = room.companion.revision, html
    return html


def render_screen(request: Request, task: int | None = None) -> str:
    """On one line, as an event must be. `task` is the waiting effect that a phone has turned to."""
    client = client_of(request)
    try:
        html = _render(request, task)
    except Exception as error:
        companion, is_solo = client.companion, isinstance(client, SoloClient)
        reason = report_failure(error, companion.storage).render(client.lang)
        values = {"revision": companion.revision, "reason": reason, "is_solo": is_solo}
        html = render("failure.html", client.lang, **values)
    return _BETWEEN_TAGS.sub("><", html.strip()).replace("\r", " ").replace("\n", " ")


def _render(request: Request, task: int | None) -> str:
    client, art = client_of(request), art_of(request)
    lang, view = client.lang, client.view()
    if view.game:
        draft, can_invite = game_draft(view.game, task), "invite" in state_of(request).extra_panels
        return render("table.html", lang, view=view, art=art, draft=draft, can_invite=can_invite)
    if isinstance(client, SoloClient):
        return render("lessons.html", lang, view=view, art=art, course=client.course())
    assert isinstance(client, Client)
    return render("welcome.html", lang, view=view, art=art, saved=client.saved.recent())
