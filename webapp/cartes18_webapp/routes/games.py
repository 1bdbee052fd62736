"""The evening's score, and saved games, which also come and go as files."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cartes18.companion.actions import Import
from cartes18_webapp.replies import carry_out, download, panel
from cartes18_webapp.state import lang_of, state_of, table_client_of
from cartes18_webapp.uploads import Upload


async def score(request: Request) -> Response:
    return panel(request, "games/score", game=table_client_of(request).view().game)


async def statistics(request: Request) -> Response:
    return panel(request, "games/statistics", statistics=table_client_of(request).statistics())


async def saved(request: Request) -> Response:
    games = [game for it in table_client_of(request).saved.evenings(50) for game in it.games]
    return panel(request, "games/saved", games=games)


async def record(request: Request) -> Response:
    name, text = table_client_of(request).saved.record(request.query_params.get("game", ""))
    return download(text.encode(errors="backslashreplace"), name, "application/yaml")


async def add_record(request: Request) -> Response:
    """A file is opened whatever the table has done while someone was looking for it."""
    upload = await Upload.read(request)
    text, notes = await state_of(request).run(upload.text)
    told = tuple(note.render(lang_of(request)) for note in notes)
    action = Import(state_of(request).companion.revision, upload.name, text, told)
    return await carry_out(request, action, page="")


ROUTES = [
    Route("/panels/score", score),
    Route("/panels/statistics", statistics),
    Route("/panels/saved", saved),
    Route("/record", record),
    Route("/record", add_record, methods=["POST"]),
]
