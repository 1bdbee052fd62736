"""The `cartes18` command, which is also `python -m cartes18_cli`."""

import gc
import sys


def start() -> int:
    # `print` misses its budget if Python searches all that it loads for garbage, again and again
    # and once more as it exits.
    gc.set_threshold(100_000)
    try:  # Loading is most of a short run, so that is where Ctrl+C often lands.
        from cartes18_cli.main import main

        return main()
    except KeyboardInterrupt:
        return 130
    finally:
        gc.freeze()


if __name__ == "__main__":
    sys.exit(start())
