"""The chess clock, for two to six sides, through the pins."""

import re

import pytest

from helpers import measures
from helpers.kit import PLAYERS, Device
from pentimer.output.view import WARNING
from pentimer_desktop.pico.glyphs import read_line
from pentimer_desktop.simulator import SECOND

UNDO = "push; choose Undo; "
CHANGE = "choose Change time; choose Seat {}; choose {}; "


def chess(sides=2, **options):
    return Device().start("Chess clock", sides, **options)


def times(device):
    """By side, as the rows of small type give them."""
    rows = re.findall(r"(?:Seat |#)(\d) (\d+:\d\d|out)", str(device.screen()))
    return [time for _, time in sorted(dict(rows).items())]


def large(device):
    """The digits under the top line, which must be half the screen high."""
    device.settle()
    text, pages = read_line(device.pico.panel.picture()[128:])
    assert pages == 4
    return text.strip()


@pytest.mark.parametrize("sides", range(2, 7))
@pytest.mark.parametrize(("minutes", "full"), [("0.5", "0:30"), (90, "90:00"), (180, "180:00")])
def test_every_time_is_always_on_the_screen_and_the_movers_is_large(sides, minutes, full):
    device = chess(sides, Minutes=minutes, Delay=12)
    assert times(device.do("wait 9")) == [full] * sides  # Ready turns no pages
    for side in range(1, sides + 1):
        assert device.do("press; wait 2").screen().lines[0].startswith(f"Seat {side} ")
        assert (large(device), times(device)) == (full, [full] * (sides - 1))
    assert times(device.do("push")) == [full] * sides


def test_minutes_go_from_half_a_minute_to_three_hours(device):
    minutes = device.do(
        "push; choose New game; choose Chess clock; press; choose Minutes"
    ).offered()
    assert sorted(map(float, minutes)) == [0.5, 1, 1.5, *range(2, 61), *range(65, 181, 5)]


def test_a_move_is_one_press_and_loses_no_time():
    device = chess(Minutes=1).do("press; " + "wait 1.5; press; " * 20)
    assert device.do("expect Seat 1 40 plays move 11; wait 39.3").tip()
    device.do("wait 0.4; expect Seat 1's time is up")


def test_an_increment_is_never_capped_and_outlasts_a_cut():
    device = chess(Minutes=180, Increment=60).do("press; " + "wait 0.5; press; " * 6)
    assert times(device.do("power-cycle")) == ["182:57", "182:57"]


def test_a_delay_passes_before_the_bank_is_touched_and_is_never_saved_up():
    device = chess(Minutes=1, Delay=5).do("press; wait 1.7; expect delay 3; press; wait 7.5; press")
    assert (large(device), times(device)) == ("1:00", ["0:57"])
    device.do("wait 1.5; push; wait 30; power-cycle; push; expect delay 3")  # it has had 2 s of it
    since = device.pico.now - SECOND // 2
    assert device.do("wait 64").alarms(since)[0] - since == pytest.approx(63e6, abs=120_000)


def test_a_move_that_is_taken_back_within_its_delay_gets_the_delay_again_after_a_cut():
    device = chess(Minutes=1, Delay=5).do("press; wait 1; press; power-cycle; " + UNDO)
    assert large(device.do("push; expect delay 5")) == "1:00"


def test_extra_time_stretches_a_bank_and_its_increments_but_not_the_delay():
    device = chess(Minutes=1, Increment=2, Delay=1)
    device.do(PLAYERS + "Extra time; choose Seat 2; wait 5")
    assert times(device) == ["1:00", "1:30"]
    assert times(device.do("press; " + "wait 3.5; press; " * 2 + "push")) == ["0:59", "1:30"]


@pytest.mark.parametrize("bounce_us", [[], [700, 1900, 2500, 4400, 5200, 8000]])
@pytest.mark.parametrize("held_ms", [30, 60, 80])
def test_each_reply_after_150_ms_counts_once(bounce_us, held_ms):
    device = chess(Minutes=1)
    device.bounce_us = bounce_us
    moment = device.do("press; press").pico.now
    for _ in range(20):
        measures.tap_at(device, moment := moment + 150_000, held_ms * 1000)
        measures.run_past(device, moment + 100_000)
    assert device.do("wait 0.5").lines[-1]["turns"] == 21


