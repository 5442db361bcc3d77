"""What can be read across a table: the pages in large type, the grid, and whole numbers."""

import re

import pytest

from helpers.kit import END_CLOCK, PLAYERS, Device
from pentimer.output.font import LARGE, MEDIUM
from pentimer_desktop import player

NAMES = [
    "Ann",
    "Bo",
    "Christopher",
    "Christina",
    "Eve",
    "Fay",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kim",
    "Lou",
]
TURN = END_CLOCK + "choose 7; choose 0; choose 12; choose 4; choose 9; "  # Duplik by points, for 5


def table_of(with_settings, count, game="Duplik", **options):
    device = with_settings("PLAYERS = " + ", ".join(NAMES[:count]))
    return device.start(game, count, **options)


def pages(device):
    """The screens that come by themselves, from the first until it comes round again."""
    seen = [device.screen().lines]
    while len(seen) == 1 or seen[-1] != seen[0]:
        device.seconds(2)
        seen.append(device.screen().lines)
    return [" ".join(lines[:-1]) for lines in seen[:-1]]


def height(font, character):
    place = font.characters.index(character)
    rows = 0
    for page, band in enumerate(font.bands):
        for column in band.columns[place * band.width : (place + 1) * band.width]:
            rows |= column << 8 * page
    return len(f"{rows:b}".strip("0"))


