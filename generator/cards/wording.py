"""The deck's own names and texts, set to fit a card. What cannot be printed is refused."""

from collections.abc import Mapping
from dataclasses import dataclass

from cartes18.deck.model import Deck
from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from generator.cards import geometry
from generator.drawing.fonts import BODY, BOLD, SMALLEST, TITLE, Font, missing_character
from generator.drawing.shapes import Box
from generator.drawing.typesetting import Paragraph, Span, fit_text, tidy

say = Catalogue(__file__, "wording")

_LEADING = 1.12


class UnprintableTextError(InputError):
    """A text of the deck file that is too long for its place, or that no font can show."""


@dataclass(frozen=True)
class Misfit(Text):
    """Why the text under a key of the deck file, such as `roles.thief.name`, is refused."""

    key: str
    cause: Text

    def render(self, lang: Lang) -> str:
        return say("misfit", key=self.key, cause=self.cause).render(lang)


@dataclass(frozen=True)
class Wording:
    """By the id of a role or a zone."""

    names: Mapping[str, Paragraph]
    texts: Mapping[str, Paragraph]


def set_wording(deck: Deck, lang: Lang) -> Wording:
    problems: list[Text] = []

    def fitted(text: Text, key: str, font: Font, size: float, box: Box) -> Paragraph:
        words = tidy(text.render(lang))
        if character := missing_character(words, BODY):
            code = f"U+{ord(character):04X}"
            problems.append(Misfit(key, say("no-glyph", character=character, code=code)))
        elif paragraph := fit_text([Span(words, font_for(words, font))], size, box, _LEADING):
            return paragraph
        else:
            problems.append(Misfit(key, say("too-long", text=words, size=round(SMALLEST))))
        return Paragraph([], size)

    names: dict[str, Paragraph] = {}
    texts: dict[str, Paragraph] = {}
    for role, look in deck.roles.items():
        names[role] = fitted(look.name, f"roles.{role}.name", TITLE, 16, geometry.ROLE_NAME)
        texts[role] = fitted(look.text, f"roles.{role}.text", BODY, 8.25, geometry.ROLE_TEXT)
    for zone, area in deck.zones.items():
        names[zone] = fitted(area.name, f"zones.{zone}.name", TITLE, 13, geometry.ZONE_NAME)
        texts[zone] = fitted(area.text, f"zones.{zone}.text", BODY, 7.5, geometry.ZONE_TEXT)
    if problems:
        raise UnprintableTextError(*problems)
    return Wording(names, texts)


def font_for(text: str, font: Font) -> Font:
    """The font, or a plainer one that knows more letters: the title font has only Latin ones."""
    return BOLD if missing_character(text, font) else font
