import errno
import os
import shutil
from pathlib import Path

import pytest

from cartes18.companion.actions import Enter, Mend, Redo, Switch, Undo
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from cartes18.storage.settings import Settings
from cartes18.text.phrases import Bilingual
from tests.companion.games import client_on, kill, moves_in, play, saved, send
from tests.tables import SAMPLE_GAMES

GAME = Path("game.yaml")
HEAD = "players: [Ana, Bob, Chloé]\nmoves:\n  - Ana: draw\n  - Bob: play 9 as role\n"


def spares():
    return list(DiskStorage().data_folder.glob("spare/*"))


def fail_with(monkeypatch, number):
    def fsync(_descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fsync)


def test_each_move_is_on_disk_at_once_and_a_refused_one_is_not():
    client = client_on()
    assert moves_in() == []
    play(client, "draw")
    assert send(client, Enter, "7d")
    assert moves_in() == ["Ana: draw"]
    send(client, Undo)
    assert moves_in() == []


def test_undo_goes_back_past_a_resume_and_every_reshuffle_and_redo_returns():
    shutil.copy(SAMPLE_GAMES / "legal-seer-across-a-reshuffle.yaml", GAME)
    client, moments = client_on(), saved().moments
    for moment in reversed(moments[:-1]):
        send(client, Undo)
        assert saved().now.table == moment.table
        assert client.view().game.table.board.pile == moment.table.pile
    assert "nothing to undo" in send(client, Undo).reasons[0]
    for moment in moments[1:]:
        send(client, Redo)
        assert saved().now.legal_moves() == moment.legal_moves()
    assert saved().now.table == moments[-1].table


def test_a_file_serves_one_tracker_at_a_time_under_any_name():
    first = client_on()
    Path("link.yaml").symlink_to(GAME)
    for name in ("game.yaml", "link.yaml"):
        with pytest.raises(InputError, match="another tracker"):
            client_on(name)
    first.companion.close()
    assert not list(Path().glob(".*.lock"))
    assert client_on("link.yaml").view().game.table.number == 0


def test_comments_stay_with_their_moves():
    text = "# Jeudi\n" + HEAD + "  # c'est là\n  - Chloé: pioche  # à vérifier\n# fin\n"
    GAME.write_text(text, encoding="utf-8")
    for move in ("3r", "draw"):
        client = client_on()
        play(client, move)
        client.companion.close()
    lines = [line.strip() for line in GAME.read_text(encoding="utf-8").splitlines()]
    assert lines[0] == "# Jeudi"
    assert lines[-6:-2] == ["# c'est là", "# à vérifier", "- Chloé: draw", "# fin"]
    client = client_on()
    for _ in range(5):
        send(client, Undo)
    assert GAME.read_text(encoding="utf-8").count("#") == 4
    assert moves_in() == []


def test_a_name_with_a_hash_is_not_taken_for_a_comment():
    client = client_on(players=("A #1", "B#2", "O'Neil"))
    play(client, "draw", "draw")
    client.companion.close()
    before = GAME.read_text(encoding="utf-8")
    play(client_on(), "draw")
    assert GAME.read_text(encoding="utf-8") == before + "  - O'Neil: draw\n"


def test_opening_and_closing_leaves_a_file_as_it_was():
    GAME.write_text(HEAD, encoding="utf-8")
    client_on().companion.close()
    assert GAME.read_text(encoding="utf-8") == HEAD


@pytest.mark.parametrize(
    "ending",
    [
        "  - Ana: draw\n  - Chloé: draw\n",
        "  - Chloé: dance\n  - Ana: draw\n",
        "  - Chloé: [draw\n",
        "  - Chl",
        "\0\0\0\0",
        "  - position:\n      turn: Ana\n      hands: {Ana: 1, Bob: 1, Chloé: 1}\n"
        "      discard: [99]\n",
    ],
)
def test_a_damaged_file_is_left_alone_and_its_legal_part_is_offered(ending):
    GAME.write_text(HEAD + ending, encoding="utf-8")
    client = client_on()
    assert "game.yaml, line" in client.view().refusal.reasons[0]
    assert client.send(client.view().refusal.remedies[0].action) is None
    play(client, "draw")
    assert moves_in("game-bis.yaml") == ["Ana: draw", "Bob: play 9 as role", "Chloé: draw"]
    assert GAME.read_text(encoding="utf-8") == HEAD + ending


