"""One table for many games: its people, their wins, Evening, Undo of a start, a stopped clock."""

import pytest

from helpers.evenings import SIX, Host
from helpers.kit import END_CLOCK, PLAYERS, ROOT, Device
from pentimer.game.party import AWAY, HERE
from pentimer.game.people import give_place, new_person
from pentimer.game.save import CORRECT, END

FOUR = ["Ann", "Bo", "Cy", "Di"]
NAMES = 'PLAYERS = "Ann, Bo, Cy, Di"'
SCRIPTS = sorted(ROOT.glob("tests/scripts/evening/[!f]*.txt"))  # test_erasing.py has the other


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_script_of_an_evening_ends_as_its_first_line_says(device, path):
    assert not device.do(path.read_text()).messages


def one_card(host, seats=4):
    return host.start("pass_the_pen", seats, Cards=1)


def jo_for_bo(party):
    give_place(party, 1, new_person(party, "Jo"))


def test_the_next_game_has_the_last_ones_count_names_latecomers_and_extra_time(with_settings):
    device = with_settings(NAMES).start("Starlink", 3)
    device.do(PLAYERS + "Add; wait 5; " + PLAYERS + "Extra time; choose Di; wait 5")
    device.do("push; choose End game; power-cycle; push; choose New game; choose Duplik")
    assert device.selection == "4"
    device.do("press; choose Start; expect Extra time: Di")
    assert device.lines[-1]["names"] == FOUR


def test_those_who_sit_out_come_back_with_their_wins():
    host = one_card(Host(players=SIX), 6).win(6)
    assert one_card(host, 3).win(2).match.labels == SIX[:3]
    host = one_card(host.again(), 6)
    assert host.match.labels == SIX
    assert host.wins() == {"Alexander": 2, "Beatrice": 1, "Frederick": 1}


def test_an_edit_of_players_seats_that_list_next_and_wins_follow_the_name():
    host = one_card(Host(players=FOUR)).win(4).again(["Di", "Ed", "Bo"])
    assert host.match.labels == FOUR
    assert one_card(host, 3).match.labels == ["Di", "Ed", "Bo"]
    assert host.win(2).wins() == {"Ann": 1, "Di": 2, "Ed": 1}
    host = one_card(host.again(["Flo", "Gus", "Ann"]), 3).win(3)
    assert host.wins() == {"Ann": 2, "Di": 2, "Ed": 1, "Flo": 1}


def test_names_typed_during_a_game_go_to_the_seats_that_have_none_with_their_wins():
    host = one_card(Host(), 3).win(3).rematch().rename(1, "Jo")
    host = host.again(["Ann", "Bo", "Cy"])
    assert host.match.labels == ["Ann", "Jo", "Cy"]
    assert one_card(host, 3).again().wins() == {"Ann": 1, "Cy": 1}


def test_a_newcomer_never_inherits_a_past_or_extra_time():
    host = one_card(Host(players=FOUR))
    host.reseat(lambda party: setattr(party.people[2], "has_extra", True)).win(2)
    host = one_card(host.again(["Ed", "Flo", "Gus"]), 3).do("amend", END)
    host = one_card(host.again(["Hal", "Ida", "Jon", "Kit"])).win(2)
    assert host.wins() == {"Ann": 1, "Bo": 1, "Hal": 1, "Ida": 1}
    assert [one.name for one in host.evening.party.people if one.has_extra] == ["Cy"]


def test_one_who_takes_a_seat_over_gets_its_win_and_not_the_earlier_ones():
    host = one_card(Host(players=FOUR)).win(2)
    one_card(host).reseat(jo_for_bo).win(2)
    assert host.again().wins() == {"Ann": 2, "Bo": 1, "Jo": 1}
    assert host.do("undo").do("undo").win(2).again().wins() == {"Ann": 2, "Bo": 2}


def test_the_consoles_wins_follow_people_through_rematch_and_new_game(with_settings):
    device = with_settings(NAMES).start("Pass the Pen", 4, Cards=1)
    device.do("press; press; choose Bo; push; choose Rematch; press; press; choose Di")
    assert device.lines[-1]["wins"] == [1, 2, 0, 1]
    device.do("push; choose New game; choose Starlink; choose 4; choose Seats; choose Ann")
    device.do("choose Bo; push; choose Start")
    assert device.lines[-1]["names"] == ["Bo", "Ann", "Cy", "Di"]
    assert device.lines[-1]["wins"] == [2, 1, 0, 1]


def test_a_game_with_no_finished_turn_or_one_that_was_abandoned_is_not_counted():
    host = Host(players=FOUR).start("starlink", 4).answer(1).do("amend", CORRECT, 2, 5)
    assert host.do("amend", END).match.winners() == []
    host.rematch().answer(1, 2, 1).start("duplik", 4)
    assert host.evening.party_now().results == {}


