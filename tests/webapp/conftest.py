import re

import pytest
from starlette.testclient import TestClient

from cartes18.companion.companion import Companion
from cartes18.storage.memory import MemoryStorage
from cartes18_webapp.app import create_app


class Page(TestClient):
    """The bare app, on storage in memory, called as the page's script calls it."""

    def __init__(self):
        self.companion = Companion(MemoryStorage())
        super().__init__(create_app(self.companion))

    @property
    def move(self):
        return int(re.search(r'data-move="(\d+)"', self.get("screen").text)[1])

    def load(self, record):
        assert self.post("record?file=game.yaml", content=record.encode()).status_code == 200

    def tap(self, path, **body):
        return self.post(path, json={"revision": self.companion.revision, **body})


@pytest.fixture
def app():
    with Page() as page:
        yield page
