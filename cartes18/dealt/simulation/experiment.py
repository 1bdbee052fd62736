"""Numbered games at one kind of table, each the same whenever it is played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from cartes18.dealt.bots.base import Bot
from cartes18.dealt.bots.levels import BOTS
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.simulation.tally import Tally
from cartes18.dealt.view import view_of
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.game.moment import Played
from cartes18.record.writing import write_record
from cartes18.rules.events import Events
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Move
from cartes18.rules.table import Setup, Table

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

    @property
    def is_slow(self) -> bool:
        return any(BOTS[name].counts_cards for name in self.bots)

    def play(self, games: range) -> Tally:
        setup, tally = Setup(_NAMES[: len(self.bots)], self.deck, self.rules), Tally()
        remember = self.is_slow
        for number in games:
            rng = Random(f"{self.seed} {len(self.bots)} {number}")
            shift = number % len(self.bots)
            seated = self.bots[shift:] + self.bots[:shift]
            dealer = Dealer.deal(setup, rng, remember=remember)
            entries: list[Played] | None = [] if number < self.saved_games else None
            _count_moves(dealer, [BOTS[name](rng) for name in seated], tally, entries)
            _count_result(dealer.table, seated, tally)
            if self.save_as and entries:
                write_record(f"{self.save_as}-{number + 1:04}.yaml", setup, entries)
        return tally


def player_counts(deck: Deck, rules: HouseRules) -> list[int]:
    """The numbers of players to whom the deck has enough cards to deal."""
    return [players for players in PLAYER_COUNTS if players * rules.deal <= len(deck.cards)]


def bot_moves(dealer: Dealer, bots: Sequence[Bot]) -> Iterator[Move]:
    """Let bots play, each from its own view. Yields each move once it is complete."""
    while dealer.question:
        seat = dealer.seat
        move = dealer.decide(bots[seat].decide(view_of(dealer, seat)))
        if move is not None:
            yield move


def _count_moves(
    dealer: Dealer, bots: Sequence[Bot], tally: Tally, entries: list[Played] | None
) -> None:
    table, turns, moves = dealer.table, 0, 0
    passed = ran_dry = False
    happened: list[tuple[str, str]] = []
    for move in bot_moves(dealer, bots):
        if entries is not None:
            entries.append(Played(dealer.mover, move))
        moves += 1
        if move.verb == "play" and move.card is not None:
            tally.cards_laid[move.card, move.side] += 1
            if table.pending or any(event.kind == "lost" for event in dealer.events):
                tally.cards_setting_off[move.card] += 1
        _note_effects(move, dealer.events, happened)
        passed |= move.verb == "pass"
        ran_dry |= not table.drawable
        if not table.pending:
            turns += 1
            if turns == MOST_TURNS:
                break
    tally.moves += moves
    tally.games_by_turns[turns] += 1
    tally.games_with_a_pass += passed
    tally.games_with_empty_piles += ran_dry
    tally.games_by_count.update(Counter(happened).items())


def _note_effects(move: Move, events: Events, happened: list[tuple[str, str]]) -> None:
    if move.effect and move.verb == "apply":
        happened.append(("effects_applied", move.effect.role))
    for event in events:
        if event.effect and event.kind != "cut-short":
            happened.append(("effects_unused", event.effect.role))
        elif event.kind == "reshuffled":
            happened.append(("reshuffles", ""))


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
    for laid in table.districts[table.winner]:
        tally.cards_winning[laid.card] += 1
