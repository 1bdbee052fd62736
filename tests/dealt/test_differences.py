"""A comparison names what really differs, and seldom anything else."""

import json
from dataclasses import replace
from itertools import combinations

import pytest

from cartes18 import HouseRules, load_deck
from cartes18.dealt.simulation.differences import find_differences
from cartes18.dealt.simulation.experiment import Experiment
from tests.tables import card_lines, write


def test_a_deck_against_itself_on_other_seeds_seldom_differs():
    experiment = Experiment(load_deck(), HouseRules(), ("medium",) * 3, seed=0)
    tallies = [replace(experiment, seed=seed).play(range(30)) for seed in range(24)]
    runs = [find_differences([(experiment, *pair)]) for pair in combinations(tallies, 2)]
    assert sum(run != [[]] for run in runs) <= len(runs) / 20


def test_a_red_deck_is_found_out(cartes18):
    options = ["--players", 4, "--games", 40, "--versus-deck", write(card_lines(18))]
    line = json.loads(cartes18("simulate", *options, "--json").out)
    found = {each.pop("measure"): each for each in line["differences"]}
    red = line["wins_by_colour"]["red"] / 40
    assert found["wins_by_colour.red"] == {"first": red, "second": 1}
    assert found["effects_applied.seer"]["second"] == 0
    english, french = (cartes18("simulate", *options, "--lang", lang).out for lang in ("en", "fr"))
    assert f"Red wins more often: 100.0%, against {100 * red:.1f}% in A." in english
    assert "Le rouge gagne plus souvent" in french


@pytest.mark.parametrize("games", [1, 30])
def test_no_difference_is_said_too(cartes18, games):
    options = ["--players", 3, "--games", games, "--versus-rule", "couples=sides"]
    assert "Nothing differs between A and B" in cartes18("simulate", *options).out
    assert json.loads(cartes18("simulate", *options, "--json").out)["differences"] == []
