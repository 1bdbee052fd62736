"""The app under `solo/`. It answers the page in the same way as the table's does."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response

from cartes18.companion.solo.companion import Timing
from cartes18.errors import Cartes18Error
from cartes18_webapp.solo import panels, playing, setup
from cartes18_webapp.solo.visit import Visit, turned_away
from cartes18_webapp.solo.visitors import Visitors
from cartes18_webapp.state import AppState


def create_solo_app(table: AppState, timing: Timing | None = None) -> Starlette:
    """It shares the table's storage and decks, and never touches its game."""
    app = Starlette(
        routes=[*playing.ROUTES, *panels.ROUTES, *setup.ROUTES],
        exception_handlers={Cartes18Error: _show_error},
    )
    app.state.page = table
    app.state.visitors = Visitors(table, timing)
    return app


async def _show_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, Cartes18Error)
    try:
        visit = Visit.of(request)
    except Cartes18Error as cause:
        return turned_away(request, cause)
    return visit.refused(visit.client.refusal(error))
