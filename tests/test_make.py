"""`make deck` on machines with the wrong Python. Scripts stand in for the interpreters."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tables import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")

PYTHON = """#!/bin/sh
case "$1 $2" in
    -c*) exec "{real}" -c "import sys; sys.version_info = (3, {minor}, 0); $2" ;;
    "-m venv")
        mkdir -p "$3/bin" && cp "$0" "$3/bin/python"
        exit {venv_status} ;;
    "-m pip")
        [ "$3" = install ] || exit 0
        printf '#!/bin/sh\\necho "$1 with 3.{minor}"' > .venv/bin/cartes18
        chmod +x .venv/bin/cartes18 ;;
esac
"""


@pytest.fixture(autouse=True)
def checkout(own_machine):
    for name in ("Makefile", "pyproject.toml", "scripts/install"):
        Path(name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, name)
    Path("bin").mkdir()
    for tool in ("make", "sed", "sort", "rm", "mkdir", "cp", "chmod", "touch"):
        Path("bin", tool).symlink_to(shutil.which(tool))


def add_python(path, minor, venv_status=0):
    script = Path(path)
    script.parent.mkdir(parents=True, exist_ok=True)
    script.write_text(PYTHON.format(real=sys.executable, minor=minor, venv_status=venv_status))
    script.chmod(0o755)


def make_deck(*words):
    environment = {"PATH": str(Path("bin").resolve())}
    return subprocess.run(
        ["make", "deck", *words], env=environment, capture_output=True, encoding="utf-8"
    )


def test_a_newer_python_is_found_and_installed_in_once():
    add_python("bin/python3", 9)
    add_python("bin/python3.12", 12)
    assert "print with 3.12" in make_deck().stdout
    assert "Installing" not in make_deck().stdout


def test_an_old_python_is_explained_and_spoils_no_later_try():
    add_python("bin/python3", 9)
    done = make_deck()
    assert done.returncode != 0
    assert "Python 3.11 or newer is needed" in done.stderr
    assert not Path(".venv").exists()
    add_python("my tools/python", 11)
    assert "print with 3.11" in make_deck("PYTHON=my tools/python").stdout


def test_an_environment_left_by_an_old_python_is_replaced():
    add_python(".venv/bin/python", 9)
    add_python("bin/python3", 13)
    assert "print with 3.13" in make_deck().stdout


def test_an_environment_whose_python_is_gone_is_replaced():
    add_python("bin/python3", 11)
    make_deck()
    Path(".venv/bin/python").unlink()
    add_python("bin/python3", 13)
    assert "print with 3.13" in make_deck().stdout


def test_a_python_without_venv_leaves_nothing_behind():
    add_python("bin/python3", 11, venv_status=1)
    assert "apt install python3-venv" in make_deck().stderr
    assert not Path(".venv").exists()
