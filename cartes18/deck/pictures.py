"""Loading the pictures that a deck file names. They are decoded only when they are printed."""

import os
import struct
from contextlib import suppress
from pathlib import Path

from cartes18 import limits
from cartes18.deck.model import Picture
from cartes18.errors import InputError
from cartes18.files.disk import read_bytes
from cartes18.files.reader import Reader
from cartes18.files.tree import Node
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold, nearest

say = Catalogue(__file__, "pictures")

_PNG_MARK = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def read_picture(reader: Reader, node: Node, folder: Path) -> Picture | None:
    """The picture that a node names, relative to a folder; None once a mistake is reported."""
    if (name := reader.text(node)) is None:
        return None
    path = folder / name.replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        near = _files_beside(path)
        # A deck made on Windows or macOS may spell its files in another case, or other accents.
        if len(twins := [other for other in near if fold(other) == fold(path.name)]) != 1:
            match = nearest(path.name, near)
            hint = say("did-you-mean", name=match) if match else say("relative")
            reader.report(node, say("missing", name=name, hint=hint))
            return None
        path = path.with_name(twins[0])
    most_bytes = limits.PICTURE_MEGABYTES * 1024 * 1024
    try:
        data = read_bytes(path, most_bytes)
    except InputError as error:
        reader.report(node, error.problems[0])
        return None
    width, height = _size(data)
    if not width or not height:
        reader.report(node, say("not-a-picture", name=name))
    elif width * height > limits.PICTURE_MEGAPIXELS * 1_000_000:
        reader.report(node, say("too-many-pixels", name=name, limit=limits.PICTURE_MEGAPIXELS))
    elif len(data) > most_bytes:
        reader.report(node, say("too-big", name=name, limit=limits.PICTURE_MEGABYTES))
    else:
        return Picture(data, width, height, name, path, node.line)
    return None


def _files_beside(path: Path) -> list[str]:
    with suppress(OSError, ValueError):
        return [other.name for other in path.parent.iterdir() if other.is_file()]
    return []


def _size(data: bytes) -> tuple[int, ...]:
    """The width and the height in a PNG's or a JPEG's header; zeros for anything else."""
    with suppress(struct.error):
        if data.startswith(_PNG_MARK) and data[12:16] == b"IHDR":
            return struct.unpack_from(">II", data, 16)
        at = 2 if data.startswith(b"\xff\xd8") else len(data)
        while (at := data.find(b"\xff", at)) >= 0:
            marker, length = struct.unpack_from(">BH", data, at + 1)
            if marker in _JPEG_FRAMES:
                return struct.unpack_from(">HH", data, at + 5)[::-1]
            at += 1 if marker in (0x00, 0xFF) else 2 + length
    return 0, 0
