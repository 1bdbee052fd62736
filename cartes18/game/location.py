"""Refusing a card that cannot come from where a move says, and telling where it is."""

from cartes18.errors import IllegalMoveError
from cartes18.game.knowledge import Knowledge
from cartes18.rules.moves import Move
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import PILE, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "location")


def drawable_cards(table: Table, knowledge: Knowledge) -> list[int]:
    """The cards that a waiting effect could draw to choose from."""
    peeks = max(ROLE_RULES[effect.role].peeks(table) for effect in table.pending)
    reshuffled = table.discard if table.pile < peeks else ()
    return sorted((*knowledge.candidates(PILE), *reshuffled))


def check_location(table: Table, knowledge: Knowledge, move: Move) -> None:
    """Raise `IllegalMoveError` if a move shows a hidden card that is provably elsewhere."""
    card = move.card
    if card is None:
        return
    is_drawn = move.effect and ROLE_RULES[move.effect.role].argument == "drawn card"
    if move.verb == "play" and not knowledge.could_hold(table.turn, card):
        key = "cannot-hold"
    elif is_drawn and card not in drawable_cards(table, knowledge):
        key = "cannot-draw"
    else:
        return
    reason = say(key, name=table.player, card=card, where=_where_it_is(table, knowledge, card))
    raise IllegalMoveError("card-location", reason)


def _where_it_is(table: Table, knowledge: Knowledge, card: int) -> Text:
    players = table.setup.players
    if (owner := table.owner(card)) is not None:
        return say("in-district", name=players[owner])
    if card in table.discard:
        return say("in-discard")
    places = [place for place in (*range(len(players)), PILE) if knowledge.could_hold(place, card)]
    names = table.names(place for place in places if place != PILE)
    where = [say("in-hands", names=names)] if names else []
    where += [say("in-pile")] if PILE in places else []
    if (seen := knowledge.last_seen(card)) is None:
        return say("deduced", places=where)
    if seen.place == PILE:
        sighting = say("shuffled-in", move=seen.move)
    else:
        sighting = say("taken", name=players[seen.place], move=seen.move)
    return sighting if places == [seen.place] else say("since", sighting=sighting, places=where)
