"""Score pad, and the dial's strides in a long range of numbers."""

from collections import deque
from types import SimpleNamespace

import pytest

from helpers.kit import PLAYERS, Device
from pentimer.screens.choice import Choice
from pentimer_desktop import player

POINTS = range(-999, 1000)
SLOW_MS, BRISK_MS, FAST_MS = 200, 60, 25  # from one click to the next


def clicks(device, *gaps_ms, way=1):
    """What the dial reads after each."""
    seen = []
    for gap_ms in gaps_ms:
        device.wait(gap_ms * 1000 - 20_000)
        device.turn(way)
        seen.append(device.loop.app.screen.values[device.loop.app.screen.place])
    return seen


def test_no_number_takes_more_than_26_clicks():
    """A search over every way to turn, at three speeds."""
    dial = Choice(SimpleNamespace(), POINTS)
    start = (POINTS.index(0), 0)
    counts, waiting, fewest = {start: 0}, deque([start]), {}
    while waiting:
        state = waiting.popleft()
        fewest.setdefault(state[0], counts[state])
        for way in (1, -1):
            for dial.context.now in (SLOW_MS, BRISK_MS, FAST_MS):
                (dial.place, dial._quick_clicks), dial._clicked_at = state, 0
                dial.turn(way)
                if (after := (dial.place, dial._quick_clicks)) not in counts:
                    counts[after] = counts[state] + 1
                    waiting.append(after)
    assert len(fewest) == len(POINTS) and max(fewest.values()) <= 26
    assert max(fewest[POINTS.index(number)] for number in range(-100, 101)) <= 15


def test_a_slow_dial_takes_ones_a_brisk_one_tens_and_a_fast_one_hundreds(device):
    device.start("Score pad", 1).do("expect Turn fast to go far")
    assert clicks(device, *[100] * 4) == [1, 2, 3, 4]
    assert clicks(device, SLOW_MS, *[BRISK_MS] * 6) == [5, 6, 10, 20, 30, 40, 50]
    assert clicks(device, FAST_MS, BRISK_MS, *[FAST_MS] * 4) == [60, 70, 80, 90, 100, 200]
    assert clicks(device, *[FAST_MS] * 3, way=-1) == [199, 198, 190]


def test_a_short_list_keeps_one_step_a_click(device):
    device.start("Any game", 1).do("press; press; choose End now; choose Seat 1")
    assert clicks(device, *[FAST_MS] * 9) == list(range(2, 11))


def test_choose_gives_any_number(device):
    numbers = [340, -999, 999, 0, 1, -1, 955, -954, 10, 99, -100, 101, *range(-987, 999, 171)]
    device.start("Score pad", 12).do("".join(f"choose {number}; " for number in numbers))
    assert device.scores == [a + b for a, b in zip(numbers[:12], numbers[12:], strict=True)]


def test_choose_wakes_a_dark_screen_and_names_the_range(device):
    assert device.start("Score pad", 1).do("wait 700; choose -340").scores == [-340]
    for wanted in ("1000", "many"):
        with pytest.raises(player.Failed, match="the dial has: -999 to 999"):
            device.do("choose " + wanted)


@pytest.mark.parametrize(
    ("options", "rounds"),
    [({}, 10), ({"Rounds": 2}, 2), ({"Target": 25}, 13), ({"Rounds": 3, "Target": 25}, 3)],
)
def test_it_ends_after_its_rounds_or_at_its_target(options, rounds):
    device = Device().start("Score pad", 2, **options).do("choose 2; choose 1; " * rounds)
    assert (device.lines[-1]["turns"], device.lines[-1]["winners"]) == (rounds, [1])


def test_a_round_is_one_turn_of_history_and_the_rest_stand_when_it_is_fixed(device):
    device.start("Score pad", 2).do("choose 340; choose -5; choose 1; choose 2")
    device.do("push; choose History; choose Turn 1; press; choose -430")
    assert device.do("push; choose End game").lines[-1]["winners"] == [2]


def test_the_total_on_the_screen_has_a_correction_in_it(device):
    device.start("Score pad", 2).do("choose 5; choose 6")
    device.do(PLAYERS + "Correct; choose Seat 1; choose +50; expect total so far: 55")


def test_a_latecomer_is_level_with_a_total_that_was_just_corrected(device):
    device.start("Score pad", 3, Winner="Lowest").do("choose 5; choose 20; choose 30")
    device.do(PLAYERS + "Correct; choose Seat 3; choose +20; " + PLAYERS + "Add")
    assert device.lines[-1]["scores"] == [5, 20, 50, 50]
    assert device.do("power-cycle").lines[-1]["scores"] == [5, 20, 50, 50]


def test_a_correction_before_somebody_left_is_not_charged_to_them(device):
    device.start("Score pad", 3, Winner="Lowest").do("choose 5; choose 6; choose 7")
    device.do(PLAYERS + "Correct; choose Seat 1; choose +50; " + PLAYERS + "Away; choose Seat 2")
    device.do("choose 0; choose 0; " + PLAYERS + "Back; press")
    assert device.lines[-1]["scores"] == [55, 6, 7]
