"""The whole build, step by step."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.files.bundled import FONTS_FOLDER
from cartes18_webapp.templating import STATIC_FOLDER
from scripts.printable import fresh_files
from website.building.engine import write_engine
from website.building.licences import write_licences
from website.building.offline import SERVICE_WORKER, write_manifest, write_service_worker
from website.building.pages import APP_PAGE, printed_links, write_pages
from website.building.tools import SOURCES, BuildError, fetch_pyodide


def build(folder: Path, url: str | None = None, deck: Deck | None = None) -> int:
    """Returns the site's size. An earlier site in `folder` is replaced, once this one is whole.

    With the `url` at which it will be published, its PDFs carry a QR code that leads there.
    """
    links, deck = printed_links(url), deck or load_deck()
    if folder.exists() and not _is_replaceable(folder):
        raise BuildError(f"{folder} holds something other than the site. Name another folder.")
    pyodide = fetch_pyodide()
    with TemporaryDirectory() as temporary:
        site = Path(temporary) / "site"
        copy_static_files(site)
        (site / "printable").mkdir()
        for name, pdf in fresh_files(deck, links):
            (site / "printable" / name).write_bytes(pdf)
        write_manifest(site, APP_PAGE, deck)
        engine_bytes = write_engine(pyodide, site / "engine", links, deck)
        write_licences(site, pyodide)
        write_pages(site, engine_bytes, deck)
        write_service_worker(site)
        size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(site, folder, dirs_exist_ok=True)
    return size


def copy_static_files(site: Path) -> None:
    """Ours go over those of `webapp`, which is how `transport.js` is replaced."""
    shutil.copytree(STATIC_FOLDER, site / "static", ignore=shutil.ignore_patterns("stream.js"))
    shutil.copytree(SOURCES / "static", site / "static", dirs_exist_ok=True)
    for name, files in {
        "workers": set(SOURCES.glob("workers/*.js")) - {SOURCES / "workers" / SERVICE_WORKER},
        "fonts": set(FONTS_FOLDER.glob("*.woff2")),
    }.items():
        (site / name).mkdir()
        for file in files:
            shutil.copyfile(file, site / name / file.name)


def _is_replaceable(folder: Path) -> bool:
    if not folder.is_dir():
        return False
    is_ours = (folder / SERVICE_WORKER).exists() and (folder / "engine/app.zip").exists()
    return is_ours or not any(folder.iterdir())
