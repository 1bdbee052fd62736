"""Who gets in. The key is the first part of every path, so no cookie can be borrowed."""

from collections.abc import Callable
from hmac import compare_digest

import anyio
from anyio.lowlevel import checkpoint_if_cancelled
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cartes18.text.language import Lang, language_of
from cartes18_webapp.templating import render

# The stylesheet and the fonts hold nothing of a game, and the page that asks for the key uses them.
_OPEN_TO_ALL = ("static", "fonts")
_FORBIDDEN = 403
_REQUEST = "cartes18.request"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Gate:
    """Passes `/KEY/…` on to the app, unless another site made the request."""

    def __init__(self, app: ASGIApp, key: Callable[[], str], lang: Lang) -> None:
        self._app = app
        self._key = key
        self._lang = lang
        self._admitted: set[anyio.CancelScope] = set()

    def cut_off(self, but: Scope) -> None:
        """End the requests that came in under the old key, other than the one that changed it."""
        for request in self._admitted - {but[_REQUEST]}:
            request.cancel()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_begun = has_ended = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_begun, has_ended
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
            await send(message)
            has_ended = has_begun and not message.get("more_body")
            has_begun = True

        async def receive_unless_cut_off() -> Message:
            message = await receive()
            await checkpoint_if_cancelled()  # The body may have come just as the key changed.
            return message

        with anyio.CancelScope() as request:
            self._admitted.add(request)
            try:
                app, inner = self._route({**scope, _REQUEST: request})
                await app(inner, receive_unless_cut_off, send_with_headers)
            finally:
                self._admitted.remove(request)
        if request.cancelled_caught and not has_begun:
            await PlainTextResponse("Forbidden", _FORBIDDEN)(scope, receive, send_with_headers)
        elif request.cancelled_caught and not has_ended:
            await send({"type": "http.response.body"})

    def _route(self, scope: Scope) -> tuple[ASGIApp, Scope]:
        headers, app = Headers(scope=scope), self._app
        first, slash, rest = scope["path"].removeprefix("/").partition("/")
        if compare_digest(first.encode(errors="replace"), self._key().encode()):
            scope = {**scope, "root_path": f"/{first}"}
            if not slash:
                app = RedirectResponse(f"/{first}/")
            elif rest and _is_from_another_site(headers):
                app = PlainTextResponse("Forbidden", _FORBIDDEN)
        elif first not in _OPEN_TO_ALL:
            app = HTMLResponse(render("locked.html", self._language(headers)), _FORBIDDEN)
        return app, scope

    def _language(self, headers: Headers) -> Lang:
        tags = (part.partition(";")[0] for part in headers.get("accept-language", "").split(","))
        return next(filter(None, map(language_of, tags)), self._lang)


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers name the origin of each post, and of each request whose answer a script can read."""
    origin = headers.get("origin")
    if origin is not None and origin.partition("://")[2] != headers.get("host"):
        return True
    return headers.get("sec-fetch-site") in ("cross-site", "same-site")
