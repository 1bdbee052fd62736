"""The few things that the companion asks of a place where files are kept."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from cartes18.errors import InputError, Problem
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "storage")


class InUseError(InputError):
    """Another companion has the file."""

    def __init__(self, path: Path) -> None:
        super().__init__(Problem(say("in-use"), str(path)))


class Storage(Protocol):
    """Text files by path. Whatever fails raises `InputError`."""

    data_folder: Path  # Holds the next two, and whatever else the product keeps for itself.
    games_folder: Path
    solo_folder: Path  # Games against bots, kept apart from those of a real table.
    settings_file: Path

    def read(self, path: Path) -> str:
        """The text of a file; empty if there is none yet, but there could be."""

    def reading_notes(self, path: Path) -> tuple[Text, ...]:
        """What `read` has to guess about a file that holds something: its encoding."""

    def write(self, path: Path, text: str) -> None:
        """Write all of the text, or leave the file as it was."""

    def delete(self, path: Path) -> None:
        """Remove a file if that can be done. It never raises."""

    def exists(self, path: Path) -> bool:
        """Whether anything has this name."""

    def modified(self, path: Path) -> float | None:
        """When a file was last written, in seconds; None if it is not a file."""

    def listing(self, folder: Path, suffix: str | tuple[str, ...]) -> dict[str, float]:
        """When each file whose name ends so was last written, by its path as text.

        A folder may hold thousands, and a `Path` costs more to make than the rest.
        """

    def lock(self, path: Path) -> Callable[[], None] | None:
        """Keep other companions off a file, or raise `InUseError`.

        Returns the call that lets go, or None if no lock can be had just now.
        """
