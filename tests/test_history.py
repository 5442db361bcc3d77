"""History: looking back at the turns, and fixing an answer."""

import random

import pytest

from helpers.bare import Bare, facts, played, replayed, saved, set_up
from helpers.kit import END_CLOCK, PLAYERS, TITLES, Device
from pentimer.screens.base import Open
from pentimer_desktop.pico.flash import Flash

GUESS = "press; press; choose Seat {}; choose {}; choose No; "  # a turn of Starlink
HISTORY = "push; choose History; "
# Duplik for four: 4 with the golden one, 6 without, and none; the portrayer gets 8.
DUPLIK = END_CLOCK + "choose 4; choose Yes; choose 6; choose No; choose 0; choose 8; "


def test_it_lists_the_finished_turns_latest_first_with_who_got_what(device):
    assert "History" not in device.start("Starlink", 3).do("push").offered()
    device.do("push; " + GUESS.format(2, 4) + END_CLOCK + "press; " + GUESS.format(1, 2) + HISTORY)
    assert device.offered() == ["Turn 3", "Turn 2", "Turn 1"]
    device.do("expect Led by Seat 3; expect Seat 1 +2 Seat 3 +2; turn +1; expect Nobody scored")
    assert device.do("choose Turn 1").offered() == ["Seat 1: Seat 2", "Seat 1: 4", "Seat 1: No"]


def test_one_wrong_digit_is_five_presses_and_pushes_and_keeps_the_other_answers(device):
    device.start("Duplik", 4).do(DUPLIK)
    assert device.scores == [8, 6, 6, 0]
    device.do("push; choose History; press; choose Seat 3: 6; choose 5; expect Seat 2 90")
    assert device.do("power-cycle").scores == [8, 6, 5, 0]
    assert device.do("push; choose Undo; expect Seat 2 90").scores == [8, 6, 6, 0]


def test_a_question_that_the_turn_did_not_ask_before_is_asked(device):
    device.start("Duplik", 4).do(DUPLIK * 2 + HISTORY + "choose Turn 1; choose Seat 4: 0")
    assert device.do("choose 2; expect Seat 4 Met the golden one?; choose Yes").scores == [
        8,
        14,
        12,
        10,
    ]


def test_an_answer_that_the_game_no_longer_offers_is_asked_again(device):
    device.start("Duplik", 4).do(DUPLIK + HISTORY + "press; choose Seat 3: 6; choose 1")
    assert device.do("expect Met by anyone?; turn -9").offered() == ["4", "5"]
    assert device.do("press").scores == [5, 6, 1, 0]


def test_a_push_gives_up_a_fix_and_nothing_changes(device):
    device.start("Duplik", 4).do(DUPLIK + HISTORY + "press; choose Seat 4: 0; choose 2")
    writes = device.pico.flash.writes
    device.do("push; press; press; push; push; push; expect Seat 2 90")
    assert (device.scores, device.pico.flash.writes) == ([8, 6, 6, 0], writes)


def test_corrections_changes_of_seats_and_the_turn_under_way_stand(device):
    device.start("Pass the Pen", 4).do("press; press; choose Seat 3; " + PLAYERS + "Away")
    device.do("choose Seat 2; " + PLAYERS + "Correct; choose Seat 4; choose 1")
    device.do(END_CLOCK + "press; press; choose End now; push; " + HISTORY + "press; press")
    device.do("choose Nobody; expect Seat 2 Who got it?; choose Seat 4")
    assert device.do("expect Seat 4 10; expect card 2; expect Seat 2 away").scores == [0, 3, 0, 4]


def test_a_finished_game_can_be_fixed_after_a_cut_and_its_winner_follows(device):
    device.start("Starlink", 3).do(GUESS.format(2, 4) + "push; choose End game; power-cycle")
    device.do(HISTORY + "press; press; choose Seat 3; expect Winners")
    assert device.lines[-1]["winners"] == [1, 3]


