"""Everything that decides how the pieces of one kit look."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle

from cartes18.deck.model import PLAIN_COLOURS, WILD, Card, Colour, Deck, Role, Symbol
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.conditions import game_conditions
from cartes18.rules.house import HouseRules
from cartes18.text.language import Lang
from cartes18.text.phrases import Text
from cartes18_generator.art.characters import CHARACTERS
from cartes18_generator.art.palette import Palette, palette_of
from cartes18_generator.cards.theme import fit_pictures
from cartes18_generator.cards.wording import set_wording
from cartes18_generator.drawing.colours import NIGHT, Ink
from cartes18_generator.drawing.pen import Bitmap
from cartes18_generator.drawing.typesetting import Paragraph, tidy

GAME = "18 Cartes"
# For what belongs to no one colour: the wild's buildings, the backs, the rule sheet.
DUSK = "#3A4170"
_THRIFTY_TEXT = "#717482"


@dataclass(frozen=True, eq=False)
class Style:
    """A deck, with the language and the house rules in which it is drawn."""

    deck: Deck
    lang: Lang = "en"
    rules: HouseRules = field(default_factory=HouseRules)
    low_ink: bool = False
    site: str | None = None  # The address of the lessons and the referee, for a QR code.

    @cached_property
    def wording(self) -> dict[str, Paragraph]:
        return set_wording(self.deck, self.lang)

    @cached_property
    def pictures(self) -> dict[Role, Bitmap]:
        """The theme's, by role or under `theme.BACK`."""
        return fit_pictures(self.deck, self.palette().paper, self.low_ink)

    @cached_property
    def book(self) -> Rulebook:
        return Rulebook(self.deck, self.rules)

    @cached_property
    def conditions(self) -> set[str]:
        """The rulebook's words for what is true of this game, such as "standard-left"."""
        return game_conditions(self.deck, self.rules)

    @cached_property
    def title(self) -> str:
        return self.words(self.deck.title) if self.deck.title else GAME

    @property
    def text_ink(self) -> Ink:
        return _THRIFTY_TEXT if self.low_ink else NIGHT

    @property
    def line_ink(self) -> Ink:
        """For the signs and diagrams on pages of rules."""
        return _THRIFTY_TEXT if self.low_ink else self.palette().strong

    @cached_property
    def marks(self) -> dict[Colour, tuple[Ink, Symbol]]:
        """The ink and the symbol of each of the four colours."""
        looks = {colour: self.deck.colours[colour] for colour in PLAIN_COLOURS}
        return {c: (look.ink, look.symbol) for c, look in looks.items() if look.ink and look.symbol}

    @property
    def inks(self) -> list[Ink]:
        return [ink for ink, _ in self.marks.values()]

    @property
    def palettes(self) -> dict[Colour, Palette]:
        return {colour: self.palette(colour) for colour in PLAIN_COLOURS}

    @cached_property
    def roles(self) -> dict[Role, Palette]:
        """The roles that the deck uses, with the four colours in turn, for a row of emblems."""
        return dict(zip(self.deck.used_roles, cycle(self.palettes.values())))

    def initials(self, role: Role) -> str:
        """The first letter of its name, or two where another role's begins with the same."""
        names = {id_: self.words(spec.name) for id_, spec in self.deck.roles.items()}
        name = names.pop(role)
        rivals = [names[id_] for id_ in names if id_ not in CHARACTERS and names[id_][0] == name[0]]
        differing = (
            letter
            for place, letter in enumerate(name)
            if letter.isalnum() and all(rival[place : place + 1] != letter for rival in rivals)
        )
        return name[0] + (next(differing, "") if rivals else "")

    def palette(self, colour: Colour = WILD) -> Palette:
        return palette_of(self.deck.colours[colour].ink or DUSK, self.low_ink)

    def words(self, text: Text) -> str:
        return tidy(text.render(self.lang))

    def describe(self, card: Card) -> str:
        """Its number, colour, role and zone, on one line."""
        deck = self.deck
        looks = (deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone])
        return " · ".join([str(card.number), *(look.name.render(self.lang) for look in looks)])