def test_capitals_are_14_pixels_high_and_the_large_digits_30():
    assert min(height(MEDIUM, letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") >= 14
    assert min(height(LARGE, digit) for digit in "0123456789") >= 30


def test_ready_pages_through_the_gains_the_standings_and_who_is_next(with_settings):
    device = table_of(with_settings, 5, Entry="Points").do(TURN + "wait 1.3")
    assert device.selection == "90"
    assert pages(device)[1:] == [
        "Ann +9",
        "Bo +7",
        "Christina +12",
        "Eve +4",
        "Places 1-3 of 5 Christina 12 Ann 9 Bo 7",
        "Places 4-5 of 5 Eve 4 Christopher 0",
        "Next Bo 90 s worth 0-10",
    ]


def test_any_input_acts_at_once_on_any_page(with_settings):
    device = table_of(with_settings, 5, Entry="Points").do(TURN + "wait 3")
    assert (device.selection, device.do("turn -1").selection) == (None, "30")
    assert device.do("wait 3; push; expect Menu; push").selection == "30"
    assert device.do("wait 3; press").tip() > 0.9


def test_paging_does_not_keep_the_device_awake(device):
    assert device.start("Starlink", 3).do("wait 610").screen().lines == ()


def test_expect_looks_through_the_pages_but_never_waits_for_a_clock(with_settings):
    device = table_of(with_settings, 5, Entry="Points").do(TURN)
    device.do("expect Next Bo; expect Eve +4; expect Bo 90; choose 30")
    for text in ("expect 25", "press; choose End now; " + "press; " * 5 + "expect Eve +5"):
        with pytest.raises(player.Failed):
            device.do(text)


@pytest.mark.parametrize("count", [4, 5, 8, 9, 12])
def test_every_named_player_is_on_a_page_by_name_and_none_by_number(with_settings, count):
    device = table_of(with_settings, count, "Pass the Pen", Referee="On")
    device.do(PLAYERS + "Away; choose Bo; " + PLAYERS + "Correct; choose Ann; choose 1")
    first, *others = pages(device)
    left_out = re.search(r"(\d+) more", first)
    assert (
        len(re.findall(r"[a-z] (?:[01]|away)\b(?! of)", first)) + int((left_out or "00")[1])
        == count
    )
    grids = " ".join(page for page in others if page.startswith("Place"))
    assert "Bo away" in grids and not re.search(r"\d:", grids)
    shown = re.findall(r"\b(?!Place)([A-Z]\w+) [01]\b", grids)
    assert len(set(shown)) == count - 1
    assert [name[:3] for name in sorted(shown)] == sorted(n[:3] for n in NAMES[:count] if n != "Bo")
    device.do("press; " + "press; turn +1; press; choose Wrong; " * (count - 2) + "press")
    assert device.screen().shows(f"Out: {count - 2} guessers")


def test_a_numbered_name_keeps_its_number_wherever_it_sits(with_settings):
    device = with_settings("PLAYERS = Christopher A, Christopher B, Cy, Di, Ed")
    device.do("push; choose New game; choose Starlink; press; choose Seats; press")
    device.do("choose Christop 2; push; choose Start; " + PLAYERS + "Correct; choose Christop 2")
    assert device.do("choose 9").screen().shows("Christ 2 9")
    device.do("expect Christop 2 9")


def test_a_list_of_gains_that_cannot_fit_says_how_many_it_leaves_out(drive):
    (drive / "games/mine.py").write_text("""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Mine", (12, 12), 10
def play(table):
    for seat in table.turns():
        yield Drawing("")
        table.award(dict.fromkeys(table.present, -1089))
""")
    text = str(Device(drive=drive).start("Mine", 12).do("press; push; choose History").screen())
    assert text.count("-1089") + int(re.search(r"(\d+) more", text)[1]) == 12


def test_twelve_winners_are_named(with_settings):
    device = table_of(with_settings, 12, "Score pad", Rounds=1).do("choose 1; " * 12)
    named = []
    for _ in range(4):
        named += device.do("expect Winners").screen().lines[1:-1]
        device.seconds(3)
    assert named == NAMES


def test_a_line_parts_the_two_columns_of_the_grid(device):
    picture = device.start("Duplik", 5).pico.panel.picture()
    assert [picture[page * 128 + 63] for page in (4, 5, 6)] == [0b01010101] * 3


def test_a_run_of_questions_shows_its_progress_apart_from_the_question(with_settings):
    device = table_of(with_settings, 7).do(END_CLOCK + "expect 5 more to ask; choose 0")
    assert device.screen().lines[:3] == ("Christopher", "Criteria met?", "<5>")
    device.do("expect 4 more to ask; choose 4; expect golden; expect 4 more to ask; power-cycle")
    device.do("expect 4 more to ask; " + "press; " * 7 + "expect Last to ask; press; press")
    assert not device.do("expect Met by anyone?").screen().shows("to ask")


def test_a_length_over_99_s_runs_in_minutes_and_seconds(with_settings):
    device = with_settings("PRESETS = 99, 100")
    assert device.do("press; wait 0.1").screen().lines[1] == "99"
    device.do("press; choose End now; turn +1; press; wait 0.1")
    assert device.screen().lines[1] == "1:40" and device.screen().shows("100")
    assert device.do("wait 95").screen().lines[1] == "0:05"


@pytest.mark.parametrize("players", [3, 6, 12])
@pytest.mark.parametrize("names", ["", ", ".join(NAMES)])
@pytest.mark.parametrize("points", [500, -1089, 1234567])
def test_no_number_is_ever_cut_to_fit(drive, players, names, points):
    (drive / "settings.toml").write_text(f'PLAYERS = "{names}"')
    (drive / "games/mine.py").write_text(f"""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Mine", (3, 12), 10
def play(table):
    for seat in table.turns(2):
        yield Clock(seat, "a long prompt for {points}", "it is for {points}")
        table.award(dict.fromkeys(table.present, {points}))
""")
    device = Device(drive=drive).start("Mine", players).do(END_CLOCK)
    seen = pages(device)
    assert any(page.endswith(f" {points:+d}") for page in seen)
    for script in ("push; choose History", "push; choose Scores", "push; choose End game"):
        seen.append(str(device.do(script).screen()))
    digits = str(abs(points))
    stumps = {digits[:end] for end in range(2, len(digits))} - {"10", "12"}  # two of the seats
    assert not stumps & set(re.findall(r"\d+", " ".join(seen)))
    assert not re.search(r"[+-]1\b", " ".join(seen))
