"""Clocks that count, keep their time, stop on a word or hide their length, through the pins."""

import shutil

import pytest

from helpers.kit import PLAYERS, Device
from pentimer_desktop.simulator import SECOND

# Each turn is one clock. Its seat scores any count, and the next step tells what the game heard.
GAME = """from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Mine", (2, 4), 10
def play(table):
    for seat in table.turns(20):
        got = yield Clock(seat, "plays", %s)
        table.award({seat: got if type(got) is int else int(got == "Done")})
        yield Pick(f"gave {got} left {table.left}", ["Next"])
"""
EXTRA = PLAYERS + "Extra time; choose Seat 1; wait 5; "
HIDDEN = "seconds=(4, 7)"
OUTPUTS = {"servo", "ring", "buzzer"}


@pytest.fixture(scope="module")
def own_drive(tmp_path_factory, deployed_once):
    return shutil.copytree(deployed_once, tmp_path_factory.mktemp("clocks") / "CIRCUITPY")


@pytest.fixture
def clock(own_drive):
    def start(arguments, game=GAME):
        (own_drive / "games/mine.py").write_text(game % arguments)
        return Device(drive=own_drive).start("Mine", 2)

    return start


def left(device):
    return float(device.screen().lines[1].split()[-1])


def after(device, seconds):
    """Wait until so long after the last press or push began."""
    device.wait(device.touched + round(seconds * SECOND) - device.pico.now)
    return device


def tap(device, switch="button"):
    device.touched = device.pico.now
    device.tap(switch)
    return device


def run_out(device, longest_s):
    """Press, and say how many seconds it was until the alarm."""
    tap(device).seconds(longest_s + 2)
    return (device.alarms(device.touched)[0] - device.touched) / SECOND


def test_a_press_adds_one_the_dial_corrects_and_the_count_is_confirmed(clock):
    device = clock("count=(-2, 9)").do("press")
    assert device.screen().lines[1] == "0"
    assert device.do("press; press; press; turn -1").screen().lines[1] == "2"
    assert device.do("turn -9").screen().lines[1] == "-2"
    assert device.do("turn +20").screen().lines[1] == "8" and device.tip()
    assert device.do("turn -3; wait 10; expect how many?").selection == "+5"
    assert [int(word) for word in device.do("turn -9").offered()] == list(range(-2, 10))
    assert device.do("choose 4; expect gave 4; press").scores == [4, 0]
    assert device.do("press").screen().lines[1] == "0"


def test_a_push_stops_a_count_and_it_goes_on_with_its_time(clock):
    device = clock("count=(0, 9)")
    after(tap(device).do("press; press"), 4)
    tap(device, "dial").do("expect Count: 2; expect 6 s left; wait 30")
    assert not device.tip() and device.offered() == ["Carry on", "End now"]
    assert run_out(device, 6) == pytest.approx(6, abs=0.02)
    assert device.selection == "2"


def test_a_count_ends_early_at_its_top_and_one_press_too_many_confirms_nothing(clock):
    device = clock("count=(0, 2), keep=True")
    after(tap(device).do("press"), 3.5).do("press; press")
    assert (device.tip(), device.selection, device.alarms()) == (0, "2", [])
    device.do("wait 2; press; expect gave 2 left 6.5")


def test_a_count_that_reached_its_top_by_a_slip_goes_on(clock):
    device = clock("count=(0, 2)")
    after(tap(device).do("press"), 3).do("press; push; expect Count: 1; wait 1; choose Carry on")
    assert device.do("wait 6").tip() and device.do("wait 1").selection == "1"


def test_a_stop_word_is_given_at_once_and_running_out_gives_none(clock):
    device = clock("stop='Done'").do("press; expect press:Done; press; expect gave Done; press")
    assert run_out(device, 10) == pytest.approx(10, abs=0.02)
    device.do("expect gave None")


def test_a_push_pauses_a_clock_that_has_a_stop_word(clock):
    device = clock("stop='Done', keep=True")
    after(tap(device), 2.5).do("push; wait 20")
    assert device.offered() == ["Carry on", "Done", "End now"]
    device.do("choose Done; expect gave Done left 7.5")


@pytest.mark.parametrize(
    ("arguments", "ending", "gave"),
    [
        ("", "press; choose End now", "None"),
        ("guessers=[2]", "press; choose Seat 2", "2"),
        ("words=['Won', 'Lost']", "press; choose Lost", "Lost"),
        ("stop='Done'", "press", "Done"),
        ("stop='Done', guessers=[2]", "push; choose Seat 2", "2"),
        ("count=(0, 5)", "push; choose End now; choose 3", "3"),
        ("count=(0, 5), stop='Done'", "push; choose 3", "3"),
    ],
)
def test_keep_gives_the_tenths_left_however_it_ends_and_saves_them(clock, arguments, ending, gave):
    device = clock("keep=True, " + arguments)
    after(tap(device), 3.3).do(f"{ending}; expect gave {gave} left 6.7")
    device.do(f"power-cycle; expect gave {gave} left 6.7")


