"""A deck with two new roles is printed, tracked, refereed, learnt and played, like any other."""

import json
from pathlib import Path
from random import Random

import pytest

from cartes18 import HouseRules, load_deck
from cartes18.companion.companion import Companion
from cartes18.dealt.game import DealtGame
from cartes18.dealt.lessons.attempt import Attempt
from cartes18.dealt.lessons.course import lessons
from cartes18.record.writing import write_record
from cartes18.rules.house import house_rules
from cartes18.rules.table import Setup
from cartes18.storage.memory import MemoryStorage
from tests.companion.games import client_on, moves_of, saved
from tests.companion.solo.playing import AT_ONCE, dealt, play_at_random, solo
from tests.decks import FAUBOURG, random_deck
from tests.generator.reading import read
from tests.tables import NAMES
from tests.tracker.driving import tracking
from tests.tracker.solo.sitting import playing
from tests.tracker.test_whole_games import by_keys
from tests.webapp.devices import Device, server

DECK = load_deck(FAUBOURG)
NEW_ROLES = {"bailiff", "pickpocket"}


def roles_applied(game):
    return {each.move.effect.role for each in game.entries if each.move.verb == "apply"}


def bots_game(deck, seed):
    """The record of a short game."""
    game = DealtGame(Setup(NAMES[:4], deck, house_rules(deck)), ["sensible"] * 4, seed)
    while game.question and game.timeline.now.number < 40:
        game.decide(game.think().result())
    return game.timeline


def game_with_both_roles():
    games = (bots_game(DECK, seed) for seed in range(100))
    return next(
        game for game in games if game.now.table.winner and roles_applied(game) >= NEW_ROLES
    )


def test_it_is_printed(cartes18):
    status, _, err = cartes18("print", "--deck", FAUBOURG, "--lang", "fr", "-o", "deck.pdf")
    assert (status, err) == (0, "")
    printed = "".join("".join(page.text.split()) for page in read(Path("deck.pdf"))).lower()
    for words in ("huissier", "pickpocket", "rivaux", "lesamisdujeu", "tirezàl’aveugle"):
        assert words in printed
    assert "rénovateur" not in printed


async def test_it_is_tracked_in_the_terminal():
    game = game_with_both_roles()
    write_record("game.yaml", game.setup, [])
    async with tracking(client_on(players=None)) as table:
        await by_keys(table, moves_of(game))
        assert f"{game.now.table.player} wins with" in table.text
    assert (saved().entries, saved().setup.rules.hand) == (game.entries, 4)


@pytest.mark.parametrize("deck", [DECK, *(random_deck(Random(seed)) for seed in range(2))])
def test_it_is_tracked_on_the_page_as_are_odder_decks(deck):
    game = game_with_both_roles() if deck is DECK else bots_game(deck, 1)
    with server(companion=Companion(MemoryStorage(), deck, timing=AT_ONCE)) as host:
        phone = Device(host, "phone")
        assert phone.act("Start", players=game.setup.players).status_code == 200
        for played in game.entries:
            assert str(played.move) in [offer.line for offer in phone.offers]
            assert phone.enter(str(played.move)).status_code == 200
            if played.move.effect:
                assert deck.roles[played.move.effect.role].name.en in phone.screen
        assert phone.companion.game.timeline.entries == game.entries


def test_it_is_refereed(cartes18):
    case = ("--players", "Ana,Bob,Chloé", "--district", "14 as role", "--play", "4 as zone")
    verdict = json.loads(cartes18("ask", "--deck", FAUBOURG, "--json", *case).out)["verdict"]
    assert (verdict["effects"], verdict["seats"]) == (["bailiff in rivals"], [1, 2])
    assert (
        "à l’aveugle"
        in cartes18("ask", "que fait le pickpocket", "--deck", FAUBOURG, "--lang", "fr").out
    )


@pytest.mark.parametrize("role", sorted(NEW_ROLES))
def test_it_is_learnt(role):
    (lesson,) = (each for each in lessons(DECK) if each.title == DECK.roles[role].name)
    attempt = Attempt(lesson)
    while attempt.state == "playing":
        attempt.decide(attempt.next_step())
    assert attempt.state == "solved"
    assert any(str(decision).startswith(role) for decision in attempt.game.decisions)


async def test_it_is_played_against_bots():
    applied = set()
    for seed in range(20):
        client = await dealt(seed, ("medium", "easy", "easy"), solo(deck=DECK))
        assert (await play_at_random(client, seed)).dealt.is_over
        game = client.companion.hosted.dealt
        assert game.setup.rules == HouseRules(hand=4)
        if (applied := applied | roles_applied(game.timeline)) >= NEW_ROLES:
            break
    assert applied >= NEW_ROLES


async def test_the_set_up_shows_the_rules_of_the_deck_that_is_typed():
    async with tracking(client_on(players=None)) as table:
        await table.keys("Ana<enter>Bob<enter>Chloé<enter><enter>")
        await table.click("Cards")
        await table.paste(str(FAUBOURG))
        assert "Hand limit 4 cards" in table.text
        await table.click("Start the game")
    assert saved().setup.rules.hand == 4


async def test_the_solo_set_up_drops_a_deck_s_rules_with_the_deck():
    async with playing(solo(deck=DECK)) as player:
        await player.click("New game")
        assert "Hand limit 4 cards" in player.text
        await player.click("Cards")
        await player.keys("<right>")
        assert "Hand limit 3 cards" in player.text
