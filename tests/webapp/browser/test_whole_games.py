"""Whole games by touch, entered in turn from two phones that speak two languages."""

import pytest
from playwright.sync_api import expect

from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from tests.companion.games import moves_of, random_game
from tests.webapp.phones import ON_ITS_SIDE

TABLES = [
    (3, {}),
    (4, {"couples": "forward", "effects": "optional"}),
    (5, {"couples": "backward", "win": "after_effects"}),
    (6, {"couples": "crossed"}),
]


def eventful_game(players, rules):
    """The shortest of a few that set off some effects."""
    games = [random_game(seed, players, **rules) for seed in range(40)]
    eventful = [g for g in games if sum(bool(entry.move.effect) for entry in g.entries) >= 4]
    return min(eventful, key=lambda game: game.now.number)


def set_up(phone, setup, rules):
    phone.open("setup")
    for field, name in zip(phone.top.locator("[name=player]").all(), setup.players, strict=False):
        field.fill(name)
    phone.top.locator("[name=first]").select_option(label=setup.players[0])
    phone.tap(phone.top.locator("summary").first)
    for rule, setting in rules.items():
        phone.tap(f"[name={rule}][value={setting}]")
        expect(phone.top.locator("summary small").first).to_contain_text(rule.capitalize())
    phone.tap(".actions .primary")
    phone.expect_move(0)


def play_through(game, phones):
    for number, (moment, entry) in enumerate(moves_of(game)):
        phone = phones[number // 6 % len(phones)]
        phone.expect_move(number)
        if number % 6 == 0:
            phone.page.wait_for_timeout(1000)  # Any sooner, it may be the same move entered twice.
        phone.enter(moment, entry)
    for phone in phones:
        phone.expect_move(game.now.number)
        expect(phone.top.locator(".has-won .name")).to_have_text(game.now.table.player)
    phones[0].open("menu", "saved")
    _, text = phones[0].download('[data-download="record"]')
    saved = replay(parse_record(text.decode())).timeline
    assert (saved.setup.rules, saved.entries) == (game.setup.rules, game.entries)


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_a_game_from_two_phones(new_phone, table_url, players, rules):
    game = eventful_game(players, rules)
    phones = [new_phone(table_url), new_phone(table_url, size=ON_ITS_SIDE, lang="fr")]
    set_up(phones[0], game.setup, rules)
    play_through(game, phones)


def test_a_game_on_one_device_then_the_next(phone):
    game = eventful_game(3, {"effects": "optional"})
    set_up(phone, game.setup, {"effects": "optional"})
    play_through(game, [phone])
    phone.page.go_back()
    phone.page.go_back()
    phone.expect_move(game.now.number)
    phone.open("setup")
    phone.press("Start")
    phone.expect_move(0)
    winner = game.now.table.player
    expect(phone.top.locator(".has-turn .name")).to_have_text(winner)
    expect(phone.top.locator(".progress")).to_contain_text("game 2")
    phone.open("score")
    expect(phone.top.locator(".score li")).to_have_text(f"{winner} 1")
    phone.open("statistics")
    expect(phone.top.locator("tbody th").first).to_have_text(winner)
