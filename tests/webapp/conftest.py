import json
import re
from html import unescape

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
        answer = self.post("record?file=game.yaml", content=record.encode())
        assert (answer if answer.status_code == 200 else self.confirm(answer)).status_code == 200

    def confirm(self, question):
        """Say yes to the question that a post was answered with."""
        body = re.search('data-body="(.*?)"', question.json()["panel"])[1]
        return self.tap("act", **json.loads(unescape(body)))

    def tap(self, path, **body):
        return self.post(path, json={"revision": self.companion.revision, **body})


@pytest.fixture
def app():
    with Page() as page:
        yield page
