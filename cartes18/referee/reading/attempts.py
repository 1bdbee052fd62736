"""Reading what a player asks to be allowed to do, as steps that the engine can try."""

from cartes18.deck.model import Role, Zone
from cartes18.referee.case import Case, Description, Heap, Step
from cartes18.referee.reading.cases import Draft, imply_ends, left_out
from cartes18.referee.reading.inventory import cards_of
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.statements import Action, Fact
from cartes18.rules.table import HAND_LIMIT

_USES = ("use", "take", "aim", "remove", "skip")
_MOST_REPEATS = 2
_AFTER_IS_IT_ALLOWED = {
    "i",
    "he",
    "comma",
    "is",
    "just",
    "again",
    "or",
    "the",
    "cards",
    "of",
    "sameturn",
}


def attempt_case(draft: Draft) -> Case | None:
    asked = _asked_actions(draft)
    if draft.statements.unread and asked:
        raise left_out(draft.statements.unread[0])
    if not asked:
        return _position_case(draft)
    return _Attempt(draft, asked).case()


def _asked_actions(draft: Draft) -> list[Action]:
    """Those after "can I", or else those before "is that allowed?"."""
    draft.actions = actions = [
        each for each in draft.actions if each.is_asked or "must" not in each.markers
    ]
    if asked := [action for action in actions if action.is_asked]:
        return asked
    tags = [token.tag for token in draft.statements.tokens]
    rest = tags[len(tags) - tags[::-1].index("can") :]
    if set(rest[: rest.index("stop")]) - _AFTER_IS_IT_ALLOWED:
        return []
    current = [action for action in actions if not action.is_past] or actions[-1:]
    asked = [action for action in current if action.subject is current[-1].subject]
    for action in asked:
        action.is_asked = True
    return asked


def _position_case(draft: Draft) -> Case | None:
    """ "She holds four cards, is that allowed?"."""
    facts = [fact for fact in draft.facts if fact.place in ("hand", "district")]
    if (
        not facts
        or draft.actions
        or not any((fact.mention.count or 0) > HAND_LIMIT for fact in facts)
    ):
        return None
    draft.cast = [facts[0].owner]
    return draft.case("allowed")


