"""Whole games through the pins."""

import pytest

from helpers.kit import END_CLOCK, ROOT, Device
from helpers.stories import TABLES, story

# The totals after every turn, and the winners, model-computed from the rulebooks.
WORKED = {
    "pass_the_pen": (
        "3 3 0, 5 3 2, 5 3 2, 8 3 5, 10 3 7, 10 6 10, 10 8 12, 13 11 12, 15 13 12, 15 15 14",
        [1, 2],
    ),
    "starlink": ("1 1 0, 4 4 0, 4 4 0, 6 4 2, 6 6 4, 6 6 4", [1, 2]),
    "caution_signs": ("4 3 3, 4 3 4, 4 6 6, 4 6 6, 7 8 7, 8 8 7", [1, 2]),
    "duplik": ("10 12 0, 13 17 7, 19 19 15", [1, 2]),
    "chaotic_studio": ("1 3 0, 1 6 2, 3 6 4, 4 7 4, 7 7 6, 9 9 6", [1, 2]),
    "chaotic_studio_variant": (
        "1 3 0, 1 4 3, 4 4 4, 7 4 6, 9 6 6, 10 7 6,"
        "10 9 9, 10 10 10, 13 11 10, 13 13 12, 14 13 15, 14 16 17",
        [3],
    ),
}


def example(name):
    return (ROOT / "examples" / f"{name}.txt").read_text()


@pytest.mark.parametrize("name", WORKED)
def test_a_worked_game_gives_its_totals_after_every_turn(device, name):
    table, winners = WORKED[name]
    totals = [[0, 0, 0]] + [[int(n) for n in row.split()] for row in table.split(",")]
    device.do(example(name))
    assert device.lines == [
        {
            "game": name.removesuffix("_variant"),
            "turns": turn,
            "scores": scores,
            "winners": winners if turn == len(totals) - 1 else [],
        }
        for turn, scores in enumerate(totals)
    ]


@pytest.mark.parametrize("name", TABLES)
def test_the_largest_table_gives_its_totals_after_every_turn(device, name):
    setup, turns = story(name)
    device.do(setup)
    for text, totals in turns:
        assert device.lines[-1]["winners"] == []
        assert device.do(text).scores == totals
    assert device.lines[-1]["winners"] == [n for n, t in enumerate(totals, 1) if t == max(totals)]


def test_a_second_game_equals_a_first_but_for_the_wins(device):
    first = device.do(example("pass_the_pen")).lines
    second = device.do("press").do(example("pass_the_pen")).lines[len(first) :]
    assert [line.pop("wins") for line in second] == [[1, 1, 0]] * 10 + [[2, 2, 0]]
    assert second == first


def test_the_console_line_is_exact(device):
    device.do(example("duplik"))
    expected = '{"game": "duplik", "turns": 3, "scores": [19, 19, 15], "winners": [1, 2]}'
    assert device.console[-1] == expected


def test_nobody_passes_the_pen_and_starts_its_clock(device):
    device.start("Pass the Pen", 4).do("press; wait 12; expect Seat 2's clock starts; press")
    assert device.tip() > 0.9
    device.do("expect Seat 2 10; expect worth 3; press")
    assert device.offered() == ["Carry on", "Seat 3", "Seat 4", "End now"]


def test_a_dead_card_starts_no_clock(device):
    device.start("Pass the Pen", 3).do("press; wait 12; press; wait 12; expect card dies; press")
    assert (device.tip(), device.selection, device.lines[-1]["turns"]) == (0, "10", 1)


def test_a_wrong_guesser_is_out_for_the_pass_and_at_time_up(device):
    device.start("Pass the Pen", 4, Referee="On").do("press; press; choose Seat 3; choose Wrong")
    device.do("press; expect Out: Seat 3")
    assert device.offered() == ["Carry on", "Seat 2", "Seat 4", "End now"]
    device.do("choose End now; expect Out: Seat 3")
    assert device.offered() == ["Nobody", "Seat 2", "Seat 4"]
    device.do("choose Nobody; press")
    assert device.offered() == ["Carry on", "Seat 3", "Seat 4", "End now"]


def test_a_frozen_guesser_thaws_when_someone_else_guesses(device):
    device.start("Starlink", 3, Referee="On").do("press; press; choose Seat 2; choose Wrong; press")
    assert device.offered() == ["Carry on", "Seat 3", "End now"]
    device.do("choose Seat 3; choose Wrong; press")
    assert device.offered() == ["Carry on", "Seat 2", "End now"]
    device.do("choose End now; choose Nobody; press; press")
    assert device.offered() == ["Carry on", "Seat 3", "Seat 1", "End now"]


