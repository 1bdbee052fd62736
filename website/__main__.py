"""`python -m website [FOLDER]` builds the site, by default in `site/`."""

import sys
from pathlib import Path

from website.building.site import build
from website.building.tools import ROOT, BuildError


def main(arguments: list[str]) -> None:
    folder = Path(arguments[0]) if arguments else ROOT / "site"
    try:
        size = build(folder)
    except BuildError as error:
        sys.exit(str(error))
    print(f"Wrote {folder} ({size / 1e6:.1f} MB). To try it:")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {folder}")


if __name__ == "__main__":
    main(sys.argv[1:])