def test_keep_gives_nothing_left_when_it_runs_out(clock):
    clock("keep=True").do("press; press; choose End now; press; press; wait 11; expect left 0.0")


CARRIED = GAME + "        yield Clock(seat, 'again', seconds=table.left)\n"


@pytest.mark.parametrize(("extra", "rest_s"), [("", 6.7), (EXTRA, 11.7)])
def test_what_was_left_runs_to_the_tenth_and_gets_extra_time_only_once(clock, extra, rest_s):
    device = clock("keep=True, stop='Done'", CARRIED).do(extra)
    after(tap(device), 3.3).do("press; press; power-cycle; expect again")
    assert run_out(device, 12) == pytest.approx(rest_s, abs=0.02)


def test_a_clock_of_an_hour_keeps_its_time(clock):
    device = clock("seconds=3600, keep=True, stop='Done'").do("expect 60:00")
    after(tap(device), 1.2).do("expect 59:59; press; power-cycle; expect left 3598.8")


@pytest.mark.parametrize("arguments", ["count=(0, 9)", "stop='Done'", "keep=True"])
def test_extra_time_makes_each_half_as_long_again(clock, arguments):
    assert run_out(clock(arguments).do(EXTRA), 15) == pytest.approx(15, abs=0.02)


@pytest.mark.parametrize(("extra", "low", "high"), [("", 4, 7), (EXTRA, 6, 10.5)])
def test_a_hidden_length_is_drawn_afresh_within_its_range(clock, extra, low, high):
    device = clock(HIDDEN).do(extra)
    lengths = []
    for _ in range(10):
        lengths.append(run_out(device, high))
        device.do("expect gave None left 0.0; push; turn -1")  # at Ready, the dial does nothing
    assert low - 0.02 <= min(lengths) < (low + high) / 2 < max(lengths) <= high + 0.02
    assert len({round(length, 1) for length in lengths}) > 5


@pytest.mark.parametrize("more", ["", ", count=(0, 9), keep=True", ", stop='Done', guessers=[2]"])
def test_nothing_betrays_a_hidden_length(clock, more):
    """A short one and a long one look and sound the same, until the short one's alarm."""

    def seen(seconds):
        device = clock(f"seconds={seconds}{more}")
        stop = "push" if more else "press"
        looks, outputs = [], []

        def note(part, value):
            if part in OUTPUTS:
                outputs.append((part, device.pico.pixels() if part == "ring" else value))

        device.pico.watchers.append(note)
        for action in ["wait 2", "wait 2", "press", "wait 1", stop, "wait 6", "push"]:
            looks.append(device.do(action).screen())
        for _ in range(10):
            looks.append(device.do("wait 0.19").screen())
        assert device.tip() and not device.alarms()
        assert {part for part, _ in outputs} == OUTPUTS
        return looks, list(outputs), device.console, bool(device.do("wait 0.5").alarms())

    short, long = seen((4.1, 4.1)), seen((8.0, 9.0))
    assert short[:3] == long[:3]
    assert (short[3], long[3]) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "meanwhile"),
    [
        ("count=(0, 9), keep=True", "press; press; turn -1; turn +2"),
        ("stop='Done', keep=True", "turn +1"),
        (HIDDEN + ", count=(0, 9)", "press; turn +1"),
    ],
)
def test_nothing_is_written_or_printed_while_one_runs(clock, arguments, meanwhile):
    device = clock(arguments).do("turn +1; press")
    before = device.pico.flash.writes, len(device.console)
    device.do(meanwhile)
    while device.tip():
        assert (device.pico.flash.writes, len(device.console)) == before
        device.seconds(0.5)
    assert device.alarms()


def test_a_cut_while_one_runs_returns_to_ready_and_a_long_stop_keeps_time_and_count(clock):
    device = clock("count=(0, 9), keep=True").do("press; press; power-cycle; expect press:start")
    after(tap(device).do("press; press"), 4).do("push; wait 6; power-cycle")
    device.do("expect Count: 2; expect 6 s left; choose End now; press; expect gave 2 left 6.0")


@pytest.mark.parametrize(
    ("ending", "gave"),
    [
        ("wait 8", "2 left 0.0"),
        ("push; wait 6; push; turn -1; wait 8", "1 left 0.0"),
        ("wait 8; turn +1", "3 left 0.0"),
        ("press", "3 left 6.0"),
        ("press; wait 2; press; push", "3 left 6.0"),
    ],
)
def test_a_count_that_waits_to_be_confirmed_outlasts_a_cut(clock, ending, gave):
    device = clock("count=(0, 3), keep=True")
    after(tap(device).do("press; press"), 4).do(f"{ending}; wait 6; power-cycle")
    device.do(f"expect how many?; press; expect gave {gave}")


def test_a_count_that_was_ended_early_comes_back_stopped(clock):
    device = clock("count=(0, 3)")
    after(tap(device).do("press; press"), 4).do("push; choose End now; wait 6; power-cycle")
    device.do("expect Count: 2; expect 6 s left")


