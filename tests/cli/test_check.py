import json
import subprocess
import sys

from tests.tables import SAMPLE_GAMES, card_lines, write

HEAD = "players: [Ana, Bob, Chloé]\nmoves:\n"
TOO_MANY = HEAD + "  - Ana: draw\n  - Bob: play 3 as role\n  - Chloé: draw\n  - Ana: draw\n"


def test_an_illegal_move_shows_its_line_its_rule_and_the_table(cartes18):
    status, out, err = cartes18("check", write(TOO_MANY))
    assert (status, err) == (1, "")
    for part in ("line 6: move 4 is illegal", "6 | - Ana: draw", "[hand-limit]", "3 ★ role Thief"):
        assert part in out
    assert "Ana already holds 3 cards" in out


def test_replay_tells_the_game(cartes18):
    out = cartes18("check", write(TOO_MANY), "--replay", "--lang", "fr").out
    assert out.splitlines()[:2] == ["    1  Ana pioche.", "    2  Bob pose le 3 en rôle (Voleur)."]


def test_every_file_gets_a_line_and_the_worst_sets_the_status(cartes18):
    files = [write(HEAD + "- Ana: draw\n- Bob: dance", "a"), write(TOO_MANY, "b"), write(HEAD, "c")]
    status, out, err = cartes18("check", "--json", "--lang", "fr", *files, "absent")
    unusable, illegal, legal, absent = map(json.loads, out.splitlines())
    assert status == 2
    assert unusable == {
        "file": "a",
        "legal": None,
        "error": {"move": 2, "rule": None, "message": err.splitlines()[0]},
        "state": None,
    }
    assert (illegal["legal"], illegal["error"]["rule"]) == (False, "hand-limit")
    assert (legal["legal"], absent["legal"]) == (True, None)
    assert "play 1 as role" in legal["legal_moves"]


def test_flags_serve_where_the_record_is_silent(cartes18):
    deck = write(card_lines(12, first=101), "deck.yaml")
    record = write(HEAD + "- Ana: play 101")
    status, _, err = cartes18("check", record, "--deck", deck, "--rule", "couples=forward")
    assert (status, err.count("4+4+4+4+2")) == (0, 1)


def test_the_records_own_deck_and_rules_win_with_a_note(cartes18):
    deck = write("zones: {left: {seats: {3: []}}}", "deck.yaml")
    record = SAMPLE_GAMES / "game-01.yaml"
    status, _, err = cartes18("check", record, "--deck", deck, "--rule", "couples=sides")
    assert status == 0
    assert "instead of --deck" in err
    assert "couples=backward is used instead of couples=sides" in err
    assert cartes18("check", record, "--rule", "couples=backward").err == ""


def test_it_imports_nothing_heavy():
    code = "import sys; from cartes18_cli.main import main; main(sys.argv[1:])"
    code += "; sys.exit(' '.join(sys.modules))"
    command = [sys.executable, "-c", code, "check", write(TOO_MANY)]
    modules = set(subprocess.run(command, capture_output=True, text=True).stderr.split())
    assert "cartes18.game.moment" in modules
    assert not modules & {"reportlab", "textual", "rich.console", "PIL"}
