"""Teams, and clocks that count, follow one another or hide their length, played by touch."""

import re

import pytest
from playwright.sync_api import expect

from helpers.browser import PHONE, choice, choose, needs_chromium, offered, shows, stop_the_clock
from helpers.kit import Device
from helpers.site import Puppet, needs_npm, stored

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = needs_chromium

SIDES = ("width", "height")
# All that the page shows and has played, with the ring apart. Null once the clock has ended.
ALL_IT_GIVES = """() => {
  if (!document.querySelector("#button.stops")) return null;
  const picture = document.getElementById("screen").toDataURL();
  const markup = document.querySelector("main").outerHTML.replace(ring.innerHTML, "");
  const lights = [...ring.children].map((lamp) => lamp.dataset.light).join();
  return [[document.title, picture, markup, notes.length, shakes].join(), lights];
}"""


def push(page):
    page.get_by_label("Push the dial").tap()


def standings(page):
    return page.locator("#standings li")


def test_teams_play_fishbowl_with_a_count_that_is_corrected_and_stopped(table):
    page = table(settings="PLAYERS = Ann, Юля, Cy", **PHONE)
    push(page)
    choose(page, "New game", "Fishbowl", 2, "Start", "60 s")
    expect(page.locator("#caption")).to_have_text("Ann \u00b7 Yellow button: +1")
    for _ in range(3):
        stop_the_clock(page)  # which here adds one
    choose(page, "\u22121", "Stop", "End now")
    expect(page.locator("#choices [aria-current]")).to_have_text("2")
    choose(page, 2)
    expect(page.locator("#caption")).to_have_text("Юля \u00b7 Start the clock")
    expect(standings(page)).to_have_text(["Team 1Ann, Cy2", "Team 2Юля0"])
    push(page)
    choose(page, "End game")
    result = page.get_by_role("group", name="Game 1").locator("tbody tr")
    expect(result).to_have_text(["Team 1 (Ann, Cy)2won", "Team 2 (Юля)0"])


def test_a_chess_clock_has_two_large_targets_a_pause_and_a_rematch(table):
    page = table(Device().start("Chess clock", 2).pico.flash.data, **PHONE)
    choose(page, "Start")
    banks = page.locator("#banks button")
    for seat in (2, 1, 2):
        expect(page.locator(".running .mover")).to_be_visible()
        page.wait_for_timeout(200)  # a quicker reply is taken for a bounce
        assert min(bank.bounding_box()[side] for bank in banks.all() for side in SIDES) > 150
        banks.nth(seat - 1).tap()  # the other side's does nothing
        banks.nth(2 - seat).tap()
        expect(page.locator("#caption")).to_have_text(f"Seat {seat} \u00b7 Yellow button: Done")
    choose(page, "Pause")
    expect(banks).to_have_text([re.compile(rf"Seat {seat}[45]:\d\d") for seat in (1, 2)])
    choose(page, "End now", "Nobody")
    expect(page.locator("#progress")).to_have_text("A draw after 4 turns")
    choose(page, "Rematch")
    expect(banks).to_have_text(["Seat 15:00", "Seat 25:00"])


def test_a_large_number_is_typed_and_one_that_is_too_large_is_not_taken(table):
    page = table(Device().start("Score pad", 3).pico.flash.data, **PHONE)
    choose(page, 3, 4, 0, 0, "OK")
    expect(page.locator(".typed.wrong")).to_have_text("3400-999 to 999")
    choose(page, "Rub out", "OK")
    shows(page, "Seat 2")
    choose(page, "Minus", 7, 5, "OK")
    shows(page, "Seat 3")
    expect(choice(page, "OK")).to_be_enabled()
    for key in ("9", "0", "1", "Enter"):
        page.keyboard.press(key)
    expect(standings(page)).to_have_text(["Seat 3901", "Seat 1340", "Seat 2-75"])


@needs_npm
def test_the_phone_has_no_button_for_the_self_test(visit, site):
    page = visit(site, **PHONE)
    push(page)
    expect(offered(page)).to_have_text(["New game", "Length", "Sound"])


def test_any_game_takes_points_for_anyone(table):
    page = table(Device().start("Any game", 3).pico.flash.data, **PHONE)
    choose(page, "60 s")
    stop_the_clock(page)
    choose(page, "End now", "Seat 3", "+4", "Seat 1", "Type a number", 2, 5, "Minus", "OK")
    choose(page, "Nobody")
    expect(standings(page)).to_have_text(["Seat 34", "Seat 20", "Seat 1-25"])


@needs_npm
def test_nothing_on_the_page_changes_with_a_hidden_clock_until_its_alarm(visit, site):
    game = Device().start("Hot potato", 3, Fuse="Short").pico.flash.data
    page = visit(site, kept=stored("flash", game), **PHONE)
    expect(offered(page)).to_have_text(["Start"])
    puppet, seen = Puppet(page), []
    puppet.tap("button")
    puppet.passes(500)
    shows(page, "? ? ?")
    expect(page.locator("#buzzer.sounding")).to_have_count(0)
    while given := page.evaluate(ALL_IT_GIVES):
        seen.append(given)
        puppet.passes(300)
    assert len(seen) * 0.3 == pytest.approx(17.5, abs=10)  # a short fuse
    assert len({rest for rest, _ in seen}) == 1 and len({lights for _, lights in seen}) == 2
    puppet.passes(500)
    expect(offered(page)).to_have_text(["Nobody", "Seat 1", "Seat 2", "Seat 3"])
    assert page.evaluate("shakes") == 1


def test_the_longest_times_fit_their_targets_in_a_wide_font(table):
    page = table(Device().start("Chess clock", 6, Minutes=180).pico.flash.data, **PHONE)
    page.evaluate("document.body.style.fontFamily = 'DejaVu Sans'")
    choose(page, "Start")
    expect(page.locator(".running .mover")).to_be_visible()
    for width, height in [(360, 640), (640, 320)]:
        page.set_viewport_size({"width": width, "height": height})
        fits = "times => times.map((time) => time.scrollWidth <= time.clientWidth)"
        assert page.locator("#banks b").evaluate_all(fits) == [True] * 6
