"""Evenings as one file, to be opened elsewhere: a zip, with a folder for each."""

import io
import zipfile
import zlib
from collections.abc import Generator, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cartes18 import limits
from cartes18.errors import InputError, Problem
from cartes18.storage.evening import SCORE_SUFFIX, Evening
from cartes18.storage.saver import Saver
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "storage")

# Not ".zip", which Safari would unpack as it arrives.
ARCHIVE_SUFFIX = ".cartes18"
ARCHIVE_MEGABYTES = 64
ARCHIVE_BYTES = ARCHIVE_MEGABYTES * 1024 * 1024
_SOLO_FOLDER = "solo/"


class Archive(NamedTuple):
    """`records` has the text of each game of the `evenings`, unless its record was gone.

    `solo` has one person's lessons and game against bots, by the end of each file's name.
    """

    evenings: list[Evening]
    records: dict[Path, str]
    solo: dict[str, str]


def is_archive(content: bytes) -> bool:
    return content.startswith(b"PK")


def pack(
    files: Saver, evenings: Iterable[Evening], solo: Mapping[str, str]
) -> Generator[None, None, bytes]:
    """It yields after each evening. A record that cannot be read leaves only its winner."""
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:

        def add(name: str, text: str) -> None:
            # A file name that is not UTF-8 holds lone surrogates.
            archive.writestr(name.encode(errors="replace").decode(), text.encode(errors="replace"))

        for name, text in solo.items():
            add(_SOLO_FOLDER + name, text)
        for number, evening in enumerate(evenings, 1):
            add(f"{number}/{evening.games[0].path.stem}{SCORE_SUFFIX}", evening.text)
            for game in evening.games:
                with suppress(InputError):
                    add(f"{number}/{game.path.name}", files.read(game.path))
            yield
    return content.getvalue()


def unpack(content: bytes, name: str) -> Archive:
    """Nothing is written: the paths of the result only name its parts. Else `InputError`."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            sizes = [member.file_size for member in archive.infolist()]
            if sum(sizes) > ARCHIVE_BYTES or max(sizes, default=0) > limits.FILE_BYTES:
                raise InputError(Problem(say("big-archive", limit=ARCHIVE_MEGABYTES), name))
            texts = {}
            for member in archive.infolist():
                with archive.open(member) as file:
                    texts[member.filename] = file.read(member.file_size).decode(errors="replace")
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise InputError(Problem(say("bad-archive"), name)) from error
    scores = (file for file in texts if file.endswith(SCORE_SUFFIX))
    evenings = list(filter(None, (Evening.parse(texts[file], Path(file)) for file in scores)))
    solo = {Path(file).name: text for file, text in texts.items() if file.startswith(_SOLO_FOLDER)}
    if not (evenings or solo):
        raise InputError(Problem(say("bad-archive"), name))
    return Archive(evenings, {Path(file): text for file, text in texts.items() if text}, solo)
