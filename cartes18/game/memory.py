"""The memory aid: what the moves prove about a hand, in the fewest words."""

from cartes18.game.knowledge import Knowledge
from cartes18.game.moment import Moment
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "memory")


def hand_facts(moment: Moment, seat: int) -> list[Text]:
    """The cards that a player surely holds; then those that the others are, or are not, among."""
    table, knowledge = moment.table, moment.knowledge
    sure, possible = knowledge.certain(seat), knowledge.candidates(seat)
    named = Joined([say("card", card=card) for card in sure], ", ")  # A bare 2 reads as a count.
    facts: list[Text] = [say("holds", cards=named)] if sure else []
    if len(sure) == table.hands[seat]:
        return facts
    # A card that is shown in another hand is plainly not in this one.
    placed = {card for other in range(len(table.hands)) for card in knowledge.certain(other)}
    among = [card for card in possible if card not in sure]
    never = sorted(set(Knowledge(table).candidates(seat)) - set(possible) - placed)
    if len(among) <= len(never):
        facts.append(say("among", cards=Joined(among)))
    elif never:
        facts.append(say("never", cards=Joined(never)))
    return facts or [say("nothing-proved")]
