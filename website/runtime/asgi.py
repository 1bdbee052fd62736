"""One request to an ASGI app, with no server."""

import asyncio
import traceback
from dataclasses import dataclass, field
from urllib.parse import unquote

from starlette.types import ASGIApp, Message


@dataclass
class Reply:
    """The app's whole response to one request."""

    status: int = 500
    headers: list[tuple[str, str]] = field(default_factory=list)
    body: bytes = b""


async def call(app: ASGIApp, method: str, url: str, body: bytes = b"") -> Reply:
    """`url` is relative to the page, and already percent-encoded."""
    path, _, query = f"/{url}".partition("?")
    scope = {
        "type": "http",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "http_version": "1.1",
        "method": method,
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(b"content-length", b"%d" % len(body))],
    }
    reply, incoming = Reply(), asyncio.Queue[Message]()
    incoming.put_nowait({"type": "http.request", "body": body})

    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            reply.status = message["status"]
            reply.headers = [
                (name.decode("latin-1"), value.decode("latin-1"))
                for name, value in message["headers"]
            ]
        else:
            reply.body += message.get("body", b"")

    try:
        await app(scope, incoming.get, send)
    except Exception:  # The app has answered 500, and leaves the report to its server.
        traceback.print_exc()
    return reply
