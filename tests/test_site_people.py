"""The static page's form for people: points, wins and teams follow the person, not the text."""

import re

import pytest
from playwright.sync_api import expect

from helpers.browser import (
    PHONE,
    choose,
    needs_chromium,
    offered,
    shows,
    stop_the_clock,
    tap,
    wait_until,
)
from helpers.kit import END_CLOCK, Device, new_game
from helpers.site import console, kept_settings, needs_npm, stored

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = [needs_chromium, needs_npm]

CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Notes the names in the settings, with the flash, each time that the page stores anything.
STORED = """window.records = [];
IDBObjectStore.prototype.put = new Proxy(IDBObjectStore.prototype.put, {
  apply: (put, shelf, given) => (records.push(given[0]), put.apply(shelf, given)),
});"""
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


@pytest.fixture
def evening(visit, site, with_settings):
    """Opens the page where a script has left a device with these names."""

    def open_page(names, script="", **options):
        settings = f"PLAYERS = {names}" if names else ""
        flash = with_settings(settings).do(script).pico.flash.data
        page = visit(site, kept=stored("flash", flash) | {"settings": settings}, **PHONE | options)
        expect(field(page, 1)).to_be_visible()
        return page

    return open_page


def field(page, number):
    return page.get_by_label(f"Name {number}", exact=True)


def assert_keeps(page, names):
    def shown():
        return page.locator("#people .name").evaluate_all("all => all.map((one) => one.value)")

    wait_until(page, lambda: kept_settings(page).players == shown()[: len(names)] == names)
    assert kept_settings(page).players == shown()[: len(names)] == names
    assert not any(shown()[len(names) :])


def type_names(page, *names):
    field(page, 1).click()
    for name in names:
        page.keyboard.type(name)
        page.keyboard.press("Enter")


def rename(page, number, name):
    field(page, number).fill(name)
    page.keyboard.press("Enter")


def standings(page):
    return page.locator("#standings li")


def wins(page):
    return page.get_by_role("group", name="This evening").locator("tbody tr")


def verdict(page):
    return page.locator("#names-verdict")


def push(page):
    tap(page.get_by_label("Push the dial"))


def starts(page):
    return sum(line.startswith("Pen Timer") for line in console(page))


def guess(name):
    return f"press; press; choose {name}; "


ONE_CARD = new_game("Pass the Pen", 3, Cards=1)
TEAMS = new_game("Fishbowl", 2)
COUNT = "press; push; choose End now; choose "


def test_a_corrected_name_keeps_its_win_and_its_team_with_no_restart(evening):
    teams = f"{TEAMS}{COUNT}0; {COUNT}3; push; choose End game"
    page = evening("Ann, Bo, Cy, Di", teams, before=STORED)
    rename(page, 2, "Bob")
    assert_keeps(page, ["Ann", "Bob", "Cy", "Di"])
    assert starts(page) == 1
    records = page.evaluate("records")
    assert len({(record["flash"], record["settings"]) for record in records}) > 1
    assert all(
        "Bob" not in one["settings"] for one in records if one["flash"] == records[0]["flash"]
    )
    for _ in range(2):
        expect(wins(page)).to_have_text(["Bob1", "Di1", "Ann0", "Cy0"])
        page.reload()
    push(page)
    choose(page, "Rematch")
    expect(standings(page)).to_have_text(["Team 1Ann, Cy0", "Team 2Bob, Di0"])


def test_points_stay_with_people_who_are_named_and_then_moved_or_removed(evening):
    page = evening("", new_game("Pass the Pen", 4) + guess("Seat 3"))
    type_names(page, "Ann", "Bo", "Cy", "Di")
    assert_keeps(page, ["Ann", "Bo", "Cy", "Di"])
    page.get_by_label("Move Cy up").tap()
    page.get_by_label("Remove Ann").tap()
    assert_keeps(page, ["Cy", "Bo", "Di"])
    for _ in range(2):
        expect(standings(page)).to_have_text(["Ann away4", "Cy4", "Bo0", "Di0"])
        page.reload()


def test_two_people_with_one_name_each_have_their_own_wins(evening):
    page = evening("Ann, Sam, Sam", ONE_CARD + guess("Sam 3"))
    expect(wins(page)).to_have_text(["Ann1", "Sam 31", "Sam 20"])
    page.get_by_label("Move Sam up").last.tap()
    expect(verdict(page)).to_have_text("Saved.")
    rename(page, 2, "Samantha")
    assert_keeps(page, ["Ann", "Samantha", "Sam"])
    page.reload()
    expect(wins(page)).to_have_text(["Ann1", "Samantha1", "Sam0"])


