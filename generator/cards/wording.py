"""The deck's own names and texts, set to fit a card. What cannot be printed is refused."""

from dataclasses import dataclass

from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from generator.cards import geometry
from generator.drawing.fonts import BODY, BOLD, SMALLEST, TITLE, missing_character
from generator.drawing.typesetting import Paragraph, Span, fit_text, tidy

say = Catalogue(__file__, "wording")

_LEADING = 1.12
_PLACES = {
    ("roles", "name"): (TITLE, 16, geometry.ROLE_NAME),
    ("roles", "text"): (BODY, 8.25, geometry.ROLE_TEXT),
    ("zones", "name"): (TITLE, 13, geometry.ZONE_NAME),
    ("zones", "text"): (BODY, 7.5, geometry.ZONE_TEXT),
}


class UnprintableTextError(InputError):
    """A text of the deck file that is too long for its place, or that no font can show."""


@dataclass(frozen=True)
class Misfit(Text):
    """Why the text under a key of the deck file, such as `roles.thief.name`, is refused."""

    key: str
    cause: Text

    def render(self, lang: Lang) -> str:
        return say("misfit", key=self.key, cause=self.cause).render(lang)


def set_wording(deck: Deck, lang: Lang) -> dict[str, Paragraph]:
    """By key of the deck file."""
    problems: list[Text] = []
    wording: dict[str, Paragraph] = {}
    for (section, part), (font, size, box) in _PLACES.items():
        for id_, spec in getattr(deck, section).items():
            key, words = f"{section}.{id_}.{part}", tidy(getattr(spec, part).render(lang))
            # The title font has only Latin letters.
            span = Span(words, BOLD if missing_character(words, font) else font)
            if character := missing_character(words, BODY):
                code = f"U+{ord(character):04X}"
                problems.append(Misfit(key, say("no-glyph", character=character, code=code)))
            elif text := fit_text([span], size, box, _LEADING):
                wording[key] = text
            else:
                problems.append(Misfit(key, say("too-long", text=words, size=round(SMALLEST))))
    if problems:
        raise UnprintableTextError(*problems)
    return wording
