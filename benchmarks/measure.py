"""Timing whole processes against a floor measured in the same run."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

CARTES18 = str(Path(sys.executable).with_name("cartes18"))


@dataclass(frozen=True)
class Figure:
    """One measured value and the target that it is held to."""

    name: str
    value: float
    unit: str
    target: float
    detail: str = ""
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def python(code: str) -> list[str]:
    return [sys.executable, "-c", code]


def costs(*commands: Sequence[str | Path], rounds: int = 9) -> list[Cost]:
    """Median time and peak memory of each command, run in turns after a round to warm up."""
    runs = [[_run(command) for command in commands] for _ in range(rounds + 1)][1:]
    return [
        Cost(statistics.median(run.seconds for run in each), max(run.megabytes for run in each))
        for each in zip(*runs, strict=True)
    ]


def ratio(name: str, cost: Cost, floor: Cost, target: float) -> Figure:
    detail = f"{cost.seconds * 1000:.0f} ms against {floor.seconds * 1000:.0f} ms"
    return Figure(name, cost.seconds / floor.seconds, "×", target, detail)


def p95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def _run(command: Sequence[str | Path]) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))