RACE = """from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Race", (2, 2), 10
def play(table):
    for seat in table.turns(until=lambda: max(table.scores) >= 10):
        low = 1 if table.scores[seat - 1] == 5 else 0
        table.award({seat: (yield Number("Points?", low, 10, who=seat))})
"""


@pytest.mark.parametrize("points", [10, 5], ids=["ends too soon", "another value"])
def test_if_later_turns_would_no_longer_fit_it_says_so_and_changes_nothing(drive, points):
    (drive / "games/race.py").write_text(RACE)
    device = Device(drive=drive).start("Race", 2).do("choose 1; choose 2; choose 3")
    image = bytes(device.pico.flash.data)
    device.do(HISTORY + f"choose Turn 1; press; choose {points}; expect no longer fit")
    assert (device.scores, device.pico.flash.data) == ([4, 2], image)


BONUS = """from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Bonus", (2, 2), 10
def play(table):
    for seat in table.turns():
        for worth in (1, 10, 100):
            if (yield YesNo("Solved?", who=seat)):
                table.award({seat: worth * (yield Number("Stars?", 1, 5, who=seat, worth=%s))})
"""


@pytest.mark.parametrize(
    ("worth", "answers", "fix", "total"),
    [
        ("''", "Yes 1 Yes 2 Yes 3", "No", 320),
        ("''", "No Yes 2 Yes 3", "Yes 1", 321),
        ("worth", "No Yes 2 No", "Yes 1", 21),
    ],
)
def test_a_question_that_is_repeated_keeps_each_answer_in_its_own_round(
    drive, worth, answers, fix, total
):
    def choices(words):
        return "".join(f"choose {word}; " for word in words.split())

    (drive / "games/bonus.py").write_text(BONUS % worth)
    device = Device(drive=drive).start("Bonus", 2).do(choices(answers))
    assert device.do(HISTORY + "press; press; " + choices(fix)).scores == [total, 0]


CHASE = """from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Chase", (2, 2), 10
def play(table):
    for seat in table.turns(2):
        behind = max(table.scores) - table.scores[seat - 1]
        if (yield YesNo(%s, who=seat)):
            table.award({seat: 5 if behind else 1})
"""


@pytest.mark.parametrize(
    ("prompt", "totals"),
    [("'Caught up?' if behind else 'Guessed?'", [0, 1]), ("f'{behind} behind. Guessed?'", [1, 5])],
    ids=["other words", "other numbers"],
)
def test_a_later_answer_is_never_given_to_another_question(drive, prompt, totals):
    (drive / "games/chase.py").write_text(CHASE % prompt)
    device = Device(drive=drive).start("Chase", 2).do("choose No; choose Yes; " + HISTORY)
    assert device.do("choose Turn 1; press; choose Yes").scores == totals
    assert device.screen().shows("no longer fit") == (totals == [0, 1])


