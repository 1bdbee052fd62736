"""Telling what is asked."""

from itertools import pairwise

from cartes18.referee.case import Question
from cartes18.referee.reading.clauses.state import MARKERS, Fact, Statements
from cartes18.referee.reading.cursor import Cursor, cursors_at
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import left_out

_ANTECEDENTS = tags(
    "cards name seat someone player place side word unknown effect couple which the thes"
)
_SEATED = tags("count countplus listed")
HAPPENING = tags("happen nothinghappened trigger effect couple")


class Cues:
    """The signs, in a question's words, of what it asks."""

    def __init__(self, statements: Statements, has_table: bool) -> None:
        self._has_table = has_table
        self._tokens, self._actions = statements.tokens, statements.actions
        self._facts = [fact for fact in statements.facts if not fact.is_aside]
        self._cards = [fact.card for fact in statements.facts if not fact.card.is_blank]
        self._tags = {token.tag for token in self._tokens}
        self._sequence = "".join(
            f" {each.tag} " for each in self._tokens if each.tag not in MARKERS
        )
        self.has_who = any(
            self._asks(Cursor(self._tokens, at))
            for at, token in enumerate(self._tokens)
            if token.tag == "who"
        )

    def question(self) -> Question:
        """A question that gives no sign is taken to be about a card."""
        asked = [action for action in self._actions if action.is_asked]
        after_win = self._sequence.rpartition(" win ")[2]
        asks_more = " can  i " in after_win or " i  can " in after_win
        if asked and not asks_more:
            asks_more = all(map(_is_beside_the_point, cursors_at(self._tokens, "win")))
        if "win" in self._tags and not asks_more and all(action.lays for action in asked):
            return "win"
        if self._has_table and not asked and self._supposes_a_lay():
            return "effects"
        if self._is_a_lookup():
            return "card"
        if self._ends_by_asking_leave():
            return "allowed"
        if self._asks_whom:
            return "effects" if self._has_a_couple() else "reach"
        if self._asks_what_happens and not (
            asked and not self._has("which|what effect", "use what")
        ):
            return "effects" if self._has_a_couple() or self._has_a_lay else self._without_a_lay()
        if "can" in self._tags and (self._actions or not self.asks_which_card):
            return "allowed"
        if self._tags & {"reach", "seats"} or self._is_a_zone_at_a_table():
            return "effects" if self._has_a_couple() else "reach"
        has_ends = all(fact.card.side for fact in self._facts if fact.card.is_named)
        is_plain = has_ends and not any(token.is_unread for token in self._tokens)
        is_a_lay = self._has_a_couple() or (self._has_a_lay and not self.asks_which_card)
        return "effects" if is_a_lay and (is_plain or "what" in self._tags) else "card"

    def _has(self, *patterns: str) -> bool:
        """Whether some tags follow one another. The first may be a choice: "which|what seats"."""
        for pattern in patterns:
            first, *rest = pattern.split()
            tail = "".join(f" {tag} " for tag in rest)
            if any(f" {tag} {tail}" in self._sequence for tag in first.split("|")):
                return True
        return False

    def _ends_by_asking_leave(self) -> bool:
        """As in "Ali sets off the Thief and aims at Bea. Is that allowed?"."""
        is_aimed = any(action.target for action in self._actions)
        return is_aimed and self._sequence.split()[-4:-1] in (
            ["stop", "can", "stop"],
            ["he", "can", "stop"],
            ["is", "can", "stop"],
        )

    def _supposes_a_lay(self) -> bool:
        """At a real table, "what if I play the 12?" says enough."""
        is_laid = any(
            each.lays and each.objects and not each.is_past for each in self._actions
        ) or ("what" in self._tags and self._tags & {"trigger", "side"})
        is_one = len(self._cards) == 1 and self._cards[0].is_identified
        return bool(is_laid) and is_one and not (self._asks_whom or self._tags & {"can", "reach"})

    def _asks(self, who: Cursor) -> bool:
        """Whether a "who" asks, and does not just tie a clause to a noun."""
        before, after, word = who.tag(-1), who.tag(1), who.token().text.lower()
        if word == "that":
            return False
        if after in tags("stop comma count if close") or word == "whom":
            return True
        if after == "can" and who.tag(2) in ("i", "he"):
            return True
        if before in ("comma", "open") and who.tag(-2) in ("name", "seat", "someone"):
            return after not in ("have", "hold") and "can" not in self._tags
        if before == "comma" and who.tag(-2) == "cards" and who.tag(2) in ("laid", "in"):
            return "can" not in self._tags
        if before in ("cards", "side") and self._tags & (_SEATED | {"reach"}):
            return "can" not in self._tags or after in ("can", "i")
        return before not in _ANTECEDENTS

    def _is_a_lookup(self) -> bool:
        """In "which Seer aims left?" and "la 14 c'est qui ?", the verbs only describe a card."""
        present = self._tags
        is_doing = any(each.is_asked or (each.lays and not each.is_past) for each in self._actions)
        if is_doing or present & (_SEATED | tags("side seat seats player")):
            return False
        is_named = any(card.is_named for card in self._cards)
        is_aiming = bool(present & {"reach", "aim"})
        if self.has_who:
            is_who = self._has("is who", "who is onto", "who s onto")
            is_a_set = any(each.card.role and each.mention.count is None for each in self._facts)
            is_a_set &= len(self._facts) == 1 and self._has("is who", "who is cards")
            return (is_a_set or (is_who and is_named)) and not is_aiming and "zonew" not in present
        is_which = self.asks_which_card and not present & {"effect", "happen"}
        is_asked = is_which or self._has("what is cards", "what s cards")
        is_its_zone = is_aiming and "zonew" in present
        return is_asked and (is_named or len(self._cards) > 1) and not is_its_zone

    @property
    def _asks_whom(self) -> bool:
        asks_people = self._has(
            "which|what|howmany player",
            "which|what|howmany seats",
            "howmany of player",
            "which is thes player",
            "which is thes seats",
        )
        is_about_cards = self._has("who have") and not self._tags & (_SEATED | {"reach"})
        return asks_people or (self.has_who and not is_about_cards)

    @property
    def _asks_what_happens(self) -> bool:
        return bool(self._tags & HAPPENING) or self._has(
            "use what", "what i", "side what stop", "what cards side"
        )

    @property
    def wants_effects_too(self) -> bool:
        asks_which = self._tags & {"what", "which"} and self._tags & {"trigger", "effect"}
        return "happen" in self._tags or bool(asks_which)

    @property
    def names_a_card(self) -> bool:
        """Whether the word "card" or "number" is there."""
        return "number" in self._tags or any("card" in fact.mention.tags for fact in self._facts)

    @property
    def asks_which_card(self) -> bool:
        nouns = ("number", "colourw", "rolew", "zonew")
        if self._has(*(f"which|what {noun}" for noun in nouns), "what as cards"):
            return True
        # "What card", and not "what does the Thief do".
        pairs = pairwise(self._tokens)
        if any(a.tag == "what" and b.tag == "cards" and not b.value.is_definite for a, b in pairs):
            return True
        is_which = "which" in self._tags and not self._tags & tags("effect player seats")
        return is_which or bool(self._tags & tags("show number howmany"))

    @property
    def _has_a_lay(self) -> bool:
        return any(action.lays and action.objects for action in self._actions)

    def _has_a_couple(self) -> bool:
        """Whether two cards meet in a district."""
        facts = [
            each for each in self._facts if each.place != "hand" and not each.mention.is_pronoun
        ]
        named = [fact for fact in facts if fact.card.is_named]
        is_about_effects = self._asks_what_happens
        if len(facts) > 1 and self._has_a_lay and any(map(_is_already_there, facts)):
            return bool(named) or is_about_effects or not self._asks_whom
        if len(named) > 1 and all(fact.card.side for fact in named):
            return True
        is_described = named or any(fact.card.side for fact in facts)
        is_only_whom = self._asks_whom and "happen" not in self._tags
        return len(facts) > 1 and bool(is_described) and is_about_effects and not is_only_whom

    def _without_a_lay(self) -> Question:
        if "count" in self._tags and any(card.zone for card in self._cards):
            return "reach"
        is_a_play = len(self._cards) > 1 or any(
            card.side or card.is_a_couple for card in self._cards
        )
        return "effects" if is_a_play or any(fact.card.side for fact in self._facts) else "card"

    def _is_a_zone_at_a_table(self) -> bool:
        is_zone = any(fact.card.zone or fact.card.side == "zone" for fact in self._facts)
        return (is_zone or "zonew" in self._tags) and bool(
            self._tags & _SEATED
            or (self._has_table and self._has("name|is in cards", "name is in"))
        )


def _is_already_there(fact: Fact) -> bool:
    return fact.place == "district" or fact.is_had


def _is_beside_the_point(win: Cursor) -> bool:
    """As in "can I lay it though it does not win?", but not in "can I lay it and win?"."""
    opening, *rest = win.clause_tokens()
    if opening.tag == "stop" or any(token.tag in ("can", "and") for token in rest):
        return False
    if opening.tag == "comma":  # Then "yes" could answer either.
        raise left_out(win.token().text)
    return True
