"""What a lesson may ask for. Any way to get there solves it."""

from collections.abc import Iterator
from dataclasses import dataclass

from cartes18.dealt.bots.colours import Colours
from cartes18.dealt.game import DealtGame
from cartes18.deck.model import Role
from cartes18.game.moment import Played
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "goals")


@dataclass(frozen=True)
class LessonGoal:
    """How the table must stand once the learner's turns are over."""

    win: bool = False
    hold: tuple[int, ...] = ()  # Cards in the learner's hand.
    lay: tuple[int, ...] = ()  # Cards in their district.
    discard: tuple[int, ...] = ()  # Cards in the discard pile.
    empty: tuple[int, ...] = ()  # Seats left without a card in hand.
    stop: tuple[int, ...] = ()  # Seats no longer one card from winning.
    use: tuple[Role, ...] = ()  # Roles whose effect the learner has applied.

    def unmet(self, game: DealtGame, learner: int) -> Iterator[Text]:
        """A sentence for each thing that is not so."""
        view = game.view(learner)
        table, names = view.table, game.setup.players
        if self.win and table.winner != view.seat:
            cards, colours = table.setup.deck.by_number, table.setup.deck.colours
            laid = [colours[cards[card].colour].name for card, _ in table.districts[view.seat]]
            yield say("no-win", colours=Joined(laid, ", ") if laid else say("nothing"))
        yield from (say("not-held", card=card) for card in self.hold if card not in view.hand)
        for card in self.lay:
            if table.owner(card) != view.seat:
                yield say("not-laid", card=card)
        for card in self.discard:
            if card not in table.discard:
                yield say("not-discarded", card=card)
        yield from (say("not-empty", name=names[seat]) for seat in self.empty if table.hands[seat])
        for seat in self.stop:
            if Colours(table.setup.deck).winning(table.districts[seat]):
                yield say("not-stopped", name=names[seat])
        moves = (entry.move for entry in game.timeline.entries if isinstance(entry, Played))
        used = {move.effect.role for move in moves if move.effect and move.verb == "apply"}
        for role in set(self.use) - used:
            yield say("not-used", role=game.setup.deck.roles[role].name)
