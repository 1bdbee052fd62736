"""Where the standard deck and the fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout, even installed as editable, at its root.
INSTALLED = (_PACKAGE / "bundled").is_dir()
_ROOT = _PACKAGE / "bundled" if INSTALLED else _PACKAGE.parent

STANDARD_DECK_FILE = _ROOT / "cards.yaml"
FONTS_FOLDER = _ROOT / "fonts"
