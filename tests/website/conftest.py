import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from website.building.site import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once, however many processes run the tests. CARTES18_SITE names one already built."""
    if built := os.environ.get("CARTES18_SITE"):
        return Path(built)
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The site needs Node.js and npm.")
    shared = tmp_path_factory.getbasetemp()
    if os.environ.get("PYTEST_XDIST_WORKER"):
        shared = shared.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build(shared / "site")
    return shared / "site"
