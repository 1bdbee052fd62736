"""A plain static host for the built site, on loopback and under a sub-path."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/club/18-cartes/"


class Host:
    """Serves `folder`, except the `missing` files. `asked` has every path that was requested.

    Like some real hosts, it does not know the type of WebAssembly, unless it `knows_wasm`.
    """

    def __init__(self, folder, missing=(), knows_wasm=False):
        self.knows_wasm = knows_wasm
        self.folder, self.missing, self.asked = folder, set(missing), []
        self.additions = {}  # By the name of a file, what this host appends to it.
        self.port = 0
        self._server = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def guess_type(self, path):
                return super().guess_type(path if host.knows_wasm else path.replace(".wasm", ""))

            def do_GET(self):
                host.asked.append(self.path)
                name = self.path.removeprefix(SUB_PATH)
                if name == self.path or name in host.missing:
                    return self.send_error(404)
                if name in host.additions:
                    self.send_response(200)
                    self.send_header("Content-Type", self.guess_type(name))
                    self.end_headers()
                    page = (host.folder / name).read_bytes()
                    return self.wfile.write(page + host.additions[name].encode())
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
