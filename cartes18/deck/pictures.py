"""Loading the pictures that a deck file names. They are decoded only when they are printed."""

import io
import os
import warnings
from contextlib import suppress
from pathlib import Path

from cartes18 import limits
from cartes18.deck.model import Picture
from cartes18.errors import InputError
from cartes18.files.disk import read_bytes
from cartes18.files.reader import Reader
from cartes18.files.tree import Node
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import fold, nearest

say = Catalogue(__file__, "pictures")


def read_picture(reader: Reader, node: Node, folder: Path) -> Picture | None:
    """The picture that a node names, relative to a folder; None once a mistake is reported."""
    if (name := reader.text(node)) is None:
        return None
    most_bytes = limits.PICTURE_MEGABYTES * 1024 * 1024
    try:
        path = _find(name, folder)
        if len(data := read_bytes(path, most_bytes)) > most_bytes:
            raise InputError(say("too-big", name=name, limit=limits.PICTURE_MEGABYTES))
        return Picture(data, *_size(data, name), name, path, node.line)
    except InputError as error:
        reader.report(node, error.problems[0])
        return None


def _find(name: str, folder: Path) -> Path:
    """A deck made on Windows or macOS may spell its folders and files in another case."""
    path = folder
    for part in Path(name.replace("\\", "/")).parts:
        near = _names_in(path)
        twins = [other for other in near if fold(other) == fold(part)]
        path /= twins[0] if len(twins) == 1 else part
        if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long.
            match = nearest(part, near)
            raise InputError(_missing(name, match))
    if not path.is_file():
        raise InputError(_missing(name, None))
    return path


def _missing(name: str, match: str | None) -> Text:
    return say(
        "missing", name=name, hint=say("did-you-mean", name=match) if match else say("relative")
    )


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return [other.name for other in folder.iterdir()]
    return []


def _size(data: bytes, name: str) -> tuple[int, int]:
    from PIL import Image  # Slow to load, and the site has neither it nor pictures.

    too_many_pixels = say("too-many-pixels", name=name, limit=limits.PICTURE_MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data)) as image:
            width, height = image.size
    except Image.DecompressionBombError as error:
        raise InputError(too_many_pixels) from error
    except (OSError, ValueError) as error:
        raise InputError(say("not-a-picture", name=name)) from error
    if width * height > limits.PICTURE_MEGAPIXELS * 1_000_000:
        raise InputError(too_many_pixels)
    return width, height
