"""Parts that fail, game files that are wrong, and faults in the firmware itself."""

import pytest

from helpers.kit import END_CLOCK, Device
from pentimer.output.view import TROUBLE

GAME = """
from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Odd", (2, 4), 10
def play(table):
    for seat in table.turns():
        guesser = yield Clock(seat, guessers=table.others(seat))
        table.award({seat: 1})
        if seat == 2:
            %s
"""
FIRST_TURN = "press; press; choose Seat 2; "
SECOND_TURN = "press; press; choose Seat 1; "


def odd_game(drive, fault):
    (drive / "games/odd.py").write_text(GAME % fault)
    return Device(drive=drive).start("Odd", 3).do(FIRST_TURN)


def test_a_missing_screen_is_reported_once():
    device = Device(screen=False).do("press")
    (line,) = device.messages
    assert line.startswith("No screen found") and "No pull up" in line
    assert device.tip() > 0.9


@pytest.mark.parametrize("stuck", [False, True])
def test_a_screen_that_stops_answering_costs_the_clock_nothing(device, stuck):
    start = device.pico.now
    device.do("press; wait 2")
    device.pico.bus_stuck, device.pico.has_screen = stuck, stuck
    assert device.do("wait 5").messages == []  # not while the clock runs
    device.do("wait 5")
    assert len(device.alarms()) == 4  # the warning waits for the alarm to finish
    assert device.alarms()[0] - start == pytest.approx(10_000_000, abs=25_000)
    assert device.messages == ["The screen stopped answering: the ring shows everything."]
    assert device.do("press").tip() > 0.9


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("yield 5", "must yield a Clock"),
        ("yield Number('N', 3, 1)", "must have 1 to"),
        ("yield Number('N', 1, 3, start=4)", "does not offer"),
        ("yield YesNo('Q', who=9)", "no seat 9"),
        ("yield Clock(1, guessers=[7])", "seat 7 is not"),
        ("table.award({1: 0.5})", "cannot give"),
    ],
)
def test_a_game_that_raises_is_named_and_nothing_else_is_lost(drive, fault, cause):
    device = odd_game(drive, fault).do(SECOND_TURN + "expect odd.py failed")
    assert cause in device.console[-1] and "odd.py, line 9: " in " ".join(device.console)
    device.do("press; wait 12; expect Time up; power-cycle; expect Seat 2 10")
    assert device.scores == [1, 0, 0]
    assert device.start("Duplik", 3).do("choose Yes").lines[-1]["game"] == "duplik"


def test_a_saved_game_whose_file_broke_opens_again_once_it_is_mended(drive):
    device = odd_game(drive, "pass")
    (drive / "games/odd.py").write_text(GAME % "(")
    device.do("power-cycle; expect odd.py did not open; press; wait 12; expect Time up")
    device.start("Duplik", 3).do("expect It ends your saved game; choose No")
    (drive / "games/odd.py").write_text(GAME % "pass")
    assert device.do("power-cycle; " + SECOND_TURN).scores == [1, 1, 0]


def test_the_watchdog_brings_a_hang_back_into_the_saved_game(drive):
    device = odd_game(drive, "while True: pass").do(SECOND_TURN + "wait 0.2")
    device.do("expect Restarted after a hang; wait 5; expect Seat 2 10")
    assert device.scores == [1, 0, 0]


def test_a_saved_game_that_hangs_as_it_opens_leaves_the_timer_working(drive):
    device = odd_game(drive, "pass").do(SECOND_TURN)
    (drive / "games/odd.py").write_text(GAME % "while True: pass")
    assert device.do("power-cycle; expect set aside; press").tip() > 0.9
    (drive / "games/odd.py").write_text(GAME % "pass")
    device.do("wait 12").pico.drive_touched = True
    device.do("wait 3; expect Seat 3 10")


def break_firmware(drive, file, line, condition):
    path = drive / file
    source = path.read_text()
    assert line in source
    path.write_text(source.replace(line, f"{line}\n        assert not ({condition}), 'a bug'", 1))


def test_after_an_unexpected_exception_it_is_safe_and_back_in_the_game(drive):
    break_firmware(
        drive, "lib/pentimer/screens/clock.py", "countdown.update(now)", "countdown.left_ms < 2970"
    )
    device = Device(drive=drive).start("Starlink", 3).do("turn -9; " + FIRST_TURN + "press; press")
    for _ in range(4):  # the table may run into it any number of times
        device.do("press; wait 6.6")
        assert device.tip() == pytest.approx(0, abs=0.01)
        assert device.pico.pitch in (0, *TROUBLE[::2])  # the beep is not left on
        device.do("wait 0.5; expect Restarted after a fault; wait 5; expect Seat 2 10")
        assert "AssertionError: a bug" in device.console
        assert device.scores == [1, 1, 0]


