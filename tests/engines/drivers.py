"""Firefox and WebKit, as near to a phone's size as each goes, and behind the proxy."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.webkitgtk.service import Service as WebKitService
from urllib3.exceptions import HTTPError

from tests.tables import ROOT
from tests.webapp.phones import PATIENCE_MS, PHONE

NARROWEST_WEBKIT = 447
_START_SECONDS = 30
# Selenium would otherwise look for drivers on the Internet, and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def find(*names):
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".venv/geckodriver/bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


FIREFOX, GECKODRIVER = find("firefox-esr", "firefox"), find("geckodriver")
MINIBROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
WEBKIT_DRIVER, XVFB = find("WebKitWebDriver"), find("Xvfb")
CHROME = find("chromium", "google-chrome")
MISSING = {
    "firefox": None if FIREFOX and GECKODRIVER else "firefox-esr and geckodriver",
    "webkit": None if MINIBROWSER and WEBKIT_DRIVER and XVFB else "webkit2gtk-driver and xvfb",
}


@contextmanager
def firefox(proxy_port):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = FIREFOX, True
    options.add_argument("--headless")
    options.proxy = _only_through(proxy_port)
    for name, value in {
        "network.proxy.allow_bypass": False,
        "network.proxy.failover_direct": False,
        "network.dns.disablePrefetch": True,
        "network.trr.mode": 5,  # No DNS over HTTPS.
        "network.connectivity-service.enabled": False,
    }.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER)) as driver:
        viewport = dict(zip(("width", "height"), PHONE, strict=True))
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport=viewport
        )
        yield driver


@contextmanager
def webkit(proxy_port):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(MINIBROWSER)
    options.add_argument("--automation")
    options.proxy = _only_through(proxy_port)
    with virtual_display() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "NO_AT_BRIDGE": "1",
        }
        with _start_webkit(options, environment) as driver:
            driver.set_window_size(NARROWEST_WEBKIT, PHONE[1] + 40)
            yield driver


def _start_webkit(options, environment, tries=3):
    """If its browser dies while starting, the driver never answers, and Selenium waits for ever."""
    socket.setdefaulttimeout(_START_SECONDS)
    try:
        driver = webdriver.WebKitGTK(options, WebKitService(WEBKIT_DRIVER, env=environment))
    except HTTPError:
        if tries == 1:
            raise
        return _start_webkit(options, environment, tries - 1)
    finally:
        socket.setdefaulttimeout(None)
    driver.command_executor.client_config.timeout = PATIENCE_MS / 1000
    return driver


def _only_through(port):
    """127.0.0.1 is reached directly, since only it lets a site have a service worker."""
    address = f"127.0.0.1:{port}"
    routes = {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
    return Proxy({"proxyType": "manual", **routes})


@contextmanager
def virtual_display():
    command = [XVFB, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    command.append("-noreset")  # Or it restarts when a client leaves, and turns the next away.
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
