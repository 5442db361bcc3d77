"""A guest who has read nothing: the screen says what will happen, and a slip costs little."""

import re

import pytest

from helpers.kit import END_CLOCK, PLAYERS, ROOT, Device

NAMES = 'PLAYERS = "Ann, Bo, Cy, Di"'


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/scripts/table/*.txt")), ids=lambda path: path.stem
)
def test_a_script_of_a_slip_ends_as_its_first_line_says(device, path):
    device.do(path.read_text())


def length(device):
    """Of the waiting clock, once it runs."""
    reading = device.do("press; press").screen()
    return int(re.search(r"(\d+) s left", str(reading))[1])


@pytest.mark.parametrize(
    ("title", "lengths"),
    [
        ("Caution Signs", {"Ann": 20, "Bo": 30}),  # Ann guesses, and the rest sketch
        ("Duplik", {"Ann": 135, "Bo": 135}),  # Ann describes while the rest draw
        ("Starlink", {"Ann": 90, "Bo": 60}),
        ("Pass the Pen", {"Ann": 15, "Bo": 10}),
    ],
)
def test_extra_time_goes_to_whoever_works_against_the_clock(with_settings, title, lengths):
    for name, seconds in lengths.items():
        device = with_settings(NAMES).start(title, 4).do(PLAYERS + "Extra time; choose " + name)
        assert length(device) == seconds


def test_the_guesser_of_caution_signs_has_their_extra_time_on_the_guess_clock(device):
    device.start("Caution Signs", 3, **{"Guess time": 60})
    device.do(PLAYERS + "Extra time; choose Seat 1; " + END_CLOCK + "choose Guess clock")
    assert length(device) == 90


def test_extra_time_is_seen_at_once_and_before_that_persons_turn(with_settings):
    device = with_settings(NAMES).start("Starlink", 4).do(PLAYERS + "Extra time; choose Di")
    assert device.screen().shows("Di now has extra time")
    device.do("power-cycle; expect Di has extra time; expect Next Ann 60 s")


def test_every_page_of_ready_says_that_a_press_starts_and_the_clock_that_it_stops(device):
    device.do("push; choose Sound; choose Off").start("Duplik", 7)
    device.do(PLAYERS + "Extra time; choose Seat 2; " + END_CLOCK + "choose 10; " * 6 + "turn -1")
    pages = {device.do("wait 2").screen().lines for _ in range(16)}
    assert len(pages) > 12 and {page[-1] for page in pages} == {"press:start push:menu"}
    assert device.do("press").screen().lines[-2:] == ("worth 0-10", "press:stop")


@pytest.mark.parametrize("title", ["Pass the Pen", "Chaotic Studio"])
def test_nobody_says_that_it_starts_the_next_clock(device, title):
    device.start(title, 3).do("press; " * (title == "Chaotic Studio") + END_CLOCK)
    assert re.search(r"If Nobody.* starts", str(device.screen()))
    assert device.do("choose Nobody").tip() > 0.9


def test_the_worth_under_a_leader_says_whose_it_is(device):
    device.start("Chaotic Studio", 3).do("press; expect guess worth 3; press; expect guess worth 3")


def test_no_total_looks_like_a_match_score(device):
    device.start("Starlink", 6).do("press; press; choose Seat 6; choose 2; press; expect Seat 6 2")
    assert not [_ for _ in range(8) if re.search(r"\d:\d", str(device.do("wait 2").screen()))]


def test_a_wrong_guesser_that_is_taken_back_leaves_the_time_and_the_lock_outs(device):
    device.start("Starlink", 4, Referee="On").do("press; press; choose Seat 2; choose Wrong")
    device.do("wait 8; press; choose Seat 3; choose Right; push; expect 52 s left")
    assert "Seat 2" not in device.offered()
    assert not device.do("choose Carry on; wait 50").alarms() and device.do("wait 2").alarms()


def test_steps_back_in_set_up_keep_the_options_the_first_seat_and_the_teams(device):
    device.do("push; choose New game; choose Pass the Pen; choose 4; choose Cards; choose 2")
    device.do("choose First; choose Seat 3; choose Teams; choose 9; push; push")
    device.do("choose Pass the Pen; press; expect 9 people in 4 teams; expect Cards: 2")
    device.do("expect First: Team 3")


def test_an_unusual_length_says_so_until_it_is_put_back(device):
    device.start("Starlink", 4).do("turn -1; " + END_CLOCK + "press; power-cycle")
    assert device.screen().shows("Usually 60 s") and device.screen().shows("Seat 4 0")
    assert not device.do("turn +1").screen().shows("Usually")


def test_add_says_who_joins_and_where_they_sit(with_settings):
    device = with_settings(NAMES).start("Starlink", 3, First="Bo").do(PLAYERS + "Add")
    assert device.screen().shows("Di joins as Seat 4. Play between Ann and Bo.")
    assert device.do("wait 5; " + PLAYERS + "Add").screen().shows("Seat 5 joins. Sit between Di")


def test_add_offers_a_name_that_was_just_added_to_the_settings(with_settings, tmp_path):
    device = with_settings(NAMES).start("Starlink", 3)
    (tmp_path / "settings.toml").write_text('PLAYERS = "Ann, Bo, Cy, Di, Zed"')
    device.do("power-cycle; " + PLAYERS + "Add; choose Zed; expect Zed joins")
    assert device.lines[-1]["names"] == ["Ann", "Bo", "Cy", "Zed"]


def test_a_message_says_truly_what_a_press_does(drive):
    (drive / "games/mine.py").write_text("""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Mine", (2, 5), 10
def play(table):
    for seat in table.turns():
        yield Number("Bid?", 1, 5, who=seat)
        yield Clock(seat)
""")
    device = Device(drive=drive).start("Mine", 2).do(PLAYERS + "Add")
    assert device.screen().lines[-1] == "press:ok"
    device.do("press; expect Bid?; press; " + PLAYERS + "Extra time; press")
    assert device.screen().lines[-1] == "press:start push:menu" and device.do("press").tip() > 0.9


def test_the_winners_take_turns_with_the_final_places(device):
    device.start("Starlink", 4).do("press; press; choose Seat 4; press; press")
    device.do("push; choose End game; expect Winners; expect Place 4 of 4 Seat 3 0; expect Winners")
    device.do("expect press:timer; press; expect Timer")


def test_a_fix_that_is_given_up_keeps_a_set_up_that_was_not_started(device):
    device.start("Pass the Pen", 4).do("press; press; choose Seat 2")
    device.do("push; choose New game; choose Pass the Pen; choose 4; choose Cards; choose 2")
    device.do("push; push; push; choose History; press; press; expect Who got it?")
    device.do("push; push; push; choose New game; choose Pass the Pen; press; expect Cards: 2")
