"""Reading whom a zone, or a card's, reaches."""

from collections.abc import Collection, Iterator

from cartes18.referee.case import Case, Description, Step
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.laying import laying_case
from cartes18.referee.reading.clauses.state import VERBS, Fact
from cartes18.referee.reading.cursor import Cursor, cursors_at
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import UnsureError, left_out
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "reach")


def reach_case(draft: Draft) -> Case | None:
    facts = [fact for fact in draft.facts if not fact.card.is_blank]
    zones = {fact.card.zone for fact in facts if fact.card.zone}
    if not zones and draft.people.both_neighbours in draft.statements.others:
        zones = {"neighbours"}
    named = [fact.card._replace(side=None) for fact in facts if _is_a_card(draft, fact)]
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
    _check_zone(draft, facts, zones)
    draft.cast = [_who_plays(draft, facts)]
    _check_others(draft)
    for action in draft.actions:  # "Who can reach Dan?"
        is_a_story = action.is_past and action.verb in ("use", "take") and draft.order
        if is_a_story or (action.target is draft.player and draft.player.name):
            raise left_out(action.text)
    seated = [each for each in draft.statements.others if each.name and each.relation]
    for person in seated if not draft.order else ():
        draft.position(person)
    missing = tuple(card for card in named if not card.numbers(draft.deck))
    card = Description(zone=zones.pop()) if zones else named[0]
    return draft.case("reach", _one_target(draft))._replace(cards=missing or (card,))


def _is_a_card(draft: Draft, fact: Fact) -> bool:
    return fact.card.is_named or (bool(fact.card.role) and _has_its_zone_named(draft, fact))


def _has_its_zone_named(draft: Draft, fact: Fact) -> bool:
    """As in "the zone of my Thief"."""
    return Cursor(draft.tokens, fact.at).before(("of", "onto")).tag in ("zonew", "side")


def _check_zone(draft: Draft, facts: list[Fact], zones: Collection[str]) -> None:
    """A card that is named for its zone must have the zone that is named."""
    for fact in facts if zones else ():
        is_for_its_zone = fact.card.side == "zone" or _has_its_zone_named(draft, fact)
        own = {draft.deck.by_number[number].zone for number in fact.card.numbers(draft.deck)}
        if is_for_its_zone and own and own.isdisjoint(zones):
            raise UnsureError(say("several-zones"))


def _is_about_its_zone(draft: Draft, facts: list[Fact]) -> bool:
    """A "who" is not enough: "who plays the Joker?" and "who is two seats off?" name no card."""
    for fact in facts:
        is_a_count = Cursor(draft.tokens, fact.at).tag(1) in ("seats", "player", "of")
        is_a_count &= not fact.mention.is_definite
        is_loose = not (fact.card.side or _has_its_zone_named(draft, fact))
        if fact.mention.tags[-1:] == ["n"] and (
            is_a_count or (fact.mention.is_bare_word and is_loose)
        ):
            return False
    is_identified = any(fact.card.is_identified for fact in facts)
    has_table = is_identified and draft.tags & tags("count countplus listed")
    return bool(has_table or draft.tags & tags("reach aim zonew side"))


def _one_target(draft: Draft) -> tuple[Step, ...]:
    """As in "does it reach Bob?"."""
    names = cursors_at(draft.tokens, "name")
    inside = [draft.people.find(name.token()) for name in names if name.after(("is",)).tag == "in"]
    if draft.tags & {"who", "which"} or not (inside or "reach" in draft.tags):
        return ()
    people = [*(action.target for action in draft.actions), *draft.statements.bystanders, *inside]
    others = [
        each
        for each in people
        if each and (each.name or each.relation) and each is not draft.player
    ]
    return tuple(Step("use", target=draft.position(person)) for person in others[-1:])


def _who_plays(draft: Draft, facts: list[Fact]) -> Person:
    """Whose zone it is. The surest sign wins, and a weak one counts only if it is alone."""
    people, names = draft.people, cursors_at(draft.tokens, "name")
    free = [name for name in names if not _is_only_concerned(name)]
    for signs in _signs_of_a_player(draft, facts, free):
        if len(set(signs)) > 1:
            raise left_out(names[-1].token().text if names else facts[-1].mention.text)
        if signs:
            return signs[0]
    named = {people.find(name.token()) for name in free}
    named |= {
        fact.owner for fact in draft.statements.facts if fact.mention.owner and fact.owner.name
    }
    is_described = any(name.token(-1).is_word and name.tag(-2) == "who" for name in names)
    if draft.order and names and (len(named) > 1 or is_described):
        raise left_out(names[-1].token().text)
    if deeds := [action for action in draft.actions if action.objects or not draft.order]:
        return deeds[0].subject
    owners = [fact.owner for fact in facts if fact.mention.owner]
    owners += [
        fact.owner for fact in facts if fact.owner is not people.me and not fact.owner.relation
    ]
    if owners:
        return owners[0]
    return named.pop() if named and draft.order and people.me not in draft.order else people.me


def _is_only_concerned(name: Cursor) -> bool:
    """As one who "says" something, or "is in" the zone."""
    return name.tag(-1) == "reach" or name.after(("is",)).tag in tags("says in inzone reach seat")


def _signs_of_a_player(
    draft: Draft, facts: list[Fact], names: list[Cursor]
) -> Iterator[list[Person]]:
    """Who lays the card; whose it is; whose turn it is, or who is named beside it."""
    find, named = draft.people.find, draft.statements.named
    deeds = [fact.action for fact in facts if fact.action and fact.action.verb != "draw"]
    yield [action.subject for action in deeds if not action.is_subject_vague]
    owners = [
        fact.owner for fact in facts if fact.mention.owner and fact.mention.owner.tag != "his"
    ]
    for name in names:
        is_an_owner = name.tag(-1) in ("for", "of", "from") or name.tag(1) == "s"
        is_an_owner &= (name.tag(1), name.tag(2)) != ("s", "earlier")  # "Tom's turn before."
        is_of_a_card = "place" not in (name.tag(-2), name.tag(2)) or name.tag(-1) == "in"
        owners += [find(name.token())] if is_an_owner and is_of_a_card else []
    yield owners
    turns = [
        named[each.at + 1] for each in cursors_at(draft.tokens, "turnof") if each.at + 1 in named
    ]
    zones = [draft.tokens[fact.at] for fact in facts if fact.card.zone]
    beside = [name for name in names if any(token in zones for token in name.clause_tokens())]
    holders = [find(name.token()) for name in beside if name.tag(1) in ("have", "trigger", "who")]
    yield list(filter(None, [draft.statements.turn, *turns, *holders]))


def _check_others(draft: Draft) -> None:
    """What another player does may change the seats: "Dan is only watching"."""
    for name in cursors_at(draft.tokens, "name") if draft.tags & {"count", "listed"} else ():
        is_earlier = all(each.at > name.at for each in cursors_at(draft.tokens, "count", "listed"))
        is_player = draft.order and draft.people.find(name.token()) is draft.player
        if not (is_player or is_earlier) and not name.clause_tags() & tags(
            "cards says who listed open"
        ):
            for token in name.clause_tokens():
                if token.is_unread or token.tag in VERBS - {"lay", "draw"}:
                    raise left_out(token.text)
