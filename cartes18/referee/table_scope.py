"""Whether a question that is asked during a game is about that game, or about the rules."""

from cartes18.game.moment import Moment
from cartes18.referee.reading.slots import Slots
from cartes18.referee.reading.tokens import UNKNOWN
from cartes18.referee.referents import Referents
from cartes18.rules.table import CARDS_TO_WIN


class Scope:
    """What a question is about. One that `is_laying` names a card that someone would lay."""

    def __init__(self, slots: Slots, meant: Referents, moment: Moment, is_laying: bool) -> None:
        self._slots, self._meant, self._moment = slots, meant, moment
        self._table, self._deck = moment.table, moment.table.setup.deck
        self._is_laying = is_laying

    @property
    def is_this_table(self) -> bool:
        """Whether it points at a player or a card, or says "I" or "now": else it may be general."""
        slots = self._slots
        if any(person.kind == "name" for person in slots.people) and self._meant.named:
            return True
        if slots.player_count not in (None, len(self._table.seated)) or self._states_a_district:
            return False
        if slots.has("win") and not slots.cards and self._table.winner is not None:
            return True
        if slots.has("recap"):
            return True
        is_mine = any(each.tag in ("me", "my") and each.value != "anyone" for each in slots.items)
        is_pointing = slots.has("just", "he", "seat", "why", "where", "who", "howmany", "turn")
        is_pointing = is_pointing or (slots.has("what") and bool(slots.places))
        is_named = any(slot.laid(self._deck) for slot in slots.cards)
        is_named = is_named or (slots.has("his") and slots.has("effect"))
        is_pointing = is_pointing or any(slot.mention.count == 0 for slot in slots.cards)
        if is_named or self._meant.gone:
            return True
        return (is_mine or is_pointing) and not self._asks_for_a_rule

    @property
    def _states_a_district(self) -> bool:
        """As "I have a wild, a green and a red: have I won?" does, whatever the table holds."""
        is_laid = all(deed.verb == "play" for deed in self._slots.deeds)
        is_open = self._slots.has("win") and self._table.winner is None
        return is_open and is_laid and self._slots.stated_count >= CARDS_TO_WIN

    @property
    def _asks_for_a_rule(self) -> bool:
        """As "what does my Thief do?" and "who shuffles?" do, unless an effect is at stake."""
        slots, table = self._slots, self._table
        effects = {effect.role for effect in (*table.pending, *self._moment.effects("lost"))}
        if not slots.is_open or slots.has("just", "seat") or self._is_laying:
            return False
        if roles := self._meant.roles:
            is_lookup = not slots.deeds and slots.has("who", "where") and slots.has("have", "is")
            return effects.isdisjoint(roles) and not (is_lookup or slots.has("why", "win", "can"))
        if "pile" in slots.places and any(s.mention.count == 0 for s in slots.cards) and table.pile:
            return True
        if effects or (slots.has("why") and not slots.has("must")):
            return False
        if slots.has("how", "when", "if", "why"):
            return not slots.has("win", "can")
        if slots.has("howmany"):
            is_own_win = slots.has("win") and slots.has_value("me", "")
            is_holding = slots.has("have") and not slots.has("can")
            is_rule = slots.deeds or slots.has("win", "can", "must", "turn", UNKNOWN)
            return bool(is_rule) and not (is_own_win or is_holding)
        return slots.has("who") and slots.has(UNKNOWN) and not slots.has("win", "can", "have")
