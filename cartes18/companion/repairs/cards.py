"""A card that was entered as another: which may be meant, and where the mistake begins."""

from collections.abc import Mapping
from dataclasses import replace

from cartes18.game.location import misplaced_card
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.timeline import Timeline
from cartes18.rules.moves import Laid
from cartes18.rules.position import Position


def suspects(moment: Moment, refused: Played) -> list[tuple[int, int | None]]:
    """Each card entered wrongly, with the real one if it is known, that would explain a refusal."""
    table, move = moment.table, refused.move
    if refused.seat != table.turn and move.verb != "leave":
        return []
    if move.verb == "play" and not table.hands[refused.seat]:
        return []
    if card := misplaced_card(table, moment.knowledge, refused.seat, move):
        return [(card, None)] if is_placed(moment, card) else []
    # A card is taken from where the record has another.
    role = move.effect and move.effect.role
    there = {
        each.card: None
        for each in moment.legal_moves()
        if each.verb == move.verb and role in (None, each.effect and each.effect.role)
    }
    if move.card is None or move.card in there:
        return []
    return [(card, move.card) for card in Position.of(table).face_up if card in there]


def is_placed(moment: Moment, card: int) -> bool:
    """Whether everyone knows where a card is: face up, or seen going into a hand."""
    seen = moment.knowledge.last_seen(card)
    return card in Position.of(moment.table).face_up or (seen is not None and seen.place >= 0)


def last_shown(timeline: Timeline, card: int) -> int | None:
    """The entry that last brought a card out of hiding. Later ones just call it the same."""
    for moment in reversed(timeline.moments[1:]):
        entry = moment.entry
        names_it = entry is not None and renamed(entry, {card: 0}) != entry
        if names_it and not is_placed(timeline.moments[moment.number - 1], card):
            return moment.number
    return None


def renamed(entry: Entry, numbers: Mapping[int, int]) -> Entry:
    """The entry, with other numbers for some cards."""

    def rename(cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(numbers.get(card, card) for card in cards)

    if isinstance(entry, Played):
        move = entry.move
        card = move.card and numbers.get(move.card, move.card)
        return replace(entry, move=replace(move, card=card, cards=rename(move.cards)))
    districts = tuple(
        tuple(Laid(numbers.get(card, card), side) for card, side in district)
        for district in entry.districts
    )
    return replace(entry, districts=districts, discard=rename(entry.discard))
