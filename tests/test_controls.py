"""The plain timer, the guards, the menu, and the pen, ring and buzzer."""

from itertools import pairwise

import pytest

from helpers.kit import END_CLOCK, Device
from pentimer import VERSION
from pentimer.output.lights import AMBER, BLUE, GREEN, RED


def lit(device):
    return sum(1 for pixel in device.pico.pixels() if any(pixel))


def test_it_switches_on_at_ten_seconds_and_never_starts_by_itself(device):
    device.do("wait 100")
    assert (device.selection, device.tip(), device.console) == ("10", 0, ["Pen Timer " + VERSION])
    assert device.events("buzzer") == []


def test_lengths_stop_at_their_ends_and_lists_wrap(device):
    assert device.do("turn -3").offered() == ["10", "15", "20", "30", "90"]
    assert device.do("turn +3").selection == "90"
    assert device.do("push; turn -1").selection == "Self-test"


def test_a_flag_and_the_ring_go_in_step_with_the_time(with_settings):
    device = with_settings("").do("turn +2; press")
    for elapsed in (0.5, 5.5, 10.5, 15.5):
        assert device.tip() == pytest.approx(1 - elapsed / 20, abs=0.02)
        assert lit(device) == -int(-16 * (20 - elapsed) // 20)
        device.seconds(5)
    assert device.screen().lines[:2] == ("Time up", "<20>")
    assert device.events("servo")[-1][1] == pytest.approx(1250, abs=2)
    device.seconds(0.5)
    assert device.pico.pulse_us == 0


@pytest.mark.parametrize("angles", [(156, 78, 24), (20, 100, 150), (90, 90, 30)])
def test_a_pen_creeps_to_its_last_angle_writes_until_zero_and_then_drops(with_settings, angles):
    device = with_settings("SERVO_OUT = {}\nSERVO_LAST = {}\nSERVO_IN = {}".format(*angles))
    start = device.pico.now
    seen = []
    device.pico.watchers.append(lambda *_: seen.append((device.pico.now - start, device.writes())))
    device.do("press; wait 9.8")
    assert {writes for time, writes in seen if 10_000 < time < 9_997_000} == {True}
    assert {writes for time, writes in seen if time > 10_030_000} == {False}
    out, last, into = angles
    way = 1 if last > out else -1
    sent = [round((pulse - 750) * 0.12) for _, pulse in device.events("servo", start)]
    assert sent == [*range(out, last + way, way), into]


def test_the_shipped_pen_follows_its_cam_and_a_snap_ignores_the_last_angle(device, with_settings):
    millimetres = [-1.5 + 6.5 * device.do(step).tip() for step in ("press", "wait 9.45", "wait 1")]
    assert millimetres == pytest.approx([4.9, 3, -1.5], abs=0.03)
    assert with_settings("TIP = snap\nSERVO_LAST = 90").do("press; wait 9").tip() == 1


def test_a_stop_takes_the_tip_in_and_never_times_out(with_settings):
    device = with_settings("").do("press; wait 3.5; press; expect 6 s left; wait 300")
    assert device.pico.pulse_us == 0
    assert device.offered() == ["Carry on", "End now"]
    device.do("push")
    assert device.tip() == pytest.approx(0.55, abs=0.02)


def test_turns_and_pushes_are_discarded_while_the_clock_runs(device):
    device.do("press; turn +2; push; wait 9.5; expect Time up")
    assert device.selection == "10"


def test_three_beeps_then_an_alarm_and_nothing_between(device):
    start = device.pico.now
    device.do("press; wait 13")
    notes = [(t - start) / 1e6 for t, pitch in device.events("buzzer", start + 500_000) if pitch]
    assert notes[:4] == pytest.approx([7, 8, 9, 10], abs=0.03)
    assert len(notes) == 8 and device.pico.pitch == 0


def test_time_up_pulses_the_whole_ring_twice_a_second(device):
    device.do("press; wait 9.55")
    counts = []
    for _ in range(6):
        counts.append(lit(device))
        device.seconds(0.25)
    assert counts == [16, 0] * 3


def test_end_now_has_no_alarm_and_no_guard(device):
    device.do(END_CLOCK + "press")
    assert device.tip() > 0.9 and not device.alarms()


@pytest.mark.parametrize(
    ("after_zero", "starts"),
    [("wait 1.49", False), ("wait 1.51", True), ("wait 0.01; turn -1", True)],
)
def test_a_late_slap_is_ignored_unless_the_dial_was_turned(device, after_zero, starts):
    device.do(f"press; wait 9.5; {after_zero}; press")
    assert (device.tip() > 0) == starts


@pytest.mark.parametrize(("gap", "running"), [(0.19, True), (0.21, False)])
def test_two_hands_count_once(device, gap, running):
    device.do(f"hold button; wait 0.1; release button; wait {gap}; press")
    assert (device.tip() > 0) == running


def test_a_bouncing_press_counts_once_even_when_held(with_settings):
    device = with_settings("")
    device.bounce_us = [700, 1900, 2500, 4400, 5200, 8000]
    device.do("hold button; wait 1; release button; wait 1")
    assert device.tip() == pytest.approx(0.8, abs=0.02)
    device.do("press; expect Stopped; choose End now; push; expect Menu")


def test_a_glitch_is_no_press_and_does_not_hold_the_alarm(device):
    start = device.pico.now
    device.do("press; wait 9.497; hold button; wait 0.002; release button; wait 1")
    assert 0 < device.alarms()[0] - start - 10_000_000 < 25_000


def test_old_guards_do_not_come_back_when_the_counter_turns_over(device):
    device.do("press; wait 12")
    for _ in range(8):  # steps of a day and a bit cover both halves of the counter's period
        device.do("wait 100000; turn -1; press")
        assert device.tip() > 0.9
        device.do("wait 12")


def test_after_ten_idle_minutes_it_goes_dark_and_waking_does_nothing_else(device):
    for wake in ("press", "push", "turn +1"):
        device.do("turn -1; wait 595; expect Timer; wait 15")
        assert (lit(device), device.screen().lines) == (0, ())
        assert (device.do(wake).selection, device.tip()) == ("10", 0)


def test_it_stays_lit_while_a_long_clock_runs(with_settings):
    device = with_settings("PRESETS = 900").do("press; wait 800; expect 100; wait 600")
    assert device.screen().shows("Time up")


def test_the_menu_offers_only_what_applies(device):
    def menu(script):
        *entries, sound, self_test = device.do(script + "; push").offered()
        assert (sound, self_test) == ("Sound", "Self-test")
        return ", ".join(entries)

    assert menu("") == "New game, Length"
    device.do("push").start("Starlink", 3)
    assert menu("") == "Scores, Undo, New game, Players, Evening, End game, Timer"
    assert menu("choose Timer") == "Back to game, Scores, New game, Evening, Length"
    over = "choose Back to game; " + END_CLOCK + "press; push; choose End game; expect Draw"
    assert menu(over) == "Scores, Undo, Rematch, New game, Players, History, Evening, Timer"
    timer = "push; press; expect Timer"
    assert menu(timer) == "Scores, Undo, Rematch, New game, Players, History, Evening, Length"


@pytest.mark.parametrize(
    ("answers", "seconds"),
    [
        ("press; press", 60),
        ("choose 3; press", 180),
        ("choose 0; press", 1),
        ("choose 0; choose 45", 45),
        ("choose 59; choose 59", 3599),
        ("choose 60", 3600),
    ],
)
def test_the_plain_timer_takes_any_other_length_and_keeps_its_presets(device, answers, seconds):
    device.do("push; choose Length; " + answers)
    assert (device.selection, device.tip()) == (str(seconds), 0)
    assert device.do("turn -9").offered() == list(map(str, sorted([10, 15, 20, 30, 90, seconds])))
    if seconds <= 180:
        start = device.do(f"choose {seconds}").pico.now - 500_000
        device.seconds(seconds)
        assert device.alarms()[0] - start == pytest.approx(seconds * 1e6, abs=25_000)


def test_a_new_length_replaces_the_last_and_a_push_leaves_it_alone(device):
    device.do("push; choose Length; press; press; push; choose Length; choose 2; press")
    assert device.do("push; choose Length; choose 5; push; push; push").selection == "120"
    assert device.do("turn -9").offered() == ["10", "15", "20", "30", "90", "120"]


def test_a_push_backs_out_of_set_up_one_level_at_a_time(device):
    device.do("push; choose New game; choose Duplik; choose 5; choose Rounds")
    backs = [device.do("push").selection for _ in range(5)]
    assert backs == ["Start", "5", "Duplik", "New game", "10"]


def test_replacing_an_unfinished_game_asks_first(device):
    device.start("Starlink", 3).start("Duplik", 4)
    assert device.offered() == ["No", "Yes"]
    assert device.do("choose No").lines[-1]["game"] == "starlink"
    assert device.do("choose Start; choose Yes").lines[-1]["game"] == "duplik"


def test_sound_off_silences_everything_but_the_ring_still_calls_time(device):
    device.do("push; choose Sound; choose Off; press; wait 9.6")
    assert device.events("buzzer") == []
    assert lit(device) == 16


@pytest.mark.parametrize("pixels", [12, 16, 24])
def test_the_ring_stays_inside_its_current_even_with_twelve_winners(with_settings, pixels):
    device = with_settings(f"PIXELS = {pixels}\nBRIGHTNESS = 1")
    currents = []
    device.pico.watchers.append(
        lambda *_: currents.append(pixels + sum(device.pico.ring) * 20 / 255)
    )
    device.do("press; wait 12").start("Score pad", 12, Rounds=1)
    device.do("choose 12; " * 12 + "wait 1")
    assert len(device.lines[-1]["winners"]) == 12
    assert len(device.pico.pixels()) == pixels
    assert 100 < max(currents) <= 200


@pytest.mark.parametrize("brightness", [0.0001, 0.05, 0.1, 0.3, 0.41, 0.5, 1])
def test_any_brightness_lights_every_colour_and_its_glow(with_settings, brightness):
    device = with_settings(f"PIXELS = 24\nBRIGHTNESS = {brightness}")
    lights = device.loop.app.view.lights
    for colour in (GREEN, AMBER, RED, BLUE):
        lights.show(colour, 1)
        bar, *glow = map(sum, device.do("wait 0.1").pico.pixels())
        assert 0 < min(glow) <= max(glow) < bar


def test_no_brightness_leaves_the_ring_dark(with_settings):
    assert lit(with_settings("BRIGHTNESS = 0")) == 0


def test_the_tip_can_snap_be_reversed_or_be_absent(with_settings):
    assert with_settings("TIP = snap").do("press; wait 9").tip() > 0.99
    assert {p for _, p in with_settings("TIP = off").do("press; wait 12").events("servo")} == {0}
    device = with_settings("SERVO_OUT = 0\nSERVO_IN = 180")
    since = device.pico.now
    pulses = [pulse for _, pulse in device.do("press; wait 9.9").events("servo", since)]
    assert all(a < b for a, b in pairwise(pulses))
    assert (pulses[0], pulses[-1]) == pytest.approx((750, 2250), abs=2)


@pytest.mark.parametrize(("line", "counts"), [("DIAL_REVERSED = yes", -4), ("DIAL_COUNTS = 2", 2)])
def test_the_dials_direction_and_counts_are_settings(with_settings, line, counts):
    device = with_settings(line)
    device.rotate(counts)
    assert device.do("wait 0.1").selection == "15"
    assert device.do("turn +1").selection == "20"


def test_a_dial_that_trembles_between_clicks_changes_nothing():
    device = Device()
    for counts in (1, -2, 3, -2, -3, 3):
        device.rotate(counts)
        device.seconds(0.05)
        assert device.selection == "10"


def test_a_push_at_the_referees_question_goes_back_to_the_stopped_clock(device):
    """The game was started from the menu, which is no longer on the way back."""
    device.start("Pass the Pen", 4, Referee="On").do("press; press; choose Seat 2; expect right?")
    assert device.do("push; expect Stopped").selection == "Seat 2"
