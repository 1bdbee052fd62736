"""All that Firefox and WebKit can reach: one name, which stands for one server on loopback.

Firefox calls home even with its telemetry off, and neither engine can be told how to resolve names.
"""

import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from tests.webapp.phones import HOME_HOST


class Handler(StreamRequestHandler):
    rbufsize = 0  # What follows the headers is passed on as it comes.

    def handle(self):
        method, _, rest = self.rfile.readline().decode("latin-1").partition(" ")
        url = urlsplit(rest.partition(" ")[0])
        if url.netloc != f"{HOME_HOST}:{self.server.allowed_port}":
            self.wfile.write(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n")
            return
        head = [f"{method} {url.path}?{url.query}".rstrip("?").encode() + b" HTTP/1.1\r\n"]
        while (line := self.rfile.readline()).strip():
            if b"connection:" not in line.lower():
                head.append(line)
        with socket.create_connection(("127.0.0.1", url.port)) as server:
            server.sendall(b"".join(head) + b"Connection: close\r\n\r\n")
            threading.Thread(target=relay, args=(self.request, server), daemon=True).start()
            relay(server, self.request)


def relay(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


class Proxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allowed_port = None

    def handle_error(self, *_):
        """A browser drops its connections whenever it likes."""


@contextmanager
def proxy():
    with Proxy(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
