"""When the table and the screen disagree: the history, a mend, a correction, the seats."""

from dataclasses import replace

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.actions import Reseat
from cartes18.companion.repairs.correction import Change
from cartes18.companion.views import Refusal
from cartes18_webapp.drafts import Draft
from cartes18_webapp.inputs import Post, number_in, one_of, within_limit
from cartes18_webapp.replies import carry_out, panel, refused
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
    if isinstance(mending, Refusal):
        return refused(request, mending)
    template = "table/which" if mending.card_choice else "history/mend"
    return panel(request, template, draft=draft, mending=mending)


async def correction(request: Request) -> Response:
    return _correction_panel(request, "history/correction", _change(request.query_params))


async def place(request: Request) -> Response:
    """Where a `card` should go; or which to add to a `seat`, or else to the discard pile."""
    query = request.query_params
    seat = number_in(query, "seat") if "seat" in query else None
    number = card_in(request, "card") if "card" in query else None
    return _correction_panel(request, "history/place", None, seat=seat, number=number)


async def seats(request: Request) -> Response:
    """With `up`, the player of that chair has just been moved one place earlier."""
    form, up = _seats(request), number_in(request.query_params, "up")
    if 0 < up < len(form.players):
        names, swapped = list(form.players), {up: up - 1, up - 1: up}
        names[up - 1], names[up] = names[up], names[up - 1]
        form = replace(form, players=tuple(names), first=swapped.get(form.first or 0, form.first))
    return panel(request, "history/seats", form=form)


async def reseat(request: Request) -> Response:
    post = await Post.read(request)
    return await carry_out(request, replace(_seats(request), revision=post.revision), post.page)


def _seats(request: Request) -> Reseat:
    """The form's fields are in the panel's address, once anyone has touched them."""
    query, form = request.query_params, table_client_of(request).seats()
    if "player" not in query:
        return form
    names = tuple(map(within_limit, query.getlist("player")[: len(form.players)]))
    follow = query.get("moves") == "follow"
    return replace(form, players=names, first=number_in(query, "first"), cards_follow=follow)


def _correction_panel(
    request: Request, template: str, change: Change | None, **values: object
) -> Response:
    """`since` is the revision on which the correction began."""
    query, client = request.query_params, table_client_of(request)
    draft = Draft.read(query)
    corrected = client.correction(query.get("line", ""), change)
    since = number_in(query, "since", client.view().revision)
    values |= {"draft": draft, "correction": corrected, "since": since}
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
    Route("/panels/names", seats),
    Route("/reseat", reseat, methods=["POST"]),
]
