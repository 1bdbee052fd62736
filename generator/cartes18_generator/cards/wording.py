"""The deck's own names and texts, set to fit a card. What cannot be printed is refused."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck, RoleSpec, ZoneSpec
from cartes18.deck.wording import word_effect, word_seats
from cartes18.errors import InputError
from cartes18.text.language import Lang
from cartes18.text.phrases import Bilingual, Catalogue, Text
from cartes18_generator.cards import geometry
from cartes18_generator.drawing.fonts import (
    BODY,
    SMALLEST,
    TITLE,
    Font,
    font_for,
    missing_character,
)
from cartes18_generator.drawing.shapes import Box
from cartes18_generator.drawing.typesetting import Paragraph, Span, fit_text, tidy

say = Catalogue(__file__, "wording")

_LEADING = 1.12
_Place = tuple[Font, float, Box]  # With the largest size.
_PLACES: dict[tuple[str, str], _Place] = {
    ("roles", "name"): (TITLE, 15.5, geometry.ROLE_NAME),
    ("roles", "text"): (BODY, 8.25, geometry.ROLE_TEXT),
    ("zones", "name"): (TITLE, 14, geometry.ZONE_NAME),
    ("zones", "text"): (BODY, 7.5, geometry.ZONE_TEXT),
}


class UnprintableError(InputError):
    """A text that is too long or that no font can show, or a damaged picture."""


@dataclass(frozen=True)
class KeyProblem(Text):
    """What is wrong under a key of the deck file, such as `zones.left.name`."""

    key: str
    cause: Text

    def render(self, lang: Lang) -> str:
        return say("misfit", key=self.key, cause=self.cause).render(lang)


def set_wording(deck: Deck, lang: Lang) -> dict[str, Paragraph]:
    """By key of the deck file."""
    problems: list[Text] = []
    wording: dict[str, Paragraph] = {}
    for key, text, place in _texts(deck):
        words = tidy(text.render(lang))
        if character := missing_character(words, BODY):
            code = f"U+{ord(character):04X}"
            problems.append(KeyProblem(key, say("no-glyph", character=character, code=code)))
        elif place:
            font, size, box = place
            if paragraph := fit_text([Span(words, font_for(words, font))], size, box, _LEADING):
                wording[key] = paragraph
            else:
                problems.append(KeyProblem(key, say("too-long", text=words, size=round(SMALLEST))))
    if problems:
        raise UnprintableError(*problems)
    return wording


def with_plain_words(deck: Deck) -> Deck:
    """The same game in words that always print: the standard names, and numbers for the others."""
    standard = load_deck()

    def name(id_: str, place: int, known: Mapping[str, RoleSpec | ZoneSpec]) -> Bilingual:
        return known[id_].name if id_ in known else Bilingual(f"N° {place}", f"No. {place}")

    roles = {
        id_: RoleSpec(name(id_, place, standard.roles), word_effect(role.effect), role.effect)
        for place, (id_, role) in enumerate(deck.roles.items(), 1)
    }
    zones = {
        id_: ZoneSpec(name(id_, place, standard.zones), word_seats(zone.seats), zone.seats)
        for place, (id_, zone) in enumerate(deck.zones.items(), 1)
    }
    return Deck(deck.cards, standard.colours, roles, zones)


def _texts(deck: Deck) -> Iterator[tuple[str, Text, _Place | None]]:
    if deck.title:
        yield "title", deck.title, (TITLE, 17, geometry.SEAL_TITLE)
    if author := deck.credits.author:
        yield "credits", Bilingual(author, author), None
    for colour, spec in deck.colours.items():
        yield f"colours.{colour}.name", spec.name, None  # Only the rules name them.
    for (section, part), place in _PLACES.items():
        for id_, spec in getattr(deck, section).items():
            yield f"{section}.{id_}.{part}", getattr(spec, part), place
