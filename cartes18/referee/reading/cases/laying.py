"""Reading whether a district wins, or what laying a card sets off."""

from itertools import pairwise

from cartes18.referee.case import Case, Description, Question, Step
from cartes18.referee.reading.cases.draft import Draft, imply_ends
from cartes18.referee.reading.cases.heaps import cards_of
from cartes18.referee.reading.cases.repeats import merged
from cartes18.referee.reading.clauses.state import Action, Fact
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.people import Person
from cartes18.referee.verdict import left_out
from cartes18.rules.table import CARDS_TO_WIN, DISTRICT_LIMIT

_REMOVING = ("discard", "remove", "use")
_WINNER_DISTANCE = 3  # In tokens, before the word for winning.


def laying_case(draft: Draft, question: Question) -> Case | None:
    draft.actions = [action for action in draft.actions if "must" not in action.markers]
    _drop_lost_cards(draft)
    lays = [action for action in draft.actions if action.lays]
    _check_who_lays(draft, lays)
    _check_references(draft)
    draft.ask_about((_winner(draft) if question == "win" else None) or _who_lays(draft, lays))
    for action in draft.actions:
        _follow(draft, action, question)
    is_clear = not any(token.is_unread for token in draft.tokens)
    is_stated = any(fact.place or fact.action or (fact.is_had and is_clear) for fact in draft.facts)
    _place_loose_cards(draft, question)
    _drop_summaries(draft)
    imply_ends(draft.own("district", "hand"))
    steps = _laying(draft, [action for action in lays if action.subject is draft.player], question)
    held = [fact for fact in draft.own("hand") if not fact.card.is_blank]
    if question == "win" and not steps and held and not draft.own("district"):
        draft.add("district", Description(), 0)
    case = draft.case(question, steps)
    for mention in (fact.mention for fact in draft.statements.facts):
        is_first_of_its_end = mention.nth == 1 and {"rolew", "zonew"}.intersection(mention.tags)
        if is_first_of_its_end and case.player.district.sizes[-1] == 0:
            raise left_out(mention.text)  # "My first zone" may join a role.
    is_short = 0 < case.player.district.sizes[0] < CARDS_TO_WIN and not steps
    if question == "win" and is_short and (not is_stated or "can" in draft.tags):
        return None  # "Can you win with a joker?"
    is_described = any(
        not fact.card.is_blank
        or ((fact.is_located or "laid" in draft.tags) and fact.mention.count != 1)
        for fact in draft.statements.facts
    )
    if question == "win" and draft.facts and not is_described and not steps:
        return None
    return case


def _drop_lost_cards(draft: Draft) -> None:
    """A card that someone had, and that was then discarded or stolen, is no longer there."""
    for action in [each for each in draft.actions if each.is_past and each.verb in _REMOVING]:
        had = [
            fact
            for fact in action.objects
            if fact.place == "district"
            or fact.is_had
            or fact.mention.owner
            or _is_old_news(draft, fact)
        ]
        is_gained = action.verb == "use" and any(fact.owner is not action.subject for fact in had)
        lays = [each.at for each in draft.actions if each.lays]
        is_known = (
            all(not fact.card.is_blank for fact in had)
            and max(lays, default=action.at) >= action.at
        )
        if (
            had
            and all(fact.action is action for fact in had)  # Not laid since.
            and had == action.objects
            and is_known
            and not (is_gained and action.subject is draft.people.me)
        ):
            draft.facts = [fact for fact in draft.facts if fact not in had]
            draft.actions.remove(action)
    for fact in draft.facts:  # "…the first card of my district."
        if fact.mention.nth == 1 and fact.card == Description() and not fact.action:
            fact.mention.count, fact.place, fact.is_aside = 0, "district", False


def _is_old_news(draft: Draft, fact: Fact) -> bool:
    """As the 13 of "I discarded the 13, and have 7 and 8": the district is told afterwards."""
    others = [each for each in draft.facts if each is not fact]
    is_first = all(each.at > fact.at for each in others)
    return (
        fact.card.is_identified
        and is_first
        and any(each.is_had or each.is_located for each in others)
    )


