"""Accounting for every word that could matter: it is in the case, or it costs the verdict."""

from collections.abc import Callable
from itertools import combinations

from cartes18.referee.case import Case, Description, Step
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.generality import ABOUT_A_TABLE
from cartes18.referee.reading.cases.repeats import merged
from cartes18.referee.reading.clauses.state import VERBS, Fact
from cartes18.referee.reading.cursor import BREAKS, Cursor, cursors_at
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import left_out
from cartes18.rules.table import DISTRICT_LIMIT

_FACTS = VERBS | tags("cards place have hold side seat name count listed order reach inzone turnof")
_BEFORE_CARDS = tags("have hold lay laid beside with and")
_WHOSE = tags("the my his name s")
_AFTER_PEOPLE = tags("player word unknown is have did")
_PLACES_OF_VERBS = {"play": "hand district", "draw": "hand pile", "discard": "district discard"}


def check_all_was_read(draft: Draft, case: Case) -> None:
    for at, token in enumerate(draft.tokens):
        is_lost = _CHECKS.get(token.tag)
        if is_lost and is_lost(Cursor(draft.tokens, at), case):
            raise left_out(token.text)
    numbered = [fact.mention for fact in draft.facts if fact.card.number is not None]
    is_chatty = any(token.is_unread or token.tag == "says" for token in draft.tokens)
    if is_chatty and len(numbered) == 1 and numbered[0].is_bare_word:
        raise left_out(numbered[0].text)
    if case.question in ABOUT_A_TABLE:
        for fact in draft.facts:
            if _is_lost(fact, Cursor(draft.tokens, fact.at)):
                raise left_out(fact.mention.text)
        _check_places(draft, case)
        _check_once_each(draft, case)


def first_guess(draft: Draft, case: Case) -> str | None:
    """A word that was passed over, or whose reading could well have been another."""
    for word in cursors_at(draft.tokens, "word", "unknown"):
        if word.token().is_unread and word.clause_tags() & _FACTS:
            return word.token().text
    facts = [fact for fact in draft.statements.facts if not fact.mention.amount]
    is_doubtful = _may_hide_an_effect if case.question == "allowed" else _may_hide_a_card
    return next((fact.mention.text for fact in facts if is_doubtful(fact, draft, case)), None)


def _may_hide_a_card(fact: Fact, draft: Draft, case: Case) -> bool:
    mention = fact.mention
    if mention.is_bare_word and fact.card.number in range(DISTRICT_LIMIT + 1):
        return True  # "Two" is more often a count.
    is_meant = not (mention.is_pronoun or mention.nth or fact.link in ("makes", "trigger"))
    return (fact.is_summary and case.question == "win") or (fact.is_aside and is_meant)


def _may_hide_an_effect(fact: Fact, draft: Draft, case: Case) -> bool:
    if fact.mention.is_pronoun:
        before = [each for each in draft.facts if each.at < fact.at and each.mention.count == 1]
        return fact.action is not None and sum(not each.mention.amount for each in before) > 1
    if fact.action and fact.action.is_subject_vague and fact.owner is not draft.player:
        return fact.action.verb == "discard"  # It is not sure who asks.
    if case.waiting == () and not draft.tags & tags("plain alone earlier later"):
        return bool(fact.card.role) and not fact.card.is_named and fact.card.side != "zone"
    return fact.card.side == "role" and Step("play", is_done=True) in case.steps


def _is_lost(fact: Fact, cursor: Cursor) -> bool:
    """A mention that was taken for no card on the table, though it says something of one."""
    if not fact.is_aside or fact.action:
        return False
    is_said_of_a_card = fact.link == "is" and cursor.tag(-2) == "cards"  # "The 10 is gone."
    is_placed = fact.mention.is_pronoun and fact.is_located
    return (
        fact.card.number is not None or is_placed or bool(fact.mention.amount and is_said_of_a_card)
    )


def _check_once_each(draft: Draft, case: Case) -> None:
    """A card said to be in two places has moved, or was misread."""
    placed = [fact for fact in draft.facts if fact.place and not (fact.is_aside or fact.action)]
    for first, second in combinations([each for each in placed if each.card.is_identified], 2):
        if first.card.numbers(draft.deck) == second.card.numbers(draft.deck):
            raise left_out(second.mention.text)
    # A district may seem full only because one card was described twice.
    is_full = case.laid and len(case.player.district.cards) >= DISTRICT_LIMIT
    if case.steps and case.player.district.sizes[0] > DISTRICT_LIMIT and case.question == "allowed":
        raise left_out(draft.own("district")[-1].mention.text)
    is_to_lay = any(action.lays and not action.is_past for action in draft.actions)
    if is_full and not is_to_lay and case.question != "allowed":
        raise left_out(draft.facts[-1].mention.text)
    for first, second in combinations(draft.own("district") if is_full else (), 2):
        is_apart = first.card.is_blank or second.card.is_blank or second.link == "and"
        if (
            not is_apart
            and first.card != second.card
            and merged(first.card, second.card, draft.deck)
        ):
            raise left_out(second.mention.text)


def _check_places(draft: Draft, case: Case) -> None:
    """A place that is named holds something, or is where a card comes from or goes."""
    used = {fact.place for fact in draft.statements.facts} | {step.source for step in case.steps}
    for step in case.steps:
        used.update(_PLACES_OF_VERBS.get(step.verb, "hand district").split())
        used.update(["discard"] if step.is_thrown or step.role == "renovator" else [])
    used.update(action.source for action in draft.actions)
    used.update(["district"] if case.question != "allowed" else [])
    is_invented = any(step.verb == "invented" for step in case.steps)
    for token in draft.tokens:
        if token.tag == "place" and token.value not in used and not is_invented:
            raise left_out(token.text)