def chess_flash(moves):
    """Each takes a fifth of a second."""
    bare = Bare().start("chess_clock", 2)
    for move in range(moves):
        bare.answer(1, 2998 - 2 * (move // 2))
    return Flash(bytes(bare.flash.data))


def test_any_of_400_chess_moves_is_reached_and_only_those_near_it_are_kept():
    device = Device(flash=chess_flash(400)).do(HISTORY)
    for clicks, turn in ((0, 400), (17, 383), (-18, 1), (-20, 21), (21, 400)):
        device.turn(clicks)
        assert device.do(f"wait 1; expect Led by Seat {2 - turn % 2}").selection == f"Turn {turn}"
        kept = device.loop.app.screen._near
        assert turn in kept and len(kept) <= 16
    assert device.do("press").selection == "Seat 2: Done"
    device.do("push; push; push; expect Seat 1 4:20 Seat 2 4:20")


@pytest.mark.parametrize(("moves", "is_long"), [(20, False), (1200, True)])
def test_long_work_first_says_so_and_feeds_the_watchdog(drive, moves, is_long):
    """Here each answer takes 10 ms to replay, so 1,200 would outlast the watchdog."""
    path = drive / "games/chess_clock.py"
    slow = "        __import__('time').sleep(0.01)\n        prompt, "
    path.write_text(path.read_text().replace("        prompt, ", slow))
    device = Device(drive=drive, flash=chess_flash(moves)).do("wait 15; push")
    device.turn(device.offered().index("History"))
    device.do("hold button; wait 0.1; release button")
    assert device.screen().shows("One moment...") == is_long
    assert device.do("wait 15").selection == f"Turn {moves}"
    assert not (device.pico.by_watchdog or device.messages)


def answer_turn(match, answer):
    """Play to the end of a turn. Gives each step with the value that `answer` chose for it."""
    turn, given = match.table.turns_done, []
    while match.step is not None and match.table.turns_done == turn:
        value = answer(match.step)
        given.append((match.step, value))
        match.advance(match.encode(list(match.step.choices).index(value)))
    return given


def places_of(match):
    again = match.afresh()
    return [again.decode(code)[0] for code in again.replay()]


@pytest.mark.parametrize("name", TITLES)
def test_after_any_fix_the_totals_are_those_of_a_fresh_game_with_the_corrected_answers(name):
    dice = random.Random(name)
    device = Bare().start(name, 4)
    while device.match.step is not None:
        device.answer(dice.randrange(len(device.match.step.choices)))
    history = [facts(device.match)]
    for _ in range(25):
        old, turns = played(set_up(name, 4)), []
        places = iter(places_of(device.match))
        while old.step is not None:
            turns.append(answer_turn(old, lambda step, places=places: step.choices[next(places)]))

        # On the device: any turn, any of its answers, another value, and whatever else it asks.
        screen = device.open(Open("history")).step(clicks=dice.randrange(20)).app.screen
        number = screen.values[screen.place]
        nth = device.step(400, press=True).step(clicks=dice.randrange(20)).app.screen.place
        device.step(400, press=True)
        said, was = [], device.app.screen.place
        while type(device.app.screen).__name__ == "AskAgain":
            screen = device.app.screen
            others = [p for p in range(len(screen.values)) if said or p != was]
            device.step(clicks=dice.choice(others) - screen.place)
            said.append(screen.values[screen.place])
            device.step(400, press=True)

        # Afresh: the same values, but for that one and the new ones.
        asked = [pair for pair in turns[number - 1] if len(pair[0].choices) > 1]
        before, after = asked[:nth], asked[nth + 1 :]
        before.append((None, said.pop(0)))

        def corrected(step, before=before, after=after, said=said):
            if len(step.choices) == 1:
                return step.choices[0]
            if before:
                return before.pop(0)[1]
            alike = [
                pair for pair in after if (pair[0].who, pair[0].prompt) == (step.who, step.prompt)
            ]
            if alike:
                after.remove(alike[0])
            return alike[0][1] if alike and alike[0][1] in step.choices else said.pop(0)

        fresh = played(set_up(name, 4))
        for count, given in enumerate(turns, 1):
            values = iter(value for _, value in given)
            answer_turn(fresh, corrected if count == number else lambda _, v=values: next(v))
        store = saved(device.flash)
        assert not said
        assert facts(fresh) == facts(device.match) == facts(replayed(store.party, store.save))
        history.append(facts(device.match))
    assert len({str(past) for past in history}) > 10
    for past in history[-2::-1]:
        assert facts(device.undo().match) == past


def test_a_change_of_seats_inside_the_turn_does_not_move_the_points_to_someone_else(drive):
    (drive / "games/best.py").write_text("""from pentimer.rules import *
TITLE, PLAYERS, SECONDS = "Best", (2, 5), 10
def play(table):
    for seat in table.turns():
        stars = yield Number("Stars?", 1, 5, who=seat)
        yield Drawing("All draw")
        table.award({(yield Who("Best?", table.others(seat))) or seat: stars})
""")
    device = Device(drive=drive).start("Best", 5).do("choose 2; " + PLAYERS + "Away")
    assert device.do("choose Seat 2; press; choose Seat 3").scores == [0, 0, 2, 0, 0]
    assert device.do(HISTORY + "press; press; choose 3").scores == [0, 0, 3, 0, 0]
