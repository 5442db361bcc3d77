"""The static page's forms for names and settings."""

import pytest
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
    tap,
    wait_until,
)
from helpers.kit import ALARM_HZ, END_CLOCK, Device
from helpers.site import console, kept_flash, needs_npm, storage, stored
from pentimer.settings.reader import parse

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = [needs_chromium, needs_npm]

PASTED = {
    "Ann\nBo\nCy\n": ["Ann", "Bo", "Cy"],
    "Ann,\r\n\r\nBo and Cy,\r\nDi": ["Ann", "Bo and Cy", "Di"],
    "1. Ann\n2) Bo\n- Cy\n• 007": ["Ann", "Bo", "Cy", "007"],
    "Ann\tBo\tMary Jo": ["Ann", "Bo", "Mary Jo"],
    "Ann, Bo, And Cy": ["Ann", "Bo", "Cy"],
    "Ann; Bo and Cy": ["Ann", "Bo", "Cy"],
    "Ann and Bo, Cy and Di": ["Ann and Bo", "Cy and Di"],
    '["Ann", "Bo"]': ["Ann", "Bo"],
    "1. Ann, 2. Bo": ["Ann", "Bo"],
    "1) Ann 2) Mary Jo": ["Ann", "Mary Jo"],
    '"Ann, Bo, Cy"': ["Ann", "Bo", "Cy"],
    "\u201cAnn, O'Neil and Cy.\u201d": ["Ann", "O'Neil", "Cy"],
    "'Ann', 'Bo'.": ["Ann", "Bo"],
    "Ann, Bo and Cy.": ["Ann", "Bo", "Cy"],
    "Sam A., Sam B.": ["Sam A.", "Sam B."],
    "小明\uff0c小红": ["小明", "小红"],
}


def seat(page, number):
    return page.get_by_label(f"Seat {number}", exact=True)


def kept_settings(page):
    return parse((storage(page).get("settings") or "").encode())


def assert_keeps(page, names):
    wait_until(page, lambda: kept_settings(page).players == names)
    assert kept_settings(page).players == names
    fields = [field.input_value() for field in page.locator("#seats textarea").all()]
    assert fields[: len(names)] == names and not any(fields[len(names) :])


def type_names(page, *names):
    seat(page, 1).click()
    for name in names:
        page.keyboard.type(name)
        page.keyboard.press("Enter")


def test_enter_goes_to_the_next_seat_and_no_key_plays_the_game_which_takes_the_names(visit, site):
    device = Device().start("Duplik", 4).do(END_CLOCK + "expect Criteria met?")
    page = visit(site, kept=stored("flash", device.pico.flash.data), **PHONE)
    names = ["Ann", "Mary Jo", "Bo", "Di Two"]
    type_names(page, *names)
    for key in ("Enter", "Space", "ArrowLeft", "Escape", "Enter"):
        page.keyboard.press(key)
    assert_keeps(page, names)
    expect(page.locator("#standings bdi")).to_have_text(names)
    shows(page, "Mary Jo. Criteria met?")


def test_any_name_is_kept_and_shown_as_typed_and_the_next_game_seats_them(visit, site):
    names = ["<img src=x>", "Аня", "🦊", "Zoë $& \\n", '"Bo" #1', "Bartholomew Longbottom", "4"]
    page = visit(site, **PHONE)
    type_names(page, *names)
    assert_keeps(page, names)
    notes = page.locator("#seats p")
    expect(notes.nth(2)).to_have_text("The little screen shows Seat 3.")
    expect(notes.nth(3)).to_contain_text("Zoe $&")
    expect(notes.first).to_be_hidden()
    page.reload()
    expect(seat(page, 3)).to_have_value("🦊")
    page.get_by_label("Push the dial").tap()
    choose(page, "New game", "Pass the Pen", 7, "Start")
    expect(page.locator("#standings bdi")).to_have_text(names)
    choose(page, "10 s")
    stop_the_clock(page)
    expect(offered(page)).to_have_text(["Carry on", *names[1:], "End now"])
    choose(page, "Аня")
    expect(page.locator("#caption")).to_contain_text("Аня")  # whose turn it is
    page.get_by_label("Push the dial").tap()
    choose(page, "History", "Turn 1")
    expect(offered(page)).to_have_text(["<img src=x>: Аня"])
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("options", [PHONE, {}], ids=["touch", "mouse"])
@pytest.mark.parametrize("in_a_game", [False, True])
def test_a_push_straight_from_a_field_saves_it_and_opens_the_menu(visit, site, options, in_a_game):
    device = Device().start("Duplik", 3) if in_a_game else Device()
    page = visit(site, kept=stored("flash", device.pico.flash.data), **options)
    seat(page, 1).fill("Ann")
    tap(page.get_by_label("Push the dial"))
    assert_keeps(page, ["Ann"])
    page.wait_for_timeout(1000)  # for a late restart, which would close the menu
    choose(page, "New game", "Starlink", 3, "First")
    expect(offered(page).first).to_have_text("Ann")


