"""`python -m website [FOLDER] [--deck FILE] [--url ADDRESS]` builds the site in `site/`."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from cartes18.deck.loading import load_deck
from cartes18.errors import Cartes18Error
from website.building.site import build
from website.building.tools import ROOT, BuildError


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("python -m website", description="Build the site.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "site")
    parser.add_argument(
        "--url", help="where it will be published: its PDFs then carry a QR code that leads there"
    )
    parser.add_argument(
        "--deck",
        default=os.environ.get("CARTES18_DECK") or None,
        help="the deck file that the whole site follows; by default, that of CARTES18_DECK",
    )
    options = parser.parse_args(arguments)
    try:
        size = build(options.folder, options.url, load_deck(options.deck))
    except (BuildError, Cartes18Error) as error:
        sys.exit(str(error))
    print(f"Wrote {options.folder} ({size / 1e6:.1f} MB). To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {options.folder}")


if __name__ == "__main__":
    main(sys.argv[1:])
