"""Undo, corrections, and players who come and go, through the pins."""

from helpers.kit import END_CLOCK, PLAYERS, Device

ALWAYS = ["Correct", "Name", "Extra time"]
GUESS = "press; press; choose Seat {}; choose {}; choose No; "  # a turn of Starlink


def test_undo_reopens_the_last_answer_with_its_old_value(device):
    device.start("Starlink", 3).do("press; press; choose Seat 2; choose 4; choose Yes")
    assert (device.do("push; choose Undo").selection, device.scores) == ("Yes", [0, 0, 0])
    assert device.do("push").selection == "4"
    assert device.do("push; expect Stopped").selection == "Seat 2"
    assert device.do("press; press; press").scores == [5, 5, 0]
    assert not device.alarms()


def test_changing_an_answer_forgets_the_ones_taken_back_after_it(device):
    device.start("Starlink", 3).do(GUESS.format(2, 4) + "push; choose Undo; push; push")
    assert device.do("choose Seat 3").selection == "1"


def test_running_the_clock_again_forgets_them_too(device):
    device.start("Starlink", 3).do(GUESS.format(2, 4) + "push; choose Undo; push; push; push")
    assert device.do(END_CLOCK).selection == "Nobody"


def test_a_pass_taken_back_is_given_again_without_running_its_clock(device):
    device.start("Pass the Pen", 4).do(END_CLOCK + "choose Nobody; press; choose Seat 4")
    device.do("push; choose Undo; push; push; choose Undo")
    assert device.selection == "Nobody"
    assert (device.do("press").selection, device.tip()) == ("Seat 4", 0)
    assert device.do("press").scores == [0, 3, 0, 3]


def test_a_clock_with_no_choices_reopens_at_ready(device):
    device.start("Duplik", 3).do(END_CLOCK + "expect Criteria; push")
    assert (device.selection, device.tip()) == ("90", 0)


def test_undo_goes_from_the_winners_back_to_the_first_turn_across_power_cuts(device):
    device.start("Pass the Pen", 3, Cards=3)
    device.do("".join(f"press; press; choose Seat {seat}; " for seat in (2, 1, 2)))
    device.do("expect Winner; power-cycle; expect Timer")
    for scores in ([6, 6, 0], [3, 3, 0], [0, 0, 0]):
        assert device.do("push; choose Undo; power-cycle").scores == scores
    device.do("push; choose Undo; expect Took back the Start of Pass the Pen; power-cycle")
    assert "Undo" not in device.do("expect Timer; push").offered()


def test_end_game_drops_an_unfinished_turn_and_can_be_undone(device):
    device.start("Pass the Pen", 3).do("press; press; choose Seat 2; " + END_CLOCK + "press")
    device.do("press; choose End now; push; push; choose End game")
    assert device.lines[-1] | {"game": ""} == {
        "game": "",
        "turns": 1,
        "scores": [3, 3, 0],
        "winners": [1, 2],
    }
    device.do("power-cycle; push; choose Undo; expect worth 2")
    assert device.lines[-1]["winners"] == []


def test_a_correction_changes_a_total_even_at_the_winners_and_can_be_undone(device):
    device.start("Starlink", 3).do(
        GUESS.format(2, 2) + PLAYERS + "Correct; choose Seat 3; choose -5"
    )
    assert device.scores == [2, 2, -5]
    device.do("push; choose End game; " + PLAYERS + "Correct; choose Seat 2; choose +1")
    assert device.do("power-cycle").lines[-1]["winners"] == [2]
    assert device.do("push; choose Undo").lines[-1]["winners"] == [1, 2]


def test_a_seat_that_is_away_keeps_its_points_and_does_not_count(device):
    device.start("Pass the Pen", 4).do("press; press; choose Seat 2; " + PLAYERS + "Away")
    device.do("choose Seat 2; expect Seat 3 10; expect worth 3; expect away 4; press; press")
    assert device.offered() == ["Carry on", "Seat 4", "Seat 1", "End now"]
    device.do("choose Seat 1; " + PLAYERS + "Back; choose Seat 2; expect Seat 4 10; expect worth 4")
    assert device.scores == [7, 4, 3, 0]
    device.do("push; choose Undo; expect worth 3")


def test_a_newcomer_starts_on_nothing_and_leads_when_the_lap_reaches_them(device):
    device.start("Starlink", 3).do(GUESS.format(2, 1) + GUESS.format(1, 1) + PLAYERS + "Add")
    assert (
        device.do("expect Seat 3 60; " + PLAYERS + "Correct; choose Seat 4; choose 2").scores[3]
        == 2
    )
    assert device.do(GUESS.format(4, 3) + "power-cycle; expect Seat 4 60").scores == [2, 2, 3, 5]


def test_the_games_limits_and_the_middle_of_a_turn_restrict_the_changes(device):
    assert device.start("Starlink", 3).do("push; choose Players").offered() == ["Add", *ALWAYS]
    device.do("choose Add; " + (PLAYERS + "Add; ") * 2 + PLAYERS + "Away; choose Seat 6")
    assert device.do("push; choose Players").offered() == ["Away", "Back", "Add", *ALWAYS]
    device = Device().start("Caution Signs", 4).do(END_CLOCK)
    assert device.do("choose Re-sketch; push; choose Players").offered() == ALWAYS


def test_chaotic_studio_admits_players_only_while_drawing(device):
    device.start("Chaotic Studio", 4).do(PLAYERS + "Add; press; " + PLAYERS + "Away; choose Seat 2")
    assert device.do("push; choose Players").offered() == ["Away", *ALWAYS]


def test_a_change_that_would_end_the_game_asks_first(device):
    device.start("Duplik", 4).do((END_CLOCK + "choose 10; " * 3) * 3 + PLAYERS + "Away")
    device.do("choose Seat 4; expect ends the game; choose No")
    assert device.lines[-1]["winners"] == []
    assert device.do("choose Seat 4; choose Yes").lines[-1]["winners"] == [4]


def test_a_game_that_follows_an_undone_start_has_its_own_line(device):
    device.start("Duplik", 3).do("push; choose Undo; wait 5")
    assert device.start("Starlink", 3).lines[-1]["game"] == "starlink"
