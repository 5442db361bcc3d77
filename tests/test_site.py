"""The static page's engine, in Chromium: the same device as the desktop's, and its time."""

import json
import re
import time

import pytest
from playwright.sync_api import expect

from helpers import shadow
from helpers.browser import (
    PATIENCE_S,
    counted_down_from,
    frozen,
    keys,
    needs_chromium,
    pixels,
    shows,
    wait_until,
)
from helpers.kit import ALARM_HZ, ROOT, Device
from helpers.site import (
    Puppet,
    build,
    console,
    kept_flash,
    needs_npm,
    stored,
)
from pentimer_desktop import player, script
from pentimer_desktop.pico.flash import Flash
from pentimer_desktop.reader import read_screen

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = [needs_chromium, needs_npm]

TIMED = {"chess_clock", "hot_potato"}  # their pictures turn on the millisecond of a press
EXAMPLES = sorted({path.stem for path in ROOT.glob("examples/*.txt")} - TIMED)
SAVES = sorted(ROOT.glob("tests/saves/format-*.bin"))
EXPECTED = {
    name: outcome
    for path in ROOT.glob("tests/saves/expected*.json")
    for name, outcome in json.loads(path.read_text()).items()
}
CHEAP = {"viewport": {"width": 320, "height": 480}, "reduced_motion": "reduce"}  # to paint
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCHED_MS = 4000  # of a long wait; the rest passes as in a frozen tab, which is quicker
HANGS = b"""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Hangs", (2, 2), 10
def play(table):
    table.award({1: (yield Number("How many?", 0, 9))})
    yield YesNo("Hang?")
    while True:
        pass
"""


def assert_shows_picture(page, picture):
    if pixels(page) == picture:
        return
    wait_until(page, lambda: pixels(page) == picture)
    drawn = pixels(page)
    assert read_screen(drawn) == read_screen(picture), console(page)  # a clearer failure
    assert drawn == picture


def follow(page, device):
    puppet = Puppet(page)
    for move in device.moves:
        if isinstance(move, str):
            puppet.do(move)
        elif isinstance(move, bytes):
            assert_shows_picture(page, move)
        else:
            if move > WATCHED_MS:
                puppet.passes(move - WATCHED_MS, tick_ms=move)
            puppet.passes(min(move, WATCHED_MS), tick_ms=1000)
    assert console(page) == device.console
    # The bytes may differ: a header's fields have no order, and the engines differ by milliseconds.
    reopened, original = (
        Device(flash=Flash(data)) for data in (kept_flash(page), device.pico.flash.data)
    )
    assert reopened.lines and reopened.console == original.console
    assert reopened.screen() == original.screen()


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_with_a_cut_and_an_undo_gives_the_desktops_console_and_pixels(visit, site, name):
    device = shadow.Shadowed()
    shadow.example(device, name)
    assert device.lines[-1]["winners"]
    follow(visit(site, **CHEAP), device)


@pytest.mark.parametrize("name", sorted(TIMED))
def test_a_timed_example_gives_the_desktops_console(visit, site, name):
    device = shadow.Shadowed()
    for action in script.parse((ROOT / f"examples/{name}.txt").read_bytes()):
        player.perform(device, action)
    device.look()
    assert device.lines[-1]["winners"]
    follow(visit(site, **CHEAP), device)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.stem)
def test_a_save_of_any_release_opens_and_plays_on(visit, site, path):
    expected = EXPECTED[path.name]
    device = shadow.Shadowed(flash=Flash(path.read_bytes()))
    device.look()
    device.do(expected["next"]).look()
    page = visit(site, kept=stored("flash", path.read_bytes()))
    follow(page, device)
    first, *_, last = [json.loads(line) for line in console(page) if line.startswith("{")]
    assert first.items() >= expected["line"].items() and last["scores"] == expected["then"]


def test_a_broken_program_is_said(browser, tmp_path):
    page = browser.new_page()
    page.goto(build(tmp_path, {"code.py": b"1 / 0"}))
    expect(page.locator("#dark")).to_contain_text("The program has stopped")
    assert "ZeroDivisionError" in console(page)[-1]
    page.close()


def test_it_is_built_with_the_parts_that_its_settings_name(visit, site):
    parts = "SCREEN = SH1106\nRING_RGBW = yes\nPIXELS = 24\nCELLS = alkaline\nPIN_BUTTON = GP20"
    page = visit(site, kept=stored("settings", parts))
    keys(page, ("Space", counted_down_from(10)))
    expect(page.locator("#ring i")).to_have_count(24)
    assert console(page)[1:] == []


