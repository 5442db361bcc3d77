"""Who is here, through the pins: points, wins, extra time and chairs follow the person."""

import re

import pytest

from helpers.kit import END_CLOCK, PLAYERS, ROOT, Device, blinking, spell
from pentimer_desktop import player, script

NINE = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
SIX = NINE[:6]
SCRIPTS = ROOT / "tests/scripts/people"
NEW = "push; choose New game; choose "
END = "push; choose End game; "
UNDO = "push; choose Undo; "
CARD = "press; press; turn +1; press; "  # of Pass the Pen, won by the leader and the next seat
STARS = CARD + "press; press; "  # the same in Starlink, for a point each


@pytest.fixture
def table(with_settings):
    return lambda names, **more: with_settings(f'PLAYERS = "{", ".join(names)}"', **more)


@pytest.fixture
def edit(tmp_path):
    def write(device, names):
        (tmp_path / "settings.toml").write_text(f'PLAYERS = "{names}"', "utf-8")
        return device.do("power-cycle")

    return write


def names(device):
    return device.lines[-1]["names"]


def wins(device):
    return dict(zip(names(device), device.lines[-1]["wins"], strict=True))


def everyone(device):
    """Start the game that seats the most, by presses alone."""
    return device.do(NEW + "Score pad; press; press")