def test_a_file_edited_during_the_game_is_not_overwritten():
    client = client_on()
    GAME.write_text(HEAD, encoding="utf-8")
    play(client, "3r")
    assert GAME.read_text(encoding="utf-8") == HEAD
    assert moves_in("game-bis.yaml") == ["Ana: play 3 as role"]
    assert "game-bis.yaml" in client.view().game.notices[0]


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_keeps_the_last_save_and_play_goes_on(monkeypatch, number, cause):
    client = client_on()
    play(client, "draw")
    with monkeypatch.context() as patch:
        fail_with(patch, number)
        play(client, "draw", "draw")
    assert cause in client.view().game.warning
    assert moves_in() == ["Ana: draw"]
    play(client, "3r")
    assert not client.view().game.warning
    assert len(moves_in()) == 4


def test_a_game_that_its_file_refuses_is_rescued_on_closing():
    client = client_on()
    GAME.unlink()
    GAME.mkdir()
    play(client, "draw")
    (message,) = client.companion.close()
    (spare,) = spares()
    assert str(spare) in message.render("en")
    assert moves_in(spare) == ["Ana: draw"]


def test_a_game_that_no_disk_takes_is_handed_back_as_text(monkeypatch):
    client = client_on()
    fail_with(monkeypatch, errno.ENOSPC)
    play(client, "draw")
    Path("pasted.yaml").write_text(client.companion.close()[0].render("fr"), encoding="utf-8")
    assert moves_in("pasted.yaml") == ["Ana: draw"]


def test_a_record_keeps_its_own_rules_and_players_and_says_so():
    client_on(effects="optional").companion.close()
    client = client_on(players=("X", "Y", "Z"), effects="mandatory")
    notes = " ".join(client.view().game.notices)
    assert client.setup().start.rules["effects"] == "optional"
    assert "effects=optional is used" in notes
    assert "its own players" in notes


def test_while_its_file_refuses_it_each_move_is_saved_in_the_data_folder():
    client = client_on()
    GAME.unlink()
    GAME.mkdir()
    play(client, "draw", "draw")
    (offered,) = client_on(None, None).saved.recent()  # As after a hang-up: nothing was closed.
    assert "in your data folder" in client.view().game.warning
    assert offered.detail.endswith("2 moves")
    GAME.rmdir()
    play(client, "draw")
    assert (len(moves_in()), spares()) == (3, [])


def test_the_copy_of_a_file_edited_during_the_game_is_offered_at_the_next_start():
    client = client_on()
    GAME.write_text(HEAD, encoding="utf-8")
    play(client, "3r")
    assert "game-bis.yaml" in [game.file for game in client_on(None, None).saved.recent()]


