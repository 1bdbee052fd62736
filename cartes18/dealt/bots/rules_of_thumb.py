"""Scoring moves at a glance. The medium bot plays by these scores, and so do all play-outs.

A role is judged by where its effect takes a card from and to, never by which role it is.
"""

from collections.abc import Callable, Sequence
from typing import ClassVar

from cartes18.dealt.bots.colours import ANY_COLOUR, Colours, Goal
from cartes18.dealt.bots.styles import CAREFUL, BotStyle
from cartes18.deck.effects import RoleEffect
from cartes18.deck.model import WILD
from cartes18.rules.effects import target_seat
from cartes18.rules.moves import Effect, Laid, Move, Side
from cartes18.rules.table import DISTRICT_LIMIT, Table
from cartes18.rules.turn import effects_of

_DISTRICTS_KEPT = 2000

WIN = 100.0
_BLUNDER = -6.0

# What an end of a card is worth for later, and what it sets off now.
_Play = tuple[float, tuple[Effect, ...]]


class RulesOfThumb:
    """Scores for the player whose turn it is, from the table and their hand alone.

    Play-outs spend most of their time here, so what cannot change in a game is worked out once.
    """

    _kept: ClassVar[dict[BotStyle, "RulesOfThumb"]] = {}

    def __init__(self, table: Table, style: BotStyle) -> None:
        self._style, self._setup, self._gone = style, table.setup, table.gone
        deck = self._deck = table.setup.deck
        self.colours = Colours(deck)
        self._colour = self.colours.of
        # Cards whose role can take a card out of a district.
        self._armed = {
            card.number for card in deck.cards if deck.roles[card.role].effect.take == "district"
        }
        self._may_skip = table.setup.rules.effects == "optional"
        self._plays: dict[tuple[Laid, ...], dict[tuple[int, Side | None], _Play]] = {}

    @classmethod
    def at(cls, table: Table, style: BotStyle = CAREFUL) -> "RulesOfThumb":
        """The same instance from game to game, as long as the set-up is the same."""
        last = cls._kept.get(style)
        if not (last and last._setup is table.setup and last._gone == table.gone):
            last = cls._kept[style] = cls(table, style)
        return last

    def best(
        self,
        table: Table,
        hand: Sequence[int],
        moves: Sequence[Move],
        random: Callable[[], float] = lambda: 0.0,
        noise: float = 0.0,
    ) -> Move:
        """The move with the best score, give or take some noise."""
        chosen, top = moves[0], -WIN
        if len(moves) > 1:
            for move, score in zip(moves, self.scores(table, hand, moves), strict=True):
                if score + noise > top and (score := score + noise * random()) > top:
                    chosen, top = move, score
        return chosen

    def least_useful(
        self, table: Table, seat: int, hand: Sequence[int], cards: Sequence[int]
    ) -> int:
        """The card to part with: of no use to its holder and, if possible, none to a rival."""
        if len(cards) == 1:
            return cards[0]
        wanted = self.colours.goal(table, seat, hand).colour
        dangerous = 0
        for district in table.districts:
            dangerous |= self.colours.winning(district)

        def value(card: int) -> tuple[bool, ...]:
            colour = self._colour[card]
            suits, risky = bool(colour & wanted), bool(colour & dangerous)
            return suits, colour == ANY_COLOUR, risky, card in self._armed

        return min(cards, key=value)

    def scores(self, table: Table, hand: Sequence[int], moves: Sequence[Move]) -> list[float]:
        style = self._style
        goal = self.colours.goal(table, table.turn, hand)
        if table.pending:
            return [self._effect_move(table, goal, move) for move in moves]
        district = table.districts[table.turn]
        if (plays := self._plays.get(district)) is None:
            if len(self._plays) >= _DISTRICTS_KEPT:
                self._plays.clear()
            plays = self._plays[district] = {}
        winning = self.colours.winning(district)
        useful = style.lay_second if goal.laid else style.lay_first
        if not goal.missing:
            useful += style.lay_ready
        useless = style.lay_from_full_hand if not table.has_room else style.lay_useless
        armed = self._armed.intersection(hand)
        scores = []
        for move in moves:
            card, side = move.card, move.side
            if card is None:
                score = style.draw if goal.missing else style.needless_draw
            elif move.verb == "discard":
                score = self._discard(table, goal, card)
            else:
                colour = self._colour[card]
                score, effects = plays.get((card, side)) or self._play(table, Laid(card, side))
                score += WIN if colour & winning else useful if colour & goal.colour else useless
                if side == "zone" and len(armed) > (card in armed):
                    score += style.zone_for_armed
                for effect in effects:
                    score += self._effect(table, goal, effect, card)
            scores.append(score)
        return scores

    def _discard(self, table: Table, goal: Goal, card: int) -> float:
        if self._colour[card] & goal.colour:
            return _BLUNDER
        is_full = len(table.districts[table.turn]) == DISTRICT_LIMIT
        return self._style.clear_needed if is_full or not goal.missing else self._style.clear

    def _play(self, table: Table, laid: Laid) -> _Play:
        style = self._style
        card = self._deck.by_number[laid.card]
        if laid.side == "zone":
            later = style.zone_width * len(table.reach(card.zone))
        elif laid.card in self._armed:
            later = style.armed_role
        else:
            later = style.other_role if table.setup.effect_of(card.role).needs_zone else 0.0
        play = later + style.lay_wild * (card.colour == WILD), effects_of(table, laid)
        self._plays[table.districts[table.turn]][laid] = play
        return play

    def _effect(self, table: Table, goal: Goal, effect: Effect, laid: int) -> float:
        """The best use of an effect that laying a card would set off."""
        role, seats = table.setup.effect_of(effect.role), table.reach(effect.zone)
        if role.to == "owner":
            seats = [seat for seat in seats if table.room(seat) or seat == table.turn]
        if role.take == "district":
            scores = [
                self._take(table, goal, role, card, seat)
                for seat in seats
                for card, _ in table.districts[seat]
            ]
            if table.turn in seats:
                scores.append(self._take(table, goal, role, laid, table.turn))
        elif role.take == "discard":
            scores = [self._take(table, goal, role, card, None) for card in table.discard]
        elif role.take == "hand":
            rivals = [seat for seat in seats if seat != table.turn and table.hands[seat]]
            scores = [self._unseen(table, goal, role, [seat]) for seat in rivals]
        else:
            scores = [self._unseen(table, goal, role, seats)]
        scores = [score + self._then_draw(goal, role) for score in scores]
        if not scores or self._may_skip:
            scores.append(0.0)
        return max(scores)

    def _effect_move(self, table: Table, goal: Goal, move: Move) -> float:
        if move.verb == "skip" or not move.effect:
            return 0.0
        role, seat = table.setup.effect_of(move.effect.role), target_seat(table, move)
        if move.card is not None:
            score = self._take(table, goal, role, move.card, seat)
        else:
            seats = table.reach(move.effect.zone) if seat is None else [seat]
            score = self._unseen(table, goal, role, seats)
        return score + self._then_draw(goal, role)

    def _then_draw(self, goal: Goal, role: RoleEffect) -> float:
        return self._style.draw_one if role.then_draw and goal.missing else 0.0

    def _unseen(self, table: Table, goal: Goal, role: RoleEffect, seats: list[int]) -> float:
        """An effect on face-down cards: what it brings, and what it costs these seats."""
        style, score = self._style, 0.0
        if role.is_manual:
            return score
        if role.to == "hand" and goal.missing:
            with_a_choice = style.swap if role.give_back else style.draw_several
            score = with_a_choice if role.give_back or role.among > 1 else style.draw_one
        for seat in seats:
            score += style.pay_self if seat == table.turn else self._upset(table, seat)
        return score

    def _upset(self, table: Table, seat: int) -> float:
        """Making a rival part with a card of their hand."""
        if not table.hands[seat]:
            return 0.0
        return (
            self._style.upset_threat
            if self.colours.winning(table.districts[seat])
            else self._style.upset_hand
        )

    def _take(
        self, table: Table, goal: Goal, role: RoleEffect, card: int, owner: int | None
    ) -> float:
        """Moving a face-up card: from a district, or with no `owner` from the discard pile."""
        style = self._style
        colour = self._colour[card]
        if owner == table.turn:
            return _BLUNDER if colour & goal.colour else style.clear
        score = 0.0
        if role.to == "hand":
            score = style.gain if goal.missing and colour & goal.colour else style.gain_useless
            score += style.gain_wild * (colour == ANY_COLOUR)
        if owner is None:
            return score
        if not self.colours.winning(table.districts[owner]):
            return score + style.hinder * (len(table.districts[owner]) < DISTRICT_LIMIT)
        is_next = owner == table.next_seat
        return score + (
            style.stop + style.stop_next * is_next
            if table.hands[owner]
            else style.stop_empty_handed
        )
