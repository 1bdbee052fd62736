"""Where the site is published, if its build was told."""

import json
from pathlib import Path

from cartes18.text.language import Lang

LINKS_FILE = Path(__file__).with_name("links.json")


def site_links() -> dict[Lang, str]:
    """For each language, the address that a printed QR code opens."""
    return dict(json.loads(LINKS_FILE.read_bytes())) if LINKS_FILE.exists() else {}
