"""The screen under the panels: the table or, without a game, the welcome."""

import re

from cartes18.companion.client import Client
from cartes18.companion.failures import report_failure
from cartes18_webapp.drafts import Draft
from cartes18_webapp.state import AppState
from cartes18_webapp.templating import render

_BETWEEN_TAGS = re.compile(r"> *\n\s*<")


def current_screen(state: AppState, client: Client) -> str:
    """Rendered once for all the pages that share a client."""
    revision, html = state.screens.get(client, (None, ""))
    if revision != client.companion.revision:
        html = render_screen(state, client)
        state.screens[client] = client.companion.revision, html
    return html


def render_screen(state: AppState, client: Client, task: int = 0) -> str:
    """On one line, as an event must be. `task` is the waiting effect that a phone has turned to."""
    lang, companion = client.lang, client.companion
    try:
        view, art = client.view(), state.art(lang)
        if view.game:
            html = render("table.html", lang, view=view, art=art, draft=Draft(task=task))
        else:
            html = render("welcome.html", lang, view=view, art=art, saved=client.saved.recent())
    except Exception as error:
        reason = report_failure(error, companion.storage).render(lang)
        html = render("failure.html", lang, revision=companion.revision, reason=reason)
    return _BETWEEN_TAGS.sub("><", html.strip()).replace("\r", " ").replace("\n", " ")
