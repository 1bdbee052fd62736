"""The effect that a player wants to use: its role and zone, and the card that set it off."""

from cartes18.deck.model import Role, Zone
from cartes18.referee.case import Description, Step
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.clauses.state import Action, Fact
from cartes18.referee.reading.cursor import Cursor, cursors_at
from cartes18.referee.verdict import left_out


class StatedEffect:
    """`facts` are the mentions that name the effect, as "Thief + Left" does."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.markers = {marker for each in draft.actions for marker in each.markers}
        self.markers |= {marker for each in draft.facts for marker in each.markers}
        self.markers |= draft.tags & {"plain", "alone", "sameturn", "later", "again"}
        if any(map(_is_a_means, cursors_at(draft.tokens, "effect"))):
            self.markers.add("with effect")
        if any(fact.card.role and fact.mention.count == 0 for fact in draft.facts):
            self.markers.add("plain")  # "I have no Snoop."
        self.facts = [fact for fact in draft.facts if self._names_it(fact)]
        self.is_waiting = "plain" not in self.markers
        cards = [fact.card for fact in self.facts]
        roles = {card.role for card in cards if card.role and card.side != "zone"}
        zones = {
            card.zone for card in cards if card.zone and card.side != "role" and not card.number
        }
        if len(zones) > 1:
            raise left_out(self.facts[-1].mention.text)
        self.has_several_roles = len(roles) > 1
        self.role: Role | None = roles.pop() if len(roles) == 1 else None
        self.zone: Zone | None = next(iter(zones), None)

    def _names_it(self, fact: Fact) -> bool:
        action, card, draft = fact.action, fact.card, self._draft
        if card.is_blank or fact.mention.count == 0:
            return False
        if fact.names_an_effect or (
            action and action.verb in ("use", "skip") and not action.detail
        ):
            return True
        is_nobodys = fact.owner is draft.people.me and not fact.mention.owner and not fact.is_had
        is_own = (
            fact.owner is draft.player or is_nobodys or (fact.is_owner_vague and not card.is_named)
        )
        if fact.place == "district" and not fact.is_located and not card.is_named and not action:
            return is_own and len(draft.own("district")) == 1 and "alone" not in self.markers
        return is_own and not fact.place and (not action or bool(card.zone and not card.is_named))

    @property
    def is_one_of_two(self) -> bool:
        return "twoeffects" in self._draft.tags or any(
            fact.mention.nth == 2
            or (fact.mention.count == 2 and (fact.names_an_effect or fact.card.role))
            for fact in self._draft.facts
        )

    @property
    def _lays(self) -> list[Action]:
        draft = self._draft
        return [each for each in draft.actions if each.lays and each.subject is draft.player]

    @property
    def comes_from_cards(self) -> bool:
        """Whether the question tells which cards were laid, and leaves the effect to the engine."""
        objects = [fact.card for action in self._lays for fact in action.objects]
        ends = sum(bool(fact.card.side) for fact in self._draft.own("district"))
        return any(card != Description() for card in objects) or ends > 1

    @property
    def is_mentioned(self) -> bool:
        is_named = self.role or self.zone or self.has_several_roles
        return bool(is_named or self._draft.tags & {"effect", "trigger"} or self.comes_from_cards)

    def is_used_by(self, action: Action) -> bool:
        """ "Take" is also said of drawing, and "remove" of discarding."""
        draft = self._draft
        is_there = self.is_waiting and self.is_mentioned
        if action.verb == "take":
            is_any = all(
                fact.card.is_blank and not fact.mention.is_definite for fact in action.objects
            )
            is_idle = all(each.is_asked for each in draft.actions) and not action.detail
            is_plain = is_any and is_idle and bool(action.objects and draft.own("hand"))
            is_plain &= all(
                fact.owner is draft.player and fact.place != "discard" for fact in draft.facts
            )
            is_plain |= any(fact.place in ("pile", "piles") for fact in draft.facts)
            is_a_draw = action.source == "pile" or (not action.source and is_plain)
            return is_there or not is_a_draw or action.target is not None
        if action.verb == "draw":
            return action.target is not None or self._draws()
        if action.verb in ("remove", "discard"):
            owners = {action.target, *(fact.owner for fact in action.objects if fact.place)}
            is_anothers = bool(owners - {None, action.subject})
            return is_there and (
                is_anothers or bool(self.role and self.zone) or "with effect" in self.markers
            )
        return action.verb in ("use", "aim", "skip")

    def _draws(self) -> bool:
        """Whether drawing is part of the effect, and not the turn's action."""
        if self.role and self.is_waiting and not all(fact.card.is_named for fact in self.facts):
            return True
        has_role = any(fact.card.side == "role" for action in self._lays for fact in action.objects)
        return has_role and "sameturn" not in self.markers and "then" not in self._draft.tags

    def role_for(self, action: Action) -> Role | None:
        """A verb such as "steal" lists the roles that it is said of, the likeliest first."""
        fitting = action.detail.split("/") if action.verb == "use" and action.detail else []
        if (self.role and fitting and self.role not in fitting) or (
            self.has_several_roles and not fitting
        ):
            raise left_out(action.text)
        is_implied = len(fitting) == 1 or (fitting and not self.comes_from_cards)
        return self.role or (fitting[0] if is_implied else None)

    def setting_off(self) -> list[Step]:
        """The laying of the card that sets the effect off, where the question tells of one."""
        draft, lays = self._draft, self._lays
        own = [fact for fact in draft.facts if not fact.action and fact.owner is draft.player]
        is_old = any("earlier turn" in fact.markers for fact in own)
        if lays:
            is_old = all("earlier turn" in action.markers for action in lays)
        self.is_waiting &= not is_old and "later" not in self.markers
        if not self.is_waiting:
            return []
        cards = [fact for fact in draft.own("district") if fact.card != Description()]
        is_alone = "alone" in self.markers
        newest = draft.newest(lays) or (cards[-1] if len(cards) > (not is_alone) else None)
        if newest is None and not (is_alone and self.role):
            self.role = self.role or next(map(self._role_of, cards), None)
            return []
        card = draft.take_out(newest) if newest else Description(role=self.role, side="role")
        if is_alone and not draft.own("district"):
            draft.add("district", Description(), 0)
        return [Step("play", card, is_done=newest is None or self._is_counted_after(newest))]

    def _role_of(self, fact: Fact) -> Role | None:
        deck = self._draft.deck
        roles = {deck.by_number[number].role for number in fact.card.numbers(deck)}
        return roles.pop() if len(roles) == 1 and fact.card.side != "zone" else None

    def _is_counted_after(self, laid: Fact) -> bool:
        """Whether the size of the hand is given for after the card was laid."""
        facts, action = self._draft.statements.facts, laid.action
        if any("had" in fact.markers for fact in self._draft.own("hand")):
            return False
        is_said_later = any(fact.place == "hand" for fact in facts[facts.index(laid) + 1 :])
        return action is None or action.is_past or "just" in action.markers or is_said_later

    def with_partner(self, card: Description) -> Description:
        """In "I lay my Thief with Left", the zone is a card of the district."""
        draft = self._draft
        if any(not fact.card.is_blank for fact in draft.own("district")):
            return card
        zone = card.zone if card.is_a_couple else self.zone
        if zone and card.side != "zone":
            partner = Description(zone=zone, side="zone")
            card = card._replace(zone=None if card.is_a_couple else card.zone, side="role")
        elif self.role and card.side == "zone":
            partner = Description(role=self.role, side="role")
        else:
            return card
        for fact in draft.own("district"):
            fact.is_aside = True
        draft.add("district", partner, 1)
        return card


def _is_a_means(effect: Cursor) -> bool:
    """As in "with the effect" and "use the effect to…"."""
    return effect.before(("the", "my")).tag in ("with", "use")
