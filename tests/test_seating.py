"""Who plays and who goes first: `First`, `Seats`, `Name`, `Extra time` and `Rematch`."""

import random

import pytest

from helpers.bare import played, set_up
from helpers.kit import END_CLOCK, PLAYERS, TITLES, Device, blinking, spell

ROSTER = 'PLAYERS = "Ann, Bo, Cy, Di, Eve"'
STARLINK = "push; choose New game; choose Starlink; choose 3; "
WORDS = ["Spell", "Someone new"]
GUESS = "press; press; choose {}; choose {}; choose No; "  # a turn of Starlink


@pytest.mark.parametrize("name", TITLES)
@pytest.mark.parametrize("first", [2, 5])
def test_a_game_runs_as_if_the_first_seat_were_seat_1(name, first):
    party, dice = set_up(name, 5), random.Random(first)
    party.lineup.first = first
    usual, turned = played(set_up(name, 5)), played(party)
    while usual.step is not None:
        if usual.step.who:
            assert turned.side(turned.step.who) == (usual.step.who + first - 2) % 5 + 1
        answer = usual.encode(dice.randrange(len(usual.step.choices)))
        usual.advance(answer)
        turned.advance(answer)
    by_side = turned.totals()
    assert by_side[first - 1 :] + by_side[: first - 1] == usual.table.scores


def test_the_screen_the_ring_and_the_console_keep_the_tables_own_numbers(device):
    device.do(STARLINK + "choose First; choose Seat 3; expect First: Seat 3; choose Start")
    assert blinking(device.do("expect Seat 3 60")) == {3}
    assert device.do("press; press").offered() == ["Carry on", "Seat 1", "Seat 2", "End now"]
    assert blinking(device.do("turn +1")) == {1}
    device.do("press; choose 4; press; power-cycle; expect Seat 1 60; " + PLAYERS + "Correct")
    assert device.offered() == ["Seat 1", "Seat 2", "Seat 3"]
    device.do("choose Seat 3; choose 2; " + PLAYERS + "Add; push; choose End game")
    assert (device.scores, device.lines[-1]["winners"]) == ([4, 0, 6, 0], [3])
    assert blinking(device) == {3}


def test_chaotic_studios_second_round_opens_opposite_the_first_seat(device):
    device.start("Chaotic Studio", 4, First="Seat 3").do("press; expect Seat 3 30")
    device.do("press; press; turn +1; press; " * 4 + "press")
    assert device.screen().lines[0] == "Seat 1 <30>"


def test_random_spins_the_ring_and_can_land_on_anyone(device):
    device.do(STARLINK)
    landed, lit = set(), set()
    device.pico.watchers.append(lambda *_: lit.add(tuple(map(any, device.pico.pixels()))))
    for tries in range(24):
        device.do(f"wait 0.{tries * 37:03}; choose First; choose Random; wait 1.7")
        (seat,) = blinking(device)
        landed.add(seat)
        assert device.do("wait 2").selection == "Start"
    assert landed == {1, 2, 3} and len([ring for ring in lit if sum(ring) == 1]) == 16
    device.do(f"choose Start; expect Seat {seat} 60")


def test_seats_swaps_names_brings_in_others_and_spells(with_settings):
    device = with_settings(ROSTER).do(STARLINK + "choose Seats")
    assert device.offered() == ["Ann", "Bo", "Cy"]
    assert device.do("choose Ann").offered() == ["Ann", "Bo", "Cy", "Di", "Eve", "Seat 1", *WORDS]
    assert device.do("choose Cy").offered() == ["Cy", "Bo", "Ann"]
    device.do("choose Bo; choose Eve; choose Ann; " + spell("Mary-Jo O'k") + "choose Cy")
    assert device.do("choose Seat 1; push").selection == "Start"
    assert device.do("press; power-cycle").lines[-1]["names"] == ["Seat 1", "Eve", "Mary-Jo O'K"]


