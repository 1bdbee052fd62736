"""A seed gives the figures that it gave when released. Keys may be added, never changed."""

import json
from pathlib import Path

import pytest

FIXTURE = Path(__file__).with_name("simulations.jsonl")
RUNS = [json.loads(line) for line in FIXTURE.read_text(encoding="utf-8").splitlines()]


def released_part(line, released):
    part = {key: line[key] for key in released}
    if "versus" in released:
        part["versus"] = released_part(line["versus"], released["versus"])
    return part


@pytest.mark.parametrize("run", RUNS, ids=lambda run: run["options"])
def test_seeded_figures_never_change(cartes18, run):
    status, out, _ = cartes18("simulate", "--json", "--cores", 1, *run["options"].split())
    assert status == 0
    for line, released in zip(out.splitlines(), run["lines"], strict=True):
        assert released_part(json.loads(line), released) == released
