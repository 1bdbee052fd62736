import json
from collections import Counter
from pathlib import Path

import pytest

from cartes18 import Game, HouseRules, load_deck
from cartes18.dealt.simulation.experiment import Experiment
from cartes18.dealt.simulation.tally import Tally, confidence_interval
from tests.tables import NAMES, card_lines, write


def simulate(cartes18, words):
    status, out, _ = cartes18("simulate", "--json", *words.split())
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def test_one_line_for_each_number_of_players(cartes18):
    lines = simulate(cartes18, "--games 20")
    assert [line["players"] for line in lines] == [3, 4, 5, 6]
    for line in lines:
        assert len(line["wins_by_seat"]) == line["players"]
        assert list(line["wins_by_colour"]) == ["yellow", "green", "blue", "red"]
        finished = line["games"] - line["unfinished"]
        assert sum(line["wins_by_seat"]) == sum(line["wins_by_colour"].values()) == finished == 20


def test_figures_follow_the_seed_and_not_the_cores(cartes18):
    options = "--players 4 --games 170 --bots random"
    alone = simulate(cartes18, f"{options} --seed 7 --cores 1")
    assert simulate(cartes18, f"{options} --seed 7 --cores 3") == alone
    assert simulate(cartes18, f"{options} --seed 8")[0]["moves"] != alone[0]["moves"]


def test_saved_games_are_legal_and_are_the_games_counted(cartes18):
    (line,) = simulate(cartes18, "--players 5 --games 15 --rule couples=crossed --save out")
    games = [Game.load(path) for path in Path("out").iterdir()]
    winners = Counter(game.state.winner for game in games)
    assert [winners[name] for name in NAMES[:5]] == line["wins_by_seat"]
    moves = [[move for _, move in game.history] for game in games]
    turns = sorted(sum(move.effect is None for move in each) for each in moves)
    assert turns[7] == line["median_turns"]
    applied = Counter(m.effect.role for each in moves for m in each if m.verb == "apply")
    assert applied == Counter(line["effects_applied"])


def test_figures_for_each_card_are_those_of_the_saved_games(cartes18):
    (line,) = simulate(cartes18, "--players 3 --games 15 --save out")
    counts = Counter()
    for saved in map(Game.load, Path("out").iterdir()):
        game = Game(saved.players)
        for name, move in saved.history:
            others = game.state.districts[name]
            game.play(move)
            if move.verb == "play":
                counts.update([(move.card, "laid"), (move.card, f"as_{move.side}")])
                if not game.state.winner:
                    counts[move.card, "set_off"] += sets_off(game.deck.by_number, move, others)
        counts.update((laid.card, "wins") for laid in game.state.districts[game.state.winner])
    keys = ("laid", "as_role", "as_zone", "set_off", "wins")
    assert line["cards"] == [{"number": n} | {k: counts[n, k] for k in keys} for n in range(1, 19)]


def sets_off(cards, move, others):
    zoneless = ("snoop", "seer")
    if move.side == "role":
        return cards[move.card].role in zoneless or any(side == "zone" for _, side in others)
    return any(side == "role" and cards[card].role not in zoneless for card, side in others)


def test_the_strong_bot_gives_one_answer_for_a_seed(cartes18, monkeypatch):
    monkeypatch.setattr("cartes18.dealt.bots.search.PLAY_OUTS", 20)
    options = "--players 3 --games 2 --bots strong,medium,easy --cores 1"
    (line,) = simulate(cartes18, options)
    assert [line] == simulate(cartes18, options)
    assert list(line["wins_by_bot"]) == ["strong", "medium", "easy"]


def test_games_that_do_not_end_are_counted(cartes18, monkeypatch):
    monkeypatch.setattr(
        "cartes18.dealt.simulation.experiment.MOST_TURNS", 10
    )  # Too few for any win.
    (line,) = simulate(cartes18, "--players 6 --games 3")
    assert (line["unfinished"], line["median_turns"], sum(line["wins_by_seat"])) == (3, 10, 0)
    assert "3 games (100.0%)" in cartes18("simulate", "--players", 6, "--games", 3).out


def test_side_by_side(cartes18):
    options = f"--players 4 --games 30 --versus-deck {write(card_lines(18))}"
    (line,) = simulate(cartes18, f"{options} --versus-rule effects=optional")
    versus = line.pop("versus")
    assert [line | {"differences": []}] == simulate(cartes18, "--players 4 --games 30")
    assert (versus["wins_by_colour"]["red"], versus["rules"]["effects"]) == (30, "optional")


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_tables_side_by_side_fit_80_columns(cartes18, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "80")
    options = f"--games 30 --bots sensible,random --versus-deck {write(card_lines(18))}"
    out = cartes18("simulate", *options.split(), "--lang", lang).out
    assert "█" in out
    assert max(map(len, out.splitlines())) <= 80


def test_the_sensible_bot_beats_three_random_ones():
    bots = ("sensible", "random", "random", "random")
    tally = Experiment(load_deck(), HouseRules(), bots, seed=3).play(range(600))
    assert tally.wins_by_bot["sensible"] >= 0.85 * 600


def test_statistics():
    assert confidence_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert confidence_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    tally = Tally(games=10, games_by_turns=Counter({30: 1, 10: 4, 20: 5}))
    assert [tally.turns_at(fraction) for fraction in (0.1, 0.5, 0.9, 1)] == [10, 20, 20, 30]


def test_games_without_a_reshuffle_count_in_its_figures():
    tally = Experiment(load_deck(), HouseRules(), ("sensible",) * 3, seed=1).play(range(30))
    games = tally.games_by("reshuffles")
    assert games.total() == 30
    assert 0 < games[0] < 30
