"""Accounting for every word that could matter: it is in the case, or it costs the verdict."""

from collections.abc import Callable
from itertools import combinations, pairwise

from cartes18.referee.case import Case, Description
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.generality import ABOUT_A_TABLE
from cartes18.referee.reading.cases.repeats import merged
from cartes18.referee.reading.clauses.state import PREPOSITIONS, VERBS, Fact
from cartes18.referee.reading.cursor import BREAKS, Cursor, cursors_at
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import left_out
from cartes18.rules.table import DISTRICT_LIMIT

FACT_TAGS = VERBS | tags("cards place hold side seat name count listed order reach inzone turnof")
_BEFORE_CARDS = tags("have hold lay laid beside with and")
_OTHER_VERBS = tags("word unknown discard defausse")
_WHOSE = tags("the my his name s")
_BEFORE_A_PLACE = (
    _WHOSE | PREPOSITIONS | tags("thes is thereis who next beside side just again open")
)
_IN_A_LIST = tags("comma and cards side")
_AFTER_PEOPLE = tags("player word unknown is have did")
_PLACES_OF_VERBS = {"play": "hand district", "draw": "hand pile", "discard": "district discard"}


def check_all_was_read(draft: Draft, case: Case) -> None:
    checks = _CHECKS_OF_LOOKUPS if case.question == "card" else _CHECKS
    for cursor in cursors_at(draft.tokens, *checks):
        if checks[cursor.tag()](cursor, case):
            raise left_out(cursor.token().text)
    numbered = [fact.mention for fact in draft.facts if fact.card.number is not None]
    is_chatty = any(token.is_unread or token.tag == "says" for token in draft.tokens)
    if is_chatty and len(numbered) == 1 and numbered[0].is_bare_word:
        raise left_out(numbered[0].text)
    if case.question in ABOUT_A_TABLE:
        for fact in draft.facts:
            if _is_lost(fact, Cursor(draft.tokens, fact.at)):
                raise left_out(fact.mention.text)
        _check_whereabouts(draft)
        _check_places(draft, case)
        _check_owners(draft)
        _check_lays(draft, case)
        _check_once_each(draft)
        _check_full_district(draft, case)


def _is_lost(fact: Fact, cursor: Cursor) -> bool:
    """A mention that was taken for no card on the table, though it says something of one."""
    if not fact.is_aside or fact.action:
        return False
    is_said_of_a_card = fact.link == "is" and cursor.tag(-2) == "cards"  # "The 10 is gone."
    is_placed = fact.mention.is_pronoun and fact.is_located
    return (
        fact.card.number is not None or is_placed or bool(fact.mention.amount and is_said_of_a_card)
    )


def _check_whereabouts(draft: Draft) -> None:
    """An unread word after a card may say where it is: "the 16 next door", "le 16 au chaud"."""
    for fact in draft.statements.facts:
        cursor = Cursor(draft.tokens, fact.at)
        word = cursor.after(_BEFORE_A_PLACE)
        is_down = cursor.after(tags("is word unknown")).tag == "side"
        is_down &= cursor.tag(1) != "side"  # "The 2 is waiting as a role."
        is_a_place = word.is_unread or (word.is_word and cursor.tag(1) in ("in", "is"))
        if is_a_place and not (is_down or fact.card.is_blank or fact.is_aside):
            raise left_out(word.text)


def _check_owners(draft: Draft) -> None:
    """Someone named beside a card has it or does something with it: "the 15 belongs to Bob"."""
    if draft.statements.overreached:
        raise left_out(draft.statements.overreached[0].mention.text)
    busy = {draft.player, *(fact.owner for fact in draft.statements.facts)}
    busy |= {action.target for action in draft.actions if action.target}
    busy |= {action.subject for action in draft.statements.actions if action.objects}
    for cursor in cursors_at(draft.tokens, "name", "seat", "someone"):
        cards = [each.value.card for each in cursor.clause_tokens() if each.tag == "cards"]
        is_beside = any(card.is_named for card in cards) and "says" not in cursor.clause_tags()
        is_beside &= cursor.tag(1) != "name"  # "Uncle Rob."
        if is_beside and draft.statements.named.get(cursor.at, draft.player) not in busy:
            raise left_out(cursor.token().text)