def test_two_trackers_keep_each_others_games_on_the_list():
    first = client_on("one.yaml")
    client_on("two.yaml")
    send(first, Switch, "memory_aid", True)
    recent = Settings.load(DiskStorage()).recent
    assert {Path(path).name for path in recent} == {"one.yaml", "two.yaml"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_comments_in_all_places_are_kept_once_and_as_they_were(encoding, newline):
    text = (
        "# 1 été\nplayers: [O'Neil, 'B #x', C#]  # 2\nMoves:  # 3\n\n  # 4\n"
        "  - O'Neil: pioche  # 5 l'erreur\n  - \"B #x\": draw # 6\n  - position: # 7\n"
        "      turn: C#\n      hands: {O'Neil: 1, 'B #x': 1, C#: 1}  # 8\n# 9\x1a"
    )
    GAME.write_text(text, encoding=encoding, newline=newline)
    for _ in range(2):
        client = client_on()
        play(client, "draw")
        client.companion.close()
    lines = [line.strip() for line in GAME.read_text(encoding="utf-8").splitlines()]
    assert [line for line in lines if line.startswith("#")] == [
        *("# 1 été", "# 2", "# 3", "# 4", "# 5 l'erreur", "# 6", "# 7", "# 8", "# 9")
    ]
    assert lines[lines.index("moves:") + 1] == "# 4"
    assert len(moves_in()) == 5


def test_a_comment_follows_its_move_when_one_is_inserted_before():
    GAME.write_text(HEAD + "  - Chloé: play 3 as role  # bravo\n", encoding="utf-8")
    client = client_on()
    assert send(client, Mend, "insert", 2, ("draw", "follow-turn")) is None
    assert GAME.read_text(encoding="utf-8").endswith("# bravo\n  - Ana: play 3 as role\n")
    send(client, Undo)
    assert GAME.read_text(encoding="utf-8").endswith("# bravo\n  - Chloé: play 3 as role\n")


def test_the_legal_part_keeps_what_is_written_below_the_moves():
    moves = "moves:\n- Ana: play 3\n- Bob: dance\n- Chloé: draw\n"
    below = "players: [Ana, Bob, Chloé]\nrules: {couples: crossed}\n"
    GAME.write_text(moves + below, encoding="utf-8")
    client = client_on()
    client.send(client.view().refusal.remedies[0].action)
    assert moves_in("game-bis.yaml") == ["Ana: play 3"]
    assert saved("game-bis.yaml").setup.rules.couples == "crossed"


def test_a_file_deleted_since_the_last_move_is_written_again_on_closing():
    client = client_on()
    play(client, "draw")
    GAME.unlink()
    client.companion.close()
    assert moves_in() == ["Ana: draw"]


def killed_with_a_spare(monkeypatch, *before):
    """The game's own disk fills up, two more moves are made, and nothing is closed."""
    client, write = client_on(), DiskStorage.write
    play(client, *before)

    def write_elsewhere(storage, path, text):
        if path.name == GAME.name:
            raise InputError(Bilingual("Disque plein.", "The disk is full."))
        write(storage, path, text)

    with monkeypatch.context() as patch:
        patch.setattr(DiskStorage, "write", write_elsewhere)
        play(client, "3r", "9r")
    kill()


def test_after_a_full_disk_and_a_kill_the_spare_is_merged_back(monkeypatch):
    killed_with_a_spare(monkeypatch, "draw")
    assert client_on().view().game.table.number == 3
    assert moves_in() == ["Ana: draw", "Bob: play 3 as role", "Chloé: play 9 as role"]
    assert not spares()


def test_the_spare_stands_for_a_file_that_is_gone(monkeypatch):
    killed_with_a_spare(monkeypatch)
    GAME.unlink()
    client_on()
    assert len(moves_in()) == 2


def test_the_spare_is_found_under_another_name_of_its_file(monkeypatch):
    killed_with_a_spare(monkeypatch, "draw")
    Path("link.yaml").symlink_to(GAME)
    assert client_on("link.yaml").view().game.table.number == 3


def test_the_spare_of_a_namesake_in_another_folder_is_not_taken(monkeypatch):
    killed_with_a_spare(monkeypatch)
    Path("other").mkdir()
    assert client_on("other/game.yaml").view().game.table.number == 0


def test_a_spare_never_replaces_a_file_that_has_changed_since_and_is_not_lost(monkeypatch):
    killed_with_a_spare(monkeypatch, "draw")
    GAME.write_text(HEAD, encoding="utf-8")
    client_on().companion.close()
    assert GAME.read_text(encoding="utf-8") == HEAD
    assert len(moves_in(DiskStorage().games_folder / "game-bis.yaml")) == 3
