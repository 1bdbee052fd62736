"""ReportLab imports Pillow at once, though only pictures use it. Import this module first.

Where Pillow is not installed, as in a browser, an empty module stands in for it.
"""

import sys
from types import ModuleType

try:
    import PIL  # noqa: F401
except ImportError:
    sys.modules["PIL"] = ModuleType("PIL")
    vars(sys.modules["PIL"])["Image"] = ModuleType("PIL.Image")