def _check_lays(draft: Draft, case: Case) -> None:
    """One verb may be taken for "lay", or be only an option, as long as no other card is laid."""
    lays = [action for action in draft.actions if action.lays and action.objects]
    for action in lays if len(lays) > 1 and case.question != "allowed" else ():
        is_an_option = action.is_asked and not lays[-1].is_asked and not lays[-1].is_past
        is_guessed = any(part.tag in _OTHER_VERBS for part in draft.tokens[action.at].parts)
        if is_an_option or is_guessed:
            raise left_out(action.text)


def _check_once_each(draft: Draft) -> None:
    """A card said to be in two places has moved, or was misread."""
    placed = [fact for fact in draft.facts if fact.place and not (fact.is_aside or fact.action)]
    for first, second in combinations([each for each in placed if each.card.is_identified], 2):
        if first.card.numbers(draft.deck) == second.card.numbers(draft.deck):
            raise left_out(second.mention.text)


def _check_full_district(draft: Draft, case: Case) -> None:
    """A district may seem full only because one card was described twice."""
    district, facts = case.player.district, draft.own("district")
    is_full = case.laid is not None and len(district.cards) >= DISTRICT_LIMIT
    if case.question == "allowed":
        is_impossible = bool(case.steps) and district.sizes[0] > DISTRICT_LIMIT
    else:
        is_laying = any(each.lays and not each.is_past for each in draft.actions)
        # "I took it with the Snoop" names an effect, and maybe no further card.
        has_a_means = any(fact.link == "with" and not fact.card.is_named for fact in facts)
        # Cards that are not in one list may be of different times, or take each other back.
        is_scattered = any(
            second.link not in _IN_A_LIST or (first.link, second.link) == ("and", "comma")
            for first, second in pairwise(facts)
        )
        is_impossible = is_full and (has_a_means or is_scattered or not is_laying)
    is_mixed = len({card.is_blank for card in district.cards}) > 1
    is_unnamed = case.question == "effects" and case.laid == Description()
    if is_impossible or (is_full and (is_mixed or is_unnamed)):
        raise left_out(draft.facts[-1].mention.text)
    for first, second in combinations(facts if is_full else (), 2):
        is_apart = first.card.is_blank or second.card.is_blank or second.link == "and"
        is_alike = first.card != second.card and merged(first.card, second.card, draft.deck)
        if is_alike and not is_apart:
            raise left_out(second.mention.text)


def _check_places(draft: Draft, case: Case) -> None:
    """A place that is named holds something, or is where a card comes from or goes."""
    used = {fact.place for fact in draft.statements.facts} | {step.source for step in case.steps}
    for step in case.steps:
        used.update(_PLACES_OF_VERBS.get(step.verb, "hand district").split())
        used.update(["discard"] if step.is_thrown else [])
    used.update(action.source for action in draft.actions)
    used.update(["district"] if case.question != "allowed" else [])
    for token, owner in draft.statements.headings:
        is_filled = any(fact.owner is owner and fact.place for fact in draft.statements.facts)
        if not is_filled and owner is not draft.player:
            raise left_out(token.text)
    is_invented = any(step.verb == "invented" for step in case.steps)
    for token in draft.tokens:
        if token.tag == "place" and token.value not in used and not is_invented:
            raise left_out(token.text)


def _denies_a_fact(cursor: Cursor, case: Case) -> bool:
    if cursor.tag(-1) == "comma" and cursor.tag(1) == "in":
        return False  # "In my hand, not in my district."
    is_bare = cursor.tag(-1) == "is" or (cursor.tag(1) == "me" and cursor.tag(2) in BREAKS)
    return is_bare or bool(cursor.clause_tags() & FACT_TAGS)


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
    round_it = (cursor.token(-1), cursor.token(1))
    offered = [each.value.card for each in round_it if each.tag == "cards"]
    is_about_cards = case.question != "reach" or not all(card.is_blank for card in offered)
    is_a_deed = case.question in ("win", "allowed") and cursor.after(("i",)).tag in VERBS | {"must"}
    is_an_end = any(each.tag == "side" for each in round_it)
    return is_an_end or is_a_deed or (bool(offered) and is_about_cards)


