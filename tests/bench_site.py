"""Prints the static page's figures of docs/phone.md, from headless Chromium. It takes minutes."""

import itertools
import statistics
import tempfile
import time
from pathlib import Path

import conftest  # noqa: F401  (sets the path)
from bench import row
from chip import saves
from helpers import shadow
from helpers.browser import (
    CHROMIUM,
    PHONE,
    QUIET,
    SPY,
    choose,
    chromium,
    fill_storage,
    offered,
    processes,
    shows,
)
from helpers.kit import ALARM_HZ, END_CLOCK, TITLES, Device
from helpers.site import Puppet, build, console, stored

WATCH = """
new MutationObserver(() => {
  if (document.getElementById("text")?.textContent) window.firstScreen ??= performance.now();
}).observe(document, { subtree: true, childList: true });
addEventListener("keydown", (event) => (window.pressed = event.timeStamp));
"""
TIME_TAPS = """() => {
  let tapped;
  window.waits = [];
  addEventListener("pointerup", (event) => (tapped = event.timeStamp), { capture: true });
  new MutationObserver(() => {
    if (tapped) waits.push(performance.now() - tapped);
    tapped = null;
  }).observe(choices, { childList: true });
}"""
# From the last turn of the longest Duplik. A number is a place among the choices.
TOUR = (
    *("90 s", "press", "End now", "3", "Yes", "7", "No", "push", "push", "push", "push", "push"),
    *("push", "Scores", "push", "Evening", "push", "Players", "push", "History", "Turn 1", 0),
    *("push", "push", "push", "New game", "Duplik", "10", "Seats", *["push"] * 4, "Undo"),
)
CHESS = ("Start", "Pause", "Undo", "Done", "Pause", "End now", "Nobody", "push", "History", 0, 0)
CONTROLS = {"press": "Press the button", "push": "Push the dial"}
SETTLE_S = 15  # the audio goes to rest after 10
REST_S = 60
HOUR_MS = 3_600_000


def open_page(browser, url, kept=None, **options):
    return load(browser.new_page(**PHONE, **options), url, kept)


def load(page, url, kept):
    if kept:
        fill_storage(page, url, kept)
    page.add_init_script(SPY + WATCH)
    page.goto(url)
    page.locator("#text:not(:empty)").wait_for(state="attached")
    return page


def first_screen_s(browser, url, kept=None):
    times = []
    for _ in range(5):
        with open_page(browser, url, kept) as page:
            times.append(page.evaluate("firstScreen") / 1000)
    return statistics.median(times)


def alarm_error_ms(browser, url):
    """From the key's own time stamp to the moment for which the alarm's first note is queued."""
    with open_page(browser, url, stored("settings", "PRESETS = 90")) as page:
        page.keyboard.press("Space")
        time.sleep(91)
        shows(page, "Time up")
        alarm = page.evaluate(f"notes.find(note => note.pitch === {ALARM_HZ}).at - pressed")
        return alarm - 90_000


def taps_ms(browser, url, flash, steps):
    """From each tap to the next screen's choices, with any answer on a real disk between."""
    with tempfile.TemporaryDirectory() as profile:
        options = {"executable_path": CHROMIUM, "args": QUIET, **PHONE}
        with browser.browser_type.launch_persistent_context(profile, **options) as context:
            page = load(context.new_page(), url, stored("flash", flash))
            page.wait_for_timeout(1000)
            page.evaluate(TIME_TAPS)
            for step in steps:
                if step in CONTROLS:
                    page.get_by_label(CONTROLS[step]).tap()
                elif isinstance(step, int):
                    offered(page).nth(step).tap()
                else:
                    choose(page, step)
                page.wait_for_timeout(600)
            return page.evaluate("waits")


def share_of_a_core(browser, url, kept):
    """All of the browser's processes, once sound has been allowed."""
    with open_page(browser, url, kept) as page:
        page.locator("#bezel").tap()
        time.sleep(SETTLE_S)
        running = processes(browser)
        used_s = -sum(sum(process.cpu_times()[:2]) for process in running)
        time.sleep(REST_S)
        return (used_s + sum(sum(process.cpu_times()[:2]) for process in running)) / REST_S


def megabytes_by_hour(browser, url):
    """The renderers' own memory after 15 minutes and each hour of the examples, sped up."""
    device, names = shadow.Shadowed(), itertools.cycle(TITLES)
    marks_ms, played_ms, sizes = [HOUR_MS // 4, HOUR_MS, 2 * HOUR_MS, 3 * HOUR_MS], 0, []
    with open_page(browser, url, reduced_motion="reduce") as page:
        puppet, session = Puppet(page), page.context.new_cdp_session(page)
        while marks_ms:
            shadow.example(device, next(names))
            played_ms += play(puppet, device.moves)
            device.moves.clear()
            assert console(page)[-1] == device.console[-1]
            if played_ms >= marks_ms[0]:
                marks_ms.pop(0)
                session.send("HeapProfiler.collectGarbage")
                time.sleep(2)
                renderers = processes(browser, "renderer")
                sizes.append(max(each.memory_full_info().uss for each in renderers) / 1e6)
    return sizes


def play(puppet, moves):
    """Returns how many milliseconds they took."""
    for move in moves:
        if isinstance(move, str):
            puppet.do(move)
        elif not isinstance(move, bytes):
            puppet.passes(move)
    return sum(move for move in moves if isinstance(move, int | float))


def main(folder):
    url = build(folder)
    in_a_game = stored("flash", Device().start("Duplik", 6).pico.flash.data)
    row("Measure", "Target", "Result")
    row(*["---"] * 3)
    row("Size of index.html", "1 MB", f"{(folder / 'index.html').stat().st_size // 1000} kB")
    with chromium() as browser:
        times = (first_screen_s(browser, url, kept) for kept in (None, in_a_game))
        row("First screen: no game / a saved game", "2 s", "{:.1f} / {:.1f} s".format(*times))
        asking = Device().start("Duplik", 10).do(END_CLOCK).pico.flash.data
        waits = taps_ms(browser, url, asking, ["3", "Yes"] * 8)
        row("From a tap to the next question", "", f"{statistics.median(waits):.0f} ms")
        for name, flash, steps in (
            ("Duplik", saves.full("duplik"), TOUR),
            ("chess", saves.hungry()["chess"], CHESS),
        ):
            waits = taps_ms(browser, url, flash, steps)
            result = f"{statistics.median(waits):.0f} / {max(waits):.0f} ms"
            row(f"The longest {name}: median / worst of {len(waits)} taps", "250 ms", result)
        row("The alarm after 90 s", "within 50 ms", f"{alarm_error_ms(browser, url):+.0f} ms")
        row("At rest in a game", "5% of a core", f"{share_of_a_core(browser, url, in_a_game):.1%}")
        sizes = " / ".join(f"{size:.0f}" for size in megabytes_by_hour(browser, url))
        row("Memory after 15 minutes / 1 / 2 / 3 hours of play", "steady", f"{sizes} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
