"""One module for each screen, imported on first use so that the first one shows sooner."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracker.screens.correction import CorrectionPage as CorrectionPage
    from tracker.screens.history import HistoryPage as HistoryPage
    from tracker.screens.menus import DamagePage as DamagePage
    from tracker.screens.menus import ResumePage as ResumePage
    from tracker.screens.rules import RulesPage as RulesPage
    from tracker.screens.setup import SetupPage as SetupPage
    from tracker.screens.table import TablePage as TablePage

_MODULES = {
    "CorrectionPage": "correction",
    "DamagePage": "menus",
    "HistoryPage": "history",
    "ResumePage": "menus",
    "RulesPage": "rules",
    "SetupPage": "setup",
    "TablePage": "table",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
