"""Reading a question about the cards themselves: which one is this, and which are Thieves?"""

from itertools import pairwise

from cartes18.deck.model import WILD
from cartes18.referee.case import OTHER, SAME, Case, Description
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.questions import Cues
from cartes18.referee.reading.clauses.state import Fact
from cartes18.referee.reading.cursor import Cursor, cursors_at
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import left_out

_FIELDS = ("colour", "role", "zone")
_ABOUT_PLAY = tags(
    "why couple alone plain win beside can effect twoeffects count countplus seat seats player"
    " nobody others someone listed order twice later sameturn nothinghappened"
)
_ABOUT_A_CARD = tags("what who which happen is colourw zonew rolew bears show howmany")
_ASKING = _ABOUT_A_CARD - {"is"} | tags("number or")
_TELLING = tags("lay laid says did self if just")
_MOST_WORDS = 2


def card_case(draft: Draft, cues: Cues) -> Case | None:
    facts = [fact for fact in draft.statements.facts if not fact.card.is_blank]
    negated = _negated(draft)
    wanted = [fact for fact in facts if fact.mention not in negated]
    cards = [card for fact in wanted for card in _as_asked(fact)]
    numbered = [card for card in cards if card.number is not None]
    described = _combine([card for card in cards if card.number is None], _has_alternatives(draft))
    if not facts or not _asks_for_cards(draft, cues, wanted, described):
        return None
    *known, last = facts
    is_the_rest = "other" in last.mention.tags and last.mention.count is None
    if is_the_rest and known and all(each.card.is_identified for each in known):
        others = last.card._replace(side=None)  # "I have the 8: which are the other Seers?"
        return Case("card", cards=(others,), excluded=tuple(each.card for each in known))
    if any("other" in fact.mention.tags or fact.card.colour in (SAME, OTHER) for fact in facts):
        raise left_out(facts[-1].mention.text)
    _check_one_request(draft, wanted, numbered, described)
    excluded = tuple(fact.card._replace(side=None) for fact in facts if fact not in wanted)
    case = Case("card", cards=tuple(numbered or described or [Description()]), excluded=excluded)
    fitting = {number for card in case.cards for number in card.numbers(draft.deck)}
    is_narrowed = any(fitting.intersection(card.numbers(draft.deck)) for card in excluded)
    if negated and len(fitting) > 1 and not is_narrowed:  # The "not" was about something else.
        raise left_out(facts[-1].mention.text)
    if not numbered or not described:
        return case._replace(is_one_card=not numbered and _means_one(draft, described))
    return _claim_case(draft, cues, case, wanted, described)


def _claim_case(
    draft: Draft, cues: Cues, case: Case, facts: list[Fact], described: list[Description]
) -> Case:
    """Where a number and a description are set side by side."""
    cards = [card for fact in facts for card in _as_asked(fact)]
    numbered = [card for card in cards if card.number is not None]
    if any(fact.mention.count is None for fact in facts):  # "The 3 is one: which are Thieves?"
        raise left_out(facts[-1].mention.text)
    is_open = cues.asks_which_card or bool(draft.tags & {"or", "what"}) or len(described) > 1
    fitting = described[0].numbers(draft.deck)
    if cards[0].number is not None and len(numbered) == 1:  # "Is the 7 a Thief?"
        if is_open and "or" not in draft.tags and numbered[0].number not in fitting:
            raise left_out(facts[-1].mention.text)
        is_claimed = not is_open and draft.tags & {"is", "have", "bears"}
        return case._replace(claim=described[0] if is_claimed else None)
    if is_open and len(numbered) == 1 and numbered[0].number in fitting:  # "The red one, 16."
        return case
    if len(described) > 1 or len(fitting) > 1:  # "Is the red Thief the 13?"
        raise left_out(facts[-1].mention.text)
    claim = None if is_open or len(numbered) > 1 else numbered[0]
    return case._replace(cards=tuple(described), claim=claim)


def _check_one_request(
    draft: Draft, facts: list[Fact], numbered: list[Description], described: list[Description]
) -> None:
    """One card may only serve to point at others: "which cards are like the 12?"."""
    for fact in draft.statements.facts:
        is_sought = fact.link == "which" and fact.card.is_blank
        is_one = fact.mention.count == 1
        is_mismatched = (
            len(numbered) > 1 and "or" not in draft.tags if is_one else len(numbered) == 1
        )
        if (is_sought and is_mismatched) or fact.mention.count == 0:
            raise left_out(fact.mention.text)
    for fact in facts[1:] if len(described) > 1 else ():  # "I have the red one: and the green?"
        if fact.link not in tags("and or comma cards") and facts[0].is_had:
            raise left_out(fact.mention.text)


def _means_one(draft: Draft, described: list[Description]) -> bool:
    """As "my red card" and "the Thief" do, though several cards fit."""
    mentions = [fact.mention for fact in draft.statements.facts]
    asking = [each for each in draft.tokens if each.tag in ("which", "number", "colourw", "zonew")]
    is_plural = any(mention.count != 1 for mention in mentions) or any(
        token.text.lower().endswith("s") for token in asking
    )
    is_pointed_at = any(
        mention.owner or ("the" in mention.tags and not mention.card.zone) for mention in mentions
    )
    is_a_list = bool(draft.tags & tags("howmany show thes both who"))
    return len(described) == 1 and is_pointed_at and not is_plural and not is_a_list


