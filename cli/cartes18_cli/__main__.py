"""The `cartes18` command, which is also `python -m cartes18_cli`."""

import sys


def start() -> int:
    try:  # Loading is most of a short run, so that is where Ctrl+C often lands.
        from cartes18_cli.main import main

        return main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(start())
