"""What the static page keeps: on the browser's disk, for one tab at a time, and in a file."""

import gzip
import json
import random
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect

from helpers.browser import (
    CHROMIUM,
    PHONE,
    QUIET,
    choice,
    choose,
    go_beside,
    keys,
    needs_chromium,
    offered,
    shows,
    stop_the_clock,
)
from helpers.kit import END_CLOCK, ROOT, Device
from helpers.site import hosting, kept_flash, needs_npm, storage, stored

pytest_plugins = ["helpers.browser", "helpers.site"]
pytestmark = [needs_chromium, needs_npm]

# Each transaction stays open, and so unwritten, for as long as `slow` is set.
SLOW_DISK = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    const linger = () => window.slow && (this.get("nothing").onsuccess = linger);
    put.apply(this, given).onsuccess = linger;
  };
}"""
SAID = """window.said = new Set();
new MutationObserver(() => said.add(document.getElementById("progress")?.textContent))
  .observe(document, { subtree: true, childList: true });"""


def at_a_question():
    return Device().start("Duplik", 3).do(END_CLOCK + "expect Criteria met?").pico.flash.data


def start_a_game(page):
    page.keyboard.press("Escape")
    choose(page, "New game", "Duplik", 3, "Start")
    shows(page, "Seat 1")


def kill(profile):
    """Ends the browser that was started on this profile, with no chance to write anything."""
    ours = psutil.Process().children(recursive=True)
    for process in ours:
        with suppress(psutil.NoSuchProcess):
            if any(str(profile) in word for word in process.cmdline()):
                process.kill()


def test_every_answer_that_was_shown_survives_killing_the_browser(browser, site_folder, tmp_path):
    def launch():
        options = {"executable_path": CHROMIUM, "args": QUIET}
        page = browser.browser_type.launch_persistent_context(tmp_path, **options).new_page()
        page.goto(url)
        return page

    with hosting(site_folder) as url:
        page = launch()
        shows(page, "<10>")
        page.keyboard.press("Escape")
        choose(page, "New game", "Pass the Pen", 3, "Start")
        for card in (2, 3):
            choose(page, "10 s")
            stop_the_clock(page)
            choose(page, f"Seat {card}")
            shows(page, f"card {card} of")
            kill(tmp_path)
            page = launch()
            shows(page, f"card {card} of")
        page.context.close()


def test_an_answer_is_not_shown_until_it_is_on_the_disk(visit, site):
    page = visit(site, before=SLOW_DISK, kept=stored("flash", at_a_question()))
    page.evaluate("slow = true")
    choose(page, 5)
    page.wait_for_timeout(1000)
    assert "Criteria met?" in page.get_by_role("status").text_content()
    page.evaluate("slow = false")
    shows(page, "golden")


def test_a_disk_that_never_answers_is_said_and_the_game_goes_on(visit, site):
    page = visit(site, before=SLOW_DISK, kept=stored("flash", at_a_question()))
    page.evaluate("slow = true")
    choose(page, 10)
    expect(page.get_by_role("alert")).to_contain_text("storage does not answer")
    choose(page, 10)
    shows(page, "describes")
    page.evaluate("slow = false")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    expect(page.locator("#progress")).to_have_text("After 1 turn")


def test_what_the_last_releases_page_kept_is_moved(browser, visit, site):
    """The file is the localStorage of that page, one turn into a rematch of Pass the Pen."""
    items = json.loads((ROOT / "tests/saves/page-format-2.json").read_text("utf-8"))
    old = browser.new_context().new_page()
    go_beside(old, site)
    old.evaluate("items => void Object.assign(localStorage, items)", items)
    for _ in range(2):
        page = visit(site, beside=old)
        expect(page.locator("#standings li")).to_have_text(["Zoë3", "Cy3", "Ann0"])
        expect(page.get_by_role("group", name="This evening")).to_contain_text("Zoë1")
        expect(page.get_by_label("Name 2", exact=True)).to_have_value("Zoë")
        expect(offered(page)).to_have_text(["10 s", "70 s"])
        for name in ("flash", "settings"):
            assert storage(page)[name] == items[f"pentimer.{name}"]
        assert page.evaluate('localStorage["pentimer.owner"]') == "moved"  # which stops an old tab
        page.evaluate('localStorage["pentimer.settings"] = "PRESETS = 1"')  # it no longer counts
    choose(page, "70 s")
    stop_the_clock(page)
    choose(page, "Ann")
    shows(page, "Winner")
    page.reload()
    expect(page.locator("#standings li")).to_have_text(["Cy wins6", "Ann3", "Zoë3"])


def test_it_asks_for_persistent_storage_once_there_is_a_game(visit, site):
    page = visit(site, before="asked = 0; navigator.storage.persist = async () => ++asked")
    assert page.evaluate("asked") == 0
    start_a_game(page)
    assert page.evaluate("asked") == 1


def test_a_start_with_a_saved_game_never_says_that_there_is_none(table):
    page = table(at_a_question(), before=SAID)
    expect(page.locator("#game")).to_have_text("Duplik")
    assert set(page.evaluate("[...said].filter(Boolean)")) == {"After 0 turns"}


def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back(visit, site):
    first = visit(site, kept=stored("flash", at_a_question()))
    second = visit(site, beside=first)
    expect(first.get_by_role("alert")).to_contain_text("another tab")
    before = kept_flash(second)
    first.keyboard.press("Space")
    first.wait_for_timeout(500)
    assert kept_flash(second) == before
    keys(second, ("Space", "golden"))
    assert kept_flash(second) != before
    first.get_by_text("Play here").click()
    shows(first, "golden")
    expect(first.get_by_role("alert")).to_have_count(0)
    expect(second.get_by_role("alert")).to_contain_text("another tab")


def test_a_tab_that_heard_nothing_of_another_does_not_overwrite_its_game(visit, site):
    game = at_a_question()
    first = visit(
        site, before="BroadcastChannel = class { postMessage() {} }", kept=stored("flash", game)
    )
    second = visit(site, beside=first)
    expect(first.get_by_role("alert")).to_have_count(0)
    first.keyboard.press("Space")
    expect(first.get_by_role("alert")).to_contain_text("another tab")
    assert kept_flash(second) == game


def test_refused_storage_is_said_and_the_game_goes_on(visit, site):
    refuse = 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError") }'
    page = visit(site, before=refuse)
    start_a_game(page)
    expect(page.get_by_role("alert")).to_contain_text(
        "not being kept: this browser's storage is turned off"
    )


def test_storage_that_could_not_be_read_at_first_is_not_overwritten(visit, site):
    game = at_a_question()
    refuse = (
        "IDBFactory.prototype.open = new Proxy(indexedDB.open, window.trap = { apply: () => null })"
    )
    page = visit(site, before=refuse, kept=stored("flash", game))
    start_a_game(page)
    page.evaluate("delete trap.apply")
    expect(page.get_by_text("Play here")).to_be_visible()
    assert kept_flash(page) == game


def test_full_storage_is_said_and_the_game_is_kept_once_there_is_room(browser, site_folder):
    with hosting(site_folder) as url:
        page = browser.new_page(**PHONE)
        go_beside(page, url)
        session, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
        session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2000})
        page.goto(url)
        shows(page, "<10>")
        start_a_game(page)
        expect(page.get_by_role("alert")).to_contain_text("storage is full")
        expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
        page.get_by_label("Name 2", exact=True).fill("Bo\n")
        page.get_by_label("Lengths on the dial").fill("7")
        page.keyboard.press("Enter")
        verdicts = page.locator("#names-verdict, #settings-verdict")
        expect(verdicts).to_contain_text(["not saved: this browser's storage is full"] * 2)
        session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        expect(page.get_by_role("alert")).to_have_count(0)
        expect(verdicts).to_contain_text(["Saved"] * 2)
        page.reload()
        shows(page, "Seat 1")
        page.close()


def test_a_damaged_save_is_said_and_left_until_a_new_game(visit, site):
    page = visit(site, kept=stored("flash", "not a game"))
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    assert storage(page)["flash"] == "not a game"
    start_a_game(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def saved_file(page):
    with page.expect_download() as download:
        page.get_by_text("Save to a file").click()
    return download.value.path().read_bytes()


def open_file(page, contents):
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Open a file").click()
    chooser.value.set_files({"name": "mine", "mimeType": "text/plain", "buffer": contents})


def test_a_file_carries_the_evening_and_the_settings_to_another_browser(visit, site):
    kept = stored("flash", at_a_question()) | {"settings": 'PLAYERS = ["Аня"]', "vibrate": False}
    first = visit(site, kept=kept)
    expect(first.locator("#standings")).to_contain_text("Аня")
    contents = saved_file(first)
    page = visit(site)
    open_file(page, contents)
    shows(page, "Criteria met?")
    page.reload()
    shows(page, "Criteria met?")
    expect(page.get_by_label("Name 1", exact=True)).to_have_value("Аня")
    expect(page.get_by_label("Vibrate")).not_to_be_checked()
    assert kept_flash(page) == kept_flash(first)


def test_a_file_replaces_an_evening_only_if_the_table_agrees_and_no_clock_is_in_play(visit, site):
    page = visit(site, kept=stored("flash", at_a_question()))
    contents = saved_file(page)
    choose(page, 5)
    shows(page, "golden")
    page.once("dialog", lambda dialog: dialog.dismiss())
    open_file(page, contents)
    expect(page.locator("#backup-verdict")).to_have_text("Nothing has changed.")
    shows(page, "golden")
    page.once("dialog", lambda dialog: dialog.accept())
    open_file(page, contents)
    shows(page, "Criteria met?")

    page = visit(site)
    choose(page, "90 s")
    expect(choice(page, "90 s")).to_have_count(0)
    open_file(page, contents)
    expect(page.locator("#backup-verdict")).to_contain_text("A clock is in play")
    assert not storage(page)["flash"]


def test_a_file_replaces_names_and_settings_only_if_the_table_agrees(visit, site):
    contents = saved_file(visit(site))
    for field, text in (("Name 1", "Ann"), ("Lengths on the dial, in seconds", "7")):
        page = visit(site)
        page.get_by_label(field, exact=True).fill(text)
        page.keyboard.press("Enter")
        page.once("dialog", lambda dialog: dialog.dismiss())
        open_file(page, contents)
        expect(page.locator("#backup-verdict")).to_have_text("Nothing has changed.")
        expect(page.get_by_label(field, exact=True)).to_have_value(text)


@pytest.mark.parametrize("place", ["browser", "file"])
def test_what_the_page_of_format_3_kept_opens_whole(visit, site, place):
    """Both were made by that page: its record in IndexedDB, and the file that it saved."""
    if place == "browser":
        record = json.loads((ROOT / "tests/saves/page-format-3.json").read_text("utf-8"))
        page = visit(site, kept=record)
    else:
        page = visit(site)
        open_file(page, (ROOT / "tests/saves/page-format-3.pentimer").read_bytes())
    long = "Bartholomew Longbottom"
    for _ in range(2):
        standings = ["Ann5", f"{long}5", "Юля0", "Sam 30", "Sam 40"]
        expect(page.locator("#standings li")).to_have_text(standings)
        for title, rows in {
            "This evening": ["Ann1", "Юля1", "Sam 31", f"{long}1", "Sam 40"],
            "Game 1": ["Ann5", "Юля10won", "Sam 30", "Sam 45", f"{long}0"],
            "Game 2": [f"Team 1 (Ann, Sam 3, {long})3won", "Team 2 (Юля, Sam 4)0"],
        }.items():
            expect(page.get_by_role("group", name=title).locator("tbody tr")).to_have_text(rows)
        expect(page.get_by_label("Lengths on the dial")).to_have_value("20, 45")
        expect(page.get_by_label("Vibrate")).not_to_be_checked()
        page.reload()


def test_a_bad_file_changes_nothing(visit, site):
    page = visit(site, kept=stored("flash", at_a_question()))
    good, before = saved_file(page), storage(page)

    def changed(**members):
        return gzip.compress(json.dumps(json.loads(gzip.decompress(good)) | members).encode())

    flipped = bytes([good[-12] ^ 1])
    not_ours = [b"", b"Ann,3", good[:-9], good[:-12] + flipped + good[-11:], bytes(100_000)]
    not_ours += [gzip.compress(b"null"), changed(flash="AAAA"), changed(settings=7)]
    not_ours.append(changed(settings="#" * 30_000_000))  # which packs into 30 kB
    cases = [(contents, "is not a file that Pen Timer saved") for contents in not_ours]
    cases.append((changed(settings="#" * 8193), "over 8 kB of settings"))
    cases.append((changed(pentimer=2), "newer Pen Timer"))
    cases.append((changed(**stored("flash", random.Random(1).randbytes(4096))), "cannot read"))
    for contents, cause in cases:
        page.locator("#backup-verdict").evaluate("verdict => verdict.textContent = ''")
        open_file(page, contents)
        expect(page.locator("#backup-verdict")).to_contain_text(cause)
    assert storage(page) == before
    shows(page, "Criteria met?")
