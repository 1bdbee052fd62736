"""What a designer should watch in a deck, in words, from the games that bots played with it.

A figure is raised only when it is large enough to matter, and too large to be luck.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import NormalDist
from typing import NamedTuple, TypeVar

from cartes18.dealt.simulation.experiment import MOST_TURNS, Experiment
from cartes18.dealt.simulation.tally import Tally, confidence_interval
from cartes18.deck.model import PLAIN_COLOURS, PLAYER_COUNTS, Deck
from cartes18.rules.house import player_counts
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "concerns")
Key = TypeVar("Key")

# The chance that a run raises any figure that is really fine. Seats and colours, whose truth is
# most often near the limit, get a part each; all the other figures share the last.
_FALSE_ALARMS = {"seats": 0.035, "colours": 0.01, "shares": 0.005}
# The seat or the colour that wins most does so this many times as often as the one that wins least.
_UNEVEN = 1.25
# Shares of the games: over these, a kind of game is too common.
_TOO_COMMON = {"unfinished": 0.005, "games_with_empty_piles": 0.25, "games_with_a_pass": 0.1}
_RARELY_ACTS = 0.1


class Concern(NamedTuple):
    """One thing to watch. `players` are the tables that it is about; `key` is an id or a seat."""

    kind: str
    players: tuple[int, ...]
    text: Text
    key: str | int | None = None


Results = Sequence[tuple[Experiment, Tally]]


def find_concerns(results: Results) -> list[Concern]:
    """From one deck's games with some numbers of players; the gravest first."""
    deck, total = results[0][0].deck, Tally()
    for _, tally in results:
        total.add(tally)
    counts = tuple(len(experiment.bots) for experiment, _ in results)
    tests = len(_TOO_COMMON) * len(results) + len(deck.used_roles)
    z = NormalDist().inv_cdf(1 - _FALSE_ALARMS["shares"] / tests)
    return [
        *_short_deck(results[0][0]),
        *_common_games(results, "unfinished", z),
        *_uneven_colours(deck, total, counts),
        *_uneven_seats(results),
        *_idle_roles(deck, total, counts, z),
        *_empty_zones(deck, counts),
        *_common_games(results, "games_with_empty_piles", z),
        *_common_games(results, "games_with_a_pass", z),
    ]


def no_concern(games: int) -> Text:
    """What to say when nothing stands out in so many games."""
    return say("nothing", games=games)


def _short_deck(experiment: Experiment) -> Iterator[Concern]:
    deck, rules = experiment.deck, experiment.rules
    if short := tuple(n for n in PLAYER_COUNTS if n not in player_counts(deck, rules)):
        text = say("short-deck", players=short, size=len(deck.cards), deal=rules.deal)
        yield Concern("short_deck", short, text)


def _common_games(results: Results, kind: str, z: float) -> Iterator[Concern]:
    shares = {
        len(experiment.bots): getattr(tally, kind) / tally.games
        for experiment, tally in results
        if confidence_interval(getattr(tally, kind), tally.games, z)[0] > _TOO_COMMON[kind]
    }
    if shares:
        figures = [say("share-at", share=100 * share, players=n) for n, share in shares.items()]
        yield Concern(kind, tuple(shares), say(kind, figures=figures, turns=MOST_TURNS))


def _uneven_colours(deck: Deck, total: Tally, counts: tuple[int, ...]) -> Iterator[Concern]:
    used = {card.colour for card in deck.cards}
    wins = {colour: total.wins_by_colour[colour] for colour in PLAIN_COLOURS if colour in used}
    if extremes := _extremes(wins, _FALSE_ALARMS["colours"]):
        best, worst = (deck.colours[colour].name for colour in extremes)
        high, low = (100 * wins[colour] / total.finished for colour in extremes)
        text = say("colours", best=best, worst=worst, high=high, low=low)
        yield Concern("colour", counts, text, extremes[0])


def _uneven_seats(results: Results) -> Iterator[Concern]:
    for experiment, tally in results:
        players = len(experiment.bots)
        wins = {seat: tally.wins_by_seat[seat] for seat in range(players)}
        if extremes := _extremes(wins, _FALSE_ALARMS["seats"] / len(results)):
            best, worst = (say(f"seat-{'last' if n == players - 1 else n}") for n in extremes)
            high, low = (100 * wins[seat] / tally.finished for seat in extremes)
            values = {"best": best, "worst": worst, "high": high, "low": low}
            text = say("seats", players=players, fair=100 / players, **values)
            yield Concern("seat", (players,), text, extremes[0])


def _extremes(wins: Mapping[Key, int], false_alarms: float) -> tuple[Key, Key] | None:
    """Who wins most and who least, if they are far apart and luck cannot explain it.

    It is a sign test between the two, which allows for every pair that could have been picked.
    """
    if len(wins) < 2:
        return None
    (best, most), *_, (worst, least) = Counter(wins).most_common()
    if most <= _UNEVEN * least:
        return None
    chance = math.erfc((most - least - 1) / math.sqrt(2 * (most + least)))
    return (best, worst) if chance * math.comb(len(wins), 2) <= false_alarms else None


def _idle_roles(deck: Deck, total: Tally, counts: tuple[int, ...], z: float) -> Iterator[Concern]:
    for role in deck.used_roles:
        name = deck.roles[role].name
        acting = total.games - total.games_by("effects_applied", role)[0]
        if deck.roles[role].effect.is_manual:
            yield Concern("manual_role", counts, say("manual", role=name), role)
        elif confidence_interval(acting, total.games, z)[1] < _RARELY_ACTS:
            is_lost = total.total("effects_unused", role) > total.total("effects_applied", role)
            key = "role-lost" if is_lost else "role-idle"
            text = say(key, role=name, share=100 * acting / total.games)
            yield Concern("idle_role", counts, text, role)


def _empty_zones(deck: Deck, counts: tuple[int, ...]) -> Iterator[Concern]:
    for zone in deck.used_zones:
        if empty := tuple(players for players in counts if not deck.seats(zone, players)):
            cards = sum(card.zone == zone for card in deck.cards)
            text = say("empty-zone", zone=deck.zones[zone].name, players=empty, cards=cards)
            yield Concern("empty_zone", empty, text, zone)
