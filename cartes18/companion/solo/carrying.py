"""Taking one person's lessons and game against bots along, in an archive of everything."""

from collections.abc import Mapping
from contextlib import suppress

from cartes18.companion.solo.saves import SoloSaves
from cartes18.dealt.stored import game_text, parse_game
from cartes18.errors import InputError
from cartes18.storage.json_files import items_of, json_text, parse_json
from cartes18.storage.protocol import Storage

_PROGRESS, _GAME = "progress.json", "game.json"


def pack_solo(storage: Storage, owner: str) -> dict[str, str]:
    saves, files = SoloSaves(storage, owner), {}
    try:
        if saves.lessons_done:
            files[_PROGRESS] = json_text({"lessons": saves.lessons_done})
        with suppress(InputError):
            files |= {_GAME: game_text(game)} if (game := saves.load_game()) else {}
    finally:
        saves.release()
    return files


def unpack_solo(storage: Storage, owner: str, files: Mapping[str, str]) -> None:
    """The lessons done add up. A game that is already here is kept."""
    saves = SoloSaves(storage, owner)
    try:
        lessons = items_of(parse_json(files.get(_PROGRESS, "")).get("lessons"), str)
        saves.lessons_done = list(dict.fromkeys([*saves.lessons_done, *lessons]))
        saves.save_progress()
        if _GAME in files and saves.load_game() is None:
            saves.save_game(parse_game(files[_GAME], _GAME))
    finally:
        saves.release()
