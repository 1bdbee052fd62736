"""Whom a zone reaches."""

from cartes18.deck.model import Zone
from cartes18.referee.cases.case import Case, sentence
from cartes18.referee.fact import Fact
from cartes18.rulebook.seats import reach_sentences, seat_words
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "reach")


def reach_fact(case: Case, zone: Zone, asked: int | None = None) -> Fact:
    """With a seat that is `asked` about, `yes` is whether the zone reaches it."""
    spec, rules = case.deck.zones[zone], [f"zone-{zone}"]
    if case.players is None:
        return Fact(say("by-count", zone=spec.name, cases=reach_sentences(spec.seats)), rules)
    seats = case.table().reach(zone)
    name = say("of", zone=spec.name, name=case.names[0]) if case.names else spec.name
    text = say("reaches" if seats else "reaches-nobody", zone=name, whom=whom(case, seats))
    if asked is not None:
        key = "includes" if asked in seats else "leaves-out"
        text = say(key, zone=name, asked=whom(case, [asked]), whom=whom(case, seats))
    return Fact(
        sentence(text, players=case.players),
        rules,
        yes=None if asked is None else asked in seats,
        seats=seats,
        players=names_at(case, seats),
        player_count=case.players,
    )


def names_at(case: Case, seats: list[int]) -> list[str] | None:
    return [case.names[seat] for seat in seats] if case.names else None


def whom(case: Case, seats: list[int]) -> Text | list[str]:
    """By name, if the players have names."""
    return names_at(case, seats) or seat_words(seats, case.counts[0])