def test_a_push_rubs_out_a_letter_and_a_name_has_at_most_fourteen(device):
    device.do(STARLINK + "choose Seats; press; choose Spell; choose B; choose X; push; expect B_")
    assert device.do("choose O; " * 13).offered() == ["Done"]
    assert device.do("press; push; press").lines[-1]["names"][0] == "B" + "o" * 13


def test_names_are_saved_with_the_game(with_settings, tmp_path):
    device = with_settings(ROSTER).start("Starlink", 3).do(GUESS.format("Bo", 4))
    (tmp_path / "settings.toml").write_text('PLAYERS = "Zed, Ann, Bo, Cy"')
    assert device.do("power-cycle").lines[-1]["names"] == ["Ann", "Bo", "Cy"]


def test_name_seats_another_in_a_latecomers_place_or_spells_a_double(with_settings):
    device = with_settings(ROSTER).start("Starlink", 3)
    device.do(PLAYERS + "Add; choose Di; " + PLAYERS + "Name")
    assert device.do("choose Di").offered() == ["Di", "Eve", "Seat 4", *WORDS]
    device.do("choose Eve; " + PLAYERS + "Add; " + PLAYERS + "Name; choose Di; " + spell("Ann"))
    assert device.do("power-cycle").lines[-1]["names"] == ["Ann 1", "Bo", "Cy", "Eve", "Ann 4"]
    assert device.do("push; choose Undo").lines[-1]["names"] == ["Ann", "Bo", "Cy", "Eve", "Di"]


def runs_for(device):
    start = device.pico.now
    device.do("press; wait 17")
    return round((device.alarms(start)[0] - start) / 1e6)


def test_extra_time_lengthens_only_that_seats_clocks_until_it_is_taken_off(device):
    device.start("Pass the Pen", 3).do(PLAYERS + "Extra time; choose Seat 2; power-cycle")
    assert [runs_for(device), runs_for(device)] == [10, 15]  # `Nobody` starts the second
    assert device.do("press; expect +<15>; turn +1").selection == "23"
    device.do("turn -1; " + PLAYERS + "Extra time; turn +1; expect has it now; press")
    assert runs_for(device) == 10


def test_a_rematch_keeps_the_table_moves_the_lead_and_counts_the_wins(with_settings):
    device = with_settings(ROSTER).start("Pass the Pen", 3, Cards=1, First="Cy")
    device.do(PLAYERS + "Add; choose Di; " + PLAYERS + "Extra time; choose Bo; turn +2")
    assert "Rematch" not in device.do("push").offered()
    device.do("push; press; press; choose Ann; power-cycle; push; turn +2")
    assert "wins" not in device.lines[-1] and device.selection == "Rematch"
    device.do("press; expect Di 20; expect card 1 of 1; power-cycle")
    assert device.lines[-1] == {
        "game": "pass_the_pen",
        "turns": 0,
        "scores": [0, 0, 0, 0],
        "winners": [],
        "names": ["Ann", "Bo", "Cy", "Di"],
        "wins": [1, 0, 1, 0],
    }
    device.do("press; press; choose Ann; expect Games won Ann 2 Cy 1 Di 1")
    assert device.lines[-1]["wins"] == [2, 0, 1, 1]
    assert device.do("push; choose Undo").lines[-1]["wins"] == [1, 0, 1, 0]
    device.do("press; push; choose Rematch; expect Ann 20; push; choose End game")
    device.do("push; choose Rematch; expect Bo +<30>")


def test_a_seat_that_is_away_stays_away_in_a_rematch_and_does_not_lead(device):
    device.start("Duplik", 4).do(PLAYERS + "Away; choose Seat 2; push; choose End game")
    device.do("push; choose Rematch; expect Seat 3 90; expect Seat 2 away")
    device.do(
        "power-cycle; push; choose Players; choose Back; choose Seat 2; "
        + END_CLOCK
        + "expect 2 more to ask"
    )


