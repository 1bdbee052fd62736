"""Every browser test of `webapp` that needs only one device, run again on the built site.

Those marked `front_end_only` are left out: each start of Pyodide takes seconds.
"""

from importlib import import_module
from inspect import signature

from tests.tables import ROOT

ONE_DEVICE = {
    name: function
    for file in sorted(ROOT.glob("tests/webapp/browser/test_*.py"))
    for name, function in vars(import_module(f"tests.webapp.browser.{file.stem}")).items()
    if name.startswith("test_") and {"phone", "page_url"} & set(signature(function).parameters)
    if not any(mark.name == "front_end_only" for mark in getattr(function, "pytestmark", ()))
}
assert ONE_DEVICE, "The fixtures of webapp's tests have been renamed."
globals().update(ONE_DEVICE)
