"""ReportLab imports Pillow at once, though only pictures use it. Import this module first.

Pillow then loads when it is first used, which saves a tenth of the time of a print. Where it is
not installed, as in a browser, an empty module stands in for it.
"""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec
from types import ModuleType


def _defer_pillow() -> None:
    try:
        import PIL
    except ImportError:
        package = sys.modules["PIL"] = ModuleType("PIL")
        vars(package)["Image"] = ModuleType("PIL.Image")
        return
    if not hasattr(PIL, "Image") and (spec := find_spec("PIL.Image")) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        vars(PIL)["Image"] = sys.modules[spec.name] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


_defer_pillow()
