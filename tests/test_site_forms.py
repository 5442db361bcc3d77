"""The static page's form for settings."""

import re

from playwright.sync_api import expect

from helpers.browser import (
    PHONE,
    choose,
    counted_down_from,
    keys,
    needs_chromium,
    offered,
    shows,
    stop_the_clock,
    wait_until,
)
from helpers.kit import ALARM_HZ, Device
from helpers.site import console, kept_settings, needs_npm, storage, stored

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = [needs_chromium, needs_npm]


def test_a_push_straight_from_a_field_takes_it_and_opens_the_menu(visit, site):
    page = visit(site, **PHONE)
    page.get_by_label("Lengths on the dial").fill("7, 8")
    page.get_by_label("Push the dial").tap()
    shows(page, "Menu")
    page.wait_for_timeout(1000)  # for a late restart, which would close the menu
    shows(page, "Menu")
    page.get_by_label("Push the dial").tap()
    expect(offered(page)).to_have_text(["7 s", "8 s"])


def set_lengths(page, text):
    page.get_by_label("Lengths on the dial").fill(text)
    page.keyboard.press("Enter")


def test_a_setting_shows_how_it_was_read_and_a_bad_one_is_named_by_its_field(visit, site):
    page = visit(site, kept=stored("settings", "PLAYERS = Ann, Bo"))
    set_lengths(page, "2 min; 45s")
    expect(page.get_by_label("Lengths on the dial")).to_have_value("45, 120")
    shows(page, "<45>")
    set_lengths(page, "30, <b>")
    verdict = page.locator("#settings-verdict")
    expect(verdict).to_contain_text("Not saved. Lengths on the dial, in seconds: '<b>' is not")
    assert "line" not in verdict.text_content() and kept_settings(page).presets == [45, 120]
    page.get_by_text("Use the default settings").click()
    shows(page, "<10>")
    assert kept_settings(page).players == ["Ann", "Bo"]


def test_a_setting_waits_for_a_running_or_stopped_clock_and_for_its_alarm(visit, site):
    page = visit(site, kept=stored("settings", "PRESETS = 6"))
    keys(page, ("Space", counted_down_from(6)))
    set_lengths(page, "7")
    expect(page.locator("#settings-verdict")).to_contain_text("when this clock is over")
    assert kept_settings(page).presets == [7]
    page.get_by_label("Press the button").click()
    shows(page, "Stopped")
    choose(page, "Carry on")
    shows(page, "Time up")
    shows(page, "<7>")
    expect(page.locator("#settings-verdict")).to_have_text("Saved.")
    assert page.evaluate("notes.map(note => note.pitch)").count(ALARM_HZ) == 4


def test_a_setting_waits_while_one_clock_follows_another(visit, site):
    page = visit(site, kept=stored("flash", Device().start("Chess clock", 2).pico.flash.data))
    choose(page, "Start")
    shows(page, "push:pause")
    set_lengths(page, "7")
    for move in (1, 2, 2, 3):
        stop_the_clock(page)
        shows(page, re.compile(f"plays move {move}.*press:Done"))
    expect(page.locator("#settings-verdict")).to_contain_text("when this clock is over")
    assert sum(line.startswith("Pen Timer") for line in console(page)) == 1


def test_vibration_can_be_turned_off(visit, site):
    page = visit(site, kept=stored("settings", "PRESETS = 1"), **PHONE)
    page.get_by_label("Vibrate at time up").tap()
    wait_until(page, lambda: "vibrate" in storage(page))
    page.reload()
    choose(page, "Start")
    shows(page, "Time up")
    assert page.evaluate("shakes") == 0