def test_presses_alone_credit_nobody():
    for title in ("Pass the Pen", "Starlink"):
        device = Device().start(title, 3).do("press; press; press; wait 62; press; " * 12)
        assert device.lines[-1]["turns"] > 0
        assert device.scores == [0, 0, 0]


def test_the_dial_sets_the_length_for_the_game_but_not_the_guess_clock(device):
    device.start("Caution Signs", 3).do("turn +1; " + END_CLOCK + "choose Guess clock; turn -3")
    device.do("expect 180s; press; expect 180; press; choose End now; press; press")
    assert device.selection == "30"


def test_only_starlink_has_sixty_seconds_on_the_dial(device):
    device.start("Starlink", 3).do("turn -9")
    assert device.offered() == ["10", "15", "20", "30", "60", "90"]
    device.start("Duplik", 3).do("choose Yes; turn -9")
    assert device.offered() == ["10", "15", "20", "30", "90"]


def test_duplik_offers_only_possible_totals_starting_at_the_top(device):
    device.start("Duplik", 3).do(END_CLOCK + "choose 4; choose Yes; choose 2; choose No")
    assert device.selection == "6"
    assert device.do("turn -9").offered() == ["4", "5", "6"]


@pytest.mark.parametrize(("players", "opener"), [(3, 3), (4, 3), (5, 4), (6, 4)])
def test_round_two_of_chaotic_studio_opens_opposite(device, players, opener):
    device.start("Chaotic Studio", players).do("press")
    device.do("press; press; turn +1; press; " * players + "expect Round 2; press")
    assert device.screen().lines[0] == f"Seat {opener} <30>"


@pytest.mark.parametrize(
    ("title", "players", "most", "entries", "defaults"),
    [
        ("Pass the Pen", 3, 12, ["Start", "Cards", "Referee"], "Cards: 10 Referee: Off"),
        ("Starlink", 3, 6, ["Start", "Referee"], "Referee: Off"),
        ("Caution Signs", 5, 12, ["Start", "Rounds", "Guess time"], "Rounds: 2 Guess time: 180"),
        ("Caution Signs", 6, 12, ["Start", "Rounds", "Guess time"], "Rounds: 1"),
        ("Duplik", 3, 10, ["Start", "Rounds", "Entry"], "Rounds: 1 Entry: Criteria"),
        ("Chaotic Studio", 3, 6, ["Start", "Variant"], "Variant: Off"),
        ("Chaotic Studio", 4, 6, ["Start"], "4 players"),
    ],
)
def test_set_up_offers_the_rules_ranges(device, title, players, most, entries, defaults):
    device.do(f"push; choose New game; choose {title}; turn -3")
    assert device.offered() == [str(count) for count in range(3, most + 1)]
    assert device.do(f"choose {players}; expect {defaults}").offered() == [
        *entries,
        "First",
        "Seats",
        "Teams",
        "Who plays",
        "Extra time",
    ]


def test_duplik_by_points_takes_eight_presses_a_turn_for_seven(device):
    device.start("Duplik", 7, Entry="Points").do("press; wait 92")
    assert device.selection == "7"
    assert device.do("turn -9").offered() == [str(points) for points in range(13)]
    for artist, points in enumerate((12, 0, 7, 3, 9, 1), 1):
        progress = f"{6 - artist} more to ask" if artist < 6 else "Last to ask"
        device.do(f"expect Seat {artist + 1} Points?; expect {progress}; choose {points}")
    assert device.do("expect Seat 1 Met by anyone?; turn -12").offered()[::10] == ["0", "10"]
    assert device.do("choose 9").scores == [9, 12, 0, 7, 3, 9, 1]


def test_duplik_by_points_asks_the_portrayer_even_if_nobody_scored(device):
    device.start("Duplik", 3, Entry="Points").do(END_CLOCK + "choose 0; choose 0; expect anyone")


@pytest.mark.parametrize("seconds", [60, 120])
def test_the_guess_time_is_an_option(device, seconds):
    device.start("Caution Signs", 3, **{"Guess time": seconds})
    device.do(END_CLOCK + f"choose Guess clock; expect {seconds}s; press")
    assert device.do(f"wait {seconds - 1}").tip() and not device.do("wait 1").tip()
