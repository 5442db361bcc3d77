"""How a game ends and who wins it, and what an input at zero can do, through the pins."""

import re

import pytest

from helpers.kit import PLAYERS, ROOT, Device

GAME = """from pentimer.rules import *
TITLE, PLAYERS, WINNING = "Mine", (2, 4), "%s"
def play(table):
    for seat in table.turns():
        table.award({seat: (yield Number("Points?", 0, 9, who=seat))})
    return %s
"""
END = "push; choose End game; "
EVENING = "push; choose Evening; turn +1; "


@pytest.fixture
def mine(drive):
    def play(winning, returned, *points):
        (drive / "games/mine.py").write_text(GAME % (winning, returned))
        device = Device(drive=drive).start("Mine", len(points))
        return device.do("".join(f"choose {number}; " for number in points))

    return play


def wins(device):
    """As the next game's first line gives them."""
    return device.start("Any game", len(device.scores)).lines[-1]["wins"]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/scripts/endings/*.txt")), ids=lambda path: path.stem
)
def test_the_script_passes(device, path):
    text = path.read_text()
    assert text.splitlines()[-1].startswith("expect")
    assert not device.do(text).messages


@pytest.mark.parametrize(
    ("winning", "returned", "points", "shown", "listed", "won"),
    [
        ("highest", None, (1, 5, 3), "Winner Seat 2 5", "Seat 2 5 won", [0, 1, 0]),
        ("lowest", None, (1, 5, 1), "Winners, on 1", "Seat 1 1 shared with 1", [1, 0, 1]),
        ("highest", [1], (1, 5, 3), "Winner Seat 1 1", "Seat 1 1 won", [1, 0, 0]),
        ("highest", [3, 1], (1, 5, 3), "Winners Seat 3 Seat 1", "shared with 1", [1, 0, 1]),
        ("highest", [2], (0, 0, 0), "Winner Seat 2 press", "Seat 2 0 won", [0, 1, 0]),
        ("highest", [], (1, 5, 3), "Draw", "<Game 1> Draw", [0, 0, 0]),
        ("lowest", None, (0, 0, 0), "Draw", "<Game 1> Draw", [0, 0, 0]),
        ("nobody", "table.present", (1, 5, 3), "All won 9", "Together 9 All won", [1, 1, 1]),
        ("nobody", [], (1, 5, 3), "All lost 9", "Together 9 All lost", [0, 0, 0]),
        ("nobody", None, (1, 5, 3), "Together 9", "Together 9 press", [0, 0, 0]),
    ],
)
def test_a_result_is_shown_listed_and_counted_as_the_game_says(
    mine, winning, returned, points, shown, listed, won
):
    device = mine(winning, returned, *points).do(f"expect {shown}")
    assert device.lines[-1]["winners"] == [side for side, one in enumerate(won, 1) if one]
    assert wins(device.do(f"power-cycle; {EVENING} expect {listed}; push; push")) == won


def test_a_cooperative_game_shows_one_total_and_ranks_nobody(mine):
    device = mine("nobody", "table.present", 1, 5, 3)
    seen = [str(device.do("wait 3").screen()) for _ in range(3)]
    seen += [str(device.do(step).screen()) for step in ("turn +2", "push; choose Scores")]
    assert all("9" in screen and not re.search("Seat|Place", screen) for screen in seen)


def test_a_declared_winner_stands_when_a_total_is_corrected(mine):
    device = mine("highest", [1], 1, 5).do("power-cycle; " + PLAYERS + "Correct; press; choose -9")
    assert (device.scores, device.lines[-1]["winners"]) == ([-8, 5], [1])


def test_a_correction_after_a_cut_moves_the_win(mine):
    device = mine("highest", None, 4, 5).do("power-cycle; " + PLAYERS + "Correct; press; choose 2")
    assert wins(device.do("power-cycle")) == [1, 0]


def test_where_the_lowest_wins_a_latecomer_starts_level_with_the_highest_and_must_play(device):
    device.start("Score pad", 2, Winner="Lowest").do(
        "choose 7; choose 7; " + PLAYERS + "Add; wait 5"
    )
    assert (device.scores, device.do(END).lines[-1]["winners"]) == ([7, 7, 7], [1, 2])
    device.do("push; choose Undo; choose 2; choose 3; choose 1; " + END)
    assert (device.scores, device.lines[-1]["winners"]) == ([9, 10, 8], [3])


def test_whoever_was_away_from_the_start_is_a_latecomer_too(device):
    device.start("Score pad", 3, Winner="Lowest").do(PLAYERS + "Away; choose Seat 3")
    device.do("choose 7; choose 4; " + PLAYERS + "Back; choose Seat 3; power-cycle")
    assert device.scores == [7, 4, 7]


def test_where_the_lowest_wins_it_does_not_pay_to_go_away_and_come_back(device):
    device.start("Score pad", 3, Winner="Lowest").do("choose 5; choose 2; choose 1")
    device.do(PLAYERS + "Away; choose Seat 3; choose 6; choose 3; " + PLAYERS + "Back; press")
    assert device.do("power-cycle").scores == [11, 5, 7]


def test_a_latecomer_whose_first_slips_are_in_the_totals_can_win(device):
    device.start("Fishbowl", 2, Slips=3).do("press; press; wait 62; press")
    device.do(PLAYERS + "Add; wait 5; press; wait 62; press")
    device.do("expect Seat 3; press; press; press; wait 2; press; choose Done; " + END)
    assert (device.scores, device.lines[-1]["winners"]) == ([1, 0, 2], [3])


@pytest.mark.parametrize("late_s", [0.01, 0.7, 1.6, 30])
@pytest.mark.parametrize("slip", ["push", "push; push", "push; press", "push; push; push"])
def test_no_slip_after_zero_throws_a_count_away(device, late_s, slip):
    device.start("Fishbowl", 2).do("turn -9; press; press; press; press")
    device.do(f"wait {8 + late_s}; {slip}; power-cycle")
    if device.screen().shows("how many?"):
        device.press()
    assert device.scores == [3, 0]


@pytest.mark.parametrize("ending", ["wait 62", "push; choose End now; push"])
def test_a_count_is_given_up_only_when_the_table_says_yes(device, ending):
    device.start("Fishbowl", 2).do(f"press; press; press; {ending}; push; expect Count: 2")
    device.do("expect Run the clock again?; choose No; push; choose Yes; power-cycle")
    assert device.do("expect press:start").scores == [0, 0]


@pytest.mark.parametrize(
    ("stop", "shown"), [("push", "Count: 2"), ("wait 58.6", "<2>"), ("press", "<3>")]
)
def test_a_count_is_saved_as_soon_as_its_clock_stops(device, stop, shown):
    device.start("Fishbowl", 2, Slips=3).do(f"press; press; press; {stop}")
    assert device.do("power-cycle").screen().shows(shown)


def test_slips_are_in_the_totals_as_soon_as_they_are_confirmed_and_only_once(device):
    device.start("Fishbowl", 2, Slips=2).do("press; press; press; wait 2; press")
    assert device.scores == [2, 0]
    device.do("choose Done; expect Seat 1 2; press; press; wait 62; press; expect +3 3")
    assert device.do("power-cycle; push; choose Undo").scores == [2, 0]


@pytest.mark.parametrize("players", range(1, 13))
@pytest.mark.parametrize("extra", ["", PLAYERS + "Extra time; choose Seat 1; wait 5; "])
def test_ready_shows_each_total_or_counts_it_among_the_rest(device, players, extra):
    device.start("Any game", players).do(extra)
    device.do(PLAYERS + "Correct; turn -1; press; choose 77; wait 5")
    for dial in ("turn -1", "turn +1"):  # with the line on the usual length, and without
        lines = device.do(dial).screen().lines
        assert ("Usually 60 s" in lines) == (dial == "turn -1" and players <= (4 if extra else 6))
        rows = " ".join(lines[2:])
        totals = re.findall(r"(?:Seat |#)\d+ (\d+)", rows)
        rest = sum(map(int, re.findall(r"(\d+) more", rows)))
        assert len(totals) + rest == players and "77" in totals
        assert not rest or players > 8  # as many as the screen holds


@pytest.mark.parametrize("players", [3, 5, 6])
def test_the_usual_length_leaves_the_totals_where_they_are(device, players):
    before = device.start("Pass the Pen", players).screen().lines
    after = device.do("turn +1").screen().lines
    assert after[2] == "Usually 10 s" and after[3:] == before[3:] and "Seat 1" in after[3]
