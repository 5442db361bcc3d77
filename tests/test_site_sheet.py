"""The score sheet, on both engines."""

import csv
import io
import json

from playwright.sync_api import expect

from helpers.browser import PHONE, choose, needs_chromium, stop_the_clock, switch
from helpers.kit import PLAYERS, Device

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = needs_chromium

CLIPBOARD = ["clipboard-read", "clipboard-write"]
NAMES = 'PLAYERS = ["Аня", "Bo", "Cy"]'
EVENING = """\
Pass the Pen, turn by turn
Turn 1 (Bo): Bo 3, Cy 3
Other: Аня -2
Total: Аня -2, Bo 3, Cy 3

This evening
Bo: 1 game won
Аня: 0 games won
Cy: 0 games won

Game 1: Pass the Pen
Аня: 3
Bo: 6, won
Cy: 3"""


def guess(name):
    return f"press; press; choose {name}; "


def rows(page, title):
    table = page.get_by_role("group", name=title)
    expect(table).to_be_visible()
    return [row.locator("th, td").all_text_contents() for row in table.get_by_role("row").all()]


def an_evening(with_settings):
    device = with_settings(NAMES).do("wait 5").start("Pass the Pen", 3, Cards=2)
    device.do(guess("Bo") + guess("Cy") + "expect Winner; push; choose Rematch; " + guess("Cy"))
    return device.do(PLAYERS + "Correct; choose Seat 1; choose -2").pico.flash.data


def test_the_sheet_has_the_turns_a_chart_and_the_evening_and_follows_the_play(table, with_settings):
    page = table(an_evening(with_settings), NAMES, **PHONE)
    assert rows(page, "turn by turn") == [
        ["Turn", "Leader", "Аня", "Bo", "Cy"],
        ["1", "Bo", "0", "3", "3"],
        ["Other", "", "-2", "0", "0"],
        ["Total", "", "-2", "3", "3"],
    ]
    assert rows(page, "This evening")[1] == ["Bo", "1"]
    assert rows(page, "Game 1")[1:] == [["Аня", "3", ""], ["Bo", "6", "won"], ["Cy", "3", ""]]
    choose(page, "10 s")
    stop_the_clock(page)
    choose(page, "Аня")
    assert rows(page, "Game 2")[3] == ["Cy", "6", "won"]
    assert rows(page, "turn by turn")[2] == ["2", "Cy", "3", "0", "3"]
    lines = page.locator("#chart g")
    expect(lines).to_have_text(["Cy", "Bo", "Аня"])
    ends = [line.get_attribute("points").split()[-1] for line in lines.locator("polyline").all()]
    top, middle, bottom = (float(end.split(",")[1]) for end in ends)
    assert round((middle - top) / (bottom - middle), 3) == (6 - 3) / (3 - 1)


def test_on_a_phone_no_table_hides_a_player(table):
    names = [f"{letter}artholomew" for letter in "BCDFGHJKLMNP"]
    device = Device().start("Pass the Pen", 12).do(guess("Seat 12"))
    page = table(device.pico.flash.data, "PLAYERS = " + ", ".join(names), **PHONE)
    _, turn, total = rows(page, "turn by turn")
    points = device.scores[0]
    assert turn == ["1", names[0], f"{names[0]}\u00a0{points}, {names[-1]}\u00a0{points}"]
    assert [name for name in names if name not in total[2]] == []
    for box in page.locator("#tables div").all():
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_it_is_copied_and_shared_as_text(table, with_settings):
    share = "navigator.share = async ({ text }) => (window.shared = text)"
    page = table(an_evening(with_settings), NAMES, before=share, permissions=CLIPBOARD)
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#exported")).to_have_text("Copied.")
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("shared") == EVENING


def test_in_the_csv_a_name_stays_text_and_a_figure_a_number(table):
    risky = ["=1+1", "+SUM(A1)", "-2", "@Bo", "007", "1/2", "True", "May 3"]
    plain = ['Al "A", Jr', "Аня", "May", "🦊"]
    device = Device().start("Pass the Pen", 12).do(guess("Seat 2"))
    settings = "PLAYERS = " + json.dumps(risky + plain, ensure_ascii=False)
    page = table(device.pico.flash.data, settings)
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    data = download.value.path().read_bytes()
    assert data.startswith(b"\xef\xbb\xbf") and download.value.suggested_filename.endswith(".csv")
    read = csv.reader(io.StringIO(data.decode("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC)
    _, head, turn, total = [row for row in read if row]
    assert head == ["Turn", "Leader", *(f"'{name}" for name in risky), *plain]
    assert turn == [1, "'=1+1", *device.scores] and total[2:] == device.scores


def test_the_standings_are_the_devices_own_and_outlast_the_power(table):
    device = Device().start("Pass the Pen", 4, First="Seat 2").do(guess("Seat 3"))
    page = table(device.do(PLAYERS + "Away; choose Seat 4").pico.flash.data)
    expect(page.locator("#game")).to_have_text("Pass the Pen")
    _, second, third, _ = device.scores
    standings = [f"Seat 2{second}", f"Seat 3{third}", "Seat 10", "Seat 4 away0"]
    expect(page.locator("#standings li")).to_have_text(standings)
    switch(page, "Power").click()
    expect(page.locator("#dark")).to_have_text("The power is off.")
    expect(page.locator("#standings li")).to_have_text(standings)
