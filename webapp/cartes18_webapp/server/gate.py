"""Who gets in. The key is the first part of every path, so no cookie can be borrowed."""

from collections.abc import Callable
from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cartes18.text.language import Lang, language_of
from cartes18_webapp.templating import render

# The stylesheet and the fonts hold nothing of a game, and the page that asks for the key uses them.
_OPEN_TO_ALL = ("static", "fonts")
_FORBIDDEN = 403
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

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache" if "etag" in headers else "no-store")
            await send(message)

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
        await app(scope, receive, send_with_headers)

    def _language(self, headers: Headers) -> Lang:
        tags = (part.partition(";")[0] for part in headers.get("accept-language", "").split(","))
        return next(filter(None, map(language_of, tags)), self._lang)


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers name the origin of each post, and of each request whose answer a script can read."""
    origin = headers.get("origin")
    if origin is not None and origin.partition("://")[2] != headers.get("host"):
        return True
    return headers.get("sec-fetch-site") in ("cross-site", "same-site")
