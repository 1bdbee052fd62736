"""The commands of 1.0.0, as a script meets them. Flags and JSON keys may be added, never lost."""

import json
import re
import shutil
from pathlib import Path

import pytest

from cartes18_cli.main import main

RELEASED = Path(__file__).parent / "command-line"

COMMON = "--deck --rule --lang"
SHEETS = "-o --output --paper --margin"
FLAGS = {
    "print": f"{COMMON} {SHEETS} --layout --low-ink --only --copies --aids --rule-sheet"
    " --no-rule-sheet --bleed --flip --back-offset --watch",
    "track": f"{COMMON} --players",
    "serve": f"{COMMON} --players --host --port --new-key --no-browser --json",
    "learn": "--lang",
    "play": f"{COMMON} --players --bots --seed",
    "stats": "--lang --json",
    "leaflet": f"{COMMON} {SHEETS} --low-ink",
    "ask": f"{COMMON} --players --game --json",
    "rules": COMMON,
    "zone": f"{COMMON} --players --seat --json",
    "check": f"{COMMON} --replay --json",
    "cards": f"{COMMON} --copy",
    "simulate": f"{COMMON} --players --games --seed --bots --versus-deck --versus-rule --save"
    " --save-count --cores --json",
    "box": f"--deck --lang {SHEETS} --cards --copies --aids --low-ink",
    "calibrate": f"--lang {SHEETS} --flip --back-offset",
    "export": f"{COMMON} -o --output --only --aids --low-ink",
}

PRINT = "print --only 3"
SIMULATE = "simulate --games 1 --cores 1"
CHOICES = {
    f"{PRINT} --paper": "a4 letter lettre a3 legal a5 tabloid 200x300 8.5x11in",
    f"{PRINT} --layout": "fronts duplex fold single",
    f"{PRINT} --layout duplex --flip": "long short",
    f"{PRINT} --layout duplex --back-offset": "1,-0.5 1,5;-2",
    f"{PRINT} --margin": "10 5x15 0.25in 1cm",
    f"{PRINT} --bleed": "0 2,5",
    "print --only": "3,7 1-2,18",
    "box --paper a3 --cards": "bare sleeved folded",
    "calibrate --flip": "long short",
    "cards --lang": "fr en FR fr_CA",
    "cards --rule": "couples=sides couples=forward couples=backward couples=crossed"
    " effects=mandatory effects=optional win=at_once win=after_effects effets=facultatifs",
    "zone --players 5": "left right opposite neighbours everyone gauche zone-left",
    "rules": "hand-limit thief voleur zone-left",
    f"{SIMULATE} --players": "3 4,6 3-5",
    f"{SIMULATE} --players 3 --bots": "sensible random sensible,random",
}

STATUSES = {
    "": 0,
    "-h": 0,
    "--help": 0,
    "help print": 0,
    "aide": 0,
    "--lang fr cards": 0,
    "--lang=fr": 0,
    "cards --lang=fr --deck deck.yaml --rule win=after_effects --rule effects=optional": 0,
    f"{PRINT} --aids --copies 2 --low-ink --no-rule-sheet": 0,
    f"{PRINT} --aids 2 --rule-sheet": 0,
    "box --copies 2 --aids --low-ink --paper a3 --margin 5": 0,
    "calibrate --paper letter --margin 10 --back-offset 1,1": 0,
    f"{SIMULATE} --players 3 --versus-deck deck.yaml": 0,
    "rules": 0,
    "ask how many cards may I hold": 0,
    "ask zzzz": 1,
    "check legal.yaml --replay": 0,
    "check -- legal.yaml": 0,
    "check legal.yaml illegal.yaml": 1,
    "check illegal.yaml absent.yaml legal.yaml": 2,
    "check": 2,
    "ask": 2,
    "rules zzzz": 2,
    "zone left": 2,
    "export mpc": 2,
    "cards --copy deck.yaml": 2,
    "cards --deck absent.yaml": 2,
    "cards --zzzz": 2,
    "cards --lang zz": 2,
    "track --players Ana,Bob,Chloé": 2,  # There is no terminal.
    "zzzz": 2,
}

SHOP_FILES = "card-03.png card-17.png back.png aid-turn.png aid-roles.png aid-back.png"
FILES = {
    PRINT: "deck.pdf",
    "box": "box.pdf",
    "calibrate": "calibration.pdf",
    "leaflet": "leaflet.pdf",
    "cards --copy my.csv": "my.csv",
    f"{PRINT} -o a.pdf": "a.pdf",
    "box --output a.pdf": "a.pdf",
    "calibrate -o a.pdf": "a.pdf",
    "cards --copy my.yaml": "my.yaml",
    "export mpc -o . --only 3,17 --aids": SHOP_FILES,
    "export gamecrafter --output . --only 3,17 --aids --low-ink": SHOP_FILES,
    "export tts -o . --only 3,17 --aids": "18-cartes.json sheet.png back.png aid-sheet.png"
    " aid-back.png",
    "simulate --games 2 --players 4 --seed 7 --versus-rule win=after_effects --save ."
    " --save-count 1": "4p-seed7-0001.yaml 4p-seed7-versus-0001.yaml",
}


