"""What holds of every game, tried on games whose hidden cards are really dealt."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes18 import Card, Effect, HouseRules, IllegalMoveError, InputError, Move, load_deck
from cartes18.dealt.bots.base import RandomBot
from cartes18.dealt.dealer import Dealer
from cartes18.dealt.simulation.experiment import bot_moves
from cartes18.deck.model import COLOURS
from cartes18.deck.settings import SETTINGS
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import Notation, spell
from cartes18.game.story import tell
from cartes18.game.timeline import Timeline
from cartes18.record.reading import parse_record
from cartes18.record.writing import record_text
from cartes18.rulebook.book import Rulebook
from cartes18.rules.players import check_players
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from tests.decks import random_deck
from tests.tables import NAMES

RULEBOOK = Rulebook()
AWKWARD_NAMES = ["No", "007", "position", "Voleur", "Marie in Paris", "[/", "O'Neil", "a: b", "~"]


def can_sit(names):
    try:
        return check_players(names) == tuple(names)
    except InputError:
        return False


def deck_of(faces):
    return replace(load_deck(), cards=tuple(Card(n, *face) for n, face in enumerate(faces, 1)))


faces = st.tuples(*map(st.sampled_from, (COLOURS, [*load_deck().roles], [*load_deck().zones])))
decks = st.just(load_deck()) | st.lists(faces, min_size=12, max_size=20).map(deck_of)
decks |= st.integers(0, 2**32).map(lambda seed: random_deck(Random(seed)))
house_rules = st.builds(HouseRules, *map(st.sampled_from, SETTINGS.values()))
plain_players = st.integers(3, 6).map(lambda count: NAMES[:count])
names = st.sampled_from(AWKWARD_NAMES) | st.text(min_size=1, max_size=12).map(str.strip)
any_players = st.lists(names, min_size=3, max_size=6, unique=True).filter(can_sit).map(tuple)
seeds = st.integers(0, 2**32)


def setups(players=plain_players):
    made = st.builds(Setup, players, decks, house_rules, st.integers(0, 2))
    return made.filter(lambda it: len(it.deck.cards) >= it.rules.deal * len(it.players))


def dealt_game(setup, seed, length=120):
    """Each moment of a game, with the cards that really are in each face-down place."""
    rng = Random(seed)
    dealer = Dealer.deal(setup, rng)
    moves = bot_moves(dealer, [RandomBot(rng)] * len(setup.players))
    moment = Moment.start(setup)
    yield moment, dealer.places
    while moment.table.winner is None and moment.number < length:
        moment = moment.after(Played(dealer.table.turn, next(moves)))
        yield moment, dealer.places


def every_move(setup):
    cards = list(setup.deck.by_number)
    yield from (Move("draw"), Move("pass"))
    yield from (Move("discard", card) for card in cards)
    yield from (Move("play", card, side) for card in cards for side in ("role", "zone", None))
    for role in setup.deck.used_roles:
        does = setup.effect_of(role)
        for zone in setup.deck.used_zones if does.needs_zone else [None]:
            effect = Effect(role, zone)
            yield Move("skip", effect=effect)
            if does.argument in ("nothing", "drawn card"):
                yield Move("apply", effect=effect)
            if does.argument == "player":
                yield from (Move("apply", effect=effect, target=name) for name in setup.players)
            elif does.argument != "nothing":
                yield from (Move("apply", card, effect=effect) for card in cards)


@settings(max_examples=200)
@given(setups(), seeds)
def test_true_moves_are_accepted_cards_conserved_and_limits_kept(setup, seed):
    for moment, places in dealt_game(setup, seed):
        table, knowledge = moment.table, moment.knowledge
        face_up = Position.of(table).face_up
        hidden = [card for place in places for card in place]
        assert sorted(face_up + hidden) == sorted(setup.deck.by_number)
        assert [len(place) for place in places] == [*table.hands, 0, table.pile]
        assert max(table.hands) <= setup.rules.hand
        assert max(map(len, table.districts)) <= 3
        for place, cards in enumerate(places):
            assert set(knowledge.certain(place)) <= set(cards) <= set(knowledge.candidates(place))


@settings(max_examples=15)
@given(setups(), seeds)
def test_listed_moves_are_playable_and_all_others_refused_with_a_rule(setup, seed):
    moves, told = list(every_move(setup)), set()
    for moment, _ in dealt_game(setup, seed, length=50):
        listed, accepted = moment.legal_moves(), []
        for move in moves:
            try:
                moment.after(Played(moment.table.turn, move))
                accepted.append(move)
            except IllegalMoveError as error:
                assert error.rule in RULEBOOK or error.rule in setup.deck.roles
                if (moment.number, error.reason.key) not in told:
                    told.add((moment.number, error.reason.key))
                    assert error.message("fr") != error.message("en")
        assert sorted(listed, key=str) == sorted(accepted, key=str)
        if listed:
            with pytest.raises(IllegalMoveError):
                moment.after(Played((moment.table.turn + 1) % len(setup.players), listed[0]))


@settings(max_examples=100)
@given(setups(any_players), seeds)
def test_writing_then_reading_a_record_changes_nothing(setup, seed):
    moments = [moment for moment, _ in dealt_game(setup, seed, length=60)]
    entries = [*(moment.entry for moment in moments[1:]), Position.of(moments[-1].table)]
    record = parse_record(record_text(setup, entries))
    assert (record.setup, record.entries) == (setup, entries)
    assert Timeline(setup, record.entries).moments[-2].table == moments[-1].table


@settings(max_examples=40)
@given(setups(), seeds)
def test_every_move_is_told_and_spelled_in_both_languages(setup, seed):
    notation = Notation(setup)
    for (before, _), (after, _) in pairwise(dealt_game(setup, seed)):
        for lang in ("fr", "en"):
            told = " ".join(sentence.render(lang) for sentence in tell(before, after))
            assert before.table.player in told or after.events[0].kind in ("paid", "unpaid")
            assert notation.move(spell(setup, after.entry.move).render(lang)) == after.entry.move
