"""The examples of the games that need no box, and the rules of three of them, through the pins."""

import pytest

from helpers.kit import END_CLOCK, PLAYERS, ROOT

# The totals on each line of the console, and the winners, model-computed from docs/games.md.
WORKED = {
    "any_game": ([[3, 1, 0], [3, 5, -2], [3, 5, -2]], [2]),
    "fishbowl": ([[1, 0], [1, 3], [1, 4], [4, 4], [4, 4], [4, 7], [5, 7]], [2]),
    "hot_potato": ([[0, 1, 0], [1, 1, 0], [1, 1, 0], [1, 2, 0]], [3]),
    "chess_clock": ([[0, 0], [0, 0], [0, 0], [1, 0]], [1]),
    "score_pad": ([[4, 22, 0], [17, 35, 0], [17, 51, 10]], [3]),
}
HISTORY = "push; choose History; choose Turn "


@pytest.mark.parametrize("name", WORKED)
def test_an_example_gives_its_totals_after_every_turn(device, name):
    lines = device.do((ROOT / "examples" / f"{name}.txt").read_text()).lines
    assert ([line["scores"] for line in lines[1:]], lines[-1]["winners"]) == WORKED[name]


def test_any_game_asks_until_everyone_has_scored_once(device):
    device.start("Any game", 2).do("turn -1; " + END_CLOCK + "choose Seat 2; press")
    assert device.offered() == ["Nobody", "Seat 1"]
    device.do("choose Seat 1; choose 5; expect Seat 2 30 plays round 1 of 3")
    assert device.scores == [5, 1]


def test_fishbowl_carries_time_across_two_rounds_and_a_cut(device):
    empty = "press; wait 9; press; press; wait 2; press; "  # in 10 s
    device.start("Fishbowl", 2, Slips=2).do(empty + "expect Round 2; press; power-cycle")
    device.do(f"expect Seat 1 50s; {empty} expect Round 3; press; expect Seat 1 40s; {empty}")
    assert (device.scores, device.lines[-1]["winners"]) == ([6, 0], [1])


def test_a_fishbowl_turn_that_is_ended_early_carries_nothing(device):
    device.start("Fishbowl", 2).do("press; press; push; choose End now; press")
    device.do("expect Seat 2 60 describes, 23 in bowl")


def test_a_fixed_count_changes_the_bowl_unless_it_has_been_emptied_since(device):
    device.start("Fishbowl", 2, Slips=6).do("press; wait 62; choose 2; " * 2)
    device.do(HISTORY + "1; press; choose 3; expect 1 in bowl")
    device.do("press; press; wait 2; press; press; press; wait 62; press")
    device.do(HISTORY + "1; press; choose 2; expect no longer fit")
    assert device.scores == [4, 2]


def test_extra_time_does_not_lengthen_a_hot_potato(device):
    device.start("Hot potato", 2, Fuse="Short").do(PLAYERS + "Extra time; choose Seat 1; wait 5")
    for _ in range(6):
        assert not device.do("press; wait 24.6").tip()
        device.do("wait 2; push")  # takes it back
