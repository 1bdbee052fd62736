"""The text of a card, worded from a role's effect or from a zone's seats."""

from collections.abc import Callable, Mapping

from cartes18.deck.effects import RoleEffect
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text

say = Catalogue(__file__, "wording")

# The zones that a few words can describe, with their seats at a table of so many players.
_SHAPES: dict[str, Callable[[int], tuple[int, ...]]] = {
    "nobody": lambda players: (),
    "you": lambda players: (0,),
    "next": lambda players: (1,),
    "previous": lambda players: (players - 1,),
    "both-sides": lambda players: (1, players - 1),
    "you-and-next": lambda players: (0, 1),
    "you-and-previous": lambda players: (0, players - 1),
    "you-and-both-sides": lambda players: (0, 1, players - 1),
    "others": lambda players: tuple(range(1, players)),
    "all": lambda players: tuple(range(players)),
}


def word_effect(effect: RoleEffect) -> Bilingual:
    """What a card says of an effect. A manual one has only its author's words."""
    if effect.is_manual:
        return _in_both(say("manual"))
    option = "-and-back" if effect.give_back else "-among" if effect.among > 1 else ""
    sentences = [say(f"take-{effect.take}-to-{effect.to}{option}")]
    if effect.then_draw:
        sentences.append(say("draw-again" if effect.take == "pile" else "then-draw"))
    return _in_both(Joined(sentences))


def word_seats(seats: Mapping[int, tuple[int, ...]]) -> Bilingual:
    """What a card says of a zone. Failing a few words that fit, it points to the diagrams."""
    for shape, seats_at in _SHAPES.items():
        if all(seats[players] == seats_at(players) for players in PLAYER_COUNTS):
            return _in_both(say(f"seats-{shape}"))
    return _in_both(say("seats-drawn"))


def _in_both(text: Text) -> Bilingual:
    return Bilingual(text.render("fr"), text.render("en"))
