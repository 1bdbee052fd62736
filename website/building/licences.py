"""`licences.txt`: the terms of everything that the site holds."""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from cartes18.files.bundled import FONTS_FOLDER
from website.building.engine import FILE_LIBRARIES, LIBRARIES, PRINTING_LIBRARIES
from website.building.tools import ROOT, SOURCES, BuildError, fetch_wheel, pyodide_version

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^#.*\n)(?:^#.*\n|^\n(?=#))*", re.MULTILINE)
_COPYRIGHT = re.compile(r"copyright.*\d{4}", re.IGNORECASE)


def write_licences(site: Path, pyodide: Path) -> None:
    texts = (
        *_texts(),
        ("The Rust crates in python-calamine", _crates(fetch_wheel("python_calamine", pyodide))),
        ("Notices in Python's standard library", _notices(pyodide)),
    )
    sections = (f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in texts)
    # With a byte order mark: a host seldom says how a text file is encoded.
    (site / "licences.txt").write_text("\n\n".join(sections), "utf-8-sig")


def _texts() -> Iterator[tuple[str, str]]:
    yield "18 Cartes", (ROOT / "LICENSE").read_text("utf-8")
    for file in sorted(FONTS_FOLDER.glob("*-OFL.txt")):
        yield f"The font {file.stem.removesuffix('-OFL')}", file.read_text("utf-8")
    for name in (*LIBRARIES, *PRINTING_LIBRARIES, *FILE_LIBRARIES):
        library = distribution(name)
        files = (file for file in library.files or () if file.parts[0].endswith(".dist-info"))
        texts = [file.read_text("utf-8") for file in files if _LICENCE_FILE.match(file.name)]
        if not texts:
            raise BuildError(f"The wheel of {name} holds no licence, so the site cannot carry it.")
        yield f"{name} {library.version}", "\n\n".join(texts)
    # Pyodide's npm package comes without its own, and without those of what is compiled into it.
    for file in sorted(SOURCES.glob("licences/*.txt")):
        yield f"{file.stem}, in Pyodide {pyodide_version()}", file.read_text("utf-8")


def _crates(wheel: Path) -> str:
    """Each with its terms and its authors, from the wheel's own bill of materials."""
    with ZipFile(wheel) as archive:
        bill = next(name for name in archive.namelist() if name.endswith(".cyclonedx.json"))
        crates = json.loads(archive.read(bill))["components"]
    return "\n".join(
        f"{crate['name']} {crate['version']}: "
        + ", ".join(
            [*(terms["expression"] for terms in crate["licenses"]), crate.get("author", "")]
        ).rstrip(", ")
        for crate in crates
    )


def _notices(pyodide: Path) -> str:
    """The comments that hold a copyright, since a module that is compiled loses them."""
    notices: dict[str, str] = {}
    with ZipFile(pyodide / "python_stdlib.zip") as library:
        for name in sorted(library.namelist()):
            for comment in _COMMENT.findall(library.read(name).decode(errors="replace")):
                if _COPYRIGHT.search(comment):
                    notices.setdefault(comment, name)
    return "\n".join(f"{name}\n{comment}" for comment, name in notices.items())