def test_a_contact_that_opens_and_closes_again_ends_one_move():
    device = chess().do("press; hold button; wait 0.04; release button; wait 0.06; press")
    assert device.lines[-1]["turns"] == 1


def test_each_word_of_the_pause_says_what_it_ends():
    device = chess().do("press; push")
    assert "Undo" not in device.offered()
    device.do("choose Done; push")
    assert device.offered() == ["Carry on", "Done", "Undo", "Change time", "Menu", "End now"]
    device.do("turn +1; expect End only this move <Done>")
    device.do("turn -2; expect End the whole game <End now>")


@pytest.mark.parametrize("cut", ["", "power-cycle; "])
def test_a_stray_press_is_taken_back_with_both_times_as_they_were(cut):
    device = chess(Minutes=1, Increment=5).do("press; wait 9.5; press; wait 19.5; press; wait 8")
    assert times(device.do(f"push; {cut} choose Undo; {cut}")) == ["0:55", "0:40"]
    assert large(device.do("push; expect Seat 2")) == "0:40"
    assert times(device.do("wait 0.7; press; push")) == ["0:55", "0:44"]


def test_a_time_that_was_rounded_at_a_press_reads_the_same_once_that_is_taken_back():
    device = chess(Minutes=1).do("press; wait 19.47; press; push")
    assert times(device) == times(device.do("choose Undo")) == ["0:40", "1:00"]


def test_the_end_of_the_game_is_taken_back_with_its_times():
    device = chess(Minutes=1).do("press; wait 19.7; push; choose End now; expect Game over; push")
    assert times(device) == ["0:40", "1:00"]
    assert large(device.do("push")) == "0:40"


def test_a_cut_keeps_a_pause_at_once_and_starts_a_running_move_again():
    device = chess(Minutes=1).do("press; wait 9.5; press; wait 20; power-cycle; expect press:start")
    assert times(device) == ["0:50", "1:00"]
    assert times(device.do("press; wait 19.7; push; power-cycle")) == ["0:50", "0:40"]
    assert times(device.do("push; wait 9; power-cycle; expect Stopped")) == ["0:50", "0:40"]


def test_either_time_is_changed_in_the_pause_and_that_is_saved():
    device = chess(Minutes=1).do("press; wait 19.7; push; " + CHANGE.format(2, 120))
    assert times(device.do(CHANGE.format(1, -30) + "power-cycle")) == ["0:10", "3:00"]
    assert times(device.do("push; wait 3.5; press; power-cycle")) == ["0:06", "3:00"]


def test_a_change_of_time_always_leaves_a_second_and_can_be_undone():
    device = chess(Minutes=1).do("press; push; choose Change time; choose Seat 2; turn -20")
    assert times(device.do("expect <-59> to 0:01; press"))[1] == "0:01"
    assert times(device.do("choose Menu; choose Undo; wait 5")) == ["1:00", "1:00"]


def test_a_bank_is_never_changed_to_more_than_the_screen_can_show():
    device = chess(Minutes=180).do(
        "press; push; " + "choose Change time; press; turn +50; press;" * 15
    )
    assert large(device.do("power-cycle; push")) in ("998:59", "999:00")


def test_the_menu_opens_from_the_pause_and_leads_back_to_it():
    device = chess(Minutes=1).do("press; wait 19.7; push; choose Menu; choose Scores; press")
    assert times(device.do("expect Stopped")) == ["0:40", "1:00"]


@pytest.mark.parametrize(("minutes", "warned_s"), [("0.5", 5), (1, 6), (3, 18)])
def test_a_side_is_warned_once_with_a_tenth_of_its_time_left(minutes, warned_s):
    device = chess(Minutes=minutes).do("press; wait 1.5; press; press")
    since = device.pico.now
    assert not all(map(any, device.do(f"wait {60 * float(minutes) - 5 - warned_s}").pico.pixels()))
    assert all(map(any, device.do("wait 3").pico.pixels()))  # the whole ring glows
    zero = device.do(f"wait {warned_s}").alarms()[0]
    beeps = [
        (zero - at) / SECOND for at, pitch in device.events("buzzer", since) if pitch == WARNING[0]
    ]
    assert beeps == pytest.approx([warned_s, warned_s - 0.16, 3, 2, 1], abs=0.05)


