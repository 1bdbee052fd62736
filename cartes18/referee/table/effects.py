"""What the effects that wait can do, and on whom: now, or if a card were laid."""

from collections.abc import Sequence
from dataclasses import dataclass

from cartes18.deck.model import Deck
from cartes18.referee.cases.cards import source_fact
from cartes18.referee.cases.laying import why_nothing
from cartes18.referee.fact import Fact
from cartes18.referee.trials import at_turn_of, just_laid, obstacle, refusal, tried
from cartes18.referee.wording import (
    Sentence,
    card_name,
    deed,
    effect_names,
    effect_rules,
    laid_name,
    numbers,
    whole_name,
)
from cartes18.rules.blocked import why_blocked
from cartes18.rules.effects import can_apply, effect_moves, targets
from cartes18.rules.moves import Effect, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "effects")


@dataclass(frozen=True)
class Situation:
    """A table with its waiting effects. It is only supposed, if it follows a `laid` card."""

    table: Table
    laid: Laid | None = None
    is_later: bool = False  # It is not that player's turn yet.

    @classmethod
    def if_laid(cls, table: Table, seat: int, laid: Laid) -> "Situation":
        is_later = seat != table.turn or bool(table.pending)
        return cls(just_laid(at_turn_of(table, seat), laid), laid, is_later)

    @property
    def deck(self) -> Deck:
        return self.table.setup.deck

    def sentence(self, clause: Text) -> Text:
        if self.laid is None:
            return Sentence(clause)
        card = laid_name(self.deck, self.laid)
        key = "if-later" if self.is_later else "if"
        return say(key, name=self.table.player, card=card, clause=clause)

    def name(self, effect: Effect) -> Text:
        return effect_name(self.deck, effect)


def outcome_fact(situation: Situation) -> Fact:
    """All that a supposed card sets off."""
    table, laid = situation.table, situation.laid
    assert laid
    effects = table.pending
    if table.winner is not None:
        text = situation.sentence(say("wins", name=table.player))
        return Fact(text, ["win", "win-timing"], True, effects=(), shown=[laid])
    if not effects:
        text = situation.sentence(say("nothing", reason=why_nothing(table, laid)))
        return Fact(text, ["couple", "sides"], effects=(), shown=[laid])
    if len(effects) > 1:
        clause = say("sets-off-several", effects=effect_names(situation.deck, effects))
    elif can_apply(table, effects[0]):
        key = f"sets-off-{table.setup.rules.effects}"
        what = _deed(table, effects[0])
        clause = say(key, effect=situation.name(effects[0]), name=table.player, deed=what)
    else:
        reason = why_blocked(table, effects[0])
        clause = say("sets-off-lost", effect=situation.name(effects[0]), reason=reason)
    return _about(situation, effects, clause, shown=[laid])


def waiting_facts(situation: Situation, first: Sequence[Effect] = ()) -> list[Fact]:
    """What the player must or may do with each effect; those asked about come `first`."""
    table, is_alone = situation.table, len(situation.table.pending) == 1
    facts = [_order_fact(situation)] if table.pending[1:] else []
    for effect in dict.fromkeys([*first, *table.pending]):
        name = situation.name(effect)
        if yes := can_apply(table, effect):
            key = f"waits-{table.setup.rules.effects}" if is_alone else "can-apply"
            clause = say(key, name=table.player, effect=name, deed=_deed(table, effect))
        else:
            key = "lost" if is_alone else "blocked"
            clause = say(key, name=table.player, effect=name, reason=why_blocked(table, effect))
        facts.append(
            _about(situation, [effect], clause, yes=yes, shown=_within_reach(table, effect))
        )
    return facts


def _order_fact(situation: Situation) -> Fact:
    """For several waiting effects."""
    table = situation.table
    names = effect_names(situation.deck, table.pending)
    clause = say(f"several-{table.setup.rules.effects}", name=table.player, effects=names)
    return _about(situation, table.pending, clause)


def card_fact(situation: Situation, effects: Sequence[Effect], card: int) -> Fact | None:
    """Whether one of some effects can take a card. None if a blind one might."""
    table, deck, owner = situation.table, situation.deck, situation.table.owner(card)
    source = "district" if owner is not None else "discard" if card in table.discard else None
    able = [each for each in effects if source and deck.roles[each.role].effect.take == source]
    if source and not able:
        return source_fact(deck, effects[0].role, source)
    if not able:
        is_blind = any(deck.roles[each.role].effect.argument != "card" for each in effects)
        clause = say("face-down", name=table.player, card=card_name(deck, card))
        return None if is_blind else _about(situation, effects[:1], clause, yes=False, cards=[card])
    effect, place = _most_fitting(table, able, owner), say("in-discard")
    if owner is not None:
        place = say("at-own" if owner == table.turn else "at", owner=table.setup.players[owner])
    key = f"take-to-{deck.roles[effect.role].effect.to}"
    what = say(key, card=whole_name(deck, card), place=place)
    names, reason = _why_not(situation, able, owner)
    key = "cannot-take" if reason else "can-take"
    clause = say(key, name=table.player, effect=names, deed=what, reason=reason)
    shown = [_as_it_lies(table, card)]
    return _about(situation, [effect], clause, yes=reason is None, shown=shown, cards=[card])


