"""Every screen says what it offers, and the page's buttons do what they say."""

import ast
import json
import re

import pytest

from helpers.evenings import Host
from helpers.kit import ROOT, Device
from helpers.wall import Wall
from pentimer_desktop.web import offers

KEYS = set(re.findall(r"`(\w+)`", offers.__doc__)) | {
    key for line in re.findall(r"^    (\w.*?)  ", offers.__doc__, re.M) for key in line.split(", ")
}
# A step is a button's label, a contact, or some seconds.
TOUR = """
push, Length, 0, 5, 5 s, press, Carry on, wait 7, push, Sound, On,
push, New game, Pass the Pen, 4, Referee, On, First, Random, press, First, Ann,
Seats, Cy, Spell, B, Rub out,
push, push, push, Who plays, Ed, Done, Extra time, Ann, push, Start,
15 s, press, Di, Wrong, wait 17, Bo, push, Scores, Back, History, Turn 1, Ann: Bo, Cy,
push, Players, Correct, Bo, -99, push, End game, push, Evening, New evening, Yes, wait 5,
push, New game, Chess clock, 2, Start, Start, press, Pause, Change time, Ann, 75,
End now, Bo, New game, Chaotic Studio, 3, Start, Done,
push, New game, Fishbowl, 2, Start, Yes, 60 s, \u22121, Stop, End now, 0, push, Self-test
"""


def screens_of_the_firmware():
    nodes = [
        node
        for path in (ROOT / "lib/pentimer/screens").glob("*.py")
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.ClassDef)
    ]
    names = {"Screen"}
    for _ in nodes:
        names |= {node.name for node in nodes if names & {base.id for base in node.bases}}
    return names


def assert_offer_is_as_drawn(device):
    offer, drawn = device.loop.app.screen.offer(), device.screen()
    assert {"title", "prompt", "press", "push", "is_final"} <= set(offer) <= KEYS
    for control, does in re.findall(r"(press|push):(\S+)", drawn.lines[-1]):
        if offer[control] and (control == "push" or "place" not in offer):  # a choice is its press
            assert offer[control].lower().startswith(does.lower()), (offer, drawn)
    if "numbers" in offer:
        assert int(drawn.selection) == offer["numbers"][0] + offer["place"]
    elif drawn.selection:
        label = offer["choices"][offer["place"]][0]
        assert drawn.selection in (label, label.removesuffix(" s")), (offer, drawn)


def test_every_screen_offers_what_it_draws_and_each_is_reached_by_the_pages_buttons(tmp_path):
    (tmp_path / "settings.toml").write_text("PLAYERS = Ann, Bo, Cy, Di, Ed")
    wall, seen = Wall(settings=tmp_path / "settings.toml"), set()
    app = wall.device.loop.app

    def look():
        seen.update(kind.__name__ for kind in type(app.screen).__mro__)
        if not app.context.news:
            assert_offer_is_as_drawn(wall.device)

    for step in re.split(r",\s+", TOUR.strip()):
        if step in ("push", "press"):
            wall.tap("dial" if step == "push" else "button")
        elif step.startswith("wait"):
            wall.passes(int(step.split()[1]))
        else:
            wall.choose(step)
        wall.passes(0.6)
        look()
    for switch in ["button", "dial"] + ["button"] * 20:  # to the self-test's last part
        if "Timing" not in seen:
            wall.tap(switch)
            for _ in range(8):
                wall.passes(0.05)
                seen.add(type(app.screen).__name__)
                assert set(app.screen.offer()) <= KEYS
    assert screens_of_the_firmware() - seen == set()


def at(device):
    wall = Wall(device.pico.flash)
    wall.passes(1)
    return wall


def play(wall, *labels):
    for label in labels:
        wall.choose(label)
        wall.passes(0.6)
    return wall.live.frame()


def test_with_extra_time_a_button_says_how_long_it_runs_and_the_marked_one_changes_nothing():
    extra = "push; choose Players; choose Extra time; choose Seat 1; wait 5"
    wall = at(Device().start("Pass the Pen", 3).do(extra))
    frame = wall.live.frame()
    assert frame["offer"]["labels"] == ["15 s", "23 s", "30 s", "45 s", "135 s"]
    assert frame["place"] == 0
    play(wall, "15 s")
    assert wall.device.loop.app.screen.countdown.total_ms == 15_000
    wall.tap("button")
    wall.passes(1)
    frame = play(wall, "Seat 2")
    assert frame["offer"]["labels"][frame["place"]] == "10 s"


def test_each_button_has_its_own_note_and_the_caption_fits_them_all():
    set_up = (
        "push; choose New game; choose Fishbowl; choose 2; choose Teams; choose 3; choose Start"
    )
    wall = at(Device().do(set_up))
    wall.tap("dial")
    wall.passes(1)
    frame = play(wall, "Players", "Name")
    assert frame["caption"] == "Seats"
    assert frame["offer"]["notes"] == ["In Team 1", "In Team 2", "In Team 1", "", ""]


def test_any_typed_number_is_given_and_the_recording_replays():
    numbers = [999, -999, 0, 1, -1, 340, -251, 250, 7]
    wall = at(Device().start("Score pad", len(numbers)))
    offer = wall.live.frame()["offer"]
    wall.live.act(f"choose {offer['id']} 1999")  # past its end
    play(wall, *numbers)
    assert json.loads(wall.device.console[-1])["scores"] == numbers
    wall.assert_it_replays_exactly()


@pytest.mark.parametrize(
    ("label", "then"), [("Rematch", "card 1 of 1"), ("New game", "Which game")]
)
def test_the_winners_lead_to_another_game_in_one_tap(label, then):
    wall = at(Device().start("Pass the Pen", 3, Cards=1))
    play(wall, "10 s")
    wall.tap("button")
    wall.passes(1)
    play(wall, "Seat 2", label)
    assert wall.device.screen().shows(then)


def test_a_very_long_list_has_buttons_for_the_part_that_the_dial_is_in():
    host = Host().start("chess_clock", 2, Minutes=180)
    for _ in range(300):
        host.do("answer", 1, 1000)
    wall = Wall(host.flash)
    wall.tap("dial")
    wall.passes(1)
    assert play(wall, "History")["offer"]["labels"] == [f"Turn {n}" for n in range(300, 50, -1)]
    wall.live.act("turn -1")
    wall.passes(1)
    frame = wall.live.frame()
    assert frame["offer"]["labels"] == [f"Turn {n}" for n in range(50, 0, -1)]
    assert frame["place"] == 49
    assert play(wall, "Turn 7")["caption"].startswith("Turn 7 ")


def test_the_most_time_that_can_be_taken_off_a_bank_is_typed():
    wall = at(Device().start("Chess clock", 2, Minutes=180))
    frame = play(wall, "Start", "Pause", "Change time", "Seat 2", -10_799)
    assert frame["banks"][1] == ("Seat 2", "0:01", False)
