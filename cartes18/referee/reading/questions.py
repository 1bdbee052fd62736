"""Telling what is asked."""

from cartes18.referee.case import Question
from cartes18.referee.reading.statements import MARKERS, Statements
from cartes18.referee.reading.tokens import Token

_BREAKS = ("stop", "comma", "colon", "if", "and", "then", "count", "listed")
_ANTECEDENTS = (
    "cards",
    "name",
    "seat",
    "someone",
    "player",
    "place",
    "side",
    "word",
    "unknown",
    "effect",
    "couple",
)
_ABOUT_CARDS = ("number", "colourw", "rolew", "zonew")


class Cues:
    """The signs, in a question's words, of what it asks."""

    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._tokens = statements.tokens
        self._tags = [token.tag for token in self._tokens]
        self.tags = set(self._tags)

    def question(self, has_table: bool) -> Question | None:
        if has_table and (question := self._about_the_table()):
            return question
        asked = [action for action in self._statements.actions if action.is_asked]
        if "win" in self.tags and all(action.lays for action in asked):
            return "win"
        if self._is_a_lookup():
            return "card"
        if self.asks_whom:
            return "effects" if self._has_a_couple() else "reach"
        if self.asks_what_happens and not (asked and self._asks_only_leave()):
            return "effects" if self._has_a_couple() or self._has_a_lay() else self._lone_card()
        if "can" in self.tags and (self._statements.actions or not self.asks_which_card):
            return "allowed"
        if self._has_a_couple() and self.tags & {"what", "makes", "who"}:
            return "effects"
        if self.tags & {"reach", "seats"} or self._is_a_zone_at_a_table():
            return "effects" if self._has_a_couple() else "reach"
        if self._has_a_lay() and not self.asks_which_card:
            return "effects"
        return "card"

    def _is_a_lookup(self) -> bool:
        """In "which Seer aims left?" and "la 14 c'est qui ?", the verbs only describe a card."""
        statements = self._statements
        if self.tags & {"count", "countplus", "listed", "side", "seat", "seats", "player"} or any(
            each.is_asked or (each.lays and not each.is_past) for each in statements.actions
        ):
            return False
        cards = [fact.card for fact in statements.facts if not fact.card.is_blank]
        is_one_card = (
            any(card.number is not None or card.colour for card in cards) or len(cards) > 1
        )
        is_who = (
            self._follow("is", "who")
            and not self.tags & {"zonew", "reach", "aim"}
            and any(card.number is not None or card.colour for card in cards)
        )
        is_what = self._follow("what", "is", "cards") or self._follow("what", "s", "cards")
        is_which = (
            self.asks_which_card
            and not self.tags & {"effect", "happen", "couple"}
            and not self.has_who
        )
        return is_who or (
            is_one_card
            and not self.has_who
            and (is_which or is_what)
            and not ("zonew" in self.tags and self.tags & {"reach", "aim"})
        )

    def _about_the_table(self) -> Question | None:
        has_cards = any(not fact.card.is_blank for fact in self._statements.facts)
        if "whoseturn" in self.tags:
            return "turn"
        if "where" in self.tags or (
            self._follow("who", "have") and has_cards and not self.tags & {"can", "win", "which"}
        ):
            return "where"
        if "nothinghappened" in self.tags or (
            "why" in self.tags and self.tags & {"effect", "trigger", "happen"}
        ):
            return "last"
        if "win" in self.tags and self.has_who:
            return "threats"
        is_open = self.tags & {"what", "happen"} and self.tags & {"can", "must"}
        if (
            is_open
            and not has_cards
            and not any(each.verb != "lay" for each in self._statements.actions)
        ):
            return "options"
        return (
            "last"
            if "happen" in self.tags and not has_cards and not self._statements.actions
            else None
        )

    def _follow(self, *tags: str) -> bool:
        meaningful = [tag for tag in self._tags if tag not in MARKERS]
        return f" {' '.join(tags)} " in f" {' '.join(meaningful)} "

    @property
    def has_who(self) -> bool:
        """Whether "who" asks, and does not just tie a clause to a noun."""
        return any(self._asks(at) for at, tag in enumerate(self._tags) if tag == "who")

    def _asks(self, at: int) -> bool:
        before, after = self._tags[at - 1], self._tags[at + 1]
        if (
            after in ("stop", "comma", "count", "if", "close")
            or self._tokens[at].text.lower() == "whom"
        ):
            return True
        if before in ("comma", "open") and self._tags[at - 2] in ("name", "seat", "someone"):
            return after not in ("have", "hold") and "can" not in self.tags
        if before in ("cards", "side") and self.tags & {"reach", "count", "listed"}:
            return "can" not in self.tags or after in ("can", "i")
        is_pronoun = self._tokens[at].text.lower() == "that"
        return before not in (*_ANTECEDENTS, "which", "the", "thes", "it") and not is_pronoun

    @property
    def asks_whom(self) -> bool:
        asks_players = any(
            self._follow(wh, noun)
            for wh in ("which", "what", "howmany")
            for noun in ("player", "seats")
        )
        asks_players |= (
            self._follow("howmany", "of", "player")
            or self._follow("which", "is", "thes", "player")
            or self._follow("which", "is", "thes", "seats")
        )
        is_about_cards = self._follow("who", "have") and not self.tags & {
            "count",
            "listed",
            "reach",
        }
        return asks_players or (self.has_who and not is_about_cards)

    @property
    def asks_what_happens(self) -> bool:
        if self.tags & {"happen", "nothinghappened", "trigger", "effect", "couple"}:
            return True
        return "what" in self.tags and (self._follow("use", "what") or self._follow("what", "i"))

    @property
    def wants_effects_too(self) -> bool:
        return "happen" in self.tags or bool(
            self.tags & {"what", "which"} and self.tags & {"trigger", "effect"}
        )

    def _asks_only_leave(self) -> bool:
        return (
            not self._follow("which", "effect")
            and not self._follow("what", "effect")
            and not self._follow("use", "what")
        )

    @property
    def asks_which_card(self) -> bool:
        pairs = zip(self._tokens, self._tokens[1:], strict=False)
        if any(
            first.tag in ("which", "what", "howmany") and _is_about_cards(second)
            for first, second in pairs
        ):
            return True
        if "which" in self.tags and not self.tags & {"effect", "player", "seats"}:
            return True
        return bool(self.tags & {"show", "number"})

    def _has_a_lay(self) -> bool:
        return any(action.lays and action.objects for action in self._statements.actions)

    def _has_a_couple(self) -> bool:
        """Whether two cards meet in a district, or one is laid with its end."""
        facts = [
            fact
            for fact in self._statements.facts
            if fact.place != "hand" and not fact.is_aside and fact.mention.tags != ["it"]
        ]
        cards = [
            fact
            for fact in facts
            if fact.card.number is not None or fact.card.colour or fact.card.side
        ]
        is_named = any(fact.card.number is not None or fact.card.colour for fact in cards)
        if (
            len(facts) > 1
            and self._has_a_lay()
            and any(fact.place == "district" or fact.is_had for fact in facts)
        ):
            return is_named or not self.asks_whom or self.asks_what_happens
        numbered = [fact for fact in cards if fact.card.number is not None or fact.card.colour]
        has_ends = all(fact.card.side for fact in numbered)
        return (
            len(numbered) > 1 and (has_ends or (not self.asks_whom and self.asks_what_happens))
        ) or (len(facts) > 1 and self.asks_what_happens and not self.asks_whom and bool(cards))

    def _lone_card(self) -> Question:
        facts = self._statements.facts
        if "count" in self.tags and any(fact.card.zone for fact in facts):
            return "reach"
        return "effects" if len(facts) > 1 or any(fact.card.side for fact in facts) else "card"

    def _is_a_zone_at_a_table(self) -> bool:
        has_zone = "zonew" in self.tags or any(
            fact.card.zone or fact.card.side == "zone" for fact in self._statements.facts
        )
        return has_zone and bool(self.tags & {"count", "listed", "countplus"})


def _is_about_cards(token: Token) -> bool:
    return token.tag in _ABOUT_CARDS or token.tag == "cards"