@pytest.mark.parametrize("arguments", ["keep=True", "keep=True, stop='Done'"])
def test_undo_of_end_now_says_end_now_and_gives_the_same_again(clock, arguments):
    device = clock(arguments)
    after(tap(device), 4).do(f"{'push' if 'stop' in arguments else 'press'}; choose End now; push")
    assert [word for word in device.offered() if word != "Done"] == ["End now", "Carry on"]
    device.do("press; expect gave None left 6.0")


def test_a_hidden_clock_that_was_stopped_is_still_hidden_after_a_cut(clock):
    device = clock("seconds=(6, 6)")
    after(tap(device), 2).do("press; wait 6; power-cycle; expect Stopped")
    assert not device.screen().shows("left")
    assert run_out(device, 4) == pytest.approx(4, abs=0.02)


@pytest.mark.parametrize("cut", ["", "power-cycle; "])
@pytest.mark.parametrize(("extra", "rest_s"), [("", 7), (EXTRA, 12)])
def test_undo_gives_a_stop_word_back_with_its_time(clock, cut, extra, rest_s):
    device = clock("stop='Done', keep=True").do(extra)
    after(tap(device), 3).do(f"press; {cut}push")
    assert device.selection == "Done"
    assert run_out(device.do("turn -1"), rest_s) == pytest.approx(rest_s, abs=0.02)


@pytest.mark.parametrize("cut", ["", "power-cycle; "])
def test_undo_offers_a_count_again_and_keeps_its_time(clock, cut):
    device = clock("count=(-1, 3), keep=True")
    after(tap(device).do("press; press"), 4).do(f"press; wait 2; press; press; {cut}")
    device.do("push; choose Undo; push")
    assert (device.selection, device.scores) == ("+3", [0, 0])
    device.do("choose 2; expect gave 2 left 6.0")


def test_undo_of_a_hidden_clock_shows_no_time(clock):
    device = clock(HIDDEN + ", stop='Done', keep=True").do("press; press; push; expect Stopped")
    assert not device.screen().shows("left")
    device.do("turn -1; choose Carry on; expect ? ? ?")


@pytest.mark.parametrize(
    ("arguments", "ending", "fix", "total"),
    [
        ("count=(0, 9)", "push; choose End now; choose 2", "7", 7),
        ("count=(0, 9), keep=True", "push; choose End now; choose 2", "7", 7),
        ("stop='Done', keep=True", "press", "Out of time", 0),
        (HIDDEN + ", stop='Done'", "wait 9", "Done", 1),
    ],
)
def test_history_changes_the_answer_and_not_the_time(clock, arguments, ending, fix, total):
    game = GAME.replace("gave {got} left {table.left}", "all left {spare}").replace(
        "        yield Pick", "        spare += table.left\n        yield Pick"
    )
    device = clock(arguments, game.replace("    for", "    spare = 0.0\n    for"))
    device.do(f"press; {ending}; press; " * 2 + f"press; {ending}")
    spare, second = left(device), device.scores[1]
    device.do(f"press; push; choose History; choose Turn 1; press; choose {fix}; power-cycle")
    assert device.scores == [total + second, second]
    assert left(device.do("push; choose Undo; wait 5; push; choose Undo")) == spare


def test_with_the_ring_alone_a_count_shows_as_it_grows_and_is_confirmed(clock):
    device = clock("count=(0, 9), keep=True").do("unplug-screen; power-cycle; press; press")
    marks = []
    for action in ("press", "press", "turn -1"):
        device.do(action)
        marks.append(blinking(device))
    assert marks == [{2}, {3}, {2}]
    device.do("wait 12")
    assert device.do("turn +1; press; press").scores == [3, 0]


def blinking(device):
    found = set()
    for _ in range(4):
        device.seconds(0.15)
        pixels = device.pico.pixels()
        found |= {n for n, colour in enumerate(pixels, 1) if min(colour) == max(colour) > 0}
    return found


def test_with_the_ring_alone_a_stop_word_and_a_hidden_clock_play(clock):
    device = clock(HIDDEN + ", stop='Done'").do("unplug-screen; power-cycle")
    device.do("press; press; press; press; wait 9; press")
    assert (device.scores, device.lines[-1]["turns"]) == ([1, 0], 2)


def test_a_bank_that_nobody_works_against_gets_no_extra_time(clock):
    game = GAME.replace("    for", "    banks = {1: 30, 2: 30}\n    for")
    device = clock("banks=banks, working=()", game).do(EXTRA + "expect Seat 1 0:30")
    after(tap(device), 4).do("press; expect gave Done left 26.0")


def test_all_four_combine(clock):
    device = clock("seconds=(6, 6), count=(0, 9), keep=True, stop='Done'")
    after(tap(device).do("expect push:Done; press; press"), 2.5)
    device.do("push; press; power-cycle; expect gave 2 left 3.5")


def test_a_note_warns_of_the_next_clock_on_every_way_to_its_word(clock):
    device = clock("words=['Pass', 'Keep'], note='Pass starts a clock'")
    device.do("press; press; turn +1; expect Pass starts a clock")
    device.do("choose End now; expect Pass starts a clock")
