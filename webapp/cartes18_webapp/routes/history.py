"""When the table and the screen disagree: the history, a mend of it, and a correction."""

from dataclasses import replace

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.repairs.correction import Change
from cartes18_webapp.drafts import Draft
from cartes18_webapp.inputs import number_in, one_of
from cartes18_webapp.replies import panel
from cartes18_webapp.state import card_in, table_client_of

_SPAN = 12
_LAST = 10**9


async def history(request: Request) -> Response:
    number = number_in(request.query_params, "number", _LAST)
    return panel(
        request, "history/history", history=table_client_of(request).history(number, _SPAN)
    )


async def mend(request: Request) -> Response:
    client, draft = table_client_of(request), replace(Draft.read(request.query_params), kind="mend")
    mending = client.mending(draft.mend(client.view().revision))
    return panel(request, "history/mend", draft=draft, mending=mending)


async def correction(request: Request) -> Response:
    return _correction_panel(request, "history/correction", _change(request.query_params))


async def place(request: Request) -> Response:
    """Where a `card` should go; or which to add to a `seat`, or else to the discard pile."""
    query = request.query_params
    seat = number_in(query, "seat") if "seat" in query else None
    number = card_in(request, "card") if "card" in query else None
    return _correction_panel(request, "history/place", None, seat=seat, number=number)


def _correction_panel(
    request: Request, template: str, change: Change | None, **values: object
) -> Response:
    """`since` is the revision on which the correction began."""
    query, client = request.query_params, table_client_of(request)
    draft = Draft.read(query)
    corrected = client.correction(query.get("line", ""), change)
    since = number_in(query, "since", client.view().revision)
    values |= {
        "draft": draft,
        "correction": corrected,
        "since": since,
        "hand_limit": client.rules.hand,
    }
    return panel(request, template, **values)


def _change(query: QueryParams) -> Change | None:
    if "what" not in query:
        return None
    return Change(
        one_of(query, "what", ("lay", "discard", "hide", "hand", "turn")),
        number_in(query, "seat"),
        number_in(query, "number"),
        one_of(query, "side", (None, "role", "zone")),
    )


ROUTES = [
    Route("/panels/history", history),
    Route("/panels/mend", mend),
    Route("/panels/correction", correction),
    Route("/panels/place", place),
]
