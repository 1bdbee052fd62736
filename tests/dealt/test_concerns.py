"""A playtest names what is wrong with a deck, and nothing that luck explains."""

import json
from collections import Counter
from pathlib import Path
from random import Random

from cartes18 import HouseRules, load_deck
from cartes18.dealt.simulation.concerns import find_concerns
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.playtest import Playtest
from cartes18.dealt.simulation.tally import Tally
from cartes18.dealt.thinking import Thinking
from cartes18.deck.loading import parse_deck
from cartes18.deck.model import PLAIN_COLOURS, PLAYER_COUNTS
from cartes18.rules.house import house_rules

LOPSIDED = """
roles:
  guard: {text: Nobody steals from you., effect: manual}
zones:
  nowhere: {seats: {3: [], 4: [], 5: [], 6: []}}
cards:
  - {colour: red, role: seer, zone: nowhere, count: 12}
  - {colour: blue, role: thief, zone: nowhere, count: 4}
  - {colour: blue, role: guard, zone: nowhere}
"""


def concerns_of(text, games):
    deck = parse_deck(text)
    found = Thinking(Playtest(deck, house_rules(deck), games).run()).result()
    assert all(each.text.render("fr") != each.text.render("en") for each in found)
    return {(each.kind, each.key): each for each in found}


def tally_of(seats, colours):
    """Finished games in which every role acts."""
    games = len(seats)
    acting = Counter({(("effects_applied", role), 1): games for role in load_deck().roles})
    wins = {"wins_by_seat": Counter(seats), "wins_by_colour": Counter(colours)}
    return Tally(games=games, games_by_count=acting, **wins)


def figures_raised(tallies):
    tables = [(Experiment(load_deck(), HouseRules(), ("random",) * n, 0), t) for n, t in tallies]
    return [each for each in find_concerns(tables) if each.kind != "empty_zone"]


def test_a_lopsided_deck():
    found = concerns_of(LOPSIDED, 40)
    assert {("colour", "red"), ("idle_role", "thief"), ("manual_role", "guard")} <= set(found)
    assert ("idle_role", "seer") not in found
    assert found["empty_zone", "nowhere"].players == (3, 4, 5, 6)
    assert 3 not in found["games_with_empty_piles", None].players


def test_a_deck_that_nobody_can_win_with_or_deal_to_six(monkeypatch):
    monkeypatch.setattr("cartes18.dealt.simulation.experiment.MOST_TURNS", 2)
    found = concerns_of(LOPSIDED + "rules: {deal: 3}", 400)
    assert found["unfinished", None].players == (3, 4, 5)
    assert found["short_deck", None].players == (6,)


def test_a_fair_game_raises_a_figure_in_under_one_run_of_twenty():
    rng, alarms = Random(1), 0
    for _ in range(400):
        tallies = [
            (n, tally_of(rng.choices(range(n), k=200), rng.choices(PLAIN_COLOURS, k=200)))
            for n in PLAYER_COUNTS
        ]
        alarms += bool(figures_raised(tallies))
    assert alarms < 20


def test_a_gap_must_be_both_real_and_large():
    def raised(*wins):
        seats = [seat for seat, count in enumerate(wins) for _ in range(count)]
        return [each.text.render("en") for each in figures_raised([(3, tally_of(seats, []))])]

    assert raised(19, 17, 14) == raised(35_000, 33_000, 32_000) == []
    assert raised(1900, 1700, 1400) == [
        "With 3 players the order matters: the first to play wins 38% of games and the last 28%, "
        "where 33% is fair. Take turns to start."
    ]


def test_simulate_opens_with_its_advice(cartes18):
    Path("my.yaml").write_text(LOPSIDED + "rules: {deal: 3, hand: 4}")
    words = ("simulate", "--games", 30, "--cores", 1, "--deck", "my.yaml")
    status, out, _ = cartes18(*words)
    assert (status, out.splitlines()[0]) == (0, "── What to watch ──")
    assert out.index("6 players cannot play") < out.index("Red wins") < out.index("── 3 players")
    lines = [json.loads(line) for line in cartes18(*words, "--json").out.splitlines()]
    assert [line["players"] for line in lines] == [3, 4, 5]
    assert lines[0]["rules"]["hand"] == 4
    assert {"colour", "empty_zone"} <= {each["kind"] for each in lines[0]["advice"]}
    assert lines[0]["effects_applied"].keys() == {*load_deck().roles, "guard"}
    assert "too few to deal 3" in cartes18(*words, "--players", 6).err
    assert cartes18(*words, "--versus-deck", "my.yaml", "--versus-rule", "deal=1").status == 0
