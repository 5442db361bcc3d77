"""The deployed drive, with the real libraries, on a microcontroller's Python and a small heap."""

import os
import zlib

import pytest

from helpers import memory
from helpers.kit import ROOT, TITLES
from helpers.on_micropython import ABSENT, MICROPYTHON, Recorder
from helpers.stories import story
from helpers.tour import LONG_NAMES, SHEETS

pytestmark = pytest.mark.skipif(not MICROPYTHON and not os.environ.get("CI"), reason=ABSENT)

ODD_SETTINGS = f"[timer]\r\nplayers = \u201c{LONG_NAMES}\u201d\r\nBrightness = 0,5\r\nPixles=12"


def assert_same_on_micropython(device):
    console, findings = device.replay()
    assert console == device.console
    assert findings["screen"] == [[zlib.crc32(device.pico.panel.picture())]]


def test_it_boots_and_plays_a_short_game(drive):
    device = Recorder(drive).do((ROOT / "examples/starlink.txt").read_text())
    assert device.lines[-1]["winners"] == [1, 2]
    assert_same_on_micropython(device)


@pytest.mark.parametrize("name", TITLES)
def test_the_longest_turns_with_a_power_cut_an_undo_and_odd_settings(drive, name):
    (drive / "settings.toml").write_bytes("presets=\u201810; 30\u2019\r\nsound=No".encode())
    setup, turns = story(name, longest=True)
    is_whole = name == "duplik" or len(turns) <= 12  # Duplik is the longest of all
    turns = turns if is_whole else turns[:6]
    device = Recorder(drive).do(setup + "".join(text for text, _ in turns[:-1]))
    device.do("power-cycle; " + turns[-1][0] + "push; choose Undo; press")
    assert device.scores == turns[-1][1] and bool(device.lines[-1]["winners"]) == is_whole
    assert_same_on_micropython(device)


@pytest.mark.parametrize(
    ("codec", "guesser", "warning"), [("utf-8-sig", "Zoë", "PIXELS"), ("cp1252", "Seat 2", "UTF-8")]
)
def test_names_and_warnings_from_an_oddly_saved_file(drive, codec, guesser, warning):
    (drive / "settings.toml").write_bytes(ODD_SETTINGS.encode(codec, "replace"))
    device = Recorder(drive).start("Pass the Pen", 12).do("press; press; choose " + guesser)
    assert any(warning in message for message in device.messages)
    assert_same_on_micropython(device)


@pytest.mark.parametrize("sheet", sorted(set(SHEETS) - {"trouble"}))
def test_every_screen_from_the_compiled_files(drive, sheet):
    settings, screens = SHEETS[sheet]
    (drive / "settings.toml").write_text(settings, "utf-8")
    assert_same_on_micropython(Recorder(drive).do(";".join(screens.values())).compiled())


def test_an_own_game_may_count_yes_as_a_point(drive):
    (drive / "games/mine.py").write_text("""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Mine", (2, 2), 10
def options(players): return [Option("Hard", (False, True))]
def play(table):
    for seat in table.turns():
        table.award({seat: (yield YesNo("Good?"))})
""")
    device = Recorder(drive).start("Mine", 2).do("choose Yes; power-cycle; choose No")
    assert device.scores == [1, 0]
    assert_same_on_micropython(device)


def test_fixes_that_shorten_and_lengthen_a_turn(drive):
    fix = "push; choose History; press; press; "
    device = Recorder(drive).start("Starlink", 3).do("press; press; choose Seat 2; press; press")
    device.do(fix + "choose Nobody; " + fix + "choose Seat 3; choose 4; choose Yes")
    device.do("power-cycle; wait 5; push; push")  # the first page, however long the start took
    assert device.scores == [5, 0, 5]
    assert_same_on_micropython(device)


def test_the_heap_limit_is_real(drive):
    with pytest.raises(RuntimeError, match="MemoryError"):
        Recorder(drive).start("Duplik", 3).replay(heap=60_000)


def test_idle_passes_make_no_garbage_and_the_longest_clock_little(drive):
    idle, clock = memory.garbage(drive)
    assert idle == 0 and 0 < clock <= 32_000


def test_a_bank_makes_little_garbage_too(drive):
    assert 0 < memory.bank_garbage(drive) <= 10_000


def test_the_heap_does_not_grow_over_ten_games(drive):
    assert memory.heap_growth(drive) < memory.GROWTH_LIMIT


def test_a_leak_of_one_block_a_game_is_caught(drive):
    with (drive / "games/starlink.py").open("a") as game:
        game.write("""
from pentimer import rules
play_tightly = play
def play(table):
    rules.kept = (getattr(rules, "kept", None),)
    return play_tightly(table)
""")
    assert memory.GROWTH_LIMIT <= memory.heap_growth(drive) < 3 * memory.GROWTH_LIMIT