def test_evening_shows_the_wins_and_each_game_and_new_evening_asks_first(with_settings):
    device = with_settings(NAMES).start("Pass the Pen", 3, Cards=2)
    device.do("press; press; choose Bo; press; press; choose Cy; push; choose New game")
    device.do("choose Starlink; choose 3; choose Seats; choose Ann; choose Di; push; choose Start")
    device.do("power-cycle; push; choose Evening")
    assert device.offered() == ["Games won", "Game 1", "New evening"]
    device.do("expect Bo 1; turn +1; expect Pass the Pen; expect Bo 6; press")
    device.do("expect Bo 6; expect Ann 3; expect Cy 3; push; choose New evening")
    device.do("expect It ends Starlink")
    assert device.selection == "No"
    device.do("press; power-cycle; push; choose Evening; choose New evening; choose Yes")
    device.do("expect results are cleared; power-cycle").start("Duplik", 4)
    assert device.lines[-1]["names"] == FOUR and "wins" not in device.lines[-1]


def test_undo_goes_back_through_a_whole_evening_with_a_power_cut_before_each():
    def state(host):
        """An id that was given up keeps a chair, in which nobody sits."""
        state = host.state()
        state["fields"]["chairs"] = host.evening.party.those(HERE, AWAY)
        return state

    host = Host(players=FOUR)
    states = [state(host)]
    for move in (
        one_card,
        lambda host: host.win(3),
        Host.rematch,
        Host.add,
        lambda host: host.win(5),
        lambda host: host.start("fishbowl", 2, people=5),
        lambda host: host.do("answer", 3, 0),
        lambda host: host.start("duplik", 3),
    ):
        states.append(state(move(host)))
    news = []
    for before in reversed(states[:-1]):
        host = host.again()
        assert host.evening.can_undo() and state(host.do("undo")) == before
        news.append(host.news)
    assert news[0] == "Undone\nTook back the Start of Duplik. Fishbowl is back."
    assert news[5] == "Undone\nTook back the Rematch of Pass the Pen. Pass the Pen is back."
    assert not host.again().evening.can_undo()
    assert state(one_card(host).again()) == states[1]


def test_a_finished_games_winners_can_be_seen_again_from_the_plain_timer(with_settings):
    device = with_settings(NAMES).start("Pass the Pen", 4, Cards=1)
    device.do("press; press; choose Di; press; expect Timer; power-cycle; push; choose Evening")
    device.do("choose Game 1; expect Place 1 of 4; expect Ann 4; expect Di 4")
    assert device.do("turn +1").screen().shows("Place 1 of 4")
    assert device.do("turn +1").screen().shows("Place 3 of 4")


def test_a_game_that_comes_back_counts_once_as_it_finally_ended():
    host = one_card(Host(players=FOUR)).win(2).rematch().do("undo").do("undo").win(3)
    assert host.rematch().again().wins() == {"Ann": 1, "Cy": 1}


def test_names_spelt_for_a_start_that_was_taken_back_are_offered_again(device):
    device.do("push; choose New game; choose Duplik; choose 3; choose Seats; choose Seat 1")
    device.do("choose Spell; choose A; choose Done; push; choose Start; push; choose Undo; wait 5")
    assert device.start("Starlink", 3).lines[-1]["names"] == ["A", "Seat 2", "Seat 3"]


def test_a_set_up_that_was_left_does_not_hide_a_later_result(device):
    device.start("Pass the Pen", 3, Cards=1)
    device.do("push; choose New game; choose Duplik; choose 4; push; push; push; push")
    assert device.do("press; press; choose Seat 3").start("Duplik", 3).lines[-1]["wins"] == [
        1,
        0,
        1,
    ]


def test_a_stopped_clock_keeps_its_time_and_its_lock_outs(device):
    device.start("Pass the Pen", 4, Referee="On").do("choose 30; wait 5; press; choose Seat 2")
    device.do("choose Wrong; wait 5; press")
    shown = str(device.screen())
    assert "Out: Seat 2" in shown
    assert str(device.do("wait 5; power-cycle").screen()) == shown
    assert "Seat 2" not in device.offered()
    device.do("choose Seat 3; choose Right; power-cycle")
    assert device.selection == "30" and device.scores == [4, 0, 4, 0]


def test_a_stop_of_under_five_seconds_writes_nothing(device):
    writes = device.start("Duplik", 3).pico.flash.writes
    device.do("press; wait 10; press; wait 4; press; wait 10; power-cycle")
    assert device.selection == "90" and device.pico.flash.writes == writes


def test_a_clock_that_was_given_up_does_not_come_back(device):
    device.start("Starlink", 3).do("press; wait 10; press; wait 6; choose End now; push; wait 1")
    assert device.do("power-cycle").selection == "60"


@pytest.mark.parametrize("in_a_game", [False, True])
def test_the_plain_timers_stopped_clock_is_kept_until_it_ends(device, in_a_game):
    if in_a_game:
        device.start("Duplik", 3).do("push; choose Timer")
    device.do("choose 30; wait 10; press; wait 6; power-cycle; expect Timer; expect 20 s left")
    assert not device.do("press; wait 22; power-cycle").screen().shows("Carry on")


@pytest.mark.parametrize("clock", [[50, 7], [50, 0, 0, 9], [50, 0, 0, 2]])
def test_a_stopped_clock_that_no_longer_fits_its_games_file_is_dropped(clock):
    host = Host().start("starlink", 3).do("keep_clock", clock)
    device = Device(flash=host.flash)
    assert device.selection == "60" and not device.do(END_CLOCK + "press").messages
