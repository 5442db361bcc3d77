"""One tap an answer, on both engines."""

import json

import pytest
from playwright.sync_api import expect

from helpers.browser import (
    PHONE,
    choice,
    choose,
    finger,
    needs_chromium,
    offered,
    shows,
    stop_the_clock,
    stroke,
)
from helpers.kit import END_CLOCK, Device
from helpers.site import console

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = needs_chromium

# Inside the page, so that a busy machine cannot spread the taps out.
TAP_AND_TAP_AGAIN = """async ([x, y]) => {
  const tap = () => ["pointerdown", "click"].forEach((type) => document.elementFromPoint(x, y)
    .dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", detail: 1 })));
  tap();
  tap();
  await new Promise((next) => new MutationObserver(next).observe(choices, { childList: true }));
  tap();
  await new Promise((later) => setTimeout(later, 200));
  tap();
}"""
BROKEN_WORDS = """() => [...choices.children].filter((button) => {
  const text = new Range();
  text.selectNodeContents(button.firstChild);
  const isCut = text.getBoundingClientRect().width > button.clientWidth;
  return isCut || text.getClientRects().length > button.firstChild.data.split(" ").length;
}).map((button) => button.textContent)"""
LONG_NAMES = "PLAYERS = " + ", ".join(f"{letter}artholomew Jr" for letter in "BCDFGHJKLMNP")


def at_criteria(players):
    return Device().start("Duplik", players).do(END_CLOCK + "expect Criteria met?").pico.flash.data


def middle(button):
    expect(button).to_be_enabled()
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_duplik_turn_for_seven_takes_one_tap_an_answer(table):
    page = table(**PHONE)
    page.get_by_label("Push the dial").tap()
    choose(page, "New game", "Duplik", 7, "Start", "90 s")
    stop_the_clock(page)
    choose(page, "End now", 5, "No", 5, "Yes", 10, 0, 9, "No", 1, "Yes")
    shows(page, "describes")
    assert json.loads(console(page)[-1])["scores"] == [10, 5, 7, 12, 0, 9, 3]


def test_a_double_tap_is_one_answer_even_once_the_next_question_shows(table):
    page = table(at_criteria(4), **PHONE)
    page.evaluate(TAP_AND_TAP_AGAIN, middle(choice(page, 0)))  # the next has a 0 in the same place
    choose(page, 10, 0)
    expect(page.locator("#standings li").first).to_have_text("Seat 312")


def test_a_finger_that_landed_on_one_question_does_not_answer_the_next(table):
    page = table(at_criteria(4), **PHONE)
    with finger(page, middle(choice(page, 0))):
        for _ in range(5):
            page.keyboard.press("ArrowUp")
        page.keyboard.press("Space")
        shows(page, "Seat 3")
        expect(choice(page, 0)).to_be_enabled()
    page.wait_for_timeout(500)
    assert page.get_by_role("status").text_content().startswith("Seat 3")


def test_a_tap_straight_after_time_up_counts_though_the_dial_stands_on_it(table):
    page = table(Device().start("Pass the Pen", 3).pico.flash.data, "PRESETS = 1", **PHONE)
    choose(page, "1 s", "Nobody")
    expect(page.locator("#caption")).to_contain_text("Seat 2")


def assert_all_fits(page):
    expect(offered(page).first).to_be_enabled()
    for part in [page.locator("#screen"), page.locator("#button"), *offered(page).all()]:
        expect(part).to_be_in_viewport(ratio=0.99)
        assert min(part.bounding_box()[side] for side in ("width", "height")) >= 40
    assert page.evaluate(BROKEN_WORDS) == []
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 360]


@pytest.mark.parametrize("font", ["system-ui", "DejaVu Sans"])  # which is among the widest
def test_the_longest_lists_need_no_scrolling_at_360_by_640(table, font):
    page = table(settings=LONG_NAMES, **PHONE)
    page.evaluate("font => (document.body.style.fontFamily = font)", font)
    page.get_by_label("Push the dial").tap()
    choose(page, "New game")
    for label in (
        "Pass the Pen",
        12,
        "Teams",
        "Off",
        "Seats",
        "Bartholomew Jr",
        "Spell",
        "A",
        "Done",
    ):
        expect(choice(page, label)).to_be_visible()
        assert_all_fits(page)
        choose(page, label)
    expect(choice(page, "Cartholomew Jr")).to_be_visible()
    page.get_by_label("Push the dial").tap()
    choose(page, "Start", "10 s")
    stop_the_clock(page)
    expect(offered(page)).to_have_count(13)
    assert_all_fits(page)


def test_a_longer_list_scrolls_by_itself_and_opens_where_the_dial_stands(table):
    page = table(Device().start("Duplik", 3).pico.flash.data, **PHONE)
    page.get_by_label("Push the dial").tap()
    choose(page, "Players", "Correct", "Seat 2")
    expect(choice(page, 0)).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 640, "height": 280})
    expect(choice(page, 0)).to_be_in_viewport(ratio=0.99)
    x, y = middle(choice(page, 0))
    stroke(page, *[(x, y - step) for step in range(0, 60, 5)])
    choose(page, "+99")
    expect(page.locator("#standings li").first).to_have_text("Seat 299")


def test_the_keyboard_reaches_the_choices_and_the_focus_follows_the_game(table):
    page = table(Device().start("Duplik", 3).pico.flash.data)
    focus = page.locator(":focus")
    expect(choice(page, "10 s")).to_be_enabled()
    page.get_by_label("Turn the dial clockwise").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(focus).to_have_accessible_name("Press the button")
    expect(page.locator("#button.stops")).to_be_visible()
    page.wait_for_timeout(330)
    page.keyboard.press("Space")
    for now, key in [
        ("Carry on", "Tab"),
        ("End now", "Space"),
        ("5", "ArrowRight"),
        ("6", "Enter"),
    ]:
        expect(focus).to_have_text(now)
        expect(focus).to_be_enabled()
        page.keyboard.down(key)
        if key != "Enter":
            page.keyboard.up(key)
    question = page.get_by_role("group", name="Met the golden one?")
    expect(question.get_by_role("button", name="No")).to_be_enabled()
    page.keyboard.down("Enter")  # it is still held, and repeats
    page.wait_for_timeout(500)
    question.get_by_role("button", name="Yes").dispatch_event("click")  # as a screen reader does
    expect(page.locator("#choices")).to_have_accessible_name("Seat 3 \u00b7 Criteria met?")
    choose(page, 0)
    expect(page.locator("#standings li").first).to_have_text("Seat 28")


def test_key_hints_show_only_where_there_are_keys(table):
    page = table(settings="SOUND = off", **PHONE)
    expect(page.locator("#keys")).to_be_hidden()
    expect(page.get_by_label("Power")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#keys")).to_be_visible()
    expect(page.locator("#touches")).to_be_hidden()
