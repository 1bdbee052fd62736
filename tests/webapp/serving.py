"""Servers for the tests and the benchmark. All of them listen on loopback only."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import httpx

from cartes18.companion.companion import Companion
from cartes18.storage.disk import DiskStorage
from cartes18_webapp.server.network import LOOPBACK, listen
from cartes18_webapp.server.remembered import RememberedTable
from cartes18_webapp.server.table_server import TableServer

# Tests run side by side, and a stopped table expects its port back: so each process has its own
# ten usual ports, below those that the system hands out.
OWN_PORT = 20_000 + os.getpid() % 1000 * 10


@contextmanager
def serving(companion=None):
    """The real server, in a thread of this process."""
    companion, ready = companion or Companion(DiskStorage()), threading.Event()
    with listen(LOOPBACK, 0, None) as listener:
        storage = companion.storage
        table = RememberedTable(storage, storage.settings_file.with_name("server.json"))
        server = TableServer(companion, table, LOOPBACK, listener, "en")
        thread = threading.Thread(target=server.run_until_stopped, args=[ready.set], daemon=True)
        thread.start()
        assert ready.wait(60)
        try:
            yield server
        finally:
            server.should_exit = True
            thread.join()
            companion.close()


@contextmanager
def serve_command(*words, **options):
    """`cartes18 serve` as a process, with the address that it announced."""
    start = (
        "from cartes18_cli.__main__ import start; from cartes18_webapp.server import network;"
        f"network.USUAL_PORT = {OWN_PORT}; raise SystemExit(start())"
    )
    command = [sys.executable, "-c", start, "serve", *map(str, words)]
    command += ["--host", LOOPBACK, "--no-browser", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process, json.loads(process.stdout.readline())["url"]
        finally:
            process.kill()


def visit(url):
    return httpx.Client(base_url=url, trust_env=False, timeout=120)


def shown(page, name):
    return re.search(f'data-{name}="(.*?)"', page.get("screen").text)[1]


def tap(page, path, **body):
    return page.post(path, json={"revision": int(shown(page, "revision")), **body})
