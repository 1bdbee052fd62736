"""Trying the steps of a case on one table, and saying why the engine refuses one."""

from cartes18.errors import IllegalMoveError
from cartes18.referee.case import Description, Step
from cartes18.referee.judging.effects import fitting_moves, places_used
from cartes18.referee.judging.laying import NO, YES
from cartes18.referee.judging.tables import Tables, Unwatched
from cartes18.referee.judging.unknowns import Deferred, Outcome, World
from cartes18.referee.judging.wording import name_player
from cartes18.rules import turn
from cartes18.rules.events import RESHUFFLED, Events
from cartes18.rules.moves import DRAW, PASS, Effect, Laid, Move
from cartes18.rules.refusals import check_move, no_couple
from cartes18.rules.roles import ROLE_RULES
from cartes18.rules.table import DISTRICT_LIMIT, HAND_LIMIT, Table
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "attempt")

# These refuse for want of an effect or a card, which a misreading could have lost.
_RULES_OF_SILENCE = ("couple", "turn", "discard", "invented")


class Attempt:
    """The steps of a case, on one table."""

    def __init__(
        self,
        tables: Tables,
        world: World,
        table: Table,
        laid: Laid | None,
        spare: list[int],
        is_real: bool,
    ) -> None:
        self._tables, self._world, self._case = tables, world, tables.case
        self._table, self._laid, self._spare, self._is_real = table, laid, spare, is_real
        self._events: Events = ()
        self._rules: list[str] = []
        self._is_far_fetched = False

    def outcome(self) -> Outcome | None:
        table, case = self._table, self._case
        if not self._set_waiting_effects():
            return None
        table.turn = self._tables.seat(self._world, case.turn)
        if (
            table.winning_colour(0)
            and not table.pending
            and len(case.player.district.cards) >= DISTRICT_LIMIT
        ):
            table.turn = table.winner = 0
            self._is_far_fetched = True
        step = None
        try:
            if not case.steps:
                from cartes18.rules.position import Position, set_table  # Seldom needed.

                set_table(table.setup, Position(0, tuple(table.districts), tuple(table.hands)))
            for step in case.steps:
                self._take(step)
        except IllegalMoveError as error:
            return self._refused(error, step)
        notes = [say("reshuffle-first")] if RESHUFFLED in self._events else []
        rules = list(dict.fromkeys([*["reshuffle"] * len(notes), *reversed(self._rules)]))
        return Outcome(
            Joined([say("allowed"), *notes]), YES, rules, True, is_far_fetched=self._is_far_fetched
        )

    def _refused(self, error: IllegalMoveError, step: Step | None) -> Outcome:
        def text() -> Text:
            if self._is_real and error.rule != "invented":
                return say("refused-because", reason=error.reason)
            return say("refused", reason=self._reason(error.rule, step))

        rules = list(dict.fromkeys([step.rule if step and step.rule else error.rule, *self._rules]))
        return Outcome(
            Deferred(text),
            NO,
            rules,
            False,
            is_far_fetched=self._is_far_fetched,
            is_from_silence=error.rule in _RULES_OF_SILENCE,
        )

    def _set_waiting_effects(self) -> bool:
        """False where a player said to be in the zone is not."""
        table, case, world = self._table, self._case, self._world
        table.pending = case.waiting or ()
        if "role" in world:
            table.pending = (
                Effect(
                    world["role"], world["zone"] if ROLE_RULES[world["role"]].needs_zone else None
                ),
            )
        inside = [
            at
            for at, player in enumerate(case.players)
            if player.seat and player.seat.relation == "in-zone"
        ]
        if not inside:
            return True
        effects = table.pending or (turn.effects_of(table, self._laid) if self._laid else ())
        reached = {seat for effect in effects for seat in table.reach(effect.zone)}
        return not any(effect.zone for effect in effects) or all(
            self._tables.seat(world, at) in reached for at in inside
        )

    def _take(self, step: Step) -> None:
        table = self._table
        if step.is_next_turn:
            table.turn, table.pending = 0, ()
        if step.verb == "invented":
            raise IllegalMoveError("invented", say("no-such-move"))
        if step.is_done and step.card == Description():
            table.turn, table.pending = 1, ()
        elif step.verb in ("use", "skip"):
            for _ in range(
                1 if step.source == "pile" and not step.is_kept else min(step.quantity, 2)
            ):
                self._settle(step)
        else:
            self._rules.append(step.verb)
            table.hands[0] += step.is_done
            self._apply(self._action(step))

    def _apply(self, move: Move) -> None:
        check_move(self._table, 0, move)
        self._events += turn.apply(self._table, move, Unwatched())
        self._is_far_fetched |= self._table.winner is not None and len(self._case.steps) > 1

    def _action(self, step: Step) -> Move:
        if step.verb == "play":
            assert self._laid
            is_second = any(event.kind == "laid" for event in self._events)
            return Move("play", self._spare[0] if is_second else self._laid.card, self._laid.side)
        if step.verb != "discard":
            return DRAW if step.verb == "draw" else PASS
        table, cards = self._table, self._tables.deck.by_number
        seat = self._tables.seat(self._world, step.target or 0)
        district = table.districts[seat] if step.source in (None, "district") else ()
        fitting = [card for card, _ in district if step.card.fits(cards[card])]
        return Move(
            "discard",
            (
                fitting
                or (
                    []
                    if step.card.is_blank
                    else step.card.numbers(self._tables.deck)[: not step.source]
                )
                or self._spare
            )[0],
        )

    def _settle(self, step: Step) -> None:
        """Apply or skip a waiting effect. One that was lost is refused for its cause."""
        table = self._table
        if self._events and table.winner is None:
            lost = tuple(
                event.effect for event in self._events if event.kind == "lost" and event.effect
            )
            table.turn, table.pending = 0, table.pending or lost
        effects = [
            each
            for each in table.pending
            if step.role in (None, each.role) and (step.zone in (None, each.zone) or not each.zone)
        ]
        if not effects or table.turn or table.winner is not None:
            roles = self._tables.deck.roles
            fitting = [role for role in roles if (step.source or "district") in places_used(role)]
            likeliest = min(fitting, key=lambda role: len(places_used(role)))
            effect = Effect(step.role or likeliest, step.zone)
            check_move(table, 0, Move("apply", effect=effect))
            raise no_couple(table, effect)
        self._rules += [effects[0].role]
        if step.verb == "skip":
            self._rules.append("effects-mandatory")
            self._is_far_fetched |= not turn.can_apply(table, effects[0])
            self._apply(Move("skip", effect=effects[0]))
            return
        seat = None if step.target is None else self._tables.seat(self._world, step.target)
        for effect in effects:
            if move := next(fitting_moves(table, effect, step, seat, self._spare[:1]), None):
                self._rules = [*["target"] * (seat is not None), *self._rules]
                self._apply(move)
                return
        raise self._refusal(effects, step, seat)

    def _refusal(self, effects: list[Effect], step: Step, seat: int | None) -> IllegalMoveError:
        table = self._table
        numbers = [] if step.card.is_blank else step.card.numbers(self._tables.deck)
        card = next(
            (each for each in numbers if table.owner(each) is not None), next(iter(numbers), None)
        )
        seat = table.owner(card) if seat is None else seat
        effect = next((each for each in effects if seat in table.reach(each.zone)), effects[0])
        rules = ROLE_RULES[effect.role]
        target = None if seat is None else table.setup.players[seat]
        error = rules.refusal(table, effect, Move("apply", card, effect=effect, target=target))
        self._rules += [f"zone-{effect.zone}"] if error.rule == "target" else []
        if error.rule == effect.role and (card is None or not self._is_real):
            self._is_real = False
            self._effect = effect
        return error

    def _reason(self, rule: str, step: Step | None) -> Text:
        """Without the engine's words, whose names and cards may have been made up for the trial."""
        target = name_player(self._case, step.target) if step and step.target is not None else None
        if f"why-{rule}" in say:
            limit = HAND_LIMIT if rule == "hand-limit" else DISTRICT_LIMIT
            is_early = rule == "turn" and self._case.turn
            return (
                say("not-your-turn")
                if is_early
                else say(f"why-{rule}", limit=limit, target=target or say("that-card"))
            )
        assert step
        places = places_used(rule)
        if step.source and step.source not in places:
            return say("wrong-place", place=say(f"place-{step.source}"))
        if step.target == 0 and ROLE_RULES[rule].argument == "player":
            return say("not-oneself")
        if self._effect.zone and not self._table.reach(self._effect.zone):
            return say("empty-zone", count=len(self._table.hands))
        if (
            step.target is not None
            and not self._table.hands[self._tables.seat(self._world, step.target)]
            and "hand" in places
        ):
            return say("empty-hand", target=target)
        if ROLE_RULES[rule].moves(self._table, self._effect) and step.target is None:
            return say("not-that")
        return say("nothing-to-take", target=target) if target else say("nothing-in-reach")