def test_a_fault_that_the_saved_game_repeats_ends_in_the_plain_timer(drive):
    break_firmware(drive, "lib/pentimer/screens/choice.py", "self.light(view, value)", "self.who")
    device = Device(drive=drive).start("Duplik", 3).do(END_CLOCK + "wait 60; expect Timer")
    assert device.console.count("AssertionError: a bug") == 2
    assert device.do("press").tip() > 0.9


def test_a_fault_that_always_repeats_stops_the_program_and_the_watchdog(drive):
    break_firmware(drive, "hardware/ring.py", "self._lit = lit", "True")
    device = Device(drive=drive)
    device.seconds(60)
    assert device.ended and not device.pico.by_watchdog
    assert device.console.count("AssertionError: a bug") == 3


def test_a_computer_restarts_it_only_while_no_clock_runs(device):
    device.do("turn +1; press").pico.drive_touched = True
    device.do("wait 16; expect Time up").pico.drive_touched = True
    assert device.do("wait 2; expect Timer").selection == "10"


def test_a_program_that_cancels_its_own_reload_is_left_at_the_prompt(drive):
    path = drive / "hardware/device.py"
    path.write_text(path.read_text().replace("if not supervisor.runtime.autoreload:", "if True:"))
    device = Device(drive=drive)
    device.pico.drive_touched = True
    assert device.do("wait 5").ended


@pytest.mark.parametrize("chip", ["RP2040", "RP2350"])
def test_three_hard_faults_come_back_in_the_game_and_the_fourth_stays_in_safe_mode(device, chip):
    device.pico.chip = chip
    device.start("Starlink", 3).do(FIRST_TURN)
    writes = device.pico.flash.writes
    for _ in range(2):  # switching off starts the count again
        for _ in range(3):
            device.pico.reset("HARD_FAULT")
            device.do("wait 4; expect Stars on the card?")
        device.pico.reset("HARD_FAULT")
        assert device.do("wait 4").ended
        device.power_cycle()
    assert device.pico.flash.writes == writes


def test_safe_mode_that_was_asked_for_is_left_alone(device):
    device.pico.reset("PROGRAMMATIC")
    assert device.do("wait 4").ended and device.messages == []


@pytest.mark.parametrize("ending", [KeyboardInterrupt, SystemExit])
def test_when_the_program_ends_the_tip_goes_in_and_all_goes_dark(device, ending):
    since = device.do("press; wait 1").pico.now
    device.pico.interrupt = ending
    sleeps = []
    device.pico.watchers.append(lambda part, us: part == "sleep" and sleeps.append(us))
    device.seconds(1)
    pulse = device.events("servo", since)[-1][1]
    assert device.ended and pulse == device.events("servo")[1][1]
    assert sleeps[-1] >= 300_000  # for the servo to get there
    assert not any(device.pico.ring) and device.screen().lines == ()
    assert device.pico.autoreload and not device.pico.watchdog_us


def test_a_half_copied_drive_ends_at_the_prompt_and_does_not_keep_restarting(drive):
    device = Device(drive=drive).start("Starlink", 3)
    (drive / "lib/pentimer/screens/timer.py").unlink()
    assert device.do("power-cycle; wait 30").ended and not device.pico.by_watchdog


def test_a_watchdog_that_is_left_armed_restarts_the_board(drive):
    program = """import microcontroller, watchdog
microcontroller.watchdog.timeout = 8
microcontroller.watchdog.mode = watchdog.WatchDogMode.RESET
"""
    (drive / "code.py").write_text(program)
    assert Device(drive=drive).do("wait 9").pico.by_watchdog


def test_a_press_as_it_starts_does_not_deaden_the_button(device):
    device.start("Starlink", 3).power_off()

    def press_once(part, _):  # the screen is set up after the button, and before the first pass
        if part == "screen" and not device.closed("button"):
            device.pico.watchers.pop()
            device.contact("button", True)
            device.contact("button", False, 3_000_000)

    device.pico.watchers.append(press_once)
    was_running = device.do("power-on; wait 4").tip() > 0
    assert (device.do("press").tip() > 0) != was_running