@pytest.mark.parametrize("name", ["Mary Jo Smith", "4", "🦊"])
def test_a_lone_name_is_not_taken_for_a_mistake(visit, site, name):
    page = visit(site)
    type_names(page, name)
    assert_keeps(page, [name])


def test_a_pasted_list_gets_a_seat_for_each_name(visit, site):
    page = visit(site, permissions=["clipboard-read", "clipboard-write"])
    for text, names in PASTED.items():
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        seat(page, 1).click()
        page.keyboard.press("ControlOrMeta+V")
        assert_keeps(page, names)
        expect(page.locator("#names-verdict")).to_have_text(f"Saved {len(names)} seats.")
        for _ in names:
            page.get_by_label("Remove seat 1").click()
        assert_keeps(page, [])


def test_typed_commas_part_names_unless_the_user_says_that_they_are_one(visit, site):
    page = visit(site, kept=stored("settings", 'PLAYERS = ["", "Cy"]'))
    type_names(page, "Bo, Jr")
    assert_keeps(page, ["Bo", "Jr", "Cy"])
    page.get_by_text("Keep as one name").click()
    assert_keeps(page, ["Bo, Jr", "Cy"])
    type_names(page, "")
    page.reload()
    expect(seat(page, 1)).to_have_value("Bo, Jr")


def test_names_with_only_spaces_between_them_are_split_if_the_user_says_so(visit, site):
    page = visit(site, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('Ann Bo Cy')")
    seat(page, 1).click()
    page.keyboard.press("ControlOrMeta+V")
    assert_keeps(page, ["Ann Bo Cy"])
    page.get_by_text("Split into 3 names").click()
    assert_keeps(page, ["Ann", "Bo", "Cy"])


def test_seats_are_moved_removed_and_added(visit, site):
    page = visit(site, kept=stored("settings", "PLAYERS = Ann, Bo, Cy\nPRESETS = 7"), **PHONE)
    page.get_by_label("Move seat 3 up").focus()
    for names in (["Ann", "Cy", "Bo"], ["Cy", "Ann", "Bo"]):
        page.keyboard.press("Space")
        assert_keeps(page, names)
    page.get_by_label("Move seat 2 down").tap()
    page.get_by_label("Remove seat 1").tap()
    page.get_by_text("Add a seat").tap()
    page.keyboard.type("Di")
    page.locator("#names-title").tap()
    assert_keeps(page, ["Bo", "Ann", "Di"])
    assert kept_settings(page).presets == [7]


def test_too_many_names_are_refused_at_once(visit, site):
    page = visit(site, kept=stored("settings", "PLAYERS = Ann, Bo"))
    seat(page, 3).fill("\n".join(f"Guest {n}" for n in range(23)))
    expect(page.locator("#names-verdict")).to_have_text("Not saved: there are more than 24 names.")
    assert kept_settings(page).players == ["Ann", "Bo"]
    page.get_by_label("Remove seat 25").click()
    expect(page.locator("#names-verdict")).to_have_text("Saved 24 seats.")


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
        shows(page, f"plays move {move}. press:Done")
    expect(page.locator("#settings-verdict")).to_contain_text("when this clock is over")
    assert sum(line.startswith("Pen Timer") for line in console(page)) == 1


def test_a_name_waits_for_the_answer_to_time_up(visit, site):
    game = Device().start("Pass the Pen", 3).pico.flash.data
    page = visit(site, kept=stored("flash", game) | stored("settings", "PRESETS = 2"))
    choose(page, "2 s")
    shows(page, "Time up")
    type_names(page, "Ann")
    assert_keeps(page, ["Ann"])
    page.wait_for_timeout(2000)  # past the alarm
    choose(page, "Seat 3")
    expect(page.locator("#standings li")).to_contain_text(["Ann", "Seat 3", "Seat 2"])
    assert kept_flash(page) != game


def test_vibration_can_be_turned_off(visit, site):
    page = visit(site, kept=stored("settings", "PRESETS = 1"), **PHONE)
    page.get_by_label("Vibrate at time up").tap()
    wait_until(page, lambda: "vibrate" in storage(page))
    page.reload()
    choose(page, "Start")
    shows(page, "Time up")
    assert page.evaluate("shakes") == 0