def test_a_rematch_takes_the_new_order(evening):
    page = evening("Ann, Bo, Cy", ONE_CARD + guess("Bo"))
    page.get_by_label("Move Cy up").focus()
    for names in (["Ann", "Cy", "Bo"], ["Cy", "Ann", "Bo"], ["Ann", "Cy", "Bo"]):
        page.keyboard.press("Space")  # the focus stays in the row
        assert_keeps(page, names)
    push(page)
    choose(page, "Rematch")
    expect(page.locator("#caption")).to_contain_text("Cy")  # who is now on the left of Ann
    expect(page.locator("#standings bdi")).to_have_text(["Ann", "Cy", "Bo"])


def test_a_double_tap_removes_one_person_who_can_be_put_back_with_their_win(evening):
    page = evening("Ann, Bo, Cy", ONE_CARD + guess("Bo"))
    page.get_by_label("Remove Bo").evaluate("""async (button) => {
      const [next, start] = [button.closest("li").nextSibling, performance.now()];
      button.click();
      await new Promise((later) => setTimeout(later, 400));
      if (performance.now() < start + 1000) next.querySelector(".remove").click();
    }""")
    page.get_by_text("Put Bo back").tap()
    assert_keeps(page, ["Ann", "Bo", "Cy"])
    expect(wins(page)).to_have_text(["Ann1", "Bo1", "Cy0"])


def test_a_name_changes_at_once_and_the_clock_goes_on(evening):
    page = evening("Ann, Bo", new_game("Chess clock", 2))
    choose(page, "Start")
    shows(page, "push:pause")
    rename(page, 1, "Anna")
    shows(page, re.compile("Anna.*push:pause"))
    page.get_by_label("Extra time for Bo").tap()
    expect(verdict(page)).to_have_text("Not changed: finish the clock first.")
    choose(page, "Pause", "Change time")
    rename(page, 2, "Bob")
    choose(page, "Change time", "Bob", 6, 0, "OK")
    expect(page.locator("#banks button").last).to_have_text("Bob6:00")
    choose(page, "Done")
    expect(page.locator("#banks .mover")).to_contain_text("Bob")
    assert starts(page) == 1


def test_before_start_people_are_ticked_and_put_into_teams_by_taps(evening):
    page = evening("Ann, Bo, Cy, Di, Ed")
    page.get_by_label("Ed plays").uncheck()
    expect(verdict(page)).to_have_text("Saved.")
    push(page)
    choose(page, "New game", "Fishbowl", 2, "Slips", 30)
    teams = page.locator("#people .team:visible")
    expect(teams).to_have_text(["Team 1", "Team 2", "Team 1", "Team 2"])
    page.get_by_label("Ann is in Team 1").tap()
    expect(teams).to_have_text(["Team 2", "Team 2", "Team 1", "Team 2"])
    page.get_by_label("Cy is in Team 1").tap()
    expect(verdict(page)).to_have_text("Not changed: that would leave a team empty.")
    page.get_by_label("Di plays").uncheck()
    page.get_by_label("Extra time for Cy").tap()
    rename(page, 6, "Flo")
    shows(page, "Cy, Flo")
    choose(page, "Start")
    for _ in range(2):
        shows(page, "30 in bowl")
        expect(standings(page)).to_have_text(["Team 1Cy, Flo0", "Team 2Bo, Ann0"])
        expect(page.get_by_role("button", pressed=True)).to_have_accessible_name(
            "Extra time for Cy"
        )
        expect(page.locator("#choices [aria-current]")).to_have_text("90 s")
        page.reload()


def test_seats_that_are_being_set_up_take_names(evening):
    page = evening("")
    push(page)
    choose(page, "New game", "Starlink", 4)
    expect(field(page, 4)).to_have_attribute("placeholder", "Seat 4")
    field(page, 1).fill("Ann\nBo\nCy")
    assert_keeps(page, ["Ann", "Bo", "Cy"])
    choose(page, "Seats", "Bo")
    page.get_by_label("Move Cy up").tap()  # which goes back to Start
    assert_keeps(page, ["Ann", "Cy", "Bo"])
    choose(page, "Start")
    for _ in range(2):
        expect(page.locator("#standings bdi")).to_have_text(["Ann", "Cy", "Bo", "Seat 4"])
        shows(page, "press:start")
        page.reload()


