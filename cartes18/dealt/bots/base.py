"""What a bot is asked, and the simplest one."""

from abc import ABC, abstractmethod
from math import floor
from random import Random

from cartes18.dealt.dealer import Option
from cartes18.dealt.thinking import Steps
from cartes18.dealt.view import PlayerView


class Bot(ABC):
    """A computer player. It is only ever shown its own `PlayerView`."""

    # Whether it reads `PlayerView.seen`, which takes time to keep.
    counts_cards = False

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    @abstractmethod
    def decide(self, view: PlayerView) -> Option:
        """One of the view's options."""

    def think(self, view: PlayerView, seconds: float | None = None) -> Steps[Option]:
        """Like `decide`, in slices and within a time limit."""
        yield
        return self.decide(view)


class RandomBot(Bot):
    """Takes any option, each as likely as the next."""

    def decide(self, view: PlayerView) -> Option:
        return view.options[floor(self._random() * len(view.options))]