@pytest.mark.parametrize("late_s", [0.01, 0.7, 1.6, 30])
@pytest.mark.parametrize(
    "slip", ["push", "push; push", "push; push; push", "turn +1; turn -1; push"]
)
def test_no_push_raises_a_fallen_flag(late_s, slip):
    device = chess(Minutes="0.5").do(f"press; wait {29.5 + late_s}; {slip}; power-cycle")
    assert device.do("expect Seat 1's time is up").selection == "Seat 2"


def test_a_flag_can_be_undone_from_the_menu_or_called_a_draw():
    device = chess(Minutes="0.5").do("press; wait 9.5; press; press; wait 25; " + UNDO)
    assert times(device) == ["0:20", "0:30"]
    assert device.do("press; wait 25; choose Nobody").lines[-1]["result"] == "draw"


def test_with_more_than_two_the_rest_play_on_and_the_last_in_time_is_preselected():
    device = chess(4, Minutes="0.5").do("press; wait 0.5; press; wait 33")
    assert (times(device), device.tip()) == (["0:29", "out", "0:30", "0:30"], 0)
    device.do("press; press; press; press; expect Seat 3 30; wait 33; power-cycle; press; wait 33")
    assert device.do("expect Seat 4's time is up; press").lines[-1]["winners"] == [1]


@pytest.mark.parametrize(
    "meanwhile",
    [
        "choose Players; choose Correct; press; choose 1",
        "choose Timer; press; press; choose End now; push; choose Back to game",
        "choose End game; push; choose Undo; wait 5",
    ],
)
def test_a_paused_move_gains_no_time_by_way_of_the_menu(meanwhile):
    device = chess(Minutes=1).do("press; wait 9.5; press; wait 19.5; push; choose Menu")
    assert times(device.do(meanwhile)) == ["0:50", "0:40"] == times(device.do("power-cycle"))


def test_a_side_may_leave_or_join_from_the_pause():
    device = chess(3, Minutes=1).do("press; wait 9.5; press; push; choose Menu; choose Players")
    device.do("choose Away; choose Seat 2; " + PLAYERS + "Add")
    assert times(device.do("wait 5; expect Seat 3 60s")) == ["0:50", "1:00", "1:00"]


def test_the_winner_is_fixed_in_history():
    device = chess().do("press; press; push; choose End now; choose Seat 1; push; choose History")
    assert device.do("press; choose Seat 1; choose Seat 2").lines[-1]["winners"] == [2]


@pytest.mark.parametrize("change", ["-60", "+60"])
def test_undo_of_a_change_to_the_movers_time_puts_it_back(change):
    device = chess().do("press; wait 10.3; push; " + CHANGE.format(1, change))
    assert times(device.do("choose Menu; choose Undo; wait 5")) == ["4:50", "5:00"]
    assert times(device.do("power-cycle")) == ["4:50", "5:00"]


def test_a_look_at_the_plain_timer_gives_no_time_back():
    device = chess().do("press; wait 100.3; push; choose Menu; choose Timer; wait 1")
    assert times(device.do("power-cycle")) == ["3:20", "5:00"]


def test_a_message_leaves_both_times_in_sight_and_takes_no_press_until_the_pause():
    device = chess().do("press; wait 2")
    device.pico.flash.worn_out = True
    device.do("press; wait 1.5; expect Not saving")
    assert large(device) == "4:59" and times(device) == ["4:58"]
    assert device.do("press; wait 6").lines[-1]["turns"] == 2
    assert device.do("push").screen().shows("The flash has failed")


def test_the_pause_tells_of_no_failure_once_saving_works_again():
    device = chess().do("press; wait 2")
    device.pico.flash.worn_out = True
    device.do("press; wait 1.5; expect Not saving").pico.flash.worn_out = False
    screen = device.do("press; wait 1; push").screen()
    assert screen.shows("Carry on") and not screen.shows("Not saving")


def test_a_change_of_time_that_is_not_saved_says_so():
    device = chess().do("press; wait 2; push; wait 1")
    device.pico.flash.worn_out = True
    device.do(CHANGE.format(1, "+60") + "expect Not saving")
