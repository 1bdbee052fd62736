import os

import pytest

from tests.engines import drivers
from tests.engines.proxy import proxy
from tests.engines.visitor import Visitor
from tests.website.conftest import site  # noqa: F401


def need(missing):
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Needs {missing}: see .ci/run.")


@pytest.fixture(params=["webkit", "firefox"])
def visitor(request):
    need(drivers.MISSING[request.param])
    start = getattr(drivers, request.param)
    with proxy() as gate, start(gate.server_address[1]) as driver:
        yield Visitor(driver, gate, request.node.name)