def player_fact(situation: Situation, effects: Sequence[Effect], seat: int) -> Fact:
    """Whether one of some effects, which have a zone, works on a player."""
    table, effect = situation.table, _most_fitting(situation.table, effects, seat)
    names, reason = _why_not(situation, effects, seat)
    values = {"name": table.player, "effect": names, "target": table.setup.players[seat]}
    is_for_all = situation.deck.roles[effect.role].effect.take == "hands" and len(names) == 1
    own = "-own" if seat == table.turn else ""
    if reason:
        key = f"does-not-pay{own}" if is_for_all else f"cannot-aim{own}"
        clause = say(key, reason=reason, **values)
    else:
        key = f"pays{own}" if is_for_all else f"can-aim{own}"
        clause = say(key, deed=_deed(table, effect, seat), **values)
    return _about(situation, [effect], clause, yes=reason is None)


def skip_fact(situation: Situation, effect: Effect) -> Fact:
    is_allowed = refusal(situation.table, Move("skip", effect=effect)) is None
    key = "may-skip" if is_allowed else "may-not-skip"
    clause = say(key, name=situation.table.player, effect=situation.name(effect))
    return Fact(situation.sentence(clause), ["effects-mandatory"], is_allowed, effects=[effect])


def offsets(table: Table, seats: Sequence[int]) -> list[int]:
    """Seats as they are counted from the player to move, leaving out those who have left."""
    circle = table.seated
    return [(circle.index(seat) - circle.index(table.turn)) % len(circle) for seat in seats]


def _about(
    situation: Situation,
    effects: Sequence[Effect],
    clause: Text,
    *,
    yes: bool | None = None,
    shown: Sequence[Laid] = (),
    cards: Sequence[int] | None = None,
) -> Fact:
    table, zones = situation.table, {effect.zone for effect in effects if effect.zone}
    seats = table.reach(zones.pop()) if len(zones) == 1 else None
    return Fact(
        situation.sentence(clause),
        effect_rules(effects),
        yes,
        cards,
        effects,
        None if seats is None else offsets(table, seats),
        None if seats is None else table.names(seats),
        shown,
        len(table.seated),
    )


def _most_fitting(table: Table, effects: Sequence[Effect], seat: int | None) -> Effect:
    """One that works on a seat; else one that at least reaches it."""
    obstacles = {effect: obstacle(table, effect, seat) for effect in effects}
    return min(effects, key=lambda each: (bool(obstacles[each]), obstacles[each] == "outside"))


def _why_not(
    situation: Situation, effects: Sequence[Effect], seat: int | None
) -> tuple[list[Text], Text | None]:
    """The names of the effects to speak of, and why they do not work on a seat, if none does."""
    table, effect = situation.table, _most_fitting(situation.table, effects, seat)
    if (cause := obstacle(table, effect, seat)) is None:
        return [situation.name(effect)], None
    if seat is None or cause == "full-hand":
        return [situation.name(effect)], why_blocked(table, effect)
    named = effects if cause == "outside" else [effect]  # Then it is outside them all.
    reached = table.names(list(dict.fromkeys(s for each in named for s in table.reach(each.zone))))
    target, zones = table.setup.players[seat], len({each.zone for each in named})
    reason = say(f"because-{cause}", target=target, zones=zones, reached=reached or say("nobody"))
    return list(map(situation.name, named)), reason


def _deed(table: Table, effect: Effect, seat: int | None = None) -> Text:
    """What an effect that can be applied does here: on one seat, or on any."""
    deck, does = table.setup.deck, table.setup.deck.roles[effect.role].effect
    seats = targets(table, effect) if seat is None else [seat]
    among: Sequence[object] = table.names(seats)
    if does.take == "district":
        among = [_cards_at(table, each) for each in seats]
    elif does.take == "discard":
        among = numbers(table.discard)
    elif does.take == "hands":
        among = [say("all", names=among) if among else say("nobody-can")]
    elif does.take == "pile" and table.drawable < does.among:
        return say("last-card")
    elif does.is_manual:
        among = table.names(table.reach(effect.zone))
    what = deed(deck, effect.role, among, draws=_draws_after(table, effect))
    if does.take == "pile" and table.pile < does.among:
        what = say("reshuffling", deed=what)
    return say("no-draw", deed=what) if does.then_draw and not _draws_after(table, effect) else what


def _draws_after(table: Table, effect: Effect) -> bool:
    does = table.setup.deck.roles[effect.role].effect
    if not does.then_draw or does.take == "pile":
        return does.then_draw
    trials = (tried(table, move)[1] for move in effect_moves(table, effect))
    return any(event.kind == "drew" for events in trials for event in events)


def _cards_at(table: Table, seat: int) -> Text:
    cards = numbers(laid.card for laid in table.districts[seat])
    key = "own-cards" if seat == table.turn else "their-cards"
    return say(key, cards=cards, owner=table.setup.players[seat])


def _within_reach(table: Table, effect: Effect) -> list[Laid]:
    if table.setup.deck.roles[effect.role].effect.argument != "card":
        return []
    cards = [move.card for move in effect_moves(table, effect)]
    return [_as_it_lies(table, card) for card in cards if card is not None]


def _as_it_lies(table: Table, card: int) -> Laid:
    laid = (each for district in table.districts for each in district if each.card == card)
    return next(laid, Laid(card))
