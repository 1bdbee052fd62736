"""The app under uvicorn, behind its key, with its files and the code that invites a phone."""

import asyncio
import logging
import mimetypes
import socket
from collections.abc import Callable
from functools import partial

import anyio.to_process
import segno
import uvicorn
from anyio.from_thread import start_blocking_portal
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from cartes18.companion.companion import Companion
from cartes18.files.bundled import FONTS_FOLDER
from cartes18.text.language import Lang
from cartes18_webapp.app import create_app
from cartes18_webapp.replies import panel
from cartes18_webapp.server.gate import Gate
from cartes18_webapp.server.network import EVERYWHERE, addresses_for
from cartes18_webapp.server.remembered import RememberedTable
from cartes18_webapp.state import AppState, Result
from cartes18_webapp.templating import STATIC_FOLDER


class TableServer(uvicorn.Server):
    """Serves one table. `listener` is a socket that already listens on `host`."""

    def __init__(
        self,
        companion: Companion,
        table: RememberedTable,
        host: str,
        listener: socket.socket,
        lang: Lang,
    ) -> None:
        self._table = table
        self._host = host
        self._listener = listener
        self._on_ready: Callable[[], None] = lambda: None
        app = create_app(companion, lang, self._run_job, extra_panels=("invite",))
        self.page: AppState = app.state.page
        # Windows takes types from its registry, where a script may be plain text.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        mimetypes.add_type("font/woff2", ".woff2")
        # Open to all, so they come first: no other route may answer for their paths.
        app.router.routes[:0] = [
            Mount("/static", StaticFiles(directory=STATIC_FOLDER)),
            Mount("/fonts", StaticFiles(directory=FONTS_FOLDER)),
            Route("/panels/invite", self._invite),
            Route("/key", self._renew_key, methods=["POST"]),
        ]
        self._gate = Gate(GZipMiddleware(app, compresslevel=4), lambda: table.key, lang)
        config = uvicorn.Config(
            self._gate,
            # Windows' default loop stops listening for good if a phone drops during an accept.
            loop="asyncio:SelectorEventLoop",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            access_log=False,  # Each line would hold the key.
            log_level=logging.ERROR,
            timeout_keep_alive=75,  # Longer than a turn, so that a tap needs no new connection.
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    @property
    def urls(self) -> list[str]:
        """The first goes in the QR code. The adapters are read afresh: the Wi-Fi may change."""
        port = self._listener.getsockname()[1]
        hosts = (f"[{host}]" if ":" in host else host for host in addresses_for(self._host))
        return [f"http://{host}:{port}/{self._table.key}/" for host in hosts]

    @property
    def own_url(self) -> str:
        """For this computer. Chrome holds back downloads over plain HTTP, but not localhost's."""
        if self._host not in (EVERYWHERE, "::"):
            return self.urls[0]
        return f"http://localhost:{self._listener.getsockname()[1]}/{self._table.key}/"

    def run_until_stopped(self, on_ready: Callable[[], None]) -> None:
        self._on_ready = on_ready
        # Jobs start from a thread with the default loop, as Windows' other one starts no process.
        with start_blocking_portal() as self._jobs:
            self._one_job = self._jobs.call(anyio.CapacityLimiter, 1)
            self.run([self._listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.page.end_streams()  # uvicorn would wait for the streams.
        await super().shutdown(sockets)

    async def _run_job(self, job: Callable[[], Result]) -> Result:
        """In a process, since a thread would hold Python's lock against the moves."""
        run = partial(anyio.to_process.run_sync, job, cancellable=True, limiter=self._one_job)
        return await asyncio.wrap_future(self._jobs.start_task_soon(run))

    async def _invite(self, request: Request) -> Response:
        urls = self.urls
        chosen = request.query_params.get("url")
        address = chosen if chosen in urls else urls[0]
        code = segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff", border=3)
        return panel(request, "games/invite", address=address, urls=urls, code=code)

    async def _renew_key(self, request: Request) -> Response:
        self._table.change_key()
        self._gate.cut_off(but=request.scope)
        return JSONResponse({"visit": f"../{self._table.key}/#invite"})
