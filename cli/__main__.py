"""The `cartes18` command, which is also `python -m cli`."""

import sys


def start() -> int:
    try:  # Loading is most of a short run, so that is where Ctrl+C often lands.
        from cli.main import main

        return main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(start())
