import errno
import os
import shutil
from pathlib import Path

import pytest

from cartes18.errors import IllegalMoveError, InputError
from cartes18.session.host import Damaged, Host
from cartes18.session.places import games_folder
from cartes18.session.revision import Revision
from cartes18.session.settings import Settings
from cartes18.session.typed import read_entry
from tests.session.games import SAMPLES, hosting, moves_in, play, saved

GAME = Path("game.yaml")
HEAD = "players: [Ana, Bob, Chloé]\nmoves:\n  - Ana: draw\n  - Bob: play 9 as role\n"


def fail_with(monkeypatch, number):
    def fsync(_descriptor):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", fsync)


def test_each_move_is_on_disk_at_once_and_a_refused_one_is_not():
    session = hosting().session
    assert moves_in() == []
    play(session, "draw")
    with pytest.raises(IllegalMoveError):
        play(session, "7d")
    assert moves_in() == ["Ana: draw"]
    session.undo()
    assert moves_in() == []


def test_undo_goes_back_past_a_resume_and_every_reshuffle_and_redo_returns():
    shutil.copy(SAMPLES / "legal-seer-across-a-reshuffle.yaml", GAME)
    session, moments = hosting().session, saved().moments
    for moment in reversed(moments[:-1]):
        session.undo()
        assert session.now.table == moment.table == saved().now.table
    with pytest.raises(InputError, match="nothing to undo"):
        session.undo()
    for moment in moments[1:]:
        session.redo()
        assert session.now.legal_moves() == moment.legal_moves()
    assert saved().now.table == moments[-1].table


def test_a_new_move_ends_redo():
    session = hosting().session
    play(session, "draw")
    session.undo()
    play(session, "3r")
    with pytest.raises(InputError, match="nothing to redo"):
        session.redo()


def test_a_file_serves_one_tracker_at_a_time_under_any_name():
    first = hosting()
    Path("link.yaml").symlink_to(GAME)
    for name in ("game.yaml", "link.yaml"):
        with pytest.raises(InputError, match="another tracker"):
            hosting(name)
    first.close()
    assert not list(Path().glob(".*.lock"))
    assert hosting("link.yaml").session.now.number == 0


def test_comments_stay_with_their_moves():
    text = "# Jeudi\n" + HEAD + "  # c'est là\n  - Chloé: pioche  # à vérifier\n# fin\n"
    GAME.write_text(text, encoding="utf-8")
    for move in ("3r", "draw"):
        host = hosting()
        play(host.session, move)
        host.close()
    lines = [line.strip() for line in GAME.read_text(encoding="utf-8").splitlines()]
    assert lines[0] == "# Jeudi"
    assert lines[-6:-2] == ["# c'est là", "# à vérifier", "- Chloé: draw", "# fin"]
    session = hosting().session
    for _ in range(5):
        session.undo()
    assert GAME.read_text(encoding="utf-8").count("#") == 4
    assert moves_in() == []


def test_a_name_with_a_hash_is_not_taken_for_a_comment():
    host = hosting(players=("A #1", "B#2", "O'Neil"))
    play(host.session, "draw", "draw")
    host.close()
    assert hosting().session.text == GAME.read_text(encoding="utf-8")


def test_opening_and_closing_leaves_a_file_as_it_was():
    GAME.write_text(HEAD, encoding="utf-8")
    hosting().close()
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
    host = Host()
    damaged = host.open(GAME)
    assert isinstance(damaged, Damaged)
    assert "game.yaml, line" in str(damaged.found.damage)
    play(host.copy_legal_part(damaged), "draw")
    assert moves_in("game-bis.yaml") == ["Ana: draw", "Bob: play 9 as role", "Chloé: draw"]
    assert GAME.read_text(encoding="utf-8") == HEAD + ending


def test_a_file_edited_during_the_game_is_not_overwritten():
    session = hosting().session
    GAME.write_text(HEAD, encoding="utf-8")
    play(session, "3r")
    assert GAME.read_text(encoding="utf-8") == HEAD
    assert moves_in("game-bis.yaml") == ["Ana: play 3 as role"]
    assert "game-bis.yaml" in session.take_notes()[0].render("en")


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failing_disk_keeps_the_last_save_and_play_goes_on(monkeypatch, number, cause):
    session = hosting().session
    play(session, "draw")
    with monkeypatch.context() as patch:
        fail_with(patch, number)
        play(session, "draw", "draw")
    assert cause in session.save_problem.render("en")
    assert moves_in() == ["Ana: draw"]
    play(session, "3r")
    assert session.save_problem is None
    assert len(moves_in()) == 4


