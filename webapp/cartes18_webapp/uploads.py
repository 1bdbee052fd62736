"""Files sent by a phone. Their names are only ever shown: nothing is read from the host."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import PureWindowsPath

from starlette.requests import Request

from cartes18.deck.loading import parse_deck
from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.files.decoding import Decoded, decode
from cartes18.rules.house import house_rules
from cartes18.text.language import Lang
from cartes18_generator.cards.style import Style
from cartes18_generator.report import all_notes
from cartes18_webapp.inputs import read_body
from cartes18_webapp.state import lang_of, state_of

_LONGEST_NAME = 80


@dataclass(frozen=True)
class Upload:
    """A request's body is the file itself, and `?file=` its name."""

    name: str
    content: bytes

    @classmethod
    async def read(cls, request: Request) -> "Upload":
        name = PureWindowsPath(request.query_params.get("file", "")).name
        return cls(name[-_LONGEST_NAME:], await read_body(request))

    def text(self) -> Decoded:
        return decode(self.content, self.name)

    def deck(self, lang: Lang, must_print: bool, base: Deck | None) -> Deck:
        """With no folder to take them from, a deck that names pictures is refused."""
        deck = parse_deck(self.content, self.name, base=base)
        try:
            notes = all_notes(Style(deck, lang, house_rules(deck)))
        except InputError as error:
            if must_print:
                raise
            notes = [*error.problems, *error.notes]
        return replace(deck, notes=tuple(notes))


async def read_deck(request: Request, must_print: bool = True, base: Deck | None = None) -> Deck:
    """The deck sent, whose `notes` are all that `cartes18 cards --deck` would say of it.

    A deck that cannot be printed can still be played. A spreadsheet gives the cards of `base`.
    """
    upload = await Upload.read(request)
    return await state_of(request).run(partial(upload.deck, lang_of(request), must_print, base))
