"""The two levels that do not look ahead."""

from dataclasses import replace

from cartes18.dealt.bots.base import Bot, RandomBot
from cartes18.dealt.bots.rules_of_thumb import RulesOfThumb
from cartes18.dealt.bots.styles import CAREFUL
from cartes18.dealt.dealer import Option
from cartes18.dealt.view import PlayerView
from cartes18.rules.moves import DRAW, Move

_NOISE = 0.5
_DISTRACTED = 0.3


class EasyBot(RandomBot):
    """Collects a colour, stops nobody on purpose, and now and then plays anything."""

    def decide(self, view: PlayerView) -> Option:
        colours = RulesOfThumb.at(view.table).colours
        wanted = colours.goal(view.table, view.seat, view.hand).colour

        def moves(verb: str, colour: int, *, suiting: bool = True) -> list[Move]:
            return [
                move
                for move in view.moves
                if move.verb == verb
                and move.card is not None
                and bool(colours.of[move.card] & colour) == suiting
            ]

        good = moves("play", colours.winning(view.table.districts[view.seat]))
        if not good and self._random() >= _DISTRACTED:
            draw = [move for move in view.moves if move == DRAW]
            good = moves("play", wanted) or moves("discard", wanted, suiting=False) or draw
        return super().decide(replace(view, options=good) if good else view)


class MediumBot(Bot):
    """Plays by rules of thumb: collects, steals and blocks, but remembers nothing."""

    style = CAREFUL

    def decide(self, view: PlayerView) -> Option:
        rules = RulesOfThumb.at(view.table, self.style)
        if view.cards:
            return rules.least_useful(view.table, view.seat, view.hand, view.cards)
        return rules.best(view.table, view.hand, view.moves, self._random, _NOISE)
