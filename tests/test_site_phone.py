"""The page on a phone in the middle of a table, on both engines."""

import itertools
import math

import pytest
from playwright.sync_api import expect

from helpers.browser import (
    PHONE,
    centre,
    choose,
    counted_down_from,
    finger,
    keys,
    needs_chromium,
    shows,
    stroke,
    switch,
    wait_until,
)
from helpers.kit import ALARM_HZ

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = needs_chromium

NO_LOCK = {
    "lacking": "delete Navigator.prototype.wakeLock",
    "refused": "navigator.wakeLock.request = () => Promise.reject(new Error())",
}
SETTLE_MS = 500  # long enough for an unwanted input to show


def still_shows(page, text):
    page.wait_for_timeout(SETTLE_MS)
    assert text in page.get_by_role("status").text_content()


def arc(page, start, end):
    """Points round the dial, between two angles in degrees."""
    x, y = centre(page, "#dial")
    angles = (math.radians(start + (end - start) * step / 8) for step in range(9))
    return [(x + 28 * math.cos(angle), y + 28 * math.sin(angle)) for angle in angles]


def test_only_a_tap_on_the_knob_is_a_push(table):
    page = table(**PHONE)
    x, y = centre(page, "#dial")
    stroke(page, *arc(page, 0, 27))
    stroke(page, *[(x + step, y) for step in range(-10, 11, 4)])
    stroke(page, *[(x, y + step) for step in range(-30, 31, 6)])
    still_shows(page, "<10>")
    stroke(page, *arc(page, 0, 100))
    shows(page, "<30>")
    stroke(page, *arc(page, 200, 130))
    still_shows(page, "<15>")
    for drift, then in [((2, -2), "Menu"), ((8, 0), "<15>"), ((-8, 8), "Menu")]:
        stroke(page, (x, y), (x + drift[0], y + drift[1]))
        shows(page, then)


def test_a_straight_swipe_across_the_knob_scrolls_and_turns_nothing(table):
    page = table(**PHONE)
    for aside, slant, length in [(0, 0, 120), (24, 0, 120), (-24, 0.2, 120), (20, -0.3, 40)]:
        page.evaluate("scrollTo(0, 0)")
        x, y = centre(page, "#dial")
        wobbles = itertools.cycle([0, 1, -1])
        steps = range(0, length + 1, 5)
        stroke(page, *[(x + aside + n * slant + next(wobbles), y + 20 - n) for n in steps])
        wait_until(page, lambda length=length: page.evaluate("scrollY") == length)
        assert page.evaluate("scrollY") == length
    still_shows(page, "<10>")


def test_a_scroll_from_the_button_starts_nothing_and_a_slap_stops_at_once(table):
    page = table(settings="PRESETS = 90", **PHONE)
    x, y = centre(page, "#button")
    with finger(page, (x, y), *[(x, y - step) for step in range(5, 60, 5)]):
        page.wait_for_timeout(200)  # so that it does not fling
    still_shows(page, "<90>")
    assert page.evaluate("scrollY") > 20
    stroke(page, centre(page, "#button"))
    shows(page, counted_down_from(90))
    with finger(page, centre(page, "#button")):
        shows(page, "Stopped")
        page.wait_for_timeout(SETTLE_MS)
    still_shows(page, "Stopped")


def test_the_controls_and_the_hints_for_touch_fit_either_way_up(table):
    page = table(**PHONE)
    page.locator("#bezel").tap()
    for width, height in [(360, 640), (320, 520), (430, 740), (640, 360), (740, 300), (932, 400)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for part in ("#screen", "#button", "#dial", "#left", "#right", "#ink", "#touches"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        for control in ("#button", "#dial", "#left", "#right"):
            assert page.locator(control).bounding_box()["width"] >= 44
    expect(page.locator("#touches")).to_contain_text("Push: tap the knob")
    expect(page.locator("#keys")).to_be_hidden()


def test_space_works_a_control_reached_by_keyboard_and_otherwise_the_button(table):
    page = table(settings="PRESETS = 30, 60, 90")
    power = switch(page, "Power")
    page.get_by_label("Turn the dial clockwise").focus()
    keys(page, ("Space", "<60>"), ("Shift+Tab", "<60>"), ("Space", "Menu"), ("Escape", "<60>"))
    power.focus()
    page.keyboard.press("Space")
    expect(page.locator("#dark")).to_have_text("The power is off.")
    keys(page, ("Space", "<30>"), ("ArrowRight", "<60>"), ("Space", counted_down_from(60)))
    power.click()
    expect(page.locator("#dark")).to_have_text("The power is off.")
    power.click()
    shows(page, "<30>")
    keys(page, ("Space", counted_down_from(30)))
    page.get_by_label("Turn the dial clockwise").click()
    keys(page, ("Space", "Stopped"))
    expect(power).to_be_checked()


def test_it_asks_for_a_touch_and_then_sounds_shakes_and_stays_awake(table):
    page = table(settings="PRESETS = 1", **PHONE)
    page.evaluate("audio.suspend()")  # as a browser does; the test's own calls count as touches
    expect(page.get_by_text("No sound yet")).to_be_in_viewport(ratio=1)
    page.get_by_label("Press the button").tap()
    expect(page.get_by_text("No sound yet")).to_be_hidden()
    shows(page, "Time up")
    page.wait_for_timeout(SETTLE_MS)
    assert ALARM_HZ in page.evaluate("notes.map(note => note.pitch)")
    assert page.evaluate("[shakes, locks]") == [1, 1]


def test_the_screens_lock_is_taken_again_when_the_system_drops_it(table):
    page = table(**PHONE)
    for _ in range(2):
        wait_until(page, lambda: page.evaluate("locks"))
        assert page.evaluate("[locks, (lock.release(), locks)]") == [1, 0]
    expect(page.locator("#dims")).to_be_hidden()


@pytest.mark.parametrize("how", NO_LOCK)
def test_it_says_when_the_screen_cannot_be_kept_on(table, how):
    page = table(before=NO_LOCK[how], **PHONE)
    page.locator("#bezel").tap()
    expect(page.get_by_text("will not keep the screen on")).to_be_in_viewport(ratio=1)


def test_the_phones_audio_is_taken_only_while_the_sound_is_on(table):
    page = table(
        settings="SOUND = off", before="navigator.audioSession = { type: 'auto' }", **PHONE
    )
    state = "[navigator.audioSession.type, window.audio?.state]"
    page.get_by_label("Push the dial").tap()
    choose(page, "Sound")
    assert page.evaluate(state) == ["auto", None]
    expect(page.get_by_text("No sound yet")).to_be_hidden()
    for sound, wanted in (("On", ["playback", "running"]), ("Off", ["auto", "closed"])):
        choose(page, sound)
        wait_until(page, lambda wanted=wanted: page.evaluate(state) == wanted)
        assert page.evaluate(state) == wanted
        page.get_by_label("Push the dial").tap()
        choose(page, "Sound")


def test_it_shakes_with_the_sound_off(table):
    page = table(settings="PRESETS = 1\nSOUND = off", **PHONE)
    page.get_by_label("Press the button").tap()
    shows(page, "Time up")
    assert page.evaluate("[shakes, notes]") == [1, []]
