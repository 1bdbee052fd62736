"""Redraws docs/images/phones.png: three phones at one table. Needs Chromium."""

import io
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[1]
PICTURE = ROOT / "docs/images/phones.png"

_SCALE = 1.5
_GAP, _BEZEL, _CORNER = 48, 12, 44
_QUESTION = "What if Bob lays 8 as a zone?"


def screenshots() -> list[Image.Image]:
    """An effect that waits, the choice of a card in French, and the referee in the dark."""
    sys.path.insert(0, str(ROOT))
    from tests.tables import NAMES
    from tests.webapp.phones import Phone, launch
    from tests.webapp.records import crowded
    from tests.webapp.serving import serving

    def shot(phone: Phone) -> Image.Image:
        return Image.open(io.BytesIO(phone.page.screenshot()))

    with serving() as server, sync_playwright() as playwright:
        browser, url = launch(playwright), server.urls[0]
        french = Phone(browser, url, lang="fr", scale=_SCALE)
        french.load(crowded(NAMES))
        dark = Phone(browser, url, dark=True, scale=_SCALE)
        dark.open("referee")
        dark.top.get_by_role("searchbox").fill(_QUESTION)
        expect(dark.top.locator(".headline")).to_be_visible()
        dark.top.get_by_role("searchbox").blur()
        referee = shot(dark)
        french.tap("[data-action=play]")
        expect(french.panel("picker")).to_be_visible()
        picker = shot(french)
        french.tap('.end[data-card="8"][data-side="zone"]')
        french.expect_move(2)
        return [shot(Phone(browser, url, scale=_SCALE)), picker, referee]


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width, height = screens[0].size
    step, tall = width + 2 * _BEZEL + _GAP, height + 2 * _BEZEL
    picture = Image.new("RGB", (step * len(screens) + _GAP, tall + 2 * _GAP), "#EFE7D4")
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), _CORNER - _BEZEL, fill=255)
    for index, screen in enumerate(screens):
        left = _GAP + index * step
        outline = (left, _GAP, left + step - _GAP, _GAP + tall)
        ImageDraw.Draw(picture).rounded_rectangle(outline, _CORNER, fill="#0C0E1C")
        picture.paste(screen, (left + _BEZEL, _GAP + _BEZEL), corners)
    return picture


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_CONFIG_HOME=home)
        side_by_side(screenshots()).save(PICTURE, optimize=True)
