"""A plain static host for the built site, on loopback and under a sub-path."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/club/18-cartes/"


class Host:
    """Serves `folder`, except the `missing` files. `asked` has every path that was requested."""

    def __init__(self, folder, missing=()):
        self.folder, self.missing, self.asked = folder, set(missing), []
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                name = self.path.removeprefix(SUB_PATH)
                if name == self.path or name in host.missing:
                    return self.send_error(404)
                self.directory, self.path = str(host.folder), f"/{name}"
                del self.headers["If-Modified-Since"]  # Two versions may be of the same second.
                with suppress(ConnectionError):
                    return super().do_GET()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
