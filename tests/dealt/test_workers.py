"""However `simulate` ends, its workers end with it."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from cartes18.dealt.simulation.workers import worker_count
from tests.tables import ROOT

# These games would take hours, so only a worker that was stopped ends in time.
SCRIPT = """
import multiprocessing, sys
from cartes18.dealt.bots import search
from cartes18_cli.__main__ import start
search.PLAY_OUTS = 10**9
multiprocessing.set_start_method(sys.argv.pop())
sys.exit(start())
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def living(group):
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, its_group = stat.read_text().rpartition(")")[2].split()[:3]
            if int(its_group) == group and state != "Z":
                found.append(stat.parent.name)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def running(request):
    words = ["simulate", "--bots", "strong", "--cores", "2", request.param]
    process = subprocess.Popen(
        [sys.executable, "-c", SCRIPT, *words],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with process:
        try:
            wait_until(lambda: len(living(process.pid)) >= 3)
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@linux_only
@pytest.mark.parametrize("running", ["fork", "spawn", "forkserver"], indirect=True)
def test_quick_interrupts_leave_no_process_and_no_traceback(running):
    for _ in range(3):
        os.killpg(running.pid, signal.SIGINT)
        time.sleep(0.01)
    _, errors = running.communicate(timeout=60)
    assert (running.returncode, "Traceback" in errors) == (130, False), errors
    wait_until(lambda: not living(running.pid))


@linux_only
@pytest.mark.parametrize("running", ["fork"], indirect=True)
def test_workers_end_when_the_command_is_killed(running):
    running.kill()
    wait_until(lambda: not living(running.pid))


def test_windows_gets_no_more_workers_than_it_can_wait_for():
    assert [worker_count(cores, "win32") for cores in (8, 61, 128)] == [8, 61, 61]
    assert worker_count(128, "linux") == 128