def _check_who_lays(draft: Draft, lays: list[Action]) -> None:
    """After "Bea has… and Carl has…", "she lays" may be either."""
    owners = {fact.owner for fact in draft.statements.facts} - {draft.people.me}
    for action in lays:
        if len(owners) > 1 and action.is_subject_vague and "he" in draft.tags:
            raise left_out(next(token.text for token in draft.tokens if token.tag == "he"))


def _check_references(draft: Draft) -> None:
    """Words that stand for cards named before, where it is not sure for which."""
    facts = draft.statements.facts
    held = [fact for fact in facts if fact.place == "hand" and not fact.card.is_blank]
    for before, fact in pairwise(facts):
        mention = fact.mention
        is_new_state = draft.tokens[fact.at - 1].tag == "just" and not (fact.action or fact.place)
        if "had" in before.markers and is_new_state:
            raise left_out(mention.text)  # "I had 9 and 10, and now only 9."
        if not fact.card.is_blank or mention.amount:
            continue
        # "Three reds, one in my hand."
        is_bare = "card" not in mention.tags or "the" in mention.tags
        is_group = before.mention.count != 1 and not before.card.is_blank
        is_apart = fact.link == "and" or (before.place and fact.link != "including")
        if fact.place == "hand" and is_bare and is_group and not is_apart:
            raise left_out(mention.text)
        # "I had two blues, and have one left."
        if "had" in before.markers and not (
            mention.is_pronoun or (fact.action and fact.action.lays)
        ):
            raise left_out(mention.text)
        # "I hold the 2 and the 13, and lay the first."
        if fact.action and fact.action.lays and mention.nth and len(held) > 1:
            raise left_out(mention.text)


def _winner(draft: Draft) -> Person | None:
    """As in "does Bob win" and "ça me fait gagner"."""
    at = max(at for at, token in enumerate(draft.tokens) if token.tag == "win")
    for token in reversed(draft.tokens[max(0, at - _WINNER_DISTANCE) : at]):
        if token.tag in ("i", "me", "name"):
            return draft.people.find(token)
        if token.tag in ("he", "seat"):
            return draft.statements.subjects[at]
    return None


def _who_lays(draft: Draft, lays: list[Action]) -> Person:
    if lays:
        current = [action for action in lays if not action.is_past or "just" in action.markers]
        return (current or lays)[-1].subject
    facts, statements = [fact for fact in draft.facts if not fact.is_aside], draft.statements
    if statements.bystanders and all(fact.owner is draft.people.me for fact in facts):
        for fact in facts:  # "13, 14 and 15: a win for Bob?"
            fact.owner = fact.owner if fact.mention.owner else statements.bystanders[-1]
    return facts[0].owner if facts else statements.subjects[-1]


def _follow(draft: Draft, action: Action, question: Question) -> None:
    """A card drawn or stolen is in the hand. Other ways of moving a card are not followed."""
    named = [fact for fact in action.objects if not fact.card.is_blank]
    if action.lays:
        if action.target:
            raise left_out(action.text)
        for fact in action.objects:
            if fact.place != "hand" or action.is_past:
                fact.place, fact.owner = "district", action.subject
    elif (
        named
        and action.subject is draft.player
        and not any(fact.mention.owner and fact.owner is draft.player for fact in named)
        and (action.verb in ("draw", "take") or "/" in action.detail)
    ):
        for fact in named:
            if fact.action is action:
                fact.place, fact.owner, fact.action = "hand", draft.player, None
    elif (
        question == "effects"
        and action.verb in ("use", "aim", "draw", "take")
        and not any(fact.card.is_named for fact in named)
        and not _may_have_removed(draft, action)
    ):
        for fact in action.objects:  # "…do I get to steal a card?"
            fact.is_aside = True
    else:
        raise left_out(action.text)


def _may_have_removed(draft: Draft, action: Action) -> bool:
    """As in "Bob destroyed it, and now I lay…"."""
    later = draft.actions[draft.actions.index(action) :]
    return (
        action.verb in ("use", "take")
        and any(each.lays for each in later)
        and (action.subject is not draft.player or bool(action.detail))
    )


