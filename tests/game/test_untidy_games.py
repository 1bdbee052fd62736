"""Random games with departures and forgotten effects, against a dealer that holds the cards."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from cartes18 import HouseRules, Move, load_deck
from cartes18.companion.actions import Mend
from cartes18.companion.repairs.mending import Mending
from cartes18.deck.settings import SETTINGS
from cartes18.game.commentary import recap, threats
from cartes18.game.guidance import instruction
from cartes18.game.moment import Played
from cartes18.game.notation import Notation, spell
from cartes18.game.story import tell
from cartes18.game.timeline import Timeline
from cartes18.record.reading import parse_record
from cartes18.record.writing import record_text
from cartes18.rules import turn
from cartes18.rules.moves import FORGET
from cartes18.rules.position import Position
from cartes18.rules.table import PILE, Setup, Table
from tests.tables import NAMES


class RealCards:
    """A `FaceDown` that moves real cards at random, and remembers what a Seer drew."""

    def __init__(self, setup, rng):
        self.rng, pile = rng, list(setup.deck.by_number)
        rng.shuffle(pile)
        hands = [[pile.pop() for _ in range(setup.rules.deal)] for _ in setup.players]
        self.places = [*hands, [], pile]
        self.next_pile = []

    def reveal(self, place, card):
        self.places[place].remove(card)

    def receive(self, seat, card):
        self.places[seat].append(card)

    def transfer(self, source, destination, blind=False):
        cards = self.places[source]
        self.places[destination].append(
            cards.pop(self.rng.randrange(len(cards)) if source >= 0 else -1)
        )
        if destination == PILE:
            self.rng.shuffle(self.places[PILE])

    def exchange(self, seat, target):
        self.transfer(target, seat)
        self.transfer(seat, target)

    def shuffle_in(self, cards):
        assert sorted(cards) == sorted(self.next_pile)
        self.places[PILE] = self.next_pile

    def next_two(self, discard):
        self.next_pile = self.rng.sample(discard, len(discard))
        return (self.next_pile + self.places[PILE])[-2:]


def true_entry(table, cards, rng):
    if len(table.seated) > 3 and rng.random() < 0.04:
        seat = rng.choice(table.seated)
        move = Move("leave", cards=tuple(cards.places[seat]))
        turn.leave(table, seat, move.cards, cards)
        return Played(seat, move)
    if not table.pending and rng.random() < 0.01:
        return Position.of(table)
    moves = turn.legal_moves(table, cards.places[table.turn], cards.next_two(table.discard))
    move = FORGET if table.pending and rng.random() < 0.2 else rng.choice(moves)
    entry = Played(table.turn, move)
    turn.apply(table, move, cards)
    return entry


@cache
def untidy_game(seed):
    """Each true entry is pushed, so a refusal raises."""
    rng = Random(seed)
    rules = HouseRules(*map(rng.choice, SETTINGS.values()))
    setup = Setup(NAMES[: rng.randint(4, 6)], load_deck(), rules)
    table, cards, game = Table.dealt(setup), RealCards(setup, rng), Timeline(setup)
    while table.winner is None and game.now.number < 100:
        now = game.push(true_entry(table, cards, rng))
        assert now.table == table
        assert table.turn in table.seated
        assert [len(place) for place in cards.places] == [*table.hands, 0, table.pile]
        for place in (*table.seated, PILE):
            known = now.knowledge
            assert (
                set(known.certain(place))
                <= set(cards.places[place])
                <= set(known.candidates(place))
            )
    return game


def test_no_true_move_is_ever_refused():
    seen = Counter()
    for seed in range(100):
        for before, after in pairwise(untidy_game(seed).moments):
            kinds = {event.kind for event in after.events}
            seen[kinds >= {"left"}, "forgotten" in kinds, bool(before.table.pending)] += 1
    # Forgotten effects; departures between turns, from one's own effects, and during another's.
    cases = [(False, True, True), (True, False, False), (True, True, True), (True, False, True)]
    assert min(seen[case] for case in cases) >= 5


@pytest.mark.parametrize("seed", range(10))
def test_they_are_saved_told_and_spelled(seed):
    game = untidy_game(seed)
    text, notation = record_text(game.setup, game.entries), Notation(game.setup)
    assert parse_record(text).entries == game.entries
    for before, after in pairwise(game.moments):
        texts = [*tell(before, after), instruction(after, next(iter(after.table.pending), None))]
        assert all(text.render("fr") != text.render("en") for text in texts)
        if isinstance(after.entry, Played):
            move = after.entry.move
            assert notation.move(spell(game.setup, move).render("fr")) == move
    assert bool(recap(game)) == (game.now.table.winner is not None)


def test_every_win_by_a_card_laid_was_announced():
    games = [game for game in map(untidy_game, range(40)) if game.now.table.winner is not None]
    wins = [game.moments[-2:] for game in games if game.now.entry.move.verb == "play"]
    assert len(wins) >= 5
    for before, after in wins:
        colour = load_deck().by_number[after.entry.move.card].colour
        assert colour in dict(threats(before.table))[after.table.winner]


def test_a_card_mistaken_for_another_of_its_role_is_put_right():
    """The last card laid as a role is entered as a face-down twin, for the rest of the game."""
    cards, mended = load_deck().by_number, 0
    for seed in range(60):
        game = untidy_game(seed).up_to(12)
        if game.setup.rules.couples != "sides" or not all(
            isinstance(e, Played) for e in game.entries
        ):
            continue
        named = {card for e in game.entries for card in (e.move.card, *e.move.cards)}
        for right in [e.move.card for e in game.entries if e.move.side == "role"][-1:]:
            twins = [n for n in cards if cards[n].role == cards[right].role and n not in named]
            if (
                twins
                and sum(e.move.card == right and e.move.verb == "play" for e in game.entries) == 1
            ):
                entries = [
                    Played(e.seat, replace(e.move, card=twins[0])) if e.move.card == right else e
                    for e in game.entries
                ]
                mend = Mend(0).then(f"{twins[0]}={right}")
                assert Mending(Timeline(game.setup, entries), mend).timeline.entries == game.entries
                mended += 1
    assert mended >= 3
