"""What makes the site installable: its icons, its manifest and its service worker."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from cartes18.deck.model import Deck
from cartes18_generator.cards.style import Style
from cartes18_generator.drawing.colours import NIGHT
from cartes18_webapp.templating import STATIC_FOLDER
from website.building.tools import SOURCES, BuildError
from website.templating import say

SERVICE_WORKER = "service-worker.js"

_STAMP = re.compile(r'(<meta name="version" content="[^"]*">)?</head>')

# A launcher may cut a maskable icon to a circle, and iOS rounds the corners of its own.
_MARGINS = {"icon-192": 0, "icon-512": 0, "icon-maskable-512": 0.22, "icon-apple-180": 0.08}


def write_manifest(site: Path, start_page: str, deck: Deck) -> None:
    title = Style(deck, "fr").title
    for name, margin in _MARGINS.items():
        (site / f"static/{name}.png").write_bytes(_icon(int(name.rpartition("-")[2]), margin))
    icons = [
        {
            "src": f"static/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for name, size, use in (
            ("icon-192", 192, "any"),
            ("icon-512", 512, "any"),
            ("icon-maskable-512", 512, "maskable"),
        )
    ]
    manifest = {
        "name": title,
        "short_name": title,
        "lang": "fr",
        "description": say("description").render("fr"),
        "start_url": start_page,
        "scope": "./",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
    }
    (site / "manifest.json").write_text(json.dumps(manifest, ensure_ascii=False, indent=2), "utf-8")


def write_service_worker(site: Path) -> None:
    """Last of all: it lists every other file, and its version changes with any of them."""
    paths = sorted(path for path in site.rglob("*") if path.is_file())
    files = {
        path.relative_to(site).as_posix(): (
            _stamp(path) if path.suffix == ".html" else _integrity(path.read_bytes())
        )
        for path in paths
    }
    files.pop(SERVICE_WORKER, None)
    listing = json.dumps(files, indent=2)
    script = (SOURCES / "workers" / SERVICE_WORKER).read_text("utf-8")
    version = sha256((listing + script).encode()).hexdigest()[:12]
    constants = f'const VERSION = "{version}";\nconst FILES = {listing};\n\n'
    (site / SERVICE_WORKER).write_text(constants + script, "utf-8")


def _integrity(content: bytes) -> str:
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def _stamp(page: Path) -> str:
    """Write a page's hash into it, where it can be checked even if a host adds to the page."""
    html = _STAMP.sub("</head>", page.read_text("utf-8"))
    stamp = _integrity(html.encode())
    page.write_text(_STAMP.sub(f'<meta name="version" content="{stamp}"></head>', html), "utf-8")
    return stamp


def _icon(size: int, margin: float) -> bytes:
    """The page's own icon. With a margin, as a share of its width, the night fills the square."""
    try:
        from resvg_py import svg_to_bytes
    except ImportError:
        raise BuildError('The icons need resvg-py: run pip install ".[site]".') from None
    drawing = (STATIC_FOLDER / "icon.svg").read_text("utf-8")
    if margin:
        edge, side = -100 * margin, 100 + 200 * margin
        drawing = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{edge} {edge} {side} {side}">'
            f'<svg width="100" height="100">{drawing}</svg></svg>'
        )
    background = NIGHT if margin else None
    return bytes(svg_to_bytes(drawing, width=size, height=size, background=background))