def _bears_on_a_card(word: Cursor, case: Case) -> bool:
    """An unread word where it could be a card or a place, or change what is said of one."""
    if not word.token().is_unread or case.question not in ABOUT_A_TABLE:
        return False
    second, before, after = word.tag(-2), word.token(-1), word.token(1)
    is_counted = before.tag == "cards" and before.value.tags in (["one"], ["n"])
    is_a_noun = is_counted or before.tag in tags("the thes my his")
    is_listed = second != "and" or word.tag(-3) in tags("cards side place laid")
    holder = word.before(_WHOSE | tags("in is again"))
    signs = (
        # "Bob pinched it."
        after.tag == "cards" and before.tag == "name",
        # "Nearly full."
        after.tag == "cards" and after.value.amount and before.tag != "effect",
        # "The 3 got zapped."
        second in ("cards", "me") and before.tag in ("have", "did", "is") and after.tag != "side",
        # "Le mien : 8."
        (before.tag, after.tag, word.tag(2)) == ("the", "colon", "cards"),
        # "The 6 is in my pocket."
        word.before(_WHOSE).tag == "in" and holder.tag == "cards",
        # "5 plonkers, …"
        is_counted and before.value.tags == ["n"] and {second, after.tag} <= BREAKS,
        # "Two reds and the stripy one."
        is_a_noun and second in _BEFORE_CARDS and is_listed,
    )
    return any(signs)


def _cards_round(cursor: Cursor) -> list[Description]:
    tokens = (cursor.token(-1), cursor.token(1))
    return [each.value.card if each.tag == "cards" else Description() for each in tokens]


def _narrows_a_card(cursor: Cursor, case: Case) -> bool:
    """As in "the purple Thief" and "le plus petit numéro"."""
    before, after = _cards_round(cursor)
    is_a_rank = "number" in cursor.clause_tags() and cursor.tag(1) in ("number", "of")
    is_an_adjective = not after.is_blank and not cursor.token(1).value.is_definite
    return is_a_rank or is_an_adjective or not before.is_blank or after.number is not None


def _is_a_range(cursor: Cursor, case: Case) -> bool:
    """As in "cards 1 to 3"."""
    return all(card.number is not None for card in _cards_round(cursor))


def _ranks_a_card(cursor: Cursor, case: Case) -> bool:
    """As in "the card after the 10"."""
    before, after = _cards_round(cursor)
    is_listed = cursor.token().value != "after" and before.number is not None
    return after.is_identified and cursor.tag(-1) != "is" and not is_listed


def _may_describe_a_card(word: Cursor, case: Case) -> bool:
    """As in "the stripy Thief", "the highest number" and "the ones that are not shiny"."""
    before, after = word.tag(-1), word.token(1)
    if not word.token().is_unread:
        return False
    is_compared = after.tag in tags("zonew rolew colourw") and word.tag(2) in ("cards", "as")
    if is_compared or (before == "the" and after.tag in tags("number zonew rolew")):
        return True
    if all(card.is_identified or card.is_a_couple for card in case.cards):
        return False
    is_an_adjective = not _cards_round(word)[1].is_blank and not after.value.is_definite
    is_first = before in tags("the thes stop") and (is_an_adjective or after.tag == "with")
    return is_first or (before in tags("not is rolew zonew colourw") and after.tag in BREAKS)


# By its tag, whether a token was lost.
_Checks = dict[str, Callable[[Cursor, Case], bool]]
_CHECKS: _Checks = {
    **dict.fromkeys(tags("correction instead matter notyet least"), lambda *_: True),
    **dict.fromkeys(tags("not except without"), _denies_a_fact),
    **dict.fromkeys(tags("cards nth player"), _counts_people),
    **dict.fromkeys(tags("word unknown"), _bears_on_a_card),
    "or": _offers_a_choice,
    "whose": lambda _, case: case.question == "reach",
}
_CHECKS_OF_LOOKUPS: _Checks = {
    **dict.fromkeys(tags("correction instead"), lambda *_: True),
    **dict.fromkeys(tags("to a"), _is_a_range),
    **dict.fromkeys(tags("then earlier sameturn"), _ranks_a_card),
    **dict.fromkeys(tags("word unknown"), _may_describe_a_card),
    "matter": _narrows_a_card,
}