@pytest.mark.parametrize("path", sorted(SCRIPTS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_script_ends_as_its_first_lines_say(path):
    text = path.read_text()
    settings = re.search(r"\w+\.toml", text)
    device = Device(settings=settings and SCRIPTS / settings[0])
    device.power_off()
    player.play(device, script.parse(text.encode()))
    assert not device.messages


# One list of who is here


def test_wins_and_extra_time_stay_with_a_person_who_has_no_name(device):
    device.start("Pass the Pen", 4, First="Seat 3").do(CARD + PLAYERS + "Extra time; choose Seat 4")
    device.do(PLAYERS + "Away; choose Seat 1; " + END)
    assert device.start("Duplik", 3).lines[-1]["wins"] == [0, 1, 1]
    device.do("expect Extra time: Seat 3")


def test_a_side_game_moves_no_chair_and_everybody_is_preselected_after_it(table):
    device = table(SIX).do(NEW + "Chess clock; choose 2; choose Seats; choose Ann; choose Ed")
    device.do("choose Bo; choose Ed; push; choose Start; power-cycle")
    assert names(device) == ["Bo", "Ed"]
    assert names(everyone(device.do(END))) == SIX


@pytest.mark.parametrize("leaving", ["Away", "Leave team"])
def test_one_who_has_gone_stays_out_until_they_are_back(table, leaving):
    device = table(SIX).start(*(("Starlink", 6) if leaving == "Away" else ("Fishbowl", 2)))
    device.do(PLAYERS + leaving + "; choose Bo; " + END)
    for _ in range(2):
        assert names(everyone(device.do("power-cycle"))) == ["Ann", *SIX[2:]]
        device.do(END)
    assert names(everyone(device.do(PLAYERS + "Back; choose Bo"))) == SIX


def test_a_larger_count_calls_back_whoever_is_away_unless_it_was_a_slip(table):
    device = table(SIX).start("Starlink", 6).do(PLAYERS + "Away; choose Bo; " + END)
    device.do(NEW + "Duplik; choose 8; push; choose 5; choose Start; " + END)
    assert names(device) == ["Ann", *SIX[2:]]
    assert names(everyone(device)) == ["Ann", *SIX[2:]]
    assert names(device.do(END).start("Duplik", 6)) == SIX


def test_to_put_somebody_in_and_out_again_leaves_them_away(table):
    device = table(SIX).start("Starlink", 6).do(PLAYERS + "Away; choose Bo; " + END)
    device.do(NEW + "Duplik; press; choose Who plays; choose Bo; choose Bo; push; choose Start")
    assert "Bo" not in names(everyone(device.do(END)))


def test_set_up_says_who_sits_out_and_one_press_puts_anybody_in_or_out(table):
    device = table(SIX).do(NEW + "Starlink; turn -2; expect 2 will sit out; press")
    assert device.screen().shows("Sit out: Ed, Flo")
    device.do("choose First; choose Cy; choose Who plays; choose Flo; choose Ann; push")
    assert device.screen().shows("Sit out: Ann, Ed")
    assert names(device.do("choose Start; expect Cy 60")) == ["Bo", "Cy", "Di", "Flo"]


def test_who_sits_out_is_on_the_first_page_however_many_teams_there_are(table):
    device = table(NINE).do(NEW + "Starlink; choose 4; choose Teams; choose 8")
    assert device.screen().shows("Sits out: Ivy")


def test_a_game_does_not_start_with_more_or_fewer_than_it_seats(table):
    device = table(NINE).do(NEW + "Starlink; choose 6; choose Who plays; choose Ivy; push")
    device.do("expect It seats 3 to 6; press; expect Starlink seats 3 to 6; wait 5")
    assert not device.lines
    device.do("choose Who plays; choose Ann; push; choose Start")
    assert names(device) == [*SIX[1:], "Ivy"]


def test_add_asks_who_joins_only_if_more_than_one_could(table):
    device = table(SIX).start("Duplik", 4).do(PLAYERS + "Add; expect Who joins?")
    assert device.offered() == ["Ed", "Flo", "Someone new"]
    device.do("choose Flo; " + PLAYERS + "Add; expect Ed joins; " + PLAYERS + "Add")
    assert names(device) == [*SIX[:4], "Flo", "Ed", "Seat 7"]


def test_in_a_full_game_one_takes_over_the_points_and_not_the_wins(table):
    device = table(NINE).start("Starlink", 6).do(STARS + END).start("Starlink", 6).do(STARS)
    device.do(PLAYERS + "Away; choose Bo; " + PLAYERS + "Away; choose Di; " + PLAYERS + "Add")
    device.do("choose Hal; expect In whose place?; choose Bo; expect takes over from Bo, on 1")
    device.do("power-cycle")
    assert device.scores[:2] == [1, 1] and wins(device)["Hal"] == 0
    device.do(END_CLOCK + "press; " + END).start("Duplik", 9)
    assert wins(device) == dict.fromkeys(NINE, 0) | {"Ann": 2, "Bo": 1, "Hal": 1}


@pytest.mark.parametrize(
    ("teams", "out_and_in"),
    [
        ("Off", "Name; choose Ann; choose Ivy; " + PLAYERS + "Name; choose Ivy; choose Ann; "),
        (6, "Leave team; choose Ann; " + PLAYERS + "Join team; choose Ann; choose Team 1; "),
    ],
)
def test_one_who_leaves_and_returns_is_no_latecomer(table, teams, out_and_in):
    device = table(NINE).start("Pass the Pen", 3, Teams=teams).do(CARD + PLAYERS + out_and_in + END)
    assert wins(everyone(device.do(NEW + "Duplik; choose 9; choose Start; " + END)))["Ann"] == 1


def test_one_who_joins_a_team_after_its_last_turn_has_no_win(table):
    device = table(NINE).start("Pass the Pen", 3, Teams=6).do(CARD)
    device.do(PLAYERS + "Join team; choose Ivy; choose Team 3; " + PLAYERS + "Name; choose Ivy")
    device.do("choose Di; " + END)
    assert device.lines[-1]["teams"][0] == ["Ann", "Ivy"]
    won = wins(device.start("Duplik", 9))
    assert (won["Ann"], won["Di"], won["Ivy"]) == (1, 0, 0)


# Names


def test_spelling_corrects_a_person_who_keeps_their_wins_team_and_extra_time(table):
    device = table(SIX).start("Pass the Pen", 3, Teams=6).do(CARD + END + "push; choose Rematch")
    device.do(PLAYERS + "Extra time; choose Bo; " + PLAYERS + "Name; choose Bo; turn -3")
    device.do("expect Correct the spelling of Bo; " + spell("Bob"))
    assert device.do("power-cycle; expect Bob has extra time").lines[-1]["teams"][1] == [
        "Bob",
        "Ed",
    ]
    assert device.lines[-1]["wins"][1] == [1, 1]


@pytest.mark.parametrize("how", ["choose Ed; ", spell("Ed", "Someone new")])
def test_another_name_seats_another_person(table, how):
    device = table(SIX[: 5 if "Someone" not in how else 4]).start("Pass the Pen", 4)
    device.do(CARD + END + "push; choose Rematch; " + PLAYERS + "Name; choose Bo; " + how + END)
    assert wins(everyone(device)) == {"Ann": 1, "Bo": 1, "Cy": 0, "Di": 0, "Ed": 0}


def test_case_and_accents_in_players_make_no_new_person(table, edit):
    device = table(["ann", "Zoe", "Cy"]).start("Pass the Pen", 3).do(CARD + END)
    assert wins(everyone(edit(device, "CY, Zoë, Ann"))) == {"CY": 0, "Zoe": 1, "Ann": 1}


def test_players_knows_a_respelt_person_by_either_name(table, edit):
    device = table(SIX[:3]).start("Pass the Pen", 3).do(CARD + END)
    device.do(PLAYERS + "Name; choose Bo; " + spell("Bob"))
    for listed in ("Ann, Bo, Cy, Di", "Ann, Bob, Cy, Di"):
        assert wins(everyone(edit(device, listed))) == {"Ann": 1, "Bob": 1, "Cy": 0, "Di": 0}
        device.do(END)


def test_one_who_is_respelt_as_another_does_not_take_their_place_in_players(table, edit):
    device = table(SIX[:3]).start("Pass the Pen", 3).do(CARD + END)
    device.do(PLAYERS + "Name; choose Ann; " + spell("Cy"))
    device = everyone(edit(device, "Ann, Bo, Cy, Di"))
    assert wins(device) == {"Cy 1": 1, "Bo": 1, "Cy 3": 0, "Di": 0}


def test_names_added_to_players_name_the_seats_that_had_none(table, edit):
    device = table(SIX[:2]).start("Pass the Pen", 3, First="Bo").do(PLAYERS + "Add; " + CARD)
    assert names(edit(device, "Ann, Bo, Cy, Di")) == SIX[:4]
    assert wins(everyone(device.do(END))) == {"Ann": 0, "Bo": 1, "Cy": 1, "Di": 0}


def test_a_gap_in_players_stays_one_person(table, edit):
    device = table(["Ann", "", "Cy"]).start("Pass the Pen", 3).do(CARD + END)
    device = everyone(edit(device, "Ann, Zed, , Cy"))
    assert wins(device) == {"Ann": 1, "Zed": 0, "Seat 3": 1, "Cy": 0}


def test_two_people_may_share_a_name(table, edit):
    device = table(["Sam", "Bo", "Sam"]).start("Pass the Pen", 3, First="Bo").do(CARD + END)
    device = everyone(edit(device, "Di, Sam, Bo, Sám"))
    assert wins(device) == {"Di": 0, "Sam 1": 0, "Bo": 1, "Sam 3": 1}


def test_a_mistake_in_players_sends_nobody_home(table, edit):
    device = table(SIX[:4]).start("Pass the Pen", 4).do(CARD + PLAYERS + "Away; choose Di; " + END)
    device.do(PLAYERS + "Name; choose Bo; " + spell("Bob"))
    assert edit(device, 'Ann, Bo", "Cy, Di').messages
    assert wins(everyone(edit(device, "Ann, Bo, Cy, Di"))) == {"Ann": 1, "Bob": 1, "Cy": 0}


def test_one_who_is_taken_off_players_is_not_called_back(table, edit):
    device = edit(table(SIX[:4]).start("Duplik", 4), "Ann, Cy, Di")
    device.do(PLAYERS + "Away; choose Bo; " + END).start("Duplik", 4)
    assert names(device) == ["Ann", "Cy", "Di", "Seat 4"]


def test_one_who_plays_on_though_off_the_list_is_offered_once_and_can_be_respelt(table, edit):
    device = table(SIX[:3]).start("Duplik", 3).do(PLAYERS + "Name; choose Bo; " + spell("Bob"))
    edit(device, "Ann, Cy").do(PLAYERS + "Name; choose Bob; turn +1; expect <Seat 2>")
    assert names(device.do(spell("Rob") + UNDO)) == ["Ann", "Bob", "Cy"]


def test_undo_of_a_start_or_an_add_keeps_whom_players_has_listed_since(with_settings, edit):
    device = with_settings("").start("Duplik", 3).do(PLAYERS + "Add")
    edit(device, "Ann, Bo, Cy, Di").do(UNDO + UNDO + "expect Took back the Start; power-cycle")
    assert names(everyone(device)) == SIX[:4]


def test_undo_brings_back_a_game_with_one_whom_players_has_dropped(table, edit):
    device = table(SIX[:4]).start("Duplik", 4).start("Duplik", 3).do("choose Yes")
    assert names(edit(device, "Ann, Bo, Cy, Zed").do(UNDO)) == SIX[:4]
    assert names(everyone(device.do(END))) == ["Ann", "Bo", "Cy", "Zed"]


def test_the_last_24_names_that_were_spelt_are_offered_after_a_new_evening(device):
    spelt = list("ABCDEFGHIJKLMNOPQRSTUVWXY")
    device.do(NEW + "Duplik; choose 3; choose Seats")
    for place in range(len(spelt)):
        device.do(f"press; choose Spell; turn +{place + 1}; turn -1; press; press")
    device.do("push; press; push; choose Evening; choose New evening; choose Yes; power-cycle")
    device.do(NEW + "Duplik; choose 3; choose Seats; press")
    assert device.offered() == ["Seat 1", "Spell", "Someone new", *spelt[1:]]
    device.do("choose B; press; choose C; push; press; " + END)  # B was a slip, and is not here
    assert names(everyone(device)) == ["C", "Seat 2", "Seat 3"]


# Teams


@pytest.mark.parametrize(
    ("game", "people", "sizes"),
    [
        ("Fishbowl", 4, [2, 2]),
        ("Fishbowl", 7, [4, 3]),
        ("Starlink", 7, [3, 2, 2]),
        ("Starlink", 8, [2, 2, 2, 2]),
        ("Starlink", 9, [3, 3, 3]),
        ("Starlink", 24, [4] * 6),
        ("Pass the Pen", 13, [3, 2, 2, 2, 2, 2]),
    ],
)
def test_presses_alone_reach_teams_that_take_in_everybody(table, game, people, sizes):
    listed = [f"Kid {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"[:people]]
    device = table(listed).do(NEW + game + f"; expect for {people} people; press; press")
    teams = device.do("expect press:start").lines[-1]["teams"]
    assert list(map(len, teams)) == sizes
    assert sorted(name for team in teams for name in team) == listed


def test_a_plain_count_plays_alone_and_teams_that_were_only_dealt_do_not_stay(table):
    assert names(table(NINE).start("Starlink", 6)) == SIX
    assert names(everyone(table(NINE).start("Starlink", "3 teams").do(END))) == NINE


def test_the_teams_are_shown_together_before_start_and_under_scores(table):
    teams = "Team 1: Ann, Ed Team 2: Bo, Flo Team 3: Cy, Gus Team 4: Di, Hal"
    device = table(NINE[:8]).do(NEW + "Starlink; press")
    assert device.screen().shows(teams)
    assert device.do("press; push; choose Scores; turn +4").screen().shows(teams)
    assert all(map(any, device.pico.pixels()))


def test_prompts_name_the_person_who_is_up(table):
    device = table(["Ann", "Bo", "Cy", "Christopher Jo", "Ed", "Flo", "Gus"])
    device.start("Starlink", "3 teams").do(STARS * 3 + "expect Christopher Jo; press; press")
    assert device.screen().shows("Christopher Jo")
    assert device.do("turn +1; press").screen().lines[0].startswith("Christopher Jo, Team")


@pytest.mark.parametrize(("leads", "turns"), [("Everyone", 9), ("Each team", 6)])
def test_everybody_leads_unless_the_table_says_otherwise(table, leads, turns):
    device = table(NINE).start("Starlink", "3 teams", Leads=leads).do(END + "push; choose Rematch")
    led = []
    while not device.lines[-1]["winners"]:
        led.append(device.screen().lines[0].split()[0])
        device.do(STARS)
    assert len(led) == len(set(led)) == turns


def test_a_step_back_keeps_who_plays_in_which_teams_and_who_leads(table):
    device = table(NINE).do(NEW + "Starlink; choose 4 teams; choose Leads; choose Each team")
    device.do("choose Who plays; choose Bo; push; push; press; expect Sits out: Bo")
    device.do("expect 8 people in 4 teams; expect Leads: Each team; push; push; choose Fishbowl")
    assert device.do("press; choose Leads").selection == "Everyone"


# Less to do again


def test_a_game_offers_its_last_options_until_a_new_evening(device):
    device.start("Pass the Pen", 3, Cards=4, Referee="On").do(END).start("Duplik", 3, Rounds=2)
    device.do(END + "power-cycle; " + NEW + "Pass the Pen; press; expect Cards: 4")
    device.do("expect Referee: On; press; expect card 1 of 4")
    device.do(
        "push; choose Evening; choose New evening; choose Yes; " + NEW + "Pass the Pen; press"
    )
    assert device.screen().shows("Cards: 10")


def test_extra_time_can_be_set_before_start(table):
    device = table(SIX).do(NEW + "Starlink; press; choose Extra time; choose Ann; choose Cy; push")
    device.do("expect Extra time: Ann, Cy; choose Start; power-cycle; expect Ann +<90>")


# On the ring alone


def ring(device):
    """The length of its bar, the pixels that blink, and whether the rest glow."""
    frames = [device.do("wait 0.25").pico.pixels() for _ in range(2)]
    dimmest = [min(map(sum, pixel)) for pixel in zip(*frames, strict=True)]
    return sum(level > 20 for level in dimmest), blinking(device), all(dimmest)


def test_the_ring_alone_shows_teams_who_sits_out_and_who_joins(table):
    device = table(NINE[:8], screen=False).do("push; press; turn +4; press")
    assert ring(device) == (4, set(), True)  # four teams
    assert ring(device.do("turn -4")) == (4, set(), False)  # four alone
    assert ring(device.do("press")) == (1, set(), True)  # Start, and some sit out
    assert ring(device.do("turn -2; press; turn +2")) == (3, {3}, True)  # Who plays: Cy does
    assert ring(device.do("press")) == (3, set(), False)
    assert names(device.do("push; press")) == ["Ann", "Bo", "Di"]
    device.do("push; turn +3; press; turn +1; press; turn +1")  # Players, Add
    assert ring(device) == (5, set(), False)  # the fifth chair
    assert names(device.do("press")) == ["Ann", "Bo", "Di", "Ed"]


def _listing(tmp_path, names):
    settings = tmp_path / "settings.toml"
    settings.write_text(f'PLAYERS = "{names}"\n')
    return settings


def test_a_set_up_that_was_left_brings_nobody_into_the_next_game(tmp_path):
    device = Device(settings=_listing(tmp_path, "Ann, Bo, Cy, Di")).start("Score pad", 4)
    device.do(PLAYERS + "Away; choose Di; wait 5; push; choose New game; choose Duplik; choose 9")
    device.do("push; push; choose Starlink; press; press; choose Yes")
    assert device.lines[-1]["names"] == ["Ann", "Bo", "Cy"]


def test_the_leader_still_wins_when_their_name_is_taken_off(tmp_path):
    device = Device(settings=_listing(tmp_path, "Ann, Bo, Cy")).start("Score pad", 3)
    device.do("choose 9; choose 2; choose 3; " + PLAYERS + "Name; choose Ann; choose Seat 1")
    assert device.do("push; choose End game").lines[-1]["winners"] == [1]


def test_undo_keeps_the_order_that_players_has_been_given_since(tmp_path):
    device = Device(settings=_listing(tmp_path, "Ann, Bo, Cy")).start("Score pad", 3)
    device.do("choose 1; choose 2; choose 3; " + PLAYERS + "Add; wait 5")
    _listing(tmp_path, "Ann, Di, Bo, Cy")
    device.do("power-cycle; push; choose Undo; wait 5; push; choose End game")
    assert device.start("Score pad", 4).lines[-1]["names"] == ["Ann", "Di", "Bo", "Cy"]


def test_no_line_at_ready_takes_the_place_of_a_total(tmp_path):
    device = Device(settings=_listing(tmp_path, "Ann, Bo, Cy, Di, Ed, Flo"))
    device.do("push; choose New game; choose Fishbowl; choose 3; choose Extra time; choose Ann")
    screen = str(device.do("push; choose Start; turn +1").screen())
    assert [team for team in "123" if f"Team {team}" not in screen] == []


def test_a_rematch_follows_the_chairs_though_somebody_sits_out(tmp_path):
    device = Device(settings=_listing(tmp_path, "Ann, Bo, Cy, Di")).start("Score pad", 3)
    _listing(tmp_path, "Ann, Cy, Bo, Di")
    device.do("power-cycle; push; choose End game; push; choose Rematch")
    assert device.lines[-1]["names"] == ["Ann", "Cy", "Bo"]
