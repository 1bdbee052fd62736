"""Reading whom a zone, or a card's, reaches."""

from cartes18.referee.case import Case, Description, Step
from cartes18.referee.reading.cases.draft import Draft, left_out
from cartes18.referee.reading.cases.laying import laying_case
from cartes18.referee.reading.clauses.state import Fact
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import UnsureError
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "reach")


def reach_case(draft: Draft) -> Case | None:
    facts = [fact for fact in draft.facts if not fact.card.is_blank]
    zones = {fact.card.zone for fact in facts if fact.card.zone}
    if not zones and draft.people.both_neighbours in draft.statements.others:
        zones = {"neighbours"}
    named = [fact.card._replace(side=None) for fact in facts if fact.card.is_named]
    if len(zones) > 1 or (not zones and len(named) > 1):
        raise UnsureError(say("several-zones"))
    if not zones and not (named and _is_about_its_zone(draft, facts)):
        return None
    if not zones and any(fact.card.side == "role" for fact in facts):
        return laying_case(draft, "effects")
    if not zones and any(
        fact.card.zone or fact.card.side for fact in facts if not fact.card.is_named
    ):
        raise left_out(facts[-1].mention.text)
    draft.cast = [_who_plays(draft, facts)]
    seated = [each for each in draft.statements.others if each.name and each.relation]
    for person in seated if not draft.order else ():
        draft.position(person)
    missing = tuple(card for card in named if not card.numbers(draft.deck))
    card = Description(zone=zones.pop()) if zones else named[0]
    return draft.case("reach", _one_target(draft))._replace(cards=missing or (card,))


def _is_about_its_zone(draft: Draft, facts: list[Fact]) -> bool:
    """A "who" is not enough: "who plays the Joker?" and "who is two seats off?" name no card."""
    for fact in facts:
        is_a_count = Cursor(draft.tokens, fact.at).tag(1) in ("seats", "player", "of")
        if fact.mention.tags[-1:] == ["n"] and (is_a_count or fact.mention.is_bare_word):
            return False
    is_identified = any(fact.card.is_identified for fact in facts)
    has_table = is_identified and draft.tags & tags("count countplus listed")
    return bool(has_table or draft.tags & tags("reach aim zonew side"))


def _one_target(draft: Draft) -> tuple[Step, ...]:
    """As in "does it reach Bob?"."""
    if draft.tags & {"who", "which"} or "reach" not in draft.tags:
        return ()
    people = [*(action.target for action in draft.actions), *draft.statements.bystanders]
    others = [
        each
        for each in people
        if each and (each.name or each.relation) and each is not draft.player
    ]
    return tuple(Step("use", target=draft.position(person)) for person in others[-1:])


def _who_plays(draft: Draft, facts: list[Fact]) -> Person:
    me = draft.people.me
    if draft.statements.turn:
        return draft.statements.turn
    if draft.actions:
        return max(draft.actions, key=lambda action: bool(action.objects)).subject
    names = [
        Cursor(draft.tokens, at) for at, token in enumerate(draft.tokens) if token.tag == "name"
    ]
    for name in names:
        if name.tag(-1) in ("for", "of", "from") or name.tag(1) == "s":
            return draft.people.find(name.token())
    owners = [fact.owner for fact in facts if fact.mention.owner]
    owners += [fact.owner for fact in facts if fact.owner is not me and not fact.owner.relation]
    if owners:
        return owners[0]
    free = [
        name
        for name in names
        if name.tag(-1) != "reach" and name.tag(1) not in tags("says is inzone reach")
    ]
    people = {draft.people.find(name.token()) for name in free}
    return people.pop() if len(people) == 1 and draft.order and me not in draft.order else me
