"""`python -m benchmarks [NAME...]` prints each figure beside its target."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*"))


def run(name: str) -> bool:
    with TemporaryDirectory() as folder:
        figures = list(import_module(f"benchmarks.bench_{name}").figures(Path(folder)))
    for figure in figures:
        verdict = "ok  " if figure.met else "MISS"
        target = f"{'at least' if figure.at_least else 'at most'} {figure.target:g}"
        measured = f"{figure.value:.3g} {figure.unit} ({target})"
        print(f"{verdict} {figure.name}: {measured} {figure.detail}".rstrip(), flush=True)
    return all(figure.met for figure in figures)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark {', '.join(sorted(unknown))}; there are {', '.join(NAMES)}.")
    # An installed product has its bytecode, like the libraries of the floors.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if len(names) == 1:
        return 0 if run(names[0]) else 1
    # A process each: a child's peak memory starts from that of its parent.
    return max(subprocess.call([sys.executable, "-m", "benchmarks", n]) for n in names or NAMES)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