def test_new_game_keeps_its_defaults_after_a_rematch(device):
    device.start("Starlink", 3, First="Seat 2").do("push; choose End game; push; choose Rematch")
    device.start("Starlink", 3).do("choose Yes; expect Seat 1 60")
    assert "wins" not in device.lines[-1]


def test_with_no_screen_starting_anyway_does_not_look_like_start():
    def ring(device):
        frames = {tuple(map(any, device.do("wait 0.25").pico.pixels())) for _ in range(2)}
        return sorted(map(sum, frames))

    blind = Device(screen=False).do("push; press; press; press")
    assert ring(blind) == [1]
    assert ring(blind.do("press; push; turn +2; press; press; press; press")) == [1, 9]
    assert ring(blind.do("turn +1")) == [2, 10]


def test_undo_takes_back_a_rematch_even_after_an_answer_that_was_undone(device):
    device.start("Starlink", 3).do(GUESS.format("Seat 2", 4) + "push; choose End game")
    finished = device.lines[-1]
    device.do("push; choose Rematch; push; choose Undo; expect Winners; power-cycle")
    assert device.lines[-1] == finished
    device.do("push; choose Rematch; " + END_CLOCK + "press; push; choose Undo; push; push")
    assert device.do("choose Undo; power-cycle").lines[-1] == finished


def test_undo_takes_back_a_rematch_after_a_change_of_seats_too(device):
    device.start("Starlink", 3).do(GUESS.format("Seat 2", 4) + "push; choose End game")
    device.do("push; choose Rematch; " + PLAYERS + "Extra time; choose Seat 2; push; choose Undo")
    assert device.do("push; choose Undo; expect Winners").scores == [4, 4, 0]


def test_a_latecomer_keeps_their_place_in_the_order_of_play_in_a_rematch(device):
    device.start("Pass the Pen", 4, First="Seat 3").do(PLAYERS + "Add; press; press")
    assert device.offered()[1:-1] == ["Seat 4", "Seat 1", "Seat 2", "Seat 5"]
    device.do("choose End now; push; push; choose End game; push; choose Rematch; power-cycle")
    device.do("expect Seat 4 10; press; press")
    assert device.offered()[1:-1] == ["Seat 1", "Seat 2", "Seat 5", "Seat 3"]


def test_the_lead_moves_on_from_whoever_really_led(device):
    device.start("Starlink", 4).do(PLAYERS + "Away; choose Seat 1; push; choose End game")
    device.do("push; choose Rematch; expect Seat 3 60")


def test_a_game_sees_who_is_away_from_the_start_of_a_rematch(drive):
    (drive / "games/mine.py").write_text("""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Mine", (2, 3), 10
def play(table):
    yield Who("Youngest?", table.present)
    yield Drawing("All draw")
""")
    device = Device(drive=drive).start("Mine", 3).do("press; " + PLAYERS + "Away; choose Seat 3")
    assert device.do("press; push; choose Rematch").offered() == ["Nobody", "Seat 2", "Seat 1"]


def test_a_spelt_name_survives_a_slip_a_change_of_count_and_a_new_game(device):
    device.do(STARLINK + "choose Seats; press; " + spell("Al") + "press; press; press")
    device.do("choose Spell; choose Done; push; push; push; choose 4; choose Start")
    assert device.do(PLAYERS + "Name; press; press").lines[-1]["names"][0] == "Al"
    assert device.do(STARLINK + "choose Seats; press").offered() == ["Al", "Seat 1", *WORDS]


def test_the_ring_spells_a_long_total_whole_while_the_pages_turn(device):
    device.start("Starlink", 3).do("push; choose End game; push; choose Rematch")
    device.do((PLAYERS + "Correct; choose Seat 3; choose 66; ") * 2 + "push; choose End game")
    dark = [any(device.do("wait 0.25").pico.pixels()[0]) for _ in range(38)].count(False)
    assert dark == 2 * 7  # a beat after each digit, and four more after the last