def test_a_game_that_its_file_refuses_is_rescued_on_closing():
    host = hosting()
    GAME.unlink()
    GAME.mkdir()
    play(host.session, "draw")
    (farewell,) = host.close()
    (spare,) = games_folder().glob("*.yaml")
    assert str(spare) in farewell.render("en")
    assert moves_in(spare) == ["Ana: draw"]


def test_a_game_that_no_disk_takes_is_handed_back_as_text(monkeypatch):
    host = hosting()
    fail_with(monkeypatch, errno.ENOSPC)
    play(host.session, "draw")
    Path("pasted.yaml").write_text(host.close()[0].render("fr"), encoding="utf-8")
    assert moves_in("pasted.yaml") == ["Ana: draw"]


def test_a_record_keeps_its_own_rules_and_players_and_says_so():
    hosting(effects="optional").close()
    session = Host(None, {"effects": "mandatory"}).open(GAME, ("X", "Y", "Z"))
    notes = " ".join(note.render("en") for note in session.notes)
    assert session.timeline.setup.rules.effects == "optional"
    assert "effects=optional is used" in notes
    assert "its own players" in notes


def test_while_its_file_refuses_it_each_move_is_saved_in_the_data_folder():
    session = hosting().session
    GAME.unlink()
    GAME.mkdir()
    play(session, "draw", "draw")
    (offered,) = Host().saved_games()  # As after a hang-up: nothing was closed.
    assert offered.path == session.rescued_in
    assert len(moves_in(offered.path)) == 2
    GAME.rmdir()
    play(session, "draw")
    assert len(moves_in()) == 3
    assert not list(games_folder().iterdir())


def test_the_copy_of_a_file_edited_during_the_game_is_offered_at_the_next_start():
    session = hosting().session
    GAME.write_text(HEAD, encoding="utf-8")
    play(session, "3r")
    assert "game-bis.yaml" in [game.path.name for game in Host().saved_games()]


def test_two_trackers_keep_each_others_games_on_the_list():
    first = hosting("one.yaml")
    hosting("two.yaml")
    first.toggle_memory_aid()
    assert {Path(path).name for path in Settings.load().recent} == {"one.yaml", "two.yaml"}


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
        host = hosting()
        play(host.session, "draw")
        host.close()
    lines = [line.strip() for line in GAME.read_text(encoding="utf-8").splitlines()]
    assert [line for line in lines if line.startswith("#")] == [
        *("# 1 été", "# 2", "# 3", "# 4", "# 5 l'erreur", "# 6", "# 7", "# 8", "# 9")
    ]
    assert lines[lines.index("moves:") + 1] == "# 4"
    assert len(moves_in()) == 5


def test_a_comment_follows_its_move_when_one_is_inserted_before():
    GAME.write_text(HEAD + "  - Chloé: play 3 as role  # bravo\n", encoding="utf-8")
    session = hosting().session
    revision = Revision(session.timeline, "insert", 2)
    revision.enter(read_entry(revision.timeline.now, "draw"))
    revision.follow_turn()
    session.rewrite(revision.timeline.moments)
    assert GAME.read_text(encoding="utf-8").endswith("# bravo\n  - Ana: play 3 as role\n")
    session.undo()
    assert GAME.read_text(encoding="utf-8").endswith("# bravo\n  - Chloé: play 3 as role\n")


def test_the_legal_part_keeps_what_is_written_below_the_moves():
    moves = "moves:\n- Ana: play 3\n- Bob: dance\n- Chloé: draw\n"
    below = "players: [Ana, Bob, Chloé]\nrules: {couples: crossed}\n"
    GAME.write_text(moves + below, encoding="utf-8")
    host = Host()
    host.copy_legal_part(host.open(GAME))
    assert moves_in("game-bis.yaml") == ["Ana: play 3"]
    assert saved("game-bis.yaml").setup.rules.couples == "crossed"


@pytest.mark.parametrize("dropped", ["my deck.yaml", "'my deck.yaml' ", "my\\ deck.yaml "])
def test_a_deck_file_may_be_dragged_into_the_set_up(dropped):
    seating = Host().seating()
    seating.deck_file = dropped
    assert seating.deck_path == Path("my deck.yaml")


def test_a_file_deleted_since_the_last_move_is_written_again_on_closing():
    host = hosting()
    play(host.session, "draw")
    GAME.unlink()
    host.close()
    assert moves_in() == ["Ana: draw"]
