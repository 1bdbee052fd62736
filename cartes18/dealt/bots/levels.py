"""The bots by name."""

from cartes18.dealt.bots.base import Bot, RandomBot
from cartes18.dealt.bots.sensible import SensibleBot
from cartes18.dealt.bots.simple import EasyBot, MediumBot
from cartes18.dealt.bots.strong import StrongBot

# The opponents that a person is offered, weakest first.
LEVELS = ("easy", "medium", "strong")
BOTS: dict[str, type[Bot]] = {
    "sensible": SensibleBot,
    "random": RandomBot,
    "easy": EasyBot,
    "medium": MediumBot,
    "strong": StrongBot,
}
