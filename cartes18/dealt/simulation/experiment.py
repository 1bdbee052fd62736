"""Numbered games at one kind of table, each the same whenever it is played."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from cartes18.dealt.bots.base import Bot, RandomBot
from cartes18.dealt.bots.sensible import SensibleBot
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.simulation.tally import Tally
from cartes18.deck.model import Deck
from cartes18.game.moment import Played
from cartes18.record.writing import write_record
from cartes18.rules.house import HouseRules
from cartes18.rules.table import Setup, Table

BOTS: dict[str, Callable[[Random], Bot]] = {"sensible": SensibleBot, "random": RandomBot}
MOST_TURNS = 1_000

_NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")


@dataclass(frozen=True)
class Experiment:
    """A table of bots, one for each seat. They move round by a seat at each game, to be fair."""

    deck: Deck
    rules: HouseRules
    bots: tuple[str, ...]
    seed: int
    # The first `saved_games` games are saved, to files whose names begin with `save_as`.
    save_as: Path | None = None
    saved_games: int = 0

    def play(self, games: range) -> Tally:
        setup, tally = Setup(_NAMES[: len(self.bots)], self.deck, self.rules), Tally()
        for number in games:
            rng = Random(f"{self.seed} {len(self.bots)} {number}")
            shift = number % len(self.bots)
            seated = self.bots[shift:] + self.bots[:shift]
            dealer = Dealer(setup, [BOTS[name](rng) for name in seated], rng)
            entries: list[Played] | None = [] if number < self.saved_games else None
            _play_out(dealer, tally, entries)
            _count_result(dealer.table, seated, tally)
            if self.save_as and entries:
                write_record(f"{self.save_as}-{number + 1:04}.yaml", setup, entries)
        return tally


def _play_out(dealer: Dealer, tally: Tally, entries: list[Played] | None) -> None:
    table, turns = dealer.table, 0
    passed = ran_dry = False
    while table.winner is None and turns < MOST_TURNS:
        seat, move = table.turn, dealer.step()
        if entries is not None:
            entries.append(Played(seat, move))
        tally.moves += 1
        if move.effect:
            counts = tally.effects_applied if move.verb == "apply" else tally.effects_unused
            counts[move.effect.role] += 1
        for kind, _, _, effect in dealer.events:
            if kind == "reshuffled":
                tally.reshuffles += 1
            elif effect and kind == "lost":
                tally.effects_unused[effect.role] += 1
        passed = passed or move.verb == "pass"
        ran_dry = ran_dry or not table.drawable
        turns += not table.pending
    tally.games_by_turns[turns] += 1
    tally.games_with_a_pass += passed
    tally.games_with_empty_piles += ran_dry


def _count_result(table: Table, seated: tuple[str, ...], tally: Tally) -> None:
    tally.games += 1
    if table.winner is None:
        tally.unfinished += 1
        return
    colour = table.winning_colour(table.winner)
    assert colour
    tally.wins_by_seat[table.winner] += 1
    tally.wins_by_colour[colour] += 1
    tally.wins_by_bot[seated[table.winner]] += 1
