"""Teams, through the pins: to a game a team is a seat, and its members take turns to lead."""

import pytest

from helpers.kit import END_CLOCK, PLAYERS, ROOT, TITLES

NAMES = 'PLAYERS = "Ann, Bo, Cy, Di, Eve, Fay, Gus, Hal"'
TEAMS = [["Ann", "Di", "Gus"], ["Bo", "Eve"], ["Cy", "Fay"]]
ONE_LEAD = "choose Leads; choose Each team; choose Start"
SET_UP = "push; choose New game; choose Starlink; choose 3; "
WIN = "press; press; turn +1; press; "  # a card of Pass the Pen, for the leader and the next seat


@pytest.fixture
def seven(with_settings):
    return with_settings(NAMES).start("Pass the Pen", 3, Cards=30, Teams=7)


def up(device):
    return device.do("expect Next").screen().lines[1]


def leaders(device, turns):
    return " ".join((up(device), device.do(WIN))[0] for _ in range(turns))


def teams(device):
    return device.lines[-1]["teams"]


def test_teams_is_off_or_a_number_of_people_up_to_24(device):
    assert device.do(SET_UP + "choose Teams").offered() == ["Off", *map(str, range(3, 25))]
    device.do("choose 24; expect 24 people in 3 teams; choose Start; power-cycle")
    assert teams(device)[2] == [f"Player {n}" for n in range(3, 25, 3)]
    device.do(SET_UP + "choose Teams; expect <24>; choose Off; choose Start; choose Yes")
    assert "teams" not in device.lines[-1] and device.screen().shows("Seat 1 60")


def test_people_are_dealt_round_the_seats_and_lead_in_turn(seven):
    assert teams(seven) == TEAMS and seven.lines[-1]["names"] == ["Team 1", "Team 2", "Team 3"]
    assert seven.screen().shows("Ann 10") and seven.screen().shows("for Team 1")
    assert leaders(seven, 5) == "Ann Bo Cy Di Eve"
    assert leaders(seven.do("power-cycle"), 5) == "Fay Gus Bo Cy Ann"
    assert up(seven.do("push; choose Undo; push")) == "Ann"


def test_a_passed_pen_goes_to_the_member_who_is_up_and_costs_them_no_lead(seven):
    seven.do(END_CLOCK + "choose Nobody; expect Bo 10; press")
    assert seven.offered() == ["Carry on", "Team 3", "End now"]
    assert up(seven.do("choose Team 3")) == "Bo" and seven.scores == [0, 2, 2]


@pytest.mark.parametrize("name", TITLES)
def test_every_game_gives_teams_the_totals_that_it_gives_players(device, name):
    script = (ROOT / f"examples/{name}.txt").read_text().splitlines()
    script = "\n".join(line for line in script if not line.startswith("expect"))
    alone = [line["scores"] for line in device.do(script).lines]
    script = script.replace("choose Start", "choose Teams; choose 8; " + ONE_LEAD)
    together = type(device)().do(script.replace("choose Seat ", "choose Team ")).lines
    assert [line["scores"] for line in together] == alone and together[-1]["winners"]


def test_seats_swaps_people_between_teams_and_names_a_team(with_settings):
    device = with_settings(NAMES).do(SET_UP + "choose Teams; choose 7; choose Seats")
    device.do("choose Di; choose Bo; choose Fay; choose Hal")
    device.do("choose Team 2; choose O; choose X; press; choose Team 3; choose O; choose X; press")
    device.do("expect Another team is called Ox; press; push; choose Start; power-cycle")
    assert teams(device) == [["Ann", "Bo", "Gus"], ["Di", "Eve"], ["Cy", "Hal"]]
    assert device.lines[-1]["names"] == ["Team 1", "Ox", "Team 3"]


def test_extra_time_follows_the_person(seven):
    seven.do(PLAYERS + "Extra time; choose Di; wait 5")
    lengths = [(seven.selection, seven.do(WIN))[0] for _ in range(4)]
    assert lengths == ["10", "10", "10", "15"]
    seven.do("push; choose End game").start("Starlink", 4, Teams="Off", First="Di")
    assert seven.selection == "90"


def test_a_sketcher_in_a_team_has_extra_time_whoever_is_up(with_settings):
    device = with_settings(NAMES).start("Caution Signs", 3, Teams=7)
    device.do(PLAYERS + "Extra time; choose Eve; expect Extra time: Eve; expect +<30>")


def test_wins_follow_the_person_into_other_teams_and_out_of_them(seven):
    seven.do(WIN + "push; choose End game; push; choose Rematch")
    assert seven.lines[-1]["wins"] == [[1, 1, 1], [1, 1], [0, 0]]
    seven.do("push; choose End game").start("Starlink", 4)
    assert teams(seven) == [["Ann", "Eve"], ["Bo", "Fay"], ["Cy", "Gus"], ["Di", "Hal"]]
    assert seven.lines[-1]["wins"] == [[1, 1], [1, 0], [0, 1], [1, 0]]
    seven.do("push; choose End game").start("Duplik", 8)
    assert seven.lines[-1]["wins"] == [1, 1, 0, 1, 1, 0, 1, 0]


def test_a_rematch_goes_on_round_each_team(seven):
    assert leaders(seven, 4) == "Ann Bo Cy Di"
    seven.do("push; choose End game; push; choose Rematch; power-cycle")
    assert leaders(seven, 4) == "Eve Fay Gus Bo"


def test_someone_joins_a_team_without_changing_who_is_next(seven):
    assert leaders(seven, 7) == "Ann Bo Cy Di Eve Fay Gus"
    seven.do(PLAYERS + "Join team; choose Hal; choose Team 2; expect Hal joins Team 2; power-cycle")
    assert teams(seven)[1] == ["Bo", "Eve", "Hal"]
    assert leaders(seven, 7).split()[::3] == ["Bo", "Eve", "Hal"]


@pytest.mark.parametrize(
    ("leaver", "next_two"), [("Ann", "Di Gus"), ("Di", "Gus Ann"), ("Gus", "Di Ann")]
)
def test_someone_leaves_a_team_and_nobody_else_loses_their_lead(seven, leaver, next_two):
    seven.do(WIN * 3 + PLAYERS + f"Leave team; choose {leaver}; expect {leaver} leaves Team 1")
    assert leaders(seven.do("power-cycle"), 4).split()[::3] == next_two.split()
    assert seven.do(PLAYERS + "Join team").selection == leaver


def test_undo_takes_back_a_leaving_and_a_team_keeps_its_last_member(seven):
    seven.do(PLAYERS + "Leave team; choose Bo; " + PLAYERS + "Leave team")
    assert seven.offered() == ["Ann", "Di", "Gus", "Cy", "Fay"]
    assert teams(seven.do("push; push; choose Undo; expect Took back Leave team")) == TEAMS


def test_teams_change_only_between_turns(seven):
    seven.do(END_CLOCK + "press; press; choose End now; push; push; choose Players")
    assert seven.offered() == ["Away", "Correct", "Name", "Extra time"]
    assert seven.do("choose Away").offered() == ["Hal"]  # who sits out


def test_a_new_team_joins_with_the_next_person_in_line(seven):
    seven.do(PLAYERS + "Add; expect Hal joins as Team 4; power-cycle")
    assert teams(seven) == [*TEAMS, ["Hal"]] and leaders(seven, 5) == "Ann Bo Cy Hal Di"


def test_a_team_with_no_room_for_its_name_reads_as_its_number(device):
    device.start("Starlink", 4, Teams=8).do(PLAYERS + "Away; choose Team 4")
    assert "#4 away" in " ".join(str(device.screen()).split())
