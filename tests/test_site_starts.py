"""The static page starts in the browsers that a link in a chat may open."""

import json
import os
import shutil
import subprocess
import time

import pytest
from marionette_driver import By
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect

from helpers.browser import PATIENCE_S, PHONE, choose, counted_down_from, needs_chromium, shows
from helpers.site import hosting, needs_npm

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = needs_npm

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
AGENTS = {
    "Android's WebView": "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Version/4.0 Chrome/130.0.6723.58 Mobile Safari/537.36",
    "Chrome on iOS, in desktop mode": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_13_5) "
    f"{WEBKIT} CriOS/130 Version/11.1.1 Safari/605.1.15",
    "Safari on iOS": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) "
    f"{WEBKIT} Version/18.1 Mobile/15E148 Safari/604.1",
    "Firefox for Android": "Mozilla/5.0 (Android 14; Mobile; rv:132.0) Gecko/132.0 Firefox/132.0",
}


@needs_chromium
@pytest.mark.parametrize("name", AGENTS)
def test_it_starts_whatever_the_browser_calls_itself(visit, site, name):
    page = visit(site, user_agent=AGENTS[name], **PHONE)
    choose(page, "90 s")
    shows(page, counted_down_from(90))


@needs_chromium
def test_vibration_is_offered_only_where_it_does_something(visit, site):
    for name, is_offered in (("Android's WebView", True), ("Firefox for Android", False)):
        page = visit(site, user_agent=AGENTS[name], **PHONE)
        expect(page.get_by_label("Vibrate")).to_be_visible(visible=is_offered)
    expect(visit(site).get_by_label("Vibrate")).to_be_hidden()


@pytest.fixture
def firefox(tmp_path):
    """Playwright drives only its own build of Firefox. Marionette drives any."""
    preferences = 'user_pref("marionette.port", 0); user_pref("network.dns.disabled", true);'
    (tmp_path / "user.js").write_text(preferences)
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}) as process:
        try:
            port, deadline = tmp_path / "MarionetteActivePort", time.monotonic() + 4 * PATIENCE_S
            while not (port.exists() and port.read_text()) and time.monotonic() < deadline:
                time.sleep(0.1)
            driver = Marionette(port=int(port.read_text()))
            driver.start_session()
            driver.timeout.implicit = 2 * PATIENCE_S
            yield driver
        finally:
            process.terminate()


@pytest.mark.skipif(not FIREFOX and not os.environ.get("CI"), reason="there is no Firefox on PATH")
def test_a_short_game_in_firefox_with_names_and_a_reload(firefox, site_folder):
    def find(path):
        return firefox.find_element(By.XPATH, path)

    def click(*labels):
        for label in labels:
            find(f'//*[@id="choices"]/button[text()="{label}" and not(@aria-disabled)]').click()

    with hosting(site_folder) as url:
        firefox.navigate(url)
        find('//*[@aria-label="Name 1"]').send_keys("Ann\nЮля\nCy\n")
        find('//*[@aria-label="Cy plays"]')
        find('//*[@id="dial"]').click()
        click("New game", "Pass the Pen", 3, "Cards", 2, "Start")
        for guesser, then in (("Юля", "card 2 of 2"), ("Cy", "Winner")):
            click("90 s")
            button = find('//*[@id="button" and contains(@class, "stops")]')
            time.sleep(0.4)  # two presses in 0.3 s count once
            button.click()
            click(guesser)
            find(f'//*[@id="text" and contains(., "{then}")]')
            firefox.refresh()
        line = find('//*[@id="console" and contains(., "{")]').get_property("textContent")
    told = json.loads(line.splitlines()[-1])
    assert (told["names"], told["scores"]) == (["Ann", "Seat 2", "Cy"], [3, 6, 3])