def _asks_for_cards(
    draft: Draft, cues: Cues, facts: list[Fact], described: list[Description]
) -> bool:
    """Rather than for the rule on a role, a zone or the wild, or about some other number."""
    verbs = [each for each in draft.actions if not each.is_past and each.verb != "aim"]
    words = sum(token.is_unread for token in draft.tokens)
    numbers = [fact.mention for fact in facts if fact.card.number is not None]
    is_one_card = len(described) == 1 and sum(map(bool, described[0])) > 1
    is_asked = draft.tags & _ASKING or not draft.tags & _TELLING
    if "why" in draft.tags or not is_asked:
        return False
    counted = [a.value for a, b in pairwise(draft.tokens) if a.value in numbers and b.is_unread]
    if any(
        "card" not in each.tags and "number" not in each.tags and not each.text[-1].isdigit()
        for each in counted
    ):
        return False  # "The two halves."
    if (
        any(mention.tags == ["n"] for mention in numbers)
        and not is_one_card
        and not cues.names_a_card
    ):
        # A number alone may count anything.
        is_plain = (
            not words and not draft.actions and not draft.tags & (_ABOUT_PLAY | {"place", "to"})
        )
        is_plain &= bool(described) or "or" not in draft.tags
        is_alone = all(token.tag in tags("cards stop comma and") for token in draft.tokens)
        return is_plain and bool(
            is_alone or draft.tags & _ABOUT_A_CARD - {"is"} or (described and "is" in draft.tags)
        )
    if numbers or is_one_card:
        if cues.asks_which_card:
            return not any(not each.lays for each in verbs) and "count" not in draft.tags
        is_about_play = (
            verbs
            or draft.tags & _ABOUT_PLAY
            or (draft.tags & {"place", "reach", "trigger"} and "what" not in draft.tags)
        )
        most_words = _MOST_WORDS if len(facts) == 1 else 0
        is_asked = draft.tags & _ABOUT_A_CARD and (
            words <= most_words or draft.tags & {"what", "or"}
        )
        return not is_about_play and bool(is_asked or not words)
    return _asks_for_a_set(draft, cues, described, words)


def _asks_for_a_set(draft: Draft, cues: Cues, described: list[Description], words: int) -> bool:
    """Such as "the Thieves"."""
    if draft.actions or draft.tags & (_ABOUT_PLAY | tags("happen trigger reach makes must")):
        return False
    mentions = [fact.mention for fact in draft.statements.facts]
    if any(fact.place not in (None, "pile") for fact in draft.statements.facts):
        return False
    is_plural = any(mention.count != 1 for mention in mentions)
    is_several = any(mention.count != 1 and not mention.card.is_blank for mention in mentions)
    is_wild = described == [Description(colour=WILD)]
    is_about_a_rule = any(token.value == "rule" for token in draft.tokens)
    is_pointed = draft.tags & tags("which number howmany colourw")
    if is_about_a_rule or (not is_pointed and (words or draft.tags & tags("says to for"))):
        return False
    if "howmany" in draft.tags:  # And not "how many cards does the Seer draw?".
        return is_several or any(card.zone for card in described)
    if cues.asks_which_card:
        if "place" in draft.tags and not (is_plural or draft.tags & {"which", "number"}):
            return False
        is_plain = not words and not (is_wild and "colourw" in draft.tags)
        return (
            is_several or is_plain or (is_plural and len(described) == 1) or "number" in draft.tags
        )
    is_counted = len(mentions) > 1 and any((mention.count or 1) > 1 for mention in mentions)
    is_plain = not words and not is_counted and "says" not in draft.tags
    return is_plural and is_plain and (not is_wild or "what" in draft.tags)


def _as_asked(fact: Fact) -> list[Description]:
    """In "is the 10 blue?", the colour is no part of the card's name."""
    card = fact.card._replace(side=None)
    traits = card._replace(number=None)
    if "n" not in fact.mention.tags:
        return [card if traits.is_blank else traits]
    is_claim = fact.link == "is" and card.number is not None and not traits.is_blank
    return [Description(card.number), traits] if is_claim else [card]


def _has_alternatives(draft: Draft) -> bool:
    cursors = (
        Cursor(draft.tokens, at) for at, token in enumerate(draft.tokens) if token.tag == "or"
    )
    return any(
        each.tag(1) == "cards" and each.token(1).value.card.number is None for each in cursors
    )


def _negated(draft: Draft) -> list[object]:
    """The mentions after "not" or "except", as in "not yellow or blue"."""
    mentions = []
    for cursor in cursors_at(draft.tokens, "not", "except", "without"):
        while cursor.tag(1) in tags("of is have not"):
            cursor.at += 1
        while cursor.tag(1) in tags("cards and or of not"):
            cursor.at += 1
            mentions += [cursor.token().value] if cursor.tag() == "cards" else []
    return mentions


def _combine(cards: list[Description], has_alternatives: bool) -> list[Description]:
    """ "Among the Thieves, the green one" is one description; "reds and blues" are two."""
    values = {
        field: list(dict.fromkeys(filter(None, (getattr(card, field) for card in cards))))
        for field in _FIELDS
    }
    varying = [field for field in _FIELDS if len(values[field]) > 1]
    if not cards or len(varying) > 1 or (has_alternatives and not varying):
        return cards
    common = Description(**{field: values[field][0] for field in _FIELDS if values[field]})
    if not varying:
        return [common]
    if len(cards) > 2 and sum(map(bool, common)) > 2:  # "Le voleur Gauche, jaune ou vert ?"
        return [common._replace(**dict.fromkeys(varying))]
    return [common._replace(**{varying[0]: value}) for value in values[varying[0]]]
