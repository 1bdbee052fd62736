import errno
import math
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from rich.cells import cell_len

from cartes18.deck.loading import load_deck
from scripts.tracker_picture import strips_of
from tests.companion.games import QUICK_WIN, client_on, moves_in, play, saved
from tests.tables import NAMES
from tests.tracker.driving import tracking

THIEF_WAITS = "3r9r 8z"
LONG = tuple(
    f"{name} " + "de la Très Longue Famille de Province"[: 39 - len(name)] for name in NAMES
)


def playing(*moves, **options):
    client = client_on(**options)
    play(client, *moves)
    return client


async def test_the_first_screen_says_how_to_deal_and_what_to_press():
    async with tracking(client_on(couples="forward")) as table:
        for words in (
            "deal 2 each",
            "Ana's turn",
            "Space draw",
            "7p play",
            "--rule couples=forward",
        ):
            assert words in table.text


@pytest.mark.parametrize("count", [3, 4, 5, 6])
async def test_seats_go_clockwise_round_the_piles(count):
    async with tracking(client_on(players=NAMES[:count])) as table:
        far, near = (
            sorted((name for name in NAMES if name in line), key=line.index)
            for line in table.lines
            if "╮" in line or "┓" in line
        )
    clockwise = far + near[::-1]
    start = clockwise.index("Ana")
    assert tuple(clockwise[start:] + clockwise[:start]) == NAMES[:count]


