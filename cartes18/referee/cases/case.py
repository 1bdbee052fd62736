"""A case: what is stated of your side of a table. All that it leaves out is unknown."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.referee.wording import Sentence, Stated
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Laid
from cartes18.rules.position import Position
from cartes18.rules.table import Setup, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "case")

# The sizes that a hand, a district or a pile may have.
ANY, SOME = range(1000), range(1, 1000)


def exactly(size: int) -> range:
    return range(size, size + 1)


@dataclass(frozen=True)
class Case:
    """`district` is all of yours, before you `play` a card; `hand` is counted before that too.

    `names` go round the table from you, and `held` are cards said to be in your hand.
    """

    deck: Deck
    rules: HouseRules
    players: int | None = None
    names: tuple[str, ...] = ()
    district: tuple[Stated, ...] | None = None
    play: Stated | None = None
    held: tuple[Stated, ...] = ()
    hand: range = ANY
    pile: range = ANY
    discard: range = ANY

    @property
    def counts(self) -> Sequence[int]:
        """The numbers of players that there may be."""
        return [self.players] if self.players else PLAYER_COUNTS

    @property
    def cards(self) -> tuple[Stated, ...]:
        """Your district once the card is laid."""
        return (*(self.district or ()), *([self.play] if self.play else []))

    @property
    def shown(self) -> list[Laid]:
        return [laid for stated in self.cards if (laid := stated.laid(self.deck))]

    def table(self, district: Sequence[Laid] = (), players: int | None = None) -> Table:
        """A table where you are to play, all hold one card, and the other districts are empty."""
        count = players or self.counts[0]
        setup = Setup(tuple(map(str, range(count))), self.deck, self.rules)
        districts = (tuple(district), *[()] * (count - 1))
        table = Position(0, districts, (1,) * count).table(setup)
        table.pile = max(table.pile, 0)  # A designer's deck may be very small.
        return table


def sentence(outcome: Text, givens: Sequence[Text] = (), players: int | None = None) -> Text:
    """Such as "At a table of 5, with two blue cards in your district, …"."""
    if givens:
        outcome = say("with", givens=givens, outcome=outcome)
    return Sentence(say("among", count=players, outcome=outcome) if players else outcome)
