"""No slip of the thumb destroys anything."""

import re

import pytest
from playwright.sync_api import expect

from helpers.browser import (
    PHONE,
    choice,
    choose,
    needs_chromium,
    offered,
    shows,
    stop_the_clock,
    wait_until,
)
from helpers.kit import END_CLOCK, Device
from helpers.site import Puppet, kept_flash, needs_npm, storage, stored
from pentimer_desktop.pico.flash import Flash

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = needs_chromium

# Taps the right of a choice, and the same place again and again for a second. It runs inside the
# page, so that a busy machine cannot spread the taps out.
DRUM = """async (button) => {
  const { right, top, height } = button.getBoundingClientRect();
  const [clientX, clientY, start] = [right - 10, top + height / 2, performance.now()];
  const tap = { bubbles: true, pointerType: "touch", detail: 1, clientX, clientY };
  while (performance.now() < start + 1000) {
    const under = document.elementFromPoint(clientX, clientY);
    for (const type of ["pointerdown", "click"]) under.dispatchEvent(new PointerEvent(type, tap));
    await new Promise((later) => setTimeout(later, 50));
  }
  return [clientX, clientY];
}"""
LABEL_AT = "([x, y]) => document.elementFromPoint(x, y).textContent"


def drum(page, label):
    """Returns the label that is then under the finger."""
    expect(choice(page, label)).to_be_enabled()
    place = choice(page, label).evaluate(DRUM)
    page.wait_for_timeout(500)  # for an unwanted tap to show
    return page.evaluate(LABEL_AT, place)


def test_a_slow_double_tap_on_new_evening_erases_nothing(table):
    page = table(Device().start("Duplik", 3).pico.flash.data, **PHONE)
    page.get_by_label("Push the dial").tap()
    choose(page, "Evening")
    assert drum(page, "New evening") == "Yes"
    expect(page.locator("#game")).to_have_text("Duplik")
    choose(page, "Yes")
    expect(page.locator("#game")).to_have_text("Scores")


def test_a_slow_double_tap_on_a_turns_last_answer_starts_no_clock_and_sets_no_length(table):
    device = Device().start("Duplik", 3).do(END_CLOCK + "choose 0")
    page = table(device.pico.flash.data, **PHONE)
    assert drum(page, 0) == "10 s"
    expect(page.locator("#progress")).to_have_text("After 1 turn")
    expect(page.locator("#choices [aria-current]")).to_have_text("90 s")


def test_nor_does_enter_twice(table):
    page = table(Device().start("Duplik", 3).do(END_CLOCK + "choose 0").pico.flash.data)
    expect(choice(page, 0)).to_be_enabled()
    choice(page, 0).evaluate("""async (button) => {
      const start = performance.now();
      button.focus();
      while (performance.now() < start + 1000) {
        document.activeElement.closest("#choices button")?.click();
        await new Promise((later) => setTimeout(later, 50));
      }
    }""")
    page.wait_for_timeout(500)
    expect(page.locator("#caption")).to_contain_text("Seat 2 \u00b7 Start the clock")


def reload_once_kept(page, clock):
    wait_until(page, lambda: re.search(clock, storage(page).get("clock", "")))
    page.reload()


@needs_npm
def test_a_reload_keeps_a_running_clock_and_its_count_and_the_answer_ends_it(visit, site):
    game = Device().start("Fishbowl", 2).pico.flash.data
    page = visit(site, kept=stored("flash", game), **PHONE)
    puppet = Puppet(page)
    for _ in range(4):
        puppet.tap("button")
    puppet.passes(15_500)
    reload_once_kept(page, r"^4[23]\d,3,0$")
    for _ in range(2):
        shows(page, re.compile("Stopped.*Count: 3.*43 s left"))
        page.reload()
    choose(page, "End now", 3)
    expect(page.locator("#standings li").first).to_have_text("Seat 13")
    page.reload()
    expect(page.locator("#caption")).to_have_text("Seat 2 \u00b7 Start the clock")


@needs_npm
@pytest.mark.parametrize("in_a_game", [False, True])
def test_a_reload_keeps_the_plain_timer_but_not_one_that_has_rung(visit, site, in_a_game):
    device = Device().start("Duplik", 3) if in_a_game else Device()
    page = visit(site, kept=stored("flash", device.pico.flash.data), **PHONE)
    if in_a_game:
        page.get_by_label("Push the dial").tap()
        choose(page, "Timer")
    choose(page, "90 s")
    stop_the_clock(page)
    shows(page, "Stopped")
    stopped = page.get_by_role("status").text_content()
    reload_once_kept(page, ",0,90$")
    shows(page, stopped)
    puppet = Puppet(page)
    puppet.tap("button")
    puppet.passes(91_000, tick_ms=10_000)
    shows(page, "Time up")
    wait_until(page, lambda: not storage(page)["clock"])
    page.reload()
    expect(offered(page).first).to_have_text("10 s")
    assert Device(flash=Flash(kept_flash(page))).lines == device.lines
