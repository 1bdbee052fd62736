"""The evening's score and the saved games, which also come and go as files."""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from cartes18 import limits
from cartes18.companion.actions import Delete, Import
from cartes18.companion.solo.carrying import pack_solo, unpack_solo
from cartes18.dealt.thinking import Steps, Thinking
from cartes18.storage.archive import ARCHIVE_MEGABYTES, is_archive, unpack
from cartes18_webapp.inputs import Post, number_in
from cartes18_webapp.replies import carry_out, download, panel, refused
from cartes18_webapp.screen import current_screen
from cartes18_webapp.state import Result, lang_of, state_of, table_client_of
from cartes18_webapp.uploads import Upload

_EVENINGS_AT_A_TIME = 10
_AFTER_CHANGE = "saved?changed"
_SPAN = 12
_SLICE = 0.002
_PAUSE = 0.001  # Long enough for a whole request to go by, which `sleep(0)` is not.


async def score(request: Request) -> Response:
    client = table_client_of(request)
    return panel(request, "games/score", game=client.view().game, evening=client.saved.evening())


async def statistics(request: Request) -> Response:
    counted = await _between_moves(table_client_of(request).counting())
    return panel(request, "games/statistics", statistics=counted)


async def saved(request: Request) -> Response:
    games = table_client_of(request).saved
    first = number_in(request.query_params, "first")
    last = first + _EVENINGS_AT_A_TIME
    await _between_moves(games.read(last + 1))
    evenings = games.evenings(_EVENINGS_AT_A_TIME + 1, first)
    return panel(
        request,
        "saved/saved",
        evening=games.evening(),
        evenings=evenings[:_EVENINGS_AT_A_TIME],
        newer=max(0, first - _EVENINGS_AT_A_TIME) if first else None,
        older=last if evenings[_EVENINGS_AT_A_TIME:] else None,
        notices=games.notices() if "changed" in request.query_params else [],
        deleted=games.deleted(),
        most_bytes=ARCHIVE_MEGABYTES * 1024 * 1024,
    )


async def evening(request: Request) -> Response:
    found = table_client_of(request).saved.evening(_game(request))
    return panel(request, "saved/evening", evening=found)


async def look(request: Request) -> Response:
    """The page has only the table's cards to draw with. A game with others is told in words."""
    client, game = table_client_of(request), _game(request)
    view = client.saved.look(game, number_in(request.query_params, "number", limits.MOVES), _SPAN)
    setup = client.saved.setup(game) if view.history else None
    is_drawn = setup is not None and (
        (setup.deck.as_saved(), setup.rules.cards_have_ends)
        == (client.deck.as_saved(), client.rules.cards_have_ends)
    )
    return panel(request, "saved/look", look=view, is_drawn=is_drawn)


async def delete(request: Request) -> Response:
    client = table_client_of(request)
    question = client.send(Delete(client.view().revision, _game(request)))
    assert question  # It is never done at the first asking.
    if not question.remedies:
        return refused(request, question)
    return panel(request, "saved/delete", question=question)


async def change(request: Request) -> Response:
    """A deletion or its undoing, after which the saved games show what became of it."""
    post = await Post.read(request)
    await _between_moves(table_client_of(request).saved.read())
    return await carry_out(request, post.chosen, post.page, then=_AFTER_CHANGE)


async def record(request: Request) -> Response:
    name, text = table_client_of(request).saved.record(_game(request))
    return download(text.encode(errors="backslashreplace"), name, "application/yaml")


async def archive(request: Request) -> Response:
    """On the site, everything includes what its one person plays alone."""
    state, games, game = state_of(request), table_client_of(request).saved, _game(request)
    solo = {}
    if not game:
        await _between_moves(games.read())
    if not game and state.has_one_device and (phone := _free_own_files(request)):
        solo = pack_solo(state.companion.storage, phone)
    name, content = await _between_moves(games.archive(game, solo))
    return download(content, name, "application/octet-stream")


async def add_file(request: Request) -> Response:
    """A file is opened whatever the table has done while someone was looking for it."""
    state, games = state_of(request), table_client_of(request).saved
    upload = await Upload.read(request)
    if is_archive(upload.content):
        content = unpack(upload.content, upload.name)
        await _between_moves(step for step in state.companion.take_in(content))
        if content.solo and (phone := _free_own_files(request)):
            unpack_solo(state.companion.storage, phone, content.solo)
        return JSONResponse({"screen": current_screen(request), "show": _AFTER_CHANGE})
    text, notes = await state.run(upload.text)
    told = tuple(note.render(lang_of(request)) for note in notes)
    await _between_moves(games.read())
    return await carry_out(request, Import(state.companion.revision, upload.name, text, told), "")


async def _between_moves(steps: Steps[Result]) -> Result:
    """Do long work in slices, so that no move waits for it."""
    work = Thinking(steps)
    while not work.step(_SLICE):
        await asyncio.sleep(_PAUSE)
    return work.result()


def _game(request: Request) -> str:
    return request.query_params.get("game", "")


def _free_own_files(request: Request) -> str:
    """The phone's secret, once no companion holds what it plays alone."""
    phone = request.query_params.get("phone", "")
    state_of(request).visitors.let_go(phone)
    return phone


ROUTES = [
    Route("/panels/score", score),
    Route("/panels/statistics", statistics),
    Route("/panels/saved", saved),
    Route("/panels/evening", evening),
    Route("/panels/look", look),
    Route("/panels/delete", delete),
    Route("/saved", change, methods=["POST"]),
    Route("/archive", archive),
    Route("/record", record),
    Route("/record", add_file, methods=["POST"]),
]
