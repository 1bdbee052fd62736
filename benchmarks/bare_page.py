"""The floor for `bench_serve`: a bare Starlette page, whose button changes every open page."""

import asyncio
import socket
from collections.abc import AsyncIterator

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<p id="screen"></p><button style="padding: 100px 150px">Tap</button><script>
const screen = document.getElementById("screen");
document.querySelector("button").onclick = () => fetch("tap", { method: "POST" });
new EventSource("events").onmessage = ({ data }) => {
  screen.textContent = screen.dataset.revision = data;
};
</script>"""

queues: list[asyncio.Queue[int]] = []
taps = 0


async def page(_request: Request) -> Response:
    return HTMLResponse(PAGE)


async def tap(_request: Request) -> Response:
    global taps
    taps += 1
    for queue in queues:
        queue.put_nowait(taps)
    return Response()


async def events(_request: Request) -> Response:
    async def stream() -> AsyncIterator[str]:
        queues.append(queue := asyncio.Queue[int]())
        queue.put_nowait(taps)
        try:
            while True:
                yield f"data: {await queue.get()}\n\n"
        finally:
            queues.remove(queue)

    return StreamingResponse(stream(), media_type="text/event-stream")


if __name__ == "__main__":
    routes = [Route("/", page), Route("/tap", tap, methods=["POST"]), Route("/events", events)]
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    config = uvicorn.Config(Starlette(routes=routes), log_level="error", timeout_keep_alive=75)
    uvicorn.Server(config).run([listener])
