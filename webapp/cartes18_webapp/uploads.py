"""Files sent by a phone. Their names are only ever shown: nothing is read from the host."""

from dataclasses import dataclass
from pathlib import PureWindowsPath

from starlette.requests import Request

from cartes18.deck.loading import parse_deck
from cartes18.deck.model import Deck
from cartes18.files.decoding import decode
from cartes18_webapp.inputs import read_body

_LONGEST_NAME = 80


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes

    @classmethod
    async def read(cls, request: Request) -> "Upload":
        """The body is the file itself, and `?file=` its name."""
        name = PureWindowsPath(request.query_params.get("file", "")).name
        return cls(name[-_LONGEST_NAME:], await read_body(request))

    def deck(self) -> Deck:
        """With no folder to take them from, a deck that names pictures is refused."""
        return parse_deck(self.content, self.name)

    def text(self) -> str:
        return decode(self.content, self.name).text
