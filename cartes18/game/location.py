"""Refusing a card that cannot come from where a move says, and telling where it is."""

from itertools import pairwise

from cartes18.errors import IllegalMoveError
from cartes18.game.knowledge import Knowledge
from cartes18.rules.effects import peeks
from cartes18.rules.moves import Move
from cartes18.rules.table import PILE, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "location")


def drawable_cards(table: Table, knowledge: Knowledge) -> list[int]:
    """The cards that a waiting effect could draw to choose from."""
    drawn = max((peeks(table, effect) for effect in table.pending), default=0)
    reshuffled = table.discard if table.pile < drawn else ()
    return sorted((*knowledge.candidates(PILE), *reshuffled))


def check_location(table: Table, knowledge: Knowledge, seat: int, move: Move) -> None:
    """Raise `IllegalMoveError` if a move shows a hidden card that is provably elsewhere."""
    name = table.setup.players[seat]
    if (card := misplaced_card(table, knowledge, seat, move)) is None:
        return
    if move.cards.count(card) > 1:
        reason = say("shown-twice", name=name, card=card)
    elif not move.effect and knowledge.could_hold(seat, card):
        reason = say("not-together", name=name, cards=move.cards)
    else:
        key = "cannot-draw" if move.effect else "cannot-hold"
        reason = say(key, name=name, card=card, where=_where_it_is(table, knowledge, card))
    raise IllegalMoveError("card-location", reason)


def misplaced_card(table: Table, knowledge: Knowledge, seat: int, move: Move) -> int | None:
    """A hidden card that a move shows, and that cannot be where the move takes it from."""
    if move.effect and table.setup.effect_of(move.effect.role).argument == "drawn card":
        return None if move.card in drawable_cards(table, knowledge) else move.card
    shown = [move.card] if move.verb == "play" and move.card is not None else list(move.cards)
    for card in shown:
        if not knowledge.could_hold(seat, card):
            return card
    # Each card of a hand may be possible, and not all of them together.
    for card, following in pairwise(shown):
        knowledge = knowledge.for_move(0)
        knowledge.reveal(seat, card)
        if not knowledge.could_hold(seat, following):
            return following
    return None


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
        may_be_sent = any(role.effect.to == "owner" for role in table.setup.deck.roles.values())
        sighting = say(
            "received" if may_be_sent else "taken", name=players[seen.place], move=seen.move
        )
    return sighting if places == [seen.place] else say("since", sighting=sighting, places=where)
