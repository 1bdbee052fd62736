"""Putting the right card in place of one that was entered wrongly, all through a history."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cartes18.errors import Cartes18Error, IllegalMoveError, InputError
from cartes18.game.location import misplaced_card
from cartes18.game.mistakes import after_forgetting
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.timeline import Timeline
from cartes18.rules.moves import FORGET, Effect, Laid, Move
from cartes18.rules.position import Position
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "mixup")

# Each start that is tried replays the rest of the game.
_MOST_STARTS = 8


class Suspicion(NamedTuple):
    """The cards that may have been entered wrongly, and those that they may really be."""

    wrong: list[int]
    right: list[int]


@dataclass
class Replacement:
    """A mended history, and what had to change in it."""

    timeline: Timeline
    notes: list[Text] = field(default_factory=list)
    # Entries that it needed beyond the change of card.
    positions: int = 0
    forgets: int = 0
    # Why the move that brought the mistake to light is still refused, if it is.
    refusal: Cartes18Error | None = None

    @property
    def cost(self) -> tuple[bool, int, int]:
        return self.refusal is not None, self.positions, self.forgets

    def forget(self) -> None:
        """The table went on without the effects that wait."""
        self.timeline.push(Played(self.timeline.now.table.turn, FORGET))
        self.forgets += 1
        self.notes.append(say("effect-forgotten", move=self.timeline.now.number))


def suspicion(moment: Moment, refused: Entry) -> Suspicion | None:
    """The mix-up that would explain why an entry names a card that is not where it says."""
    table = moment.table
    if not isinstance(refused, Played) or table.winner is not None:
        return None
    move, face_up = refused.move, Position.of(table).face_up
    if refused.seat != table.turn and move.verb != "leave":
        return None
    if (card := misplaced_card(table, moment.knowledge, refused.seat, move)) is not None:
        was_entered = card in face_up or moment.knowledge.last_seen(card) is not None
        if not was_entered or (move.verb == "play" and not table.hands[refused.seat]):
            return None
        others = sorted(set(table.setup.deck.by_number) - {card}, key=lambda n: (n in face_up, n))
        return Suspicion([card], others)
    # A card is taken from where the record has another.
    alike = (each for each in moment.legal_moves() if _kind(each) == _kind(move))
    there = [each.card for each in alike if each.card is not None and each.card in face_up]
    if move.card is None or move.verb == "play" or move.card in there or not there:
        return None
    return Suspicion(list(dict.fromkeys(there)), [move.card])


def replace_card(
    timeline: Timeline, wrong: int, right: int, then: Callable[[Moment], Entry] | None = None
) -> Replacement:
    """The history in which the card last entered as `wrong` was `right`. `timeline` is not changed.

    `then` reads the refused move anew, since the real card may give the turn to someone else.
    Of the histories that hold together, it prefers one that can end with that move, then the
    one that needs the fewest other changes, then the one whose mistake is the most recent.
    """
    if wrong == right:
        raise InputError(say("same-card", card=wrong))
    found, errors = [], []
    for start, names in _candidates(timeline, wrong, right):
        try:
            found.append(_rewrite(timeline, start, names))
        except Cartes18Error as error:
            errors.append(error)
        else:
            key = "swapped" if len(names) > 1 else "replaced"
            found[-1].notes.insert(0, say(key, wrong=wrong, right=right, move=start))
            if then:
                _end_with(found[-1], then)
            if not any(found[-1].cost):
                break
    if found:
        return min(found, key=lambda replacement: replacement.cost)
    if not errors:
        raise InputError(say("never-entered", card=wrong))
    reason = say("no-history", wrong=wrong, right=right, reason=errors[0].problems[0])
    raise IllegalMoveError(getattr(errors[0], "rule", "two-effects"), reason)


def _end_with(new: Replacement, then: Callable[[Moment], Entry]) -> None:
    now = new.timeline.now
    try:
        if now.table.pending and after_forgetting(
            now, then(now.after(Played(now.table.turn, FORGET)))
        ):
            new.forget()
        new.timeline.push(then(new.timeline.now))
    except Cartes18Error as error:
        new.refusal = error


def _candidates(timeline: Timeline, wrong: int, right: int) -> Iterator[tuple[int, dict[int, int]]]:
    """Each entry that may be the first wrong one, with the cards to rename from there on.

    A card is mistaken when it comes out of hiding; after that the table just calls it the same.
    """
    named = [(moment.number, _cards(moment.entry)) for moment in timeline.moments if moment.entry]
    last = max((number for number, cards in named if wrong in cards), default=0)
    for card in (wrong, right):
        numbers = [number for number, cards in reversed(named[:last]) if card in cards]
        numbers.sort(key=lambda number: _is_placed(timeline.moments[number - 1], card))
        for start in numbers[:_MOST_STARTS]:
            if card == wrong:
                yield start, {wrong: right}
            if any(right in cards for _, cards in named[start - 1 :]):
                yield start, {wrong: right, right: wrong}


def _is_placed(moment: Moment, card: int) -> bool:
    """Whether everyone knew where a card was: face up, or seen going into a hand."""
    seen = moment.knowledge.last_seen(card)
    return card in Position.of(moment.table).face_up or (seen is not None and seen.place >= 0)


def _rewrite(old: Timeline, start: int, names: Mapping[int, int]) -> Replacement:
    new = Replacement(old.up_to(start - 1))
    timeline, is_stuck = new.timeline, False
    for moment in old.moments[start:]:
        assert moment.entry
        entry, table = _renamed(moment.entry, names), timeline.now.table
        if isinstance(entry, Position):
            timeline.push(entry)
            is_stuck = False
        elif entry.move.effect or entry.move == FORGET:
            is_stuck = is_stuck or not _push_effect(timeline, entry)
        else:
            is_new = table.pending and not old.moments[moment.number - 1].table.pending
            if is_new and entry.move.verb != "leave":
                new.forget()
            timeline.push(entry)
        # The real card could not do what was entered, but the table has done it all the same.
        if is_stuck and (not moment.table.pending or moment is old.now):
            position = replace(Position.of(moment.table), turn=_turn_after(moment))
            timeline.push(_renamed(position, names))
            new.positions, is_stuck = new.positions + 1, False
            new.notes.append(say("effect-kept", move=timeline.now.number))
    return new


def _turn_after(moment: Moment) -> int:
    return moment.table.next_seat if moment.table.pending else moment.table.turn


def _push_effect(timeline: Timeline, entry: Played) -> bool:
    """Enter an effect, on the zone that it has now. One that was given up may be gone."""
    move = entry.move
    zoneless = replace(move, effect=move.effect and Effect(move.effect.role))
    for each in (move, zoneless):
        with suppress(Cartes18Error):
            return bool(timeline.push(Played(entry.seat, each)))
    return move.verb != "apply"


def _renamed(entry: Entry, names: Mapping[int, int]) -> Entry:
    def rename(cards: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(names.get(card, card) for card in cards)

    if isinstance(entry, Played):
        move = entry.move
        card = None if move.card is None else names.get(move.card, move.card)
        return Played(entry.seat, replace(move, card=card, cards=rename(move.cards)))
    districts = tuple(
        tuple(Laid(names.get(card, card), side) for card, side in district)
        for district in entry.districts
    )
    return replace(entry, districts=districts, discard=rename(entry.discard))


def _cards(entry: Entry) -> list[int | None]:
    return [*entry.face_up] if isinstance(entry, Position) else [entry.move.card, *entry.move.cards]


def _kind(move: Move) -> str:
    return move.effect.role if move.effect and move.verb == "apply" else move.verb