def test_in_a_game_a_tick_is_the_devices_own_move_and_keeps_to_its_rules(evening):
    page = evening("Ann, Bo, Cy, Di", new_game("Pass the Pen", 4) + guess("Cy"))
    page.get_by_label("Cy plays").uncheck()
    expect(standings(page)).to_have_text(["Ann4", "Cy away4", "Bo0", "Di0"])
    page.get_by_label("Di plays").tap()
    expect(verdict(page)).to_contain_text("if enough others stay")
    expect(page.get_by_label("Di plays")).to_be_checked()
    rename(page, 5, "Ed")
    page.get_by_label("Ed plays").check()
    page.get_by_label("Cy plays").check()
    expect(standings(page)).to_have_text(["Ann4", "Cy4", "Bo0", "Di0", "Ed0"])


def test_between_turns_a_tap_changes_a_team(evening):
    page = evening("Ann, Bo, Cy, Di", TEAMS)
    page.get_by_label("Cy is in Team 1").tap()
    expect(standings(page)).to_have_text(["Team 1Ann0", "Team 2Bo, Di, Cy0"])
    page.get_by_label("Bo plays").uncheck()
    expect(standings(page)).to_have_text(["Team 1Ann0", "Team 2Di, Cy0"])
    page.get_by_label("Bo plays").check()
    expect(standings(page)).to_have_text(["Team 1Ann, Bo0", "Team 2Di, Cy0"])


def test_the_names_outlast_a_new_evening_and_a_change_of_settings(evening):
    page = evening("Ann, Bo, Cy", ONE_CARD + guess("Bo"))
    rename(page, 2, "Bartholomew Longbottom")
    page.get_by_text("Use the default settings").tap()
    wait_until(page, lambda: starts(page) == 2)
    expect(wins(page)).to_have_text(["Ann1", "Bartholomew Longbottom1", "Cy0"])
    push(page)
    choose(page, "Evening", "New evening", "Yes")
    expect(wins(page)).to_have_count(0)
    assert_keeps(page, ["Ann", "Bartholomew Longbottom", "Cy"])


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
    notes = page.locator("#people p")
    expect(notes.nth(2)).to_have_text("The little screen shows Player 3.")
    expect(notes.nth(3)).to_contain_text("Zoe $&")
    expect(notes.first).to_be_hidden()
    page.reload()
    expect(field(page, 3)).to_have_value("🦊")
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
    expect(offered(page)).to_have_accessible_name("<img src=x>: Аня")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("options", [PHONE, {}], ids=["touch", "mouse"])
@pytest.mark.parametrize("in_a_game", [False, True])
def test_a_push_straight_from_a_field_saves_it_and_opens_the_menu(visit, site, options, in_a_game):
    device = Device().start("Duplik", 3) if in_a_game else Device()
    page = visit(site, kept=stored("flash", device.pico.flash.data), **options)
    field(page, 1).fill("Ann")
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
        field(page, 1).click()
        page.keyboard.press("ControlOrMeta+V")
        assert_keeps(page, names)
        for number in range(len(names)):
            rename(page, number + 1, "")
        assert_keeps(page, [])


def test_typed_commas_part_names_unless_the_user_says_that_they_are_one(visit, site):
    page = visit(site, kept=stored("settings", 'PLAYERS = ["", "Cy"]'))
    type_names(page, "Bo, Jr")
    assert_keeps(page, ["Bo", "Jr", "Cy"])
    page.get_by_text("Keep as one name").click()
    assert_keeps(page, ["Bo, Jr", "Cy"])
    type_names(page, "")
    page.reload()
    expect(field(page, 1)).to_have_value("Bo, Jr")


def test_names_with_only_spaces_between_them_are_split_if_the_user_says_so(visit, site):
    page = visit(site, permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.clipboard.writeText('Ann Bo Cy')")
    field(page, 1).click()
    page.keyboard.press("ControlOrMeta+V")
    assert_keeps(page, ["Ann Bo Cy"])
    page.get_by_text("Split into 3 names").click()
    assert_keeps(page, ["Ann", "Bo", "Cy"])


def test_too_many_names_are_refused_at_once_and_stay_in_their_field(evening):
    page, guests = evening("Ann, Bo"), [f"Guest {n}" for n in range(23)]
    field(page, 3).fill("\n".join(guests))
    expect(verdict(page)).to_have_text("Not changed: there are more than 24 names.")
    expect(field(page, 3)).to_have_value("\n".join(guests))
    assert kept_settings(page).players == ["Ann", "Bo"]
    field(page, 3).fill("\n".join(guests[1:]))
    assert_keeps(page, ["Ann", "Bo", *guests[1:]])