def _place_loose_cards(draft: Draft, question: Question) -> None:
    """Cards that are just listed, or that someone "has", are in the district."""
    placed = sum(len(cards_of(fact, draft.deck)) for fact in draft.own("district"))
    for fact in [fact for fact in draft.facts if not fact.place and not fact.is_aside]:
        card, mention = fact.card, fact.mention
        is_spare = card.number is None and (placed >= CARDS_TO_WIN or card == Description())
        is_in_a_list = fact.link == "and" and not mention.amount and placed < CARDS_TO_WIN
        if fact.names_an_effect or (is_spare and not fact.is_had and not is_in_a_list):
            fact.is_aside = True
        elif word := fact.after_word or (
            placed and not (fact.is_had or card.side) and _unread_beside(draft, fact)
        ):
            raise left_out(word)
        else:
            is_counted = card == Description() and mention.count != 1 and not mention.amount
            is_counted &= "other" not in mention.tags
            fact.place = "hand" if is_counted and placed else "district"
        if question == "effects" and card.is_a_couple and not card.side:
            draft.add("district", Description(zone=card.zone, side="zone"), 1)
            mention.card = Description(role=card.role, side="role")


def _unread_beside(draft: Draft, fact: Fact) -> str | None:
    """A word that may say where the card is: "and a red next door"."""
    clause = Cursor(draft.tokens, fact.at).clause_tokens()
    is_asked_about = any(token.tag in ("win", "trigger", "happen") for token in clause)
    return None if is_asked_about else next((each.text for each in clause if each.is_unread), None)


def _drop_summaries(draft: Draft) -> None:
    """Where a district would overflow, "two zones" or "three Thieves" sums up the cards named."""
    deck, facts = draft.deck, [fact for fact in draft.own("district") if not fact.mention.amount]
    for group in [fact for fact in facts if (fact.mention.count or 2) > 1 and not fact.action]:
        if sum(len(cards_of(fact, deck)) for fact in facts) <= DISTRICT_LIMIT:
            return
        named = [fact for fact in facts if fact.card.is_identified and fact.mention.count == 1]
        named = [fact for fact in named if not fact.action or fact.action.is_past]
        members = [fact for fact in named if merged(group.card, fact.card, deck)]
        left = (group.mention.count or len(members)) - len(members)
        if not members or members[0].link == "and" or group.link == "and":
            continue
        if left <= 0:
            facts.remove(group)
            draft.facts.remove(group)
        else:
            group.mention.count = left
        for fact in members if left >= 0 else ():
            fact.give_side(Description(side=group.card.side))


def _is_only_named(fact: Fact) -> bool:
    return fact.card.is_identified and not (fact.is_located or fact.is_had or fact.action)


def _laying(draft: Draft, lays: list[Action], question: Question) -> tuple[Step, ...]:
    newest: Fact | None = draft.newest(lays)
    unnamed = [action for action in lays if not action.objects and not action.is_past]
    held = [fact for fact in draft.own("hand") if not fact.card.is_blank]
    end = (unnamed[0].side if unnamed else None) or Description()
    is_to_come = question == "win" and bool(draft.tags & {"can", "later"})
    if newest is None and (unnamed or is_to_come) and len(held) == 1:
        newest = held[0]
        newest.give_side(end)
    turned = [fact for fact in held if fact.card.side]
    newest = newest or (turned[0] if len(turned) == 1 else None)
    alone = draft.own("district")
    if newest is None and question == "effects" and len(alone) == 1 and _is_only_named(alone[0]):
        newest = alone[0]  # "What does the 8 set off?"
    if newest is None and not unnamed:  # Then the question is about another moment.
        for token in draft.tokens:
            is_repeat = question == "effects" and token.tag in ("again", "earlier", "newturn")
            if token.tag == "later" or (is_repeat and token.value != "already"):
                raise left_out(token.text)
    if newest is None:
        return (Step("play", end),) if unnamed else ()
    is_done = newest.action is not None and newest.action.is_past
    return (Step("play", draft.take_out(newest), is_done=is_done),)
