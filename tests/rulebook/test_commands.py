import json
from pathlib import Path

import pytest

from cartes18.rulebook.book import Rulebook
from cartes18_cli.terminal.layout import cell_width

FIVE = "Ana,Bob,Chloé,Dan,Eve"


def flat(text):
    return " ".join(text.split())


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("name", ["ask", "rules", "zone"])
def test_help(cartes18, name, lang):
    status, out, _ = cartes18(name, "--help", "--lang", lang)
    assert status == 0
    assert f"cartes18 {name}" in out


def test_ask_gives_the_best_article_in_full_from_unquoted_words(cartes18):
    status, out, _ = cartes18("ask", "que", "fait", "le", "voleur", "--lang", "fr")
    assert status == 0
    assert out.startswith(cartes18("rules", "thief", "--lang", "fr").out.split("\n\n")[0])
    assert "Règle du jeu" in out
    assert "Notre arbitrage" in out


def test_ask_json_has_null_for_a_missing_part(cartes18):
    (draw,) = json.loads(cartes18("ask", "draw", "--json").out)["answers"]
    assert draw == {"id": "draw", "rule": Rulebook()["draw"].rule.render("en"), "ruling": None}
    assert json.loads(cartes18("ask", "pass", "--json").out)["answers"][0]["rule"] is None


def test_ask_json_follows_the_house_rules_and_the_deck(cartes18):
    Path("my.yaml").write_text("zones: {left: {seats: {6: [1, 2, 3]}}}")
    out = cartes18("ask", "zone-left", "--json", "--deck", "my.yaml").out
    assert (
        "two players on your left and the player facing" in json.loads(out)["answers"][0]["ruling"]
    )
    out = cartes18("ask", "effects-mandatory", "--json", "--rule", "effects=optional").out
    assert json.loads(out)["answers"][0]["ruling"].startswith("Effects are optional")


def test_ask_lists_the_topics_when_nothing_fits(cartes18):
    status, out, _ = cartes18("ask", "will it snow on Sunday?")
    assert status == 1
    assert all(f"[{article.id}]" in out for article in Rulebook())
    assert cartes18("ask", "will it snow on Sunday?", "--json")[:2] == (
        1,
        '{"answers": [], "verdict": null, "facts": [], "rulings": []}\n',
    )


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_rules_prints_every_part_within_a_narrow_terminal(cartes18, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "60")
    out = cartes18("rules", "--lang", lang).out
    assert max(map(len, out.splitlines())) <= 60
    for part in (part for article in Rulebook() for part in article.parts):
        assert flat(part.text.render(lang)) in flat(out)


@pytest.mark.parametrize(
    ("name", "id_"),
    [
        ("HAND_LIMIT", "hand-limit"),
        ("turn", "turn"),
        ("voleur", "thief"),
        ("joker", "wild"),
        ("eloignes", "zone-distant"),
        ("qui commence", "first-player"),
    ],
)
def test_rules_finds_one_article_by_any_of_its_names(cartes18, name, id_):
    out = cartes18("rules", *name.split()).out
    assert [article.id for article in Rulebook() if f"[{article.id}]" in out] == [id_]


def test_rules_shows_a_topic(cartes18):
    assert cartes18("rules", "zones").out.count("[zone-") == 6


@pytest.mark.parametrize(
    ("words", "seats", "players"),
    [
        (["left", "--players", FIVE], [1, 2], ["Bob", "Chloé"]),
        (["zone-left", "--players", FIVE, "--seat", "Dan"], [1, 2], ["Eve", "Ana"]),
        (["vis-a-vis", "--players", FIVE, "--seat", "chloe"], [0, 2, 3], ["Chloé", "Eve", "Ana"]),
        (["tout", "le", "monde", "--players", "3"], [0, 1, 2], None),
        (["distant", "--players", "007,No,[/"], [], []),
    ],
)
def test_zone_json(cartes18, words, seats, players):
    answer = json.loads(cartes18("zone", *words, "--json").out)
    assert (answer["seats"], answer["players"]) == (seats, players)


def test_zone_follows_the_deck(cartes18):
    Path("my.yaml").write_text("zones: {left: {seats: {5: []}}}")
    assert "reaches nobody" in cartes18("zone", "left", "--players", 5, "--deck", "my.yaml").out


def test_zone_seats_six_clockwise_from_the_bottom(cartes18):
    rows = cartes18("zone", "droite", "--players", "A,B,C,D,E,F").out.split("\n\n")[1].splitlines()
    seated = [flat(row) for row in rows if "○" in row]
    assert seated == ["○ 3 D", "C 2 ○ │ │ ● 4 E", "B 1 ○ │ │ ● 5 F", "○ 0 A"]


@pytest.mark.parametrize("count", [3, 4, 5, 6])
@pytest.mark.parametrize("columns", [40, 80])
def test_the_drawing_fits_with_the_longest_names(cartes18, monkeypatch, count, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    names = ",".join(f"{seat}{'明' * 39}" for seat in range(count))
    drawing = cartes18("zone", "everyone", "--players", names).out.split("\n\n")[1]
    assert drawing.count("●") == count
    assert max(map(cell_width, drawing.splitlines())) <= columns


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        (["ask"], "Add your question"),
        (["ask", "x" * 1001], "1,000"),
        (["rules", "hand-limt"], "'hand-limit'"),
        (["rules", "xyzzy"], "cartes18 ask"),
        (["zone", "gauhce", "--players", "4"], "'gauche'"),
        (["zone", "left"], "--players"),
        (["zone", "left", "--players", "7"], "3 to 6"),
        (["zone", "left", "--players", "Ana,Bob,ana"], "same name"),
        (["zone", "left", "--players", FIVE, "--seat", "Dann"], "'Dan'"),
        (["zone", "left", "--players", "5", "--seat", "Dan"], "names"),
    ],
)
def test_bad_input_names_its_cure(cartes18, words, cure):
    status, out, err = cartes18(*words)
    assert (status, out) == (2, "")
    assert cure in err
