"""The page as `pentimer sim` serves it, in real headless Chromium."""

import json
import time

import pytest
from playwright.sync_api import expect

from helpers.browser import (
    counted_down_from,
    frozen,
    keys,
    needs_chromium,
    pixels,
    shows,
    switch,
    wait_until,
)
from helpers.kit import ALARM_HZ, Device, new_game, pentimer
from helpers.serving import Serving

pytest_plugins = ["helpers.browser"]
pytestmark = needs_chromium


def tip_out(page):
    return page.locator("#tip").evaluate(
        "tip => parseFloat(tip.style.translate.split(' ')[1] ?? 0)"
    )


def test_a_ten_second_turn_by_mouse(visit, tmp_path):
    with Serving(tmp_path) as server:
        page = visit(server.url)
        page.get_by_label("Push the dial").hover()
        page.mouse.wheel(0, 100)
        shows(page, "<15>")
        page.get_by_label("Turn the dial anticlockwise").click()
        shows(page, "<10>")
        start = time.monotonic()
        page.get_by_label("Press the button").click()
        shows(page, counted_down_from(10))
        assert tip_out(page) > 45
        expect(page.locator("#ink")).to_have_text("Writes")
        shows(page, "Time up")
        assert time.monotonic() - start >= 10
        expect(page.locator("#ink")).to_have_text("No ink")
        wait_until(page, lambda: tip_out(page) < 1)
        assert tip_out(page) < 1
        assert ALARM_HZ in page.evaluate("notes.map(note => note.pitch)")


def test_a_game_by_keyboard_with_a_reload_replays_from_its_script(visit, tmp_path):
    (tmp_path / "settings.toml").write_text('PLAYERS = ["Ann", "<img src=x>", "Cy"]')
    with Serving(tmp_path, "--settings", tmp_path / "settings.toml") as server:
        page = visit(server.url)
        keys(page, ("Escape", "<New game>"), ("Space", "Which game?"))
        keys(page, *(("ArrowRight", title) for title in ("Chaotic", "Duplik", "Pass the Pen")))
        keys(page, ("Space", "<3>"), ("Space", "<Start>"))
        keys(page, ("ArrowRight", "<Cards>"), ("Space", "<10>"))
        keys(page, *(("ArrowDown", f"<{cards}>") for cards in range(9, 1, -1)))
        keys(page, ("Space", "<Start>"), ("Space", "card 1 of 2"), ("Space", "Ann. 10"))
        keys(page, ("Space", "Stopped"), ("ArrowRight", "<<img"), ("Space", "card 2 of 2"))
        page.reload()
        shows(page, "card 2 of 2")
        second_tab = visit(server.url)
        keys(page, ("Space", "=x>. 10"), ("Space", "Stopped"), ("ArrowRight", "<Cy>"))
        keys(page, ("Space", "Winner"))
        rows = ["<img src=x> wins6", "Ann3", "Cy3"]
        expect(second_tab.locator("#standings li")).to_have_text(rows)
        assert page.locator("img").count() == 0
        with page.expect_download() as download:
            switch(page, "Power")
            page.get_by_text("Download this play").click()
        download.value.save_as(tmp_path / "played.txt")
    code, out, _ = pentimer("run", tmp_path / "played.txt")
    line = json.loads(out.splitlines()[-1])
    assert (code, line["scores"], line["winners"]) == (0, [3, 6, 3], [2])


def test_the_keys_work_after_a_click_on_the_sheet_or_the_console(visit, tmp_path):
    device = Device().start("Pass the Pen", 3).do("press; press; choose Seat 2")
    (tmp_path / "flash.bin").write_bytes(device.pico.flash.data)
    with Serving(tmp_path, "--flash", tmp_path / "flash.bin") as server:
        page = visit(server.url)
        switch(page, "Power")
        for part in (page.locator("#tables td").first, page.locator("#console")):
            for key, text in (("Escape", "<Scores>"), ("ArrowRight", "<Undo>"), ("Escape", "card")):
                part.click()
                keys(page, (key, text))


def test_a_saved_game_reloads_and_the_console_follows_its_newest_line(visit, tmp_path, drive):
    (tmp_path / "flash.bin").write_bytes(Device().start("Duplik", 3).pico.flash.data)
    game = drive / "games/duplik.py"
    with Serving(tmp_path, "--flash", tmp_path / "flash.bin", "--drive", drive) as server:
        page = visit(server.url)
        switch(page, "Power")
        edited = game.read_text().replace("describes the scene", "tells all")
        game.write_text(edited + "for line in range(50):\n    print(line)\n")
        shows(page, "tells all")
        above, below = page.locator("#console").evaluate("""(console) => {
          const text = new Range();
          text.selectNodeContents(console);
          const [all, seen] = [text, console].map((part) => part.getBoundingClientRect());
          return [seen.top - all.top, all.bottom - seen.bottom];
        }""")
        assert above > 100 and below < 2


def test_a_frozen_tab_comes_back_at_the_right_time_with_no_stale_notes(visit, tmp_path):
    (tmp_path / "settings.toml").write_text("PRESETS = 3")
    with Serving(tmp_path, "--settings", tmp_path / "settings.toml") as server:
        page = visit(server.url)
        keys(page, ("Space", counted_down_from(3)))
        with frozen(page):
            time.sleep(5)  # past the alarm
        shows(page, "Time up")
        assert ALARM_HZ not in page.evaluate("notes.map(note => note.pitch)")


def test_touch_the_switches_and_the_screens_pixels_on_a_phone(visit, tmp_path):
    device = Device().do(new_game("Duplik", 4))
    (tmp_path / "flash.bin").write_bytes(device.pico.flash.data)
    with Serving(tmp_path, "--flash", tmp_path / "flash.bin") as server:
        page = visit(server.url, viewport={"width": 320, "height": 640}, has_touch=True)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.get_by_label("Push the dial").tap()
        shows(page, "Menu")  # which stands still, unlike Ready
        assert pixels(page) == device.do("push; expect Menu").pico.panel.picture()
        switch(page, "OLED plugged in").tap()
        expect(page.get_by_role("status")).to_be_empty()
        for label in ("OLED plugged in", "Power", "Power"):
            page.get_by_label(label).tap()
            page.wait_for_timeout(200)
        shows(page, "describes the scene")
        assert server.interrupt()[::2] == (0, "")
        expect(page.get_by_role("alert")).to_contain_text("has stopped")


@pytest.mark.parametrize(("width", "height"), [(721, 900), (1101, 700), (1920, 1080), (3840, 2160)])
def test_it_fits_the_window_and_honours_reduced_motion(visit, tmp_path, width, height):
    with Serving(tmp_path) as server:
        page = visit(
            server.url, viewport={"width": width, "height": height}, reduced_motion="reduce"
        )
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator("#case").bounding_box()["width"] > width / 2
        expect(page.locator("#tip")).to_have_css("transition-duration", "0s")