class _Attempt:
    def __init__(self, draft: Draft, asked: list[Action]) -> None:
        self._draft, self._asked, self._deck = draft, asked, draft.deck
        self._markers = set().union(*(each.markers for each in (*draft.actions, *draft.facts)))
        self._markers |= draft.tags & {"plain", "alone", "sameturn", "later", "again"}
        self._choose_player()
        self._effect_facts = self._find_effect_facts()
        self._role, self._zone = self._stated_effect()
        self._is_waiting = "plain" not in self._markers

    def _choose_player(self) -> None:
        """In "Ana has the Thief, Bob holds a card: can she…", "she" has the effect."""
        draft, first = self._draft, self._asked[0]
        player = first.subject
        if first.has_pronoun and first.verb in _USES:
            owners = [
                fact.action.subject if fact.action else fact.owner
                for fact in draft.facts
                if fact.card.role
                and not (fact.action and fact.action.verb in _USES and fact.action.detail)
            ]
            player = owners[0] if owners else player
        for action in self._asked:
            if action.target is player and player is not first.subject:
                action.target = first.subject
        for action in self._asked:
            action.subject = player
        draft.cast = [player]

    def _find_effect_facts(self) -> list[Fact]:
        """The mentions that name the effect at work, and no card to take."""
        facts = []
        for fact in self._draft.facts:
            action, card = fact.action, fact.card
            is_tool = action is not None and (
                action.verb == "skip" or (action.verb == "use" and not action.detail)
            )
            is_own = fact.owner is self._draft.player or (
                fact.owner is self._draft.people.me
                and not fact.mention.owner
                and not fact.is_had
                and not fact.place
            )
            is_bare = card.number is None and not card.colour
            is_loose = is_own and fact.place is None and (action is None or (is_bare and card.zone))
            if not card.is_blank and (is_tool or fact.names_an_effect or is_loose):
                facts.append(fact)
        return facts

    def _stated_effect(self) -> tuple[Role | None, Zone | None]:
        roles = {fact.card.role for fact in self._effect_facts if fact.card.side != "zone"} - {None}
        zones = {
            fact.card.zone
            for fact in self._effect_facts
            if fact.card.side != "role" and fact.card.number is None
        } - {None}
        if len(zones) > 1 or (len(roles) > 1 and not self._asked[-1].detail):
            raise left_out(self._effect_facts[-1].mention.text)
        return (roles.pop() if len(roles) == 1 else None), next(iter(zones), None)

    def case(self) -> Case:
        draft = self._draft
        uses = any(self._uses_an_effect(action) for action in self._asked)
        self._place_cards(uses)
        steps = self._earlier_steps(uses)
        for action in self._asked:
            steps += self._steps(action, steps)
        if uses and not any(step.verb == "play" for step in steps):
            steps = self._setting_off() + steps
        if any(step.verb == "play" for step in steps) and uses:
            self._complete_couple(steps)
        case = draft.case("allowed", tuple(steps), with_others=True)
        if uses and not self._is_waiting:
            case = case._replace(waiting=())
        if uses and self._has_two_effects() and case.player.hand.is_unknown:
            case = case.with_player(0, case.player._replace(hand=Heap((), range(HAND_LIMIT + 1))))
        return case

    def _has_two_effects(self) -> bool:
        return "twoeffects" in self._draft.tags or any(
            fact.mention.nth == 2
            or (fact.mention.count == 2 and (fact.names_an_effect or fact.card.role))
            for fact in self._draft.facts
        )

    def _uses_an_effect(self, action: Action) -> bool:
        """ "Take" is also said of drawing, and "remove" of discarding."""
        has_effect = self._is_waiting and bool(
            self._role or self._zone or self._draft.tags & {"effect", "trigger"} or self._has_laid()
        )
        if action.verb in ("use", "aim", "skip"):
            return True
        if action.verb == "take":
            return has_effect or (
                action.source not in ("pile", None)
                or action.target is not None
                or not self._speaks_of("pile")
            )
        if action.verb == "draw":
            return (self._is_waiting and self._role is not None and not self._is_a_card_held()) or (
                self._has_laid() and "sameturn" not in self._markers and self._laid_draws()
            )
        is_anothers = action.target not in (None, action.subject)
        return (
            action.verb in ("remove", "discard")
            and has_effect
            and (is_anothers or (self._role is not None and self._zone is not None))
        )

    def _laid_draws(self) -> bool:
        return (
            any(
                fact.card.side == "role"
                for action in self._draft.actions
                if action.lays
                for fact in action.objects
            )
            and "then" not in self._draft.tags
        )

    def _is_a_card_held(self) -> bool:
        return all(fact.card.colour or fact.card.number is not None for fact in self._effect_facts)

    def _has_laid(self) -> bool:
        lays = any(
            action.lays and any(not fact.card.is_blank or fact.card.side for fact in action.objects)
            for action in self._draft.actions
        )
        return lays or sum(bool(fact.card.side) for fact in self._draft.own("district")) > 1

    def _speaks_of(self, place: str) -> bool:
        return any(fact.place in (place, "piles") for fact in self._draft.facts)

    def _place_cards(self, uses: bool) -> None:
        """Cards that are only counted are in a hand, and those that are named in a district."""
        draft = self._draft
        for fact in draft.facts:
            action = fact.action
            if action and action.lays and not action.is_asked and fact.place != "hand":
                fact.place, fact.owner = "district", action.subject
            elif (
                action
                and not action.lays
                and not action.is_asked
                and action.verb in ("draw", "take")
            ):
                fact.is_aside = fact.place is None
            if fact.place or action or fact.is_aside:
                continue
            is_named = fact.card.number is not None or fact.card.colour or fact.card.side
            if (
                fact in self._effect_facts and uses and not (is_named and not fact.card.zone)
            ) or fact.names_an_effect:
                fact.is_aside = True
            elif (
                fact.card.is_blank
                and not fact.card.side
                and not fact.mention.nth
                and (fact.is_had or fact.mention.amount)
            ):
                fact.place = (
                    "district"
                    if any(
                        each.place == "hand" and each.owner is fact.owner for each in draft.facts
                    )
                    else "hand"
                )
            elif fact.card.is_blank and not fact.card.side:
                if (fact.mention.count or 1) > 1 and not fact.mention.is_definite:
                    raise left_out(fact.mention.text)
                fact.is_aside = True
            elif fact.after_word:
                raise left_out(fact.after_word)
            else:
                fact.place = "district"
        imply_ends(draft.own("district", None))

    def _earlier_steps(self, uses: bool) -> list[Step]:
        """What the player has already done this turn."""
        draft, steps = self._draft, []
        earlier = [action for action in draft.actions if not action.is_asked]
        others = [action for action in earlier if action.subject is not draft.player]
        if unread := [action for action in others if not action.lays and not action.is_past]:
            raise left_out(unread[0].text)
        for action in (action for action in earlier if action not in others):
            is_old = "earlier turn" in action.markers
            if action.lays:
                is_blank = all(
                    fact.card.is_blank and fact.mention.count == 1 for fact in action.objects
                )
                is_fresh = (
                    "just" in action.markers or not action.is_past or "sameturn" in self._markers
                )
                if (
                    uses
                    and is_old
                    and not any(
                        each.lays and "earlier turn" not in each.markers for each in draft.actions
                    )
                ):
                    self._is_waiting = False
                elif (
                    not uses
                    and not is_old
                    and (is_fresh or (is_blank and "earlier" not in action.markers))
                ):
                    steps.append(Step("play", is_done=True))
            elif action.verb in ("draw", "discard", "pass") and not is_old:
                if not action.is_past and "just" not in action.markers and action.verb == "discard":
                    steps += self._steps(action, steps)
                else:
                    steps.append(Step(action.verb, is_done=True))  # type: ignore[arg-type]
            elif not is_old and not (uses and self._has_two_effects()):
                is_done = not uses or action.is_past or "just" in action.markers
                steps += [Step("use", is_done=True)] * is_done
        return steps[-1:]

    def _setting_off(self) -> list[Step]:
        """The laying of the card that sets the effect off, where the question tells of one."""
        draft = self._draft
        lays = [
            action for action in draft.actions if action.lays and action.subject is draft.player
        ]
        cards = [fact for fact in draft.own("district") if not fact.card.is_blank or fact.card.side]
        is_old = "earlier turn" in self._markers and not any(
            "earlier turn" not in action.markers for action in lays
        )
        if is_old or "later" in self._markers:
            self._is_waiting = False
        if not self._is_waiting:
            return []
        if "alone" in self._markers and self._role and not cards:
            draft.add(draft.player, "district", Description(), 0)
            return [Step("play", Description(role=self._role, side="role"), is_done=True)]
        newest = draft.newest(lays) or (
            cards[-1] if len(cards) > 1 or ("alone" in self._markers and cards) else None
        )
        if newest is None:
            for fact in cards:
                self._role = self._role or self._role_of(fact.card)
            return []
        action = newest.action
        facts = draft.statements.facts
        is_counted_after = newest in facts and any(
            fact.place == "hand" for fact in facts[facts.index(newest) + 1 :]
        )
        is_done = action is None or action.is_past or "just" in action.markers or is_counted_after
        is_done &= "had" not in self._markers or not any(
            "had" in fact.markers for fact in draft.own("hand")
        )
        card = draft.take_out(newest)
        if "alone" in self._markers and not draft.own("district"):
            draft.add(draft.player, "district", Description(), 0)
        return [Step("play", card, is_done=is_done)]

    def _role_of(self, card: Description) -> Role | None:
        roles = {self._deck.by_number[number].role for number in card.numbers(self._deck)}
        return roles.pop() if len(roles) == 1 and card.side != "zone" else None

    def _complete_couple(self, steps: list[Step]) -> None:
        """In "I lay my Thief with Left", the zone is a card of the district."""
        draft = self._draft
        at = next(at for at, step in enumerate(steps) if step.verb == "play")
        card = steps[at].card
        if any(not fact.card.is_blank for fact in draft.own("district")):
            return
        if card.role and card.zone and card.number is None and not card.colour:
            self._zone, card = card.zone, Description(role=card.role)
        if self._zone and card.side != "zone":
            partner, card = Description(zone=self._zone, side="zone"), card._replace(side="role")
        elif self._role and card.side == "zone":
            partner = Description(role=self._role, side="role")
        else:
            return
        steps[at] = steps[at]._replace(card=card)
        for fact in draft.own("district"):
            fact.is_aside = True
        draft.add(draft.player, "district", partner, 1)

    def _steps(self, action: Action, before: list[Step]) -> list[Step]:
        objects = [fact for fact in action.objects if fact not in self._effect_facts]
        is_next_turn = bool(before) and "later" in self._markers and action is self._asked[-1]
        if action.verb == "replace":
            return [Step("discard"), Step("play")]
        if action.verb == "invented":
            if not objects and not action.side:
                raise left_out(action.text)
            return [Step("invented", rule=action.detail)]
        if action.lays:
            return self._plays(action, objects, is_next_turn)
        if any(fact.mention.count is None and fact.card.is_blank for fact in objects):
            raise left_out(objects[-1].mention.text)
        count = sum(len(cards_of(fact, self._deck)) for fact in objects if not fact.is_aside) or 1
        count *= 2 if "twice" in action.markers else 1
        fact = objects[0] if objects else None
        card = fact.card._replace(side=None) if fact else Description()
        source, target = self._whence(action, fact)
        step = Step("use", card, source, target, is_next_turn=is_next_turn)  # type: ignore[arg-type]
        if self._uses_an_effect(action):
            if (
                before
                and before[-1].verb == "use"
                and not before[-1].is_done
                and action.verb != "skip"
            ):
                last = before.pop()  # "Aim at Bob and take his 9" is one step.
                step = step._replace(
                    target=last.target if target is None else target,
                    card=last.card if card.is_blank else card,
                )
            is_kept = "to hand" in action.markers or action.detail == "keep"
            verb = "skip" if action.verb == "skip" else "use"
            source = "pile" if action.verb == "draw" and not source else source
            return [
                step._replace(
                    verb=verb,
                    source=source,
                    role=self._role_for(action),
                    zone=self._zone,
                    quantity=count,
                    is_kept=is_kept,
                )
            ]  # type: ignore[arg-type]
        return self._plain_action(action, fact, step, count)

    def _plain_action(
        self, action: Action, fact: Fact | None, step: Step, count: int
    ) -> list[Step]:
        draft, source, is_next_turn = self._draft, step.source, step.is_next_turn
        if action.verb in ("take", "draw"):
            if source not in (None, "pile"):
                return [Step("invented", rule="draw")]
            if fact and fact.mention.nth and not draft.own("hand"):
                draft.add(draft.player, "hand", Description(), fact.mention.nth - 1)
            return [Step("draw", is_next_turn=is_next_turn)] * min(count, _MOST_REPEATS)
        if action.verb == "pass":
            if fact:
                raise left_out(action.text)
            return [Step("pass", is_next_turn=is_next_turn)]
        return [step._replace(verb="discard"), Step("discard")][: min(count, _MOST_REPEATS)]

    def _plays(self, action: Action, objects: list[Fact], is_next_turn: bool) -> list[Step]:
        draft = self._draft
        if action.target or action.source:
            return [Step("invented", rule="play")]
        objects = objects or action.objects
        if not objects:
            return [Step("play", action.side or Description(), is_next_turn=is_next_turn)] * (
                1 + ("twice" in action.markers)
            )
        cards = [card for fact in objects for card in cards_of(fact, self._deck)]
        for fact in objects:
            if fact.place in ("district", "discard") and fact.is_located:
                return [Step("invented", rule="card-location")]
            fact.mention.count = 1
            draft.take_out(fact)
        return [
            Step("play", card, is_next_turn=is_next_turn and not at)
            for at, card in enumerate(cards[:_MOST_REPEATS])
        ]

    def _whence(self, action: Action, fact: Fact | None) -> tuple[str | None, int | None]:
        """The place that a card would come from, and whose it is."""
        draft = self._draft
        source, target = action.source, action.target
        if fact:
            source = source or (fact.place if fact.place != "piles" else None)
            is_owned = (
                fact.mention.owner is not None
                or fact.place in ("hand", "district")
                or fact.owner is not action.subject
            )
            target = target or (fact.owner if is_owned else None)
            if fact.mention.tags == ["it"] and action.detail and self._draft.statements.others:
                target = target or self._draft.statements.others[-1]
        if source in ("pile", "discard"):
            return source, None
        if (
            target is None
            and action.verb in ("use", "aim", "take", "remove")
            and self._uses_an_effect(action)
        ):
            target = self._only_other()
        return source, None if target is None else draft.position(target)

    def _only_other(self) -> Person | None:
        """The one other player who is spoken of, where they are said to be the target."""
        owners = {fact.owner for fact in self._draft.facts if fact.owner.relation == "in-zone"}
        return owners.pop() if len(owners) == 1 else None

    def _role_for(self, action: Action) -> Role | None:
        fitting = action.detail.split("/") if action.verb == "use" and action.detail else []
        if self._role and fitting and self._role not in fitting:
            raise left_out(action.text)
        return self._role or (fitting[0] if fitting and not self._has_laid() else None)
