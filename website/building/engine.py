"""`engine/`: Pyodide, and in archives all the Python that runs in it."""

import json
import shutil
from collections.abc import Iterable, Mapping
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cartes18.deck.model import Deck
from cartes18.text.language import Lang
from cartes18.text.phrases import read_own_yaml
from website.building.deck import write_deck
from website.building.tools import ROOT, SOURCES, fetch_wheel, run
from website.runtime.deck import FOLDER as DECK_FOLDER
from website.runtime.links import LINKS_FILE

LIBRARIES = (
    *("anyio", "attrs", "cattrs", "idna", "Jinja2", "MarkupSafe", "PyYAML"),
    *("snowballstemmer", "starlette", "typing_extensions"),
)
PRINTING_LIBRARIES = ("reportlab", "segno")
# For users' files. Each wheel goes in whole, named after its module, and is loaded when imported.
FILE_LIBRARIES = ("chardet", "python_calamine", "xlsxwriter")

# Not every host knows that .mjs is JavaScript.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
_OWN = (
    *("cartes18", "generator/cartes18_generator", "webapp/cartes18_webapp"),
    *("cards.yaml", "fonts/widths.json"),
    *("website/__init__.py", "website/templating.py", "website/runtime", "website/messages"),
    "website/templates/several-phones.html",
)
# What needs a disk, processes, a network or Pillow, and what only the project's scripts read.
_LEFT_OUT = (
    *(
        "cartes18/storage/disk.py",
        "cartes18/dealt/simulation/runner.py",
        "cartes18/dealt/simulation/workers.py",
        "cartes18/referee/search/data/examples",
    ),
    "generator/cartes18_generator/export",
    *("webapp/cartes18_webapp/server", "webapp/cartes18_webapp/static"),
)
_PRINTING = "printing.zip"


def write_engine(pyodide: Path, folder: Path, links: Mapping[Lang, str], deck: Deck) -> int:
    """Returns the bytes that the worker fetches as it starts, its own scripts apart."""
    folder.mkdir()
    for source, name in _PYODIDE_FILES.items():
        shutil.copyfile(pyodide / source, folder / name)
    with TemporaryDirectory() as temporary:
        stage = Path(temporary)
        _copy_own_files(stage / "app")
        (stage / "app" / LINKS_FILE.relative_to(ROOT)).write_text(json.dumps(links), "utf-8")
        deck_folder = DECK_FOLDER.relative_to(ROOT)
        write_deck(deck, stage / "app" / deck_folder, stage / "printing" / deck_folder)
        _copy_libraries(LIBRARIES, stage / "libraries")
        _copy_libraries(PRINTING_LIBRARIES, stage / "printing")
        shutil.copytree(ROOT / "fonts", stage / "printing/fonts", ignore=_all_but_truetype)
        shutil.unpack_archive(pyodide / "python_stdlib.zip", stage / "python_stdlib")
        run("node", SOURCES / "building/precompile.js", stage)
        for part in stage.iterdir():
            _write_archive(part, folder / f"{part.name}.zip")
    fetched = (file for file in folder.iterdir() if file.suffix != ".js" and file.name != _PRINTING)
    size = sum(file.stat().st_size for file in fetched)
    for name in FILE_LIBRARIES:
        shutil.copyfile(fetch_wheel(name, pyodide), folder / f"{name}.zip")
    return size


def _copy_own_files(target: Path) -> None:
    left_out = [ROOT / name for name in _LEFT_OUT]
    for source in (ROOT / name for name in _OWN):
        for file in _files_in(source) if source.is_dir() else [source]:
            if "__pycache__" in file.parts or any(map(file.is_relative_to, left_out)):
                continue
            is_package = source.name.startswith("cartes18")
            copy = target / file.relative_to(source.parent if is_package else ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            if file.suffix == ".yaml" and source.is_dir():
                # Without its C parser, PyYAML would take seconds over the product's own words.
                copy.write_text(json.dumps(read_own_yaml(file), ensure_ascii=False), "utf-8")
            else:
                shutil.copyfile(file, copy)


def _copy_libraries(names: Iterable[str], target: Path) -> None:
    """The Python files of the wheels installed here, so the site has the command's versions."""
    for name in names:
        for file in distribution(name).files or ():
            if file.suffix == ".py" and ".." not in file.parts:
                (target / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), target / file)


def _all_but_truetype(_folder: str, names: list[str]) -> list[str]:
    return [name for name in names if not name.endswith(".ttf")]


def _files_in(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _write_archive(folder: Path, archive: Path) -> None:
    """With no dates, so that an archive which has not changed is not downloaded again."""
    with ZipFile(archive, "w") as output:
        for file in _files_in(folder):
            entry = ZipInfo(file.relative_to(folder).as_posix())
            output.writestr(entry, file.read_bytes(), ZIP_DEFLATED)
