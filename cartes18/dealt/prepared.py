"""A table laid out on purpose, hidden cards included, to start a dealt game from."""

from collections import Counter
from dataclasses import dataclass

from cartes18.dealt.chance import Chance
from cartes18.errors import InputError
from cartes18.rules.moves import Laid
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "prepared")


@dataclass(frozen=True)
class PreparedTable:
    """Districts and hands by seat. The cards named nowhere are shuffled, under those of `top`."""

    districts: tuple[tuple[Laid, ...], ...]
    hands: tuple[tuple[int, ...], ...]
    discard: tuple[int, ...] = ()
    top: tuple[int, ...] = ()  # Of the draw pile, in the order of drawing.

    def position(self, setup: Setup) -> Position:
        """What everyone sees of it."""
        return Position(setup.first, self.districts, tuple(map(len, self.hands)), self.discard)

    def places(self, setup: Setup, chance: Chance) -> list[list[int]]:
        """The hidden cards as a `Dealer` takes them, or `InputError` if no table is like this."""
        if not len(self.districts) == len(self.hands) == len(setup.players):
            raise InputError(say("seats", count=len(setup.players)))
        held = [card for hand in self.hands for card in hand]
        named = Counter([*self.position(setup).face_up, *held, *self.top])
        for card, count in named.items():
            if count > 1 or card not in setup.deck.by_number:
                raise InputError(say("misplaced", card=card))
        rest = [card for card in setup.deck.by_number if card not in named]
        chance.shuffle(rest)
        return [*map(list, self.hands), [], [*rest, *reversed(self.top)]]
