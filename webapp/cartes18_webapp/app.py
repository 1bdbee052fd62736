"""The ASGI app. It needs no socket, thread or disk, so it also runs inside a browser."""

from collections.abc import Callable, Mapping
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response

from cartes18.companion.companion import Companion
from cartes18.errors import Cartes18Error
from cartes18.text.language import Lang
from cartes18_webapp.inputs import TooLargeError
from cartes18_webapp.replies import failed, refused, turned_away
from cartes18_webapp.routes import (
    cards,
    dealt,
    history,
    printing,
    reference,
    saved_games,
    setup,
    table,
)
from cartes18_webapp.state import AppState, JobRunner, client_of, run_here
from cartes18_webapp.workshop import playtest
from cartes18_webapp.workshop import routes as workshop


def create_app(
    companion: Companion,
    lang: Lang = "en",
    run_job: JobRunner = run_here,
    extra_panels: tuple[str, ...] = (),
    site_links: Mapping[Lang, str] | None = None,
    on_change: Callable[[], None] | None = None,
) -> Starlette:
    """`lang` is for phones that speak neither of ours. `run_job` runs what takes long.

    Whoever wraps the app serves `static/` and `fonts/` beside it, and the `extra_panels`, which
    get a place in the menu. PDFs carry a QR code of the `site_links`, if there are any.
    With no server there is no stream, and `on_change` tells the one page of each change.
    """
    modules = (
        table,
        cards,
        dealt,
        setup,
        history,
        saved_games,
        reference,
        printing,
        workshop,
        playtest,
    )
    app = Starlette(
        routes=[route for module in modules for route in module.ROUTES],
        exception_handlers={Cartes18Error: _show_error, Exception: _show_failure},
    )
    app.state.page = AppState(companion, lang, run_job, extra_panels, site_links or {}, on_change)
    return app


async def _show_error(request: Request, error: Exception) -> Response:
    assert isinstance(error, Cartes18Error)
    try:
        client = client_of(request)
    except Cartes18Error as cause:
        return turned_away(request, cause)
    response = refused(request, client.refusal(error))
    if isinstance(error, TooLargeError):
        response.status_code = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    return response


async def _show_failure(request: Request, error: Exception) -> Response:
    return failed(request, error)
