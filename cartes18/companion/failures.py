"""A bug is not a crash: its traceback goes to a log, and the player is told where."""

import sys
import traceback
from datetime import datetime
from pathlib import Path

from cartes18.errors import InputError
from cartes18.storage.protocol import Storage
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "failures")

LOG_NAME = "errors.log"
_KEPT_CHARACTERS = 200_000  # A bug that repeats must not fill the disk.


def report_failure(error: BaseException, storage: Storage) -> Text:
    """Log an unexpected exception, and give the sentence for a screen that goes on."""
    return say("play-on", where=log_error(error, storage))


def log_error(error: BaseException, storage: Storage) -> Text:
    """Log it beside the saved games, and say where."""
    when = datetime.now().astimezone().isoformat(" ", "seconds")
    report = f"{when}\n{''.join(traceback.format_exception(error))}\n"
    if sys.platform == "emscripten":  # A page's files are out of the player's reach.
        sys.stderr.write(report)
        return say("in-console")
    path = storage.games_folder / LOG_NAME
    try:
        storage.write(path, (storage.read(path) + report)[-_KEPT_CHARACTERS:])
    except InputError:
        return say("not-logged", error=repr(error))
    return say("in-file", file=_without_home(path))


def _without_home(path: Path) -> str:
    """Guests' phones show this too, and need not learn the name of the host's account."""
    home = Path("~").expanduser()
    return str("~" / path.relative_to(home) if path.is_relative_to(home) else path)
