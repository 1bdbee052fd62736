"""`python -m website [FOLDER] [--url ADDRESS]` builds the site, by default in `site/`."""

import sys
from argparse import ArgumentParser
from pathlib import Path

from website.building.site import build
from website.building.tools import ROOT, BuildError


def main(arguments: list[str]) -> None:
    parser = ArgumentParser("python -m website", description="Build the site.")
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "site")
    parser.add_argument(
        "--url", help="where it will be published: its PDFs then carry a QR code that leads there"
    )
    options = parser.parse_args(arguments)
    try:
        size = build(options.folder, options.url)
    except BuildError as error:
        sys.exit(str(error))
    print(f"Wrote {options.folder} ({size / 1e6:.1f} MB). To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {options.folder}")


if __name__ == "__main__":
    main(sys.argv[1:])
