"""Someone who uses the page through Selenium."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.webapp.phones import HAS_LEFT_PANELS, PATIENCE_MS, at_home

_TOP = "const top = [...document.querySelectorAll('#screen, .panel')].at(-1) ?? document.body;"
_FIND = f"""{_TOP} const [selector, words] = arguments;
  const plain = (text) => text.replace(/[\\u00ad\\u2060]/g, "").replace(/\\s+/g, " ");
  return [...top.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length && plain(each.textContent).includes(words));"""
# WebKit's own browser would wait for someone to choose a folder.
_CATCH_DOWNLOAD = """const files = {}, create = URL.createObjectURL;
  URL.createObjectURL = (file) => { const url = create(file); files[url] = file; return url; };
  HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = [this.download, await files[this.href].slice(0, 5).text()];
  };"""
_LOG_ERRORS = """window.errors ??= [];
  onerror = (message) => errors.push(message);
  onunhandledrejection = ({ reason }) => errors.push(String(reason));"""


class Visitor:
    """With CARTES18_SCREENSHOTS set to a folder, each step leaves a picture there."""

    def __init__(self, driver, gate, name):
        self.driver, self._gate, self._name = driver, gate, name
        self._pictures = 0

    def through_proxy(self, url):
        """The address as a phone has it: in plain http, and on another machine."""
        self._gate.allowed_port = urlsplit(url).port
        return at_home(url)

    def open(self, url=None):
        """With no address, reload."""
        assert self.run("return window.errors ?? []") == []
        self.driver.get(url) if url else self.driver.refresh()
        self.run(_LOG_ERRORS)

    def run(self, script, *values):
        return self.driver.execute_script(script, *values)

    def wait(self, condition, what="", seconds=PATIENCE_MS / 1000):
        patient = WebDriverWait(self.driver, seconds, 0.1, ignored_exceptions=[WebDriverException])
        return patient.until(lambda _: condition(), what)

    def find(self, selector, words=""):
        """In the top panel, or else on the screen."""
        return self.wait(lambda: self.run(_FIND, selector, words), f"No {selector} with {words!r}")

    def wait_for_screen(self, state):
        selector = f"#screen{state} ~ #panels:empty"
        self.wait(lambda: self.driver.find_element(By.CSS_SELECTOR, selector), selector)
        self.wait(lambda: self.run(f"return {HAS_LEFT_PANELS}"), "The history is still on a panel")

    def tap(self, selector, words=""):
        def tapped():
            self.find(selector, words).click()
            return True

        self.driver.execute_async_script("setTimeout(arguments[0], 350)")  # Or it is a double tap.
        self.wait(tapped, f"{selector} cannot be tapped")

    def download(self, selector):
        """The file's name, and its first five characters."""
        self.run(_CATCH_DOWNLOAD)
        self.tap(selector)
        return self.wait(lambda: self.run("return window.downloaded"), "No download")

    def look(self):
        """Nothing is wider than the screen."""
        assert self.run("return document.documentElement.scrollWidth - innerWidth") <= 0
        if folder := os.environ.get("CARTES18_SCREENSHOTS"):
            self._pictures += 1
            self.driver.execute_async_script("setTimeout(arguments[0], 1000)")
            self.driver.save_screenshot(Path(folder, f"{self._name}-{self._pictures:02}.png"))