@pytest.fixture(autouse=True)
def inputs(own_machine):
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    shutil.copy(RELEASED.parent / "format-1/deck.yaml", ".")


def released(name):
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def without_additions(value, old):
    """The value with only the keys that the old one has, at every depth."""
    if isinstance(old, dict) and isinstance(value, dict):
        return {key: without_additions(value[key], old[key]) for key in old if key in value}
    if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
        return list(map(without_additions, value, old))
    return value


@pytest.mark.parametrize("name", FLAGS)
def test_commands_and_their_flags(cartes18, name):
    assert re.search(rf"^ +{name} ", cartes18().out, re.MULTILINE)
    status, out, _ = cartes18(name, "--help")
    assert (status, out) == cartes18(name, "-h")[:2]
    terms = re.findall(r"^  (-.*?)(?:  |$)", out, re.MULTILINE)
    assert set(FLAGS[name].split()) <= set(re.split("[ ,]", " ".join(terms)))


@pytest.mark.parametrize("start", CHOICES)
def test_choices(cartes18, start):
    statuses = {word: cartes18(*start.split(), word).status for word in CHOICES[start].split()}
    assert statuses == dict.fromkeys(statuses, 0)


@pytest.mark.parametrize("words", STATUSES)
def test_exit_statuses(cartes18, words):
    status, _, err = cartes18(*words.split())
    assert status == STATUSES[words]
    assert err or status != 2


@pytest.mark.parametrize("words", FILES)
def test_the_names_of_the_files_written(cartes18, words):
    assert cartes18(*words.split()).status == 0
    assert [name for name in FILES[words].split() if not Path(name).is_file()] == []


def test_version(cartes18):
    assert re.fullmatch(r"cartes18 \d+\.\d+\S*\n", cartes18("--version").out)


def test_a_pdf_on_standard_output(capfdbinary):
    assert main([*PRINT.split(), "-o", "-"]) == 0
    out = capfdbinary.readouterr().out
    assert out.startswith(b"%PDF-")
    assert out.rstrip().endswith(b"%%EOF")


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_check_json(cartes18, lang):
    out = cartes18(
        "check", "legal.yaml", "illegal.yaml", "absent.yaml", "--json", "--lang", lang
    ).out
    lines = [json.loads(line) for line in out.splitlines()]
    unusable = {"file": "absent.yaml", "legal": None, "state": None}
    unusable["error"] = {"move": None, "rule": None, "message": ""}
    expected = [released("check-legal"), released("check-illegal"), unusable]
    for line in lines + expected:  # Neither the order of moves nor a message's wording is fixed.
        line.get("legal_moves", []).sort()
        if line["error"]:
            line["error"]["message"] = type(line["error"]["message"])
    assert without_additions(lines, expected) == expected


def test_ask_json(cartes18):
    answers = json.loads(cartes18("ask", "how many cards may I hold?", "--json").out)["answers"]
    assert 1 <= len(answers) <= 3
    assert answers[0]["id"] == "hand-limit"
    for answer in answers:
        assert isinstance(answer["rule"], str | None)
        assert isinstance(answer["ruling"], str | None)
        assert answer["rule"] or answer["ruling"]
    assert json.loads(cartes18("ask", "zzzz", "--json").out)["answers"] == []


@pytest.mark.parametrize(
    ("table", "players"), [("5", None), ("Ana,Bob,Chloé,Dan,Eve --seat Eve", ["Ana", "Bob"])]
)
def test_zone_json(cartes18, table, players):
    line = json.loads(cartes18("zone", "gauche", "--json", "--players", *table.split()).out)
    expected = {"zone": "left", "seats": [1, 2], "players": players}
    assert without_additions(line, expected) == expected


def test_simulate_json_with_a_seed(cartes18):
    words = "--games 20 --players 4 --seed 7 --bots sensible,random --versus-rule couples=forward"
    line = json.loads(cartes18("simulate", "--json", *words.split()).out)
    assert without_additions(line, released("simulate")) == released("simulate")


def test_simulate_json_has_a_line_for_each_number_of_players(cartes18):
    lines = cartes18(*SIMULATE.split(), "--json").out.splitlines()
    assert [json.loads(line)["players"] for line in lines] == [3, 4, 5, 6]