def _matters(cursor: Cursor, case: Case) -> bool:
    if case.question != "card":
        return True
    if "number" in cursor.clause_tags() and cursor.tag(1) in ("number", "of"):
        return True
    before, after = _cards_round(cursor)  # "The purple Thief."
    is_an_adjective = not after.is_blank and not cursor.token(1).value.is_definite
    return is_an_adjective or not before.is_blank or after.number is not None


def _cards_round(cursor: Cursor) -> list[Description]:
    tokens = (cursor.token(-1), cursor.token(1))
    return [each.value.card if each.tag == "cards" else Description() for each in tokens]


def _denies_a_fact(cursor: Cursor, case: Case) -> bool:
    if cursor.tag(-1) == "comma" and cursor.tag(1) == "in":
        return False  # "In my hand, not in my district."
    is_bare = cursor.tag(-1) == "is" or (cursor.tag(1) == "me" and cursor.tag(2) in BREAKS)
    return case.question != "card" and (is_bare or bool(cursor.clause_tags() & _FACTS))


def _counts_people(cursor: Cursor, case: Case) -> bool:
    """As "…and a sixth person" and "…plus two" may."""
    if case.question != "reach" or case.order:
        return False
    token = cursor.token()
    if token.tag != "cards":
        return token.tag == "nth" or cursor.tag(-1) == "cards"
    mention = token.value
    return (
        len(case.counts) == 1
        and (cursor.tag(1) in _AFTER_PEOPLE or cursor.tag(-1) == "and")
        and ("n" in mention.tags or mention.nth is not None)
        and not (mention.is_definite or "number" in mention.tags)
        and mention.card._replace(number=None) == Description()
    )


def _offers_a_choice(cursor: Cursor, case: Case) -> bool:
    if case.question == "card":
        return False
    round_it = (cursor.token(-1), cursor.token(1))
    offered = [each.value.card for each in round_it if each.tag == "cards"]
    is_about_cards = case.question != "reach" or not all(card.is_blank for card in offered)
    is_a_deed = case.question in ("win", "allowed") and cursor.after(("i",)).tag in VERBS | {"must"}
    is_an_end = any(each.tag == "side" for each in round_it)
    return is_an_end or is_a_deed or (bool(offered) and is_about_cards)


def _is_a_range(cursor: Cursor, case: Case) -> bool:
    """As in "cards 1 to 3"."""
    return case.question == "card" and all(card.number is not None for card in _cards_round(cursor))


def _ranks_a_card(cursor: Cursor, case: Case) -> bool:
    """As in "the card after the 10"."""
    before, after = _cards_round(cursor)
    is_listed = cursor.token().value != "after" and before.number is not None
    return (
        case.question == "card" and after.is_identified and cursor.tag(-1) != "is" and not is_listed
    )


def _may_describe_a_card(word: Cursor, case: Case) -> bool:
    """As in "the purple Thief", "the highest number" and "the ones that are not shiny"."""
    before, after = word.token(-1), word.token(1)
    if before.tag == "the" and after.tag in tags("number zonew rolew"):
        return True
    if all(card.is_identified or card.is_a_couple for card in case.cards):
        return False
    is_an_adjective = after.tag == "cards" and not (
        after.value.is_definite or after.value.card.is_blank
    )
    is_a_trait = before.tag in tags("not is rolew zonew colourw") and after.tag in BREAKS
    return is_a_trait or (
        before.tag in tags("the thes stop") and (is_an_adjective or after.tag == "with")
    )


def _bears_on_a_card(word: Cursor, case: Case) -> bool:
    """An unread word where it could be a card, move one, or change what is said of one."""
    if not word.token().is_unread:
        return False
    before, after = word.token(-1), word.token(1)
    if case.question == "card":
        return _may_describe_a_card(word, case)
    if case.question not in ABOUT_A_TABLE:
        return False
    if after.tag == "cards" and (
        before.tag == "name" or (after.value.amount and before.tag != "effect")
    ):
        return True  # "Bob pinched it", "nearly full".
    if (
        before.tag in ("have", "did", "is")
        and word.tag(-2) in ("cards", "me")
        and after.tag != "side"
    ):
        return True  # "The 3 got zapped."
    if after.tag == "colon" and before.tag == "the" and word.tag(2) == "cards":
        return True  # A heading that may be a place: "le mien : 8".
    if word.before(_WHOSE).tag == "in" and word.before(_WHOSE | tags("in is again")).tag == "cards":
        return True  # A place that is not known.
    if before.tag == "cards" and before.value.tags == ["n"] and {word.tag(-2), after.tag} <= BREAKS:
        return True  # The number counts something else.
    is_counted = before.tag == "cards" and before.value.tags in (["one"], ["n"])
    if not is_counted and before.tag not in tags("the thes my his"):
        return False
    is_listed = word.tag(-2) != "and" or word.tag(-3) in tags("cards side place laid")
    return word.tag(-2) in _BEFORE_CARDS and is_listed  # "Two reds and the stripy one."


_CHECKS: dict[str, Callable[[Cursor, Case], bool]] = {
    **dict.fromkeys(tags("correction instead"), lambda *_: True),
    **dict.fromkeys(tags("matter notyet"), _matters),
    **dict.fromkeys(tags("not except without"), _denies_a_fact),
    **dict.fromkeys(tags("cards nth player"), _counts_people),
    **dict.fromkeys(tags("to a"), _is_a_range),
    **dict.fromkeys(tags("then earlier sameturn"), _ranks_a_card),
    **dict.fromkeys(tags("word unknown"), _bears_on_a_card),
    "or": _offers_a_choice,
    "whose": lambda _, case: case.question == "reach",
    "least": lambda _, case: case.question != "card",
}