def test_a_game_that_hangs_is_restarted_with_its_answers(visit, tmp_path, drive):
    (drive / "games/hangs.py").write_bytes(HANGS)
    device = Device(drive=drive).start("Hangs", 2).do("choose 7")
    url = build(tmp_path / "site", {"games/hangs.py": HANGS})
    page = visit(url, kept=stored("flash", device.pico.flash.data))
    shows(page, "Hang?")
    page.keyboard.press("Space")
    start = time.monotonic()
    shows(page, "Restarted after a", 8 + PATIENCE_S)
    assert time.monotonic() - start > 7
    shows(page, "Hang?")
    device.do("press; wait 15")
    assert console(page)[-3:] == device.console[-3:] and device.scores == [7, 0]
    assert kept_flash(page) == device.pico.flash.data


def alarm_notes(page):
    return page.evaluate("notes.map(note => note.pitch)").count(ALARM_HZ)


def set_date_forward(page, seconds):
    for place in (page, page.workers[-1]):
        place.evaluate(
            "ms => { const now = Date.now; Date.now = () => now() + ms }", seconds * 1000
        )


def set_hidden(page, hidden):
    page.evaluate(HIDE, hidden)


def test_time_that_passed_unseen_is_made_up(visit, site):
    page = visit(site, kept=stored("settings", "PRESETS = 90"))
    puppet = Puppet(page)
    puppet.tap("button")
    puppet.passes(60_000, tick_ms=60_000)
    shows(page, "Timer. 30")
    puppet.passes(29_450, tick_ms=29_450)
    shows(page, "Timer. 1")
    puppet.passes(100)
    shows(page, "Time up")
    assert page.evaluate("shakes") == 1


@pytest.mark.parametrize("seconds", [5, 3600, -3600])
def test_setting_the_date_changes_no_clock_and_the_alarm_comes(visit, site, seconds):
    page = visit(site, kept=stored("settings", "PRESETS = 4"))
    start = time.monotonic()
    keys(page, ("Space", counted_down_from(4)))
    set_date_forward(page, seconds)
    shows(page, "Time up")
    assert time.monotonic() - start >= 4
    wait_until(page, lambda: alarm_notes(page))
    assert alarm_notes(page) and page.evaluate("shakes") == 1


@pytest.mark.parametrize(("slept_s", "then"), [(60, r"Timer\. 2\d"), (3600, "Time up")])
def test_a_sleep_counts_though_the_steady_clock_stood_still(visit, site, slept_s, then):
    page = visit(site, kept=stored("settings", "PRESETS = 90"))
    keys(page, ("Space", counted_down_from(90)))
    set_hidden(page, True)
    set_date_forward(page, slept_s)
    set_hidden(page, False)
    shows(page, re.compile(then))
    if then == "Time up":
        wait_until(page, lambda: alarm_notes(page))
        assert alarm_notes(page) and page.evaluate("shakes") == 1


def test_a_page_that_was_frozen_at_zero_rings_when_it_is_back(visit, site):
    page = visit(site, kept=stored("settings", "PRESETS = 3"))
    keys(page, ("Space", counted_down_from(3)))
    with frozen(page):
        time.sleep(10)  # past the alarm, and longer than the watchdog's patience
    shows(page, "Time up")
    wait_until(page, lambda: alarm_notes(page))
    assert alarm_notes(page) and page.evaluate("shakes") == 1 and console(page)[1:] == []


def test_it_sleeps_after_weeks_away_lets_the_screen_go_and_wakes(visit, site):
    page = visit(site)
    puppet, weeks_ms = Puppet(page), 30 * 24 * 3600 * 1000
    assert page.evaluate("locks") == 1
    puppet.passes(weeks_ms, tick_ms=weeks_ms)
    expect(page.locator("#dark")).to_contain_text("Asleep")
    assert page.evaluate("locks") == 0
    puppet.tap("button")
    shows(page, "<10>")
    expect(page.locator("#dark")).to_be_empty()
    assert page.evaluate("locks") == 1
    puppet.tap("button")
    puppet.passes(9600)
    shows(page, "Time up")


def test_at_rest_the_seat_still_blinks_and_the_pages_turn(visit, site):
    page = visit(site, kept=stored("flash", Device().start("Duplik", 3).pico.flash.data))
    page.wait_for_timeout(4500)  # it is lively at first
    seat = page.locator("#ring i").first
    for _ in range(4):
        before = seat.get_attribute("data-light")
        wait_until(page, lambda before=before: seat.get_attribute("data-light") != before)
        assert seat.get_attribute("data-light") != before
    for text in ("Next", "describes the scene"):
        shows(page, text)


def test_its_audio_rests_when_idle_and_is_back_for_the_next_clock(visit, site):
    page = visit(site, kept=stored("settings", "PRESETS = 1"))
    page.locator("#bezel").click()
    page.wait_for_timeout(11_000)
    assert page.evaluate("audio.state") == "suspended"
    expect(page.get_by_text("No sound yet")).to_be_hidden()
    keys(page, ("Space", "Time up"))
    assert page.evaluate("audio.state") == "running"
    assert ALARM_HZ in page.evaluate("notes.map(note => note.pitch)")
