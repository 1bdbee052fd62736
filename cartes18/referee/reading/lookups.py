"""Reading a question about the cards themselves: which one is this, and which are Thieves?"""

from itertools import pairwise

from cartes18.deck.model import WILD
from cartes18.referee.case import OTHER, SAME, Case, Description
from cartes18.referee.reading.cases import Draft, left_out
from cartes18.referee.reading.questions import Cues
from cartes18.referee.reading.statements import Fact

_FIELDS = ("colour", "role", "zone")
_ABOUT_PLAY = {
    "must",
    "why",
    "trigger",
    "couple",
    "alone",
    "plain",
    "reach",
    "win",
    "side",
    "beside",
}


def card_case(draft: Draft, cues: Cues) -> Case | None:
    facts = [fact for fact in draft.statements.facts if not fact.card.is_blank]
    if not facts or not _asks_for_cards(draft, cues, facts):
        return None
    if "other" in draft.tags or any(fact.card.colour in (SAME, OTHER) for fact in facts):
        raise left_out(facts[-1].mention.text)
    negated = _negated(draft, facts)
    cards = [fact.card._replace(side=None) for fact in facts if fact not in negated]
    excluded = tuple(fact.card._replace(side=None) for fact in negated)
    numbered = [card for card in cards if card.number is not None]
    described = _combine([card for card in cards if card.number is None], _has_alternatives(draft))
    case = Case("card", excluded=excluded)
    if not numbered:
        return case._replace(cards=tuple(described or [Description()]))
    if not described:
        return case._replace(cards=tuple(numbered))
    is_open = cues.asks_which_card or "or" in draft.tags or len(described) > 1
    if cards[0].number is not None and (len(numbered) == 1 or not is_open):
        is_other = any("other" in fact.mention.tags for fact in facts)
        fits = described[0]._replace(number=numbered[0].number).numbers(draft.deck)
        if is_other or (is_open and not fits and "or" not in draft.tags):
            raise left_out(facts[-1].mention.text)
        return case._replace(cards=tuple(numbered), claim=None if is_open else described[0])
    if len(described) > 1 or len(described[0].numbers(draft.deck)) > 1:
        raise left_out(facts[-1].mention.text)
    return case._replace(
        cards=tuple(described), claim=None if is_open or len(numbered) > 1 else numbered[0]
    )


def _asks_for_cards(draft: Draft, cues: Cues, facts: list[Fact]) -> bool:
    """Rather than for the rule on a role, a zone or the wild."""
    if any(
        not action.is_past and not action.lays and action.verb != "aim" for action in draft.actions
    ):
        return False
    traits = {field for fact in facts for field in _FIELDS if getattr(fact.card, field)}
    is_numbered = any(fact.card.number is not None for fact in facts)
    is_plural = any(fact.mention.count != 1 for fact in draft.statements.facts)
    names_a_card = "number" in draft.tags or any(
        "card" in fact.mention.tags for fact in draft.statements.facts
    )
    unread = sum(token.tag in ("word", "unknown") for token in draft.statements.tokens)
    if draft.tags & _ABOUT_PLAY - {"side"} and not (
        (cues.asks_which_card or "what" in draft.tags) and len(traits) > 1
    ):
        return False
    if cues.asks_which_card:
        is_only_wild = all(fact.card == Description(colour=WILD) for fact in facts)
        is_vague = (
            len(traits) < 2
            and not is_numbered
            and (draft.actions or "place" in draft.tags or "happen" in draft.tags)
        )
        if is_vague or (
            is_only_wild and "colourw" in draft.tags and not names_a_card and not is_plural
        ):
            return False
        return bool(
            is_numbered
            or len(traits) > 1
            or is_plural
            or names_a_card
            or (draft.tags & {"colourw", "zonew", "rolew"} and not unread)
        )
    if (draft.actions and len(traits) < 2) or ("place" in draft.tags and "what" not in draft.tags):
        return False
    if is_numbered or len(traits) > 1:
        return (
            bool(draft.tags & {"what", "who", "happen", "is", "colourw", "zonew", "rolew", "bears"})
            and unread < 6
        ) or unread <= 1
    return (
        (is_plural or names_a_card)
        and not unread
        and not draft.tags & {"happen", "effect", "makes", "can"}
    )


def _has_alternatives(draft: Draft) -> bool:
    tokens = draft.statements.tokens
    after = [
        second for first, second in pairwise(tokens) if first.tag == "or" and second.tag == "cards"
    ]
    return any(token.value.card.number is None for token in after)


def _negated(draft: Draft, facts: list[Fact]) -> list[Fact]:
    tokens = draft.statements.tokens
    mentions = []
    for at, token in enumerate(tokens):
        if token.tag in ("not", "except", "without"):
            following = [each for each in tokens[at + 1 : at + 4] if each.tag == "cards"]
            mentions += [each.value for each in following[:1]]
            if (
                tokens[at + 2 :][:1]
                and tokens[at + 2].tag in ("and", "or")
                and tokens[at + 3].tag == "cards"
            ):
                mentions.append(tokens[at + 3].value)
    return [fact for fact in facts if fact.mention in mentions]


def _combine(cards: list[Description], has_or: bool) -> list[Description]:
    """ "Among the Thieves, the green one" is one description; "reds and blues" are two."""
    values = {
        field: list(dict.fromkeys(getattr(card, field) for card in cards if getattr(card, field)))
        for field in _FIELDS
    }
    varying = [field for field in _FIELDS if len(values[field]) > 1]
    if not cards or len(varying) > 1 or (has_or and not varying):
        return cards
    common = Description(**{field: values[field][0] for field in _FIELDS if values[field]})
    if not varying:
        return [common]
    return [common._replace(**{varying[0]: value}) for value in values[varying[0]]]
