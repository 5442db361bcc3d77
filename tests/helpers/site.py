"""The static page: built, hosted on a free loopback port, and played on a clock of the test's.

Its fixtures load as a plugin, after its functions have been imported: PYTEST_DONT_REWRITE.
"""

import base64
import os
import runpy
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from helpers.browser import RECORD, switch
from helpers.kit import ROOT
from helpers.serving import Serving
from pentimer.settings.reader import parse
from pentimer_desktop import deploy

needs_npm = pytest.mark.skipif(
    not (ROOT / "node_modules").exists() and not os.environ.get("CI"),
    reason="the site's packages are not installed: run `make site`",
)

OFF = "The power is off."
# In the engine's worker: stops both of its clocks, and counts the lines that reach it.
STOP_CLOCKS = """() => {
  const [steady, date] = [performance.now(), Date.now()];
  const clock = (self.clock = { ms: 0, lines: 0 });
  performance.now = () => steady + clock.ms;
  Date.now = () => date + clock.ms;
  addEventListener("message", ({ data }) => data.line && clock.lines++);
}"""
PASS_TIME = """async ({ lines, ms, tickMs }) => {
  while (clock.lines < lines) await new Promise((resolve) => setTimeout(resolve));
  for (let left = ms; left > 0; left -= tickMs) {
    clock.ms += Math.min(left, tickMs);
    await onmessage({ data: {} });
  }
}"""
BLANK = b"\xff" * 4096


def build(folder, extra=None):
    """Builds the site, with any extra files on its drive, and returns the page's file:// URL."""
    tool = runpy.run_path(str(ROOT / "desktop/tools/build_site.py"))
    tool["build"](folder, deploy.published() | (extra or {}))
    return (folder / "index.html").as_uri()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def site(site_folder):
    return (site_folder / "index.html").as_uri()


@pytest.fixture(params=["served", pytest.param("static", marks=needs_npm)])
def table(request, visit, tmp_path):
    """Opens the page on one of the engines, with this flash and these settings."""

    def open_page(flash=BLANK, settings="", **options):
        if request.param == "static":
            kept = stored("flash", flash) | stored("settings", settings)
            return visit(request.getfixturevalue("site"), kept=kept, **options)
        (tmp_path / "flash.bin").write_bytes(flash)
        (tmp_path / "settings.toml").write_text(settings, "utf-8")
        files = ("--flash", tmp_path / "flash.bin", "--settings", tmp_path / "settings.toml")
        return visit(servers.enter_context(Serving(tmp_path, *files)).url, **options)

    with ExitStack() as servers:
        yield open_page


class Silent(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """A static host, with the site in a subfolder as on GitHub Pages."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Silent, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        finally:
            server.shutdown()


def stored(name, value):
    """Text or a flash image, as a member of the page's record."""
    return {name: value if isinstance(value, str) else base64.b64encode(value).decode()}


def storage(page):
    return page.evaluate(RECORD)


def kept_flash(page):
    return base64.b64decode(storage(page)["flash"])


def kept_settings(page):
    return parse((storage(page).get("settings") or "").encode())


def console(page):
    return page.locator("#console").text_content().splitlines()


class Puppet:
    """Works the page by its keys, while time passes only when it is told to."""

    def __init__(self, page):
        self.page, self.worker, self.lines = page, page.workers[-1], 0
        self.worker.evaluate(STOP_CLOCKS)

    def passes(self, ms, tick_ms=100):
        self.worker.evaluate(PASS_TIME, {"lines": self.lines, "ms": ms, "tickMs": tick_ms})

    def do(self, line):
        keyboard, (verb, _, argument) = self.page.keyboard, line.partition(" ")
        if verb == "turn":
            keyboard.press("ArrowRight" if argument == "+1" else "ArrowLeft")
        elif verb in ("hold", "release"):
            key = "Space" if argument == "button" else "Escape"
            (keyboard.down if verb == "hold" else keyboard.up)(key)
        else:
            switch(self.page, "Power").click()
            expect(self.page.locator("#dark")).to_have_text("" if verb == "power-on" else OFF)
        self.lines += 1

    def tap(self, switch):
        self.do(f"hold {switch}")
        self.do(f"release {switch}")
        self.passes(500)
