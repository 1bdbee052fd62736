"""An emulated phone in the system's Chromium, used as a player would: by touch."""

import re
import shutil
import time
from urllib.parse import urlsplit

from playwright.sync_api import TimeoutError as BrowserTimeoutError
from playwright.sync_api import expect

from cartes18.game.moment import Played
from cartes18.rules.refusals import effect_name

PHONE, ON_ITS_SIDE, TABLET, LAPTOP = (360, 740), (740, 360), (820, 1180), (1366, 768)
# Like an address on the home network, and unlike 127.0.0.1, this is no secure context.
HOME_HOST, OTHER_HOST = "table.test", "other.test"
HOW_TO_GET_CHROMIUM = "The page's tests need Chromium: apt install chromium, or install Chrome."

# No name resolves but the tests' own, so nothing can reach another host.
_HOSTS = "MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
CHROMIUM_ARGUMENTS = [
    f"--host-resolver-rules={_HOSTS}",
    "--no-proxy-server",
    "--disable-gpu",
    "--font-render-hinting=none",  # As on a phone.
]
# A panel closes before the history steps back, and a reload in between would open it again.
HAS_LEFT_PANELS = "!history.state?.stack?.length"
PATIENCE_MS = 90_000  # On a busy machine, the site may take half a minute to start.
_DOUBLE_TAP_SECONDS = 0.32
_BROWSERS = (
    *("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)
_BLANK_CARDS = """{
  const create = URL.createObjectURL, type = "image/svg+xml";
  const blank = new Blob(['<svg xmlns="http://www.w3.org/2000/svg"/>'], { type });
  URL.createObjectURL = (file) => create(file.type === type ? blank : file);
}"""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


def launch(playwright, *more_arguments):
    arguments = [*CHROMIUM_ARGUMENTS, *more_arguments]
    return playwright.chromium.launch(executable_path=find_chromium(), args=arguments)


def at_home(url):
    return url.replace("127.0.0.1", HOME_HOST)


class Phone:
    """`errors` has what went wrong in the page's scripts, and `hosts` all that it called on."""

    def __init__(self, browser, url, size=PHONE, lang="en", dark=False, scale=1, draws_cards=True):
        self.context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=size != LAPTOP,
            locale=lang,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if not draws_cards:
            self.context.add_init_script(_BLANK_CARDS)
        self.page = self.context.new_page()
        self.errors, self.hosts, self.taps = [], set(), 0
        self._last_tap = (0, 0, 0)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.hosts.add(urlsplit(request.url).hostname))
        self.page.goto(url)
        self.wait_until_shown()

    def wait_until_shown(self):
        self.wait_for("#card-back")

    def wait_for(self, selector):
        """It looks at each frame, where `expect` soon looks only twice a second."""
        found = "(selector) => document.querySelector(selector) !== null"
        try:
            self.page.wait_for_function(found, arg=selector)
        except BrowserTimeoutError:
            raise AssertionError(f"No {selector} in:\n{self.top.inner_text()}") from None

    def wait_for_screen(self, state):
        """Until the screen matches the selector `state`, with no panel over it."""
        self.wait_for(f"#screen{state} ~ #panels:empty")
        self.page.wait_for_function(f"() => {HAS_LEFT_PANELS}")

    @property
    def screen(self):
        return self.page.locator("#screen")

    @property
    def top(self):
        """The top panel, or else the screen."""
        return self.page.locator("#screen, .panel").last

    def panel(self, name):
        return self.page.locator(f'[data-panel-name="{name}"]')

    def tap(self, target, at=(0.5, 0.5)):
        """A selector within `top`, or a locator. Waits, as a person would, to tap a spot again."""
        target = self.top.locator(target) if isinstance(target, str) else target
        box = target.evaluate(
            "e => (e.scrollIntoView({block: 'nearest'}), e.getBoundingClientRect().toJSON())"
        )
        x, y = box["x"] + box["width"] * at[0], box["y"] + box["height"] * at[1]
        last_x, last_y, when = self._last_tap
        if abs(x - last_x) < 40 and abs(y - last_y) < 40:
            time.sleep(max(0, when + _DOUBLE_TAP_SECONDS - time.monotonic()))
        self.page.touchscreen.tap(x, y)
        self._last_tap = x, y, time.monotonic()
        self.taps += 1

    def press(self, name):
        """The button with this label."""
        self.tap(self.top.get_by_role("button", name=name).first)

    def open(self, *names):
        """Tap through to a panel, by way of the others named."""
        for name in names:
            self.tap(self.top.locator(f'[data-open="{name}"]:visible').first)
            expect(self.panel(name)).to_be_visible()

    def expect_move(self, number):
        self.wait_for_screen(f'[data-move="{number}"]')

    def load(self, record):
        """Open a record's text as a file."""
        before = self.screen.get_attribute("data-game")
        self.open("menu", "saved")
        self.upload("game.yaml", record.encode())
        other = f'[data-game]:not([data-game="{before}"])'
        self.wait_for(f'#screen{other} ~ #panels:empty, [data-panel-name="refusal"] .row')
        if self.panel("refusal").count():  # Whether to leave the game that is on the table.
            self.tap(".row")
        self.wait_for_screen(other)

    def upload(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.top.locator("input[type=file]").set_input_files(file)

    def download(self, target):
        with self.page.expect_download() as started:
            self.tap(target)
        return started.value.suggested_filename, started.value.path().read_bytes()

    def play(self, card, side="", seat=None):
        """By the player whose turn it is, or else by that of a seat."""
        self.tap("[data-action=play]" if seat is None else f'[data-seat="{seat}"] .name-plate')
        self.tap(self.panel("picker").locator(f'.end[data-card="{card}"][data-side="{side}"]'))

    def enter(self, moment, entry: Played, is_named=False):
        """A move of the engine, by the shortest way; `is_named` after draws that were left out."""
        move = entry.move
        if move.effect and len(set(moment.table.pending)) > 1:
            self._turn_to(moment, move.effect)
        if move.verb == "play":
            self.play(move.card, move.side or "", entry.seat if is_named else None)
        elif move.verb in ("draw", "pass") and is_named:
            self.tap(f'[data-seat="{entry.seat}"] .name-plate')
            self.tap(self.panel("picker").locator(f"[data-action={move.verb}]"))
        elif move.verb == "discard":
            self.tap(f'.seat [data-card="{move.card}"]')
            self.tap(self.panel("laid").locator(".actions .button"))
        elif move.target is not None:
            seat = moment.table.setup.players.index(move.target)
            self.tap(f'[data-seat="{seat}"]')
        elif move.card is not None:
            self._choose(move.card)
        else:
            self.tap(f"[data-action={move.verb}]")

    def _turn_to(self, moment, effect):
        lang = self.screen.get_attribute("data-lang")
        name = effect_name(moment.table.setup.deck, effect).render(lang)
        letters = "[\N{SOFT HYPHEN}\N{WORD JOINER}]?".join(map(re.escape, name))
        tab = self.top.locator(".tabs button", has_text=re.compile(letters))
        if tab.get_attribute("aria-pressed") == "false":
            self.tap(tab)
            expect(tab).to_have_attribute("aria-pressed", "true")

    def _choose(self, card):
        if (lit := self.top.locator(f'.is-lit[data-card="{card}"]')).count():
            self.tap(lit)
        elif self.top.locator("[data-action=apply]").count():
            self.tap("[data-action=apply]")
        else:
            self.tap("[data-action=choose]")
            self.tap(self.panel("picker").locator(f'[data-card="{card}"]').first)
