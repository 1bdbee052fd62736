"""Node.js, Pyodide and the wheels made for it, which the build needs beside Python."""

import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
SOURCES = ROOT / "website"

_OLDEST_NODE = 20
_HOW_TO_GET_NODE = (
    f"Building the site needs Node.js {_OLDEST_NODE} or later, with npm. "
    "Install it from nodejs.org or with your system's package manager."
)


class BuildError(Exception):
    """Its message says what to do."""


def run(program: str, *arguments: str | Path) -> str:
    """Such as `node` or `npm`, in the project's folder."""
    if (found := shutil.which(program)) is None:
        raise BuildError(f"{program} was not found. {_HOW_TO_GET_NODE}")
    done = subprocess.run(
        [found, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise BuildError(f"{program} failed:\n{done.stderr.strip()[-3000:]}")
    return done.stdout


def pyodide_version() -> str:
    return str(_read_package(ROOT)["devDependencies"]["pyodide"])


def fetch_pyodide() -> Path:
    """The folder of its npm package, installed if it is not there at the version that we fix."""
    node = run("node", "--version").strip()
    if int(node.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node.js is at {node}. {_HOW_TO_GET_NODE}")
    folder = ROOT / "node_modules/pyodide"
    if _read_package(folder).get("version") != pyodide_version():
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    return folder


def fetch_wheel(name: str, pyodide: Path) -> Path:
    """The wheel that runs in this Pyodide, at the version installed here. It is fetched once."""
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    platform, wanted = f"pyemscripten_{info['abi_version']}_wasm32", f"{name}=={version(name)}"
    folder = ROOT / "node_modules/.cache/wheels" / platform / wanted
    if not any(folder.glob("*.whl")):
        run(
            sys.executable,
            *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", wanted),
            *("--platform", platform, "--python-version", info["python"], "--dest", folder),
        )
    return next(folder.glob("*.whl"))


def _read_package(folder: Path) -> dict[str, Any]:
    file = folder / "package.json"
    return dict(json.loads(file.read_bytes())) if file.exists() else {}
