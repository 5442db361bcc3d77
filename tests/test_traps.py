"""Rules that would silently do what their author did not mean either work or say why not."""

import shutil

import pytest

from helpers.game_parts import ASKS, BONUS, BREAKS, MAY_AWARD, PLAY, READS, STOPS, TURNS
from helpers.kit import END_CLOCK, PLAYERS, Device
from pentimer_desktop import trial

HEAD = 'from pentimer.rules import *\nTITLE, PLAYERS, SECONDS = "Trap", (2, 6), 10\n'


@pytest.fixture(scope="module")
def own_drive(tmp_path_factory, deployed_once):
    return shutil.copytree(deployed_once, tmp_path_factory.mktemp("traps") / "CIRCUITPY")


@pytest.fixture
def trap(own_drive):
    def start(rules, players=3):
        (own_drive / "games/trap.py").write_text(HEAD + rules)
        device = Device(drive=own_drive)
        return device.start("Trap", players) if players else device

    return start


# The rules, the inputs that follow `choose Trap`, and the cause.
REFUSED = {
    "award then break": (
        BREAKS + "    yield Drawing('Over')",
        "",
        "line 7: write table.end_turn()",
    ),
    "award in a branch, then break": (
        MAY_AWARD + STOPS + READS,
        "",
        "line 8: write table.end_turn",
    ),
    "sorts the totals": (ASKS + "    table.scores.sort()", "", "line 5: write sorted("),
    "no yield from": (
        BONUS + ASKS + "    bonus(table)",
        "",
        "line 8: write yield from before bonus",
    ),
    "no yield, in an if": (
        ASKS + "    if [YesNo('Bonus?')][0]: yield Drawing('')",
        "press; press; press",
        "'Bonus?' is never asked: write yield",
    ),
    "misspelt name": ("WINNER = 'lowest'\n" + ASKS, "", "line 3: WINNER does nothing"),
    "no such first": (
        PLAY + "    for s in table.turns(count=2, first=8): yield YesNo('x')",
        "press; press",
        "there is no seat 8",
    ),
    "edits present": (
        TURNS + "        if (yield YesNo('Out?')): table.present.remove(s)",
        "press; press; turn +1; press",
        "table.present is only to read",
    ),
    "numbers beside guessers": (
        PLAY + "    yield Clock(1, words=(1, 2), guessers=[2])",
        "press; press",
        "words must be text",
    ),
    "follows no press": (
        TURNS + "        yield Clock(s)\n        yield Clock(s, follows=True, note='Pens down!')",
        "press; press; press; wait 11",
        "follows needs a press",
    ),
    "option twice": (
        ASKS + "def options(n): return [Option('Bonus', ('No', 'Yes')), Option('Bonus', range(3))]",
        "press",
        "two options are called Bonus",
    ),
    "option of one string": (
        ASKS + "def options(n): return [Option('Mode', ('Easy'))]",
        "press",
        'write the words as a list, such as ["Easy"]',
    ),
    "count is one number": (PLAY + "    yield Clock(1, count=10)", "press; press", "count=(0, 20)"),
    "stop is no word": (PLAY + "    yield Clock(1, stop=True)", "press; press", "stop is a word"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_the_device_and_check_name_the_file_and_the_cause(trap, own_drive, kind, capsys):
    rules, inputs, cause = REFUSED[kind]
    # Where a variable is yielded, the proofreading is less sure, and leaves more to the play.
    device = trap(rules + "\ndef ask(step): yield step\n", players=0)
    device.do(f"push; choose New game; choose Trap; {inputs}; expect trap.py failed")
    assert device.screen().shows(cause)
    assert not trial.check_game(own_drive / "games/trap.py")
    first = capsys.readouterr().err.splitlines()[0]
    assert first.startswith("trap.py, line ") and cause in first


def test_check_sees_points_that_are_awarded_after_a_break(tmp_path, capsys):
    (tmp_path / "trap.py").write_text(HEAD + TURNS + STOPS + "    table.award({1: 3})\n" + READS)
    assert not trial.check_game(tmp_path / "trap.py")
    assert "write table.end_turn()" in capsys.readouterr().err


@pytest.mark.parametrize("keep", [False, True])
def test_check_points_out_time_left_that_no_clock_keeps(tmp_path, capsys, keep):
    rules = f"    yield Clock(1, keep={keep})\n    table.award({{1: int(table.left)}})"
    (tmp_path / "trap.py").write_text(HEAD + PLAY + rules)
    assert trial.check_game(tmp_path / "trap.py")
    assert ("give its clock keep=True" in capsys.readouterr().out) != keep


def test_end_turn_counts_the_points_before_a_break(trap):
    rules = BREAKS.replace("break", "table.end_turn(); break")
    trap(rules + "    yield Drawing(f'total {table.scores[0]}')").do(END_CLOCK + "expect total 5")


def test_turns_inside_turns_keep_their_own_laps(trap):
    rules = """    for leader in table.turns(laps=2):
        for s in table.turns():
            yield YesNo(f"{leader} asks {s}")
        yield YesNo(f"lap {table.lap}")
"""
    device = trap(PLAY + rules, 2)
    for lap, leader in [(1, 1), (1, 2), (2, 1), (2, 2)]:
        for prompt in (f"{leader} asks 1", f"{leader} asks 2", f"lap {lap}"):
            device.do(f"expect {prompt}; press")
    assert device.lines[-1]["over"]


@pytest.mark.parametrize(("limits", "turns"), [("laps=1, count=5", 3), ("laps=2, count=4", 4)])
def test_turns_end_at_the_first_limit(trap, limits, turns):
    device = trap(PLAY + f"    for s in table.turns({limits}): yield YesNo('x')")
    assert device.do("press; " * turns + "expect Game over").lines[-1]["turns"] == turns


def test_words_that_are_numbers_show_as_numbers(trap):
    device = trap(PLAY + "    yield Drawing(f'got {(yield Clock(1, words=(1, 2)))}')").do(END_CLOCK)
    assert device.offered() == ["1", "2"]
    device.do("choose 2; expect got 2")


def test_a_stopped_clock_offers_its_words(trap):
    clock = "yield Clock(1, words=(None, 'Failed'), guessers=[2])"
    device = trap(PLAY + f"    got = {clock}\n    yield Drawing(f'got {{got}}')").do("press; press")
    assert device.offered() == ["Carry on", "Failed", "Seat 2", "End now"]
    device.do("choose Failed; expect got Failed")


def test_a_note_waits_for_the_press_that_starts_the_next_clock(trap):
    device = trap(PLAY + "    yield Clock(1, note='Pens down!')\n    yield Clock(2, follows=True)")
    assert not device.do("press; wait 30; expect Pens down!").tip()
    assert device.do("press; expect Seat 2").tip()


def test_a_drawing_shows_its_seat_and_its_worth(trap):
    trap(PLAY + "    yield Drawing('all vote', who=2, worth='2 pts')").do(
        "expect Seat 2 all vote 2 pts"
    )


def test_a_long_prompt_and_worth_are_shown_whole(trap):
    prompt, worth = "How many words did your team get?", "one point for each word"
    device = trap(PLAY + f"    yield Number('{prompt}', 0, 9, who=1, worth='{worth}')")
    assert device.do(f"expect Seat 1 {prompt}; expect {worth}").selection == "0"


def test_seats_read_before_the_turns_leave_out_one_that_is_leaving(trap):
    rules = """    seats = list(table.present)
    for s in table.turns():
        yield Who("Best?", seats, who=s)
"""
    device = trap(PLAY + rules).do(PLAYERS + "Away; choose Seat 2")
    assert device.offered() == ["Nobody", "Seat 1", "Seat 3"]


@pytest.mark.parametrize(
    ("points", "cause"),
    [("len(table.present)", "Try next turn"), ("1 // (4 - len(table.present))", "trap.py failed")],
)
def test_a_change_that_is_refused_leaves_the_table_in_its_game(trap, points, cause):
    rules = f"    table.award({{1: {points}}})\n    for s in table.turns(): yield Clock(s, 'hums')"
    device = trap(PLAY + rules).do(PLAYERS + f"Add; expect {cause}; wait 5")
    device.do("expect Players; push; push; expect hums")
    assert len(device.scores) == 3


def test_a_push_opens_the_menu_outside_the_turns(trap):
    device = trap(PLAY + "    while True: table.award({1: (yield Number('N', 0, 9))})")
    assert device.do("choose 2; choose 3; push; choose End game").scores == [5, 0, 0]