async def test_without_colour_the_turn_the_zone_and_the_targets_are_still_plain(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with tracking(client_on(players=NAMES[:5])) as table:
        await table.keys("3r9r   8z")
        for sign in ("┏ 1 Ana", "╔ 2 Bob", "╭ 3 Chloé ╌", "╭ 4 Dan ─", "▶ 9■ Tax Collector role ◀"):
            assert sign in table.text
        styles = [s.style for row in strips_of(table.app) for s in row]
        assert all(s.color.is_default and s.bgcolor.is_default for s in styles)


async def test_the_page_is_the_terminals_own_be_it_light_or_dark():
    async with tracking() as table:
        y = next(y for y, line in enumerate(table.lines) if "Ana's turn" in line)
        style = table.app.screen.get_style_at(5, y)
        assert style.color.is_default
        assert style.bgcolor.is_default


async def test_digits_show_their_card_and_wait():
    async with tracking(playing("3r", "9r", "draw")) as table:
        await table.keys("8")
        assert "8_ 8▲ Seer · Left" in table.text
        assert "play as a zone → Thief (Left)" in table.text
        await table.keys("<escape>")
        assert "8_" not in table.text


async def test_an_illegal_move_shows_its_reason_and_its_rule_and_changes_nothing():
    async with tracking(playing("draw", "draw", "draw")) as table:
        before = Path("game.yaml").read_bytes()
        await table.keys(" ")
        assert "Ana already holds 3 cards" in table.text
        assert "[hand-limit] Rule:" in table.text
        assert Path("game.yaml").read_bytes() == before


async def test_a_lost_effect_is_explained():
    async with tracking() as table:
        await table.keys("4r")
        assert "Snoop is lost: the discard pile is empty." in table.text


async def test_a_key_a_click_and_a_typed_move_are_one_undo_step_each():
    async with tracking() as table:
        await table.keys("3R:pose 9 en rôle<enter>")
        await table.click("draw pile")
        played = ["Ana: play 3 as role", "Bob: play 9 as role", "Chloé: draw"]
        for count in (3, 2, 1):
            assert moves_in() == played[:count]
            await table.click("u undo")
        await table.keys("yyy")
        assert moves_in() == played


async def test_keys_in_one_burst_reach_the_right_screen():
    async with tracking() as table:
        await table.keys(
            "3r:draw<enter>?draw 7r u<escape>h<escape>c7r<escape>n<escape>:dr<escape>9z"
        )
        assert moves_in() == ["Ana: play 3 as role", "Bob: draw", "Chloé: play 9 as zone"]


async def test_a_pasted_move_is_entered_with_enter():
    async with tracking() as table:
        await table.paste("play 3 as role\r\n")
        await table.keys("<enter>:draw<enter>9z")
        await table.settle()
        assert moves_in() == ["Ana: play 3 as role", "Bob: draw", "Chloé: play 9 as zone"]


async def test_a_mistyped_line_can_be_called_back():
    async with tracking() as table:
        await table.keys(":play 3 as rol<enter>")
        assert "did you mean" in table.text
        await table.keys(":<up>e<enter>")
        assert moves_in() == ["Ana: play 3 as role"]


@pytest.mark.parametrize(
    "dialog", ["?thief", "h<up>", "h<up>e", "c<up>t5r", "n<up> ", "o", ":draw"]
)
async def test_opening_and_cancelling_a_dialog_changes_nothing(dialog):
    async with tracking() as table:
        await table.keys(THIEF_WAITS)
        screen, file = table.lines, Path("game.yaml").read_bytes()
        await table.keys(dialog)
        assert table.lines != screen
        await table.keys("<escape><escape>")
        assert (table.lines, Path("game.yaml").read_bytes()) == (screen, file)


async def test_odd_names_are_shown_saved_and_reloaded_as_typed():
    names = ("[/", "Zoé", "O'Neil", "No", "007", "[b]李{x}")
    async with tracking(client_on(players=names)) as table:
        await table.keys("2r     9z")
    async with tracking() as table:
        assert all(f"{seat} {name} " in table.text for seat, name in enumerate(names, 1))
        for dialog in ("h", "c", "n", "?5<enter>"):
            await table.keys(dialog, "<escape>")
        await table.click("[b]李{x}")
    assert saved().setup.players == names
    assert moves_in()[-1] == "[/: conjurer [b]李{x} in everyone"


@pytest.mark.parametrize("lang", ["fr", "en"])
async def test_six_long_names_fit_80_by_24(lang):
    client = playing("1r", *["draw"] * 5, "13z", players=LONG)
    async with tracking(client, lang) as table:
        await table.keys("m")
        assert all(cell_len(line) == 80 for line in table.lines)
        assert sum(line.count("╝") + line.count("┛") + line.count("╯") for line in table.lines) == 6
        for words in (*LONG[1:], {"fr": "c’est fait", "en": "done"}[lang], "q quit"):
            assert words.strip() in table.text


async def test_more_room_shows_whole_cards_and_too_little_asks_for_more():
    async with tracking(playing("3r"), size=(180, 50)) as table:
        assert "Take into your" in table.text
        await table.pilot.resize_terminal(20, 5)
        await table.keys("9r <enter>?")
        assert "enlarge the window" in table.text
        await table.pilot.resize_terminal(80, 24)
        await table.settle()
        assert "3★ Thief" in table.text
    assert moves_in() == ["Ana: play 3 as role"]


async def test_the_memory_aid_is_off_until_asked_for():
    async with tracking() as table:
        await table.keys(THIEF_WAITS, "<enter>")
        assert "has #9" not in table.text
        await table.keys("m")
        assert "has #9" in table.text


async def test_a_full_disk_shows_a_lasting_warning_and_play_goes_on(monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    async with tracking() as table:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            await table.keys("3r9r1<escape>")
            assert "NOT SAVED" in table.text
            assert "Chloé's turn" in table.text
        await table.keys(" ")
        assert "NOT SAVED" not in table.text
        assert len(moves_in()) == 3


async def test_a_deck_of_ones_own_shows_its_code_and_its_words_and_works_by_mouse():
    cards = "\n".join(["  - {colour: red, role: thief, zone: left}"] * 360)
    Path("my.yaml").write_text(f"roles: {{thief: {{name: '[red]Bandit'}}}}\ncards:\n{cards}")
    deck = load_deck("my.yaml")
    async with tracking(client_on(deck=deck)) as table:
        for button in ("3   4", "6   7", "0 ", "r  play"):
            await table.click(button, -1)
        assert f"deck {deck.code}" in table.text
        assert "360♥ [red]Bandit" in table.text


async def test_next_game_keeps_the_seats_and_the_score_and_lets_someone_join():
    async with tracking(playing(*QUICK_WIN)) as table:
        await table.click("next game")
        await table.click("Seat 4")
        await table.keys("Dan")
        await table.click("Start the game")
        for words in ("game 2", "wins: Ana 1", "Ana's turn", "4 Dan"):
            assert words in table.text
        await table.keys(" ")
    assert len(moves_in()) == len(QUICK_WIN)
    async with tracking() as table:
        await table.click("the evening went on")
        await table.keys(" ")
    assert moves_in("game-2.yaml") == ["Ana: draw", "Bob: draw"]


async def test_pasted_words_are_never_taken_for_shortcuts():
    async with tracking(playing("3r", "9r")) as table:
        await table.paste("uu bonjour 5z\nq\n")
        assert ": uu bonjour 5z q" in table.text
        await table.keys("<escape>h")
        await table.paste("xx")
        assert "after move 2 of 2" in table.text
    assert len(moves_in()) == 2


@pytest.mark.parametrize(
    ("words", "shown", "moves"), [("14♥", "14_", 0), ("draw pile", "Bob's", 1)]
)
async def test_a_double_click_counts_once(words, shown, moves):
    async with tracking() as table:
        y, line = next((y, line) for y, line in enumerate(table.lines) if words in line)
        table.app.CLICK_CHAIN_TIME_THRESHOLD = math.inf
        for x in (0, 0, 1):
            await table.click_at(line.index(words) + x, y)
        assert shown in table.text
        assert len(moves_in()) == moves


async def test_a_digit_may_be_clicked_twice_in_a_row():
    Path("my.yaml").write_text("cards:\n" + "  - {colour: red, role: thief, zone: left}\n" * 30)
    async with tracking(client_on(deck=load_deck("my.yaml"))) as table:
        await table.keys("c1")
        table.app.CLICK_CHAIN_TIME_THRESHOLD = math.inf
        y, line = next((y, line) for y, line in enumerate(table.lines) if " 1   2 " in line)
        for _ in range(2):
            await table.click_at(line.index(" 1   2 ") + 1, y)
        assert re.search(r"\b1\d\d_", table.text)


async def test_long_names_that_start_alike_are_told_apart_and_leave_room_for_the_score():
    players = (
        *(f"Marie-Charlotte Dupont de la {end} d'Auvergne"[:40] for end in ("Tour", "Rue")),
        "C",
    )
    client = playing(*QUICK_WIN, players=players)
    client.send(client.setup().start)
    play(client, *QUICK_WIN)
    async with tracking(client, "fr") as table:
        assert table.lines[0].rstrip().endswith("… 2")
        await table.keys("n", "<up>" * 9, "Eve<up>Dan<up>Bob", "<enter>" * 4)
        assert "1 Marie-Cha…Tour d'Au…" in table.text
        assert "2 Marie-Cha…Rue d'Auv…" in table.text


async def test_an_unfinished_game_says_that_the_evening_went_on():
    client = playing("draw")
    client.send(replace(client.setup().start, confirmed=True))
    play(client, "draw")
    client.companion.close()
    async with tracking() as table:
        assert "The evening went on" in table.text
        await table.keys("n<enter>")
        assert "game 2" in table.text


async def test_a_note_does_not_outlive_a_change_made_in_the_history():
    async with tracking(playing("draw", "draw")) as table:
        await table.keys("uhy<escape>")
        assert "move 2" in table.text
        assert "undone" not in table.text


async def test_a_pasted_list_of_names_fills_the_seats():
    async with tracking(client_on(players=None)) as table:
        await table.paste("Ana\r\n\r\nBob\r\nChloé\r\n")
        await table.keys("<enter><enter><enter>")
        assert saved().setup.players == NAMES[:3]
