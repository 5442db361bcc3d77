"""With no screen, the ring alone says who, how much and which choice."""

from itertools import takewhile

import pytest

from helpers.kit import PLAYERS, TITLES, Device
from helpers.stories import story


def watch(device, seconds=0.5):
    """The pixels that blink, and those lit between blinks: by brightness alone, not colour."""
    frames = []
    for _ in range(int(seconds * 4)):
        frames.append([sum(pixel) for pixel in device.pico.pixels()])
        device.seconds(0.25)
    blinking = {n + 1 for frame in frames for n, level in enumerate(frame) if level > 90}
    steady = [
        [n + 1 for n, level in enumerate(frame) if level > 20]
        for frame in frames
        if max(frame) <= 90
    ]
    return blinking, steady


def read_total(device):
    """A bar, or digits one after another: zero is the last pixel, minus the last three."""
    blinking, steady = watch(device, 4.5)
    signs = steady[:1]
    if [] in steady:  # a digit every 1.25 s, then a pause
        signs = list(takewhile(bool, (steady[int(place * 2.5) + 1] for place in range(3))))
    special = {(16,): "0", (14, 15, 16): "-"}
    return blinking, int("".join(special.get(tuple(sign), str(len(sign))) for sign in signs))


class Twins(Device):
    """A device with a screen, whose every input also goes to one that has none."""

    def __init__(self):
        self.blind = Device(screen=False)
        super().__init__()

    def tap(self, switch):
        super().tap(switch)
        self.blind.tap(switch)

    def turn(self, clicks):
        super().turn(clicks)
        self.blind.turn(clicks)


@pytest.mark.parametrize("name", TITLES)
def test_a_game_is_played_to_the_end_and_its_totals_read_from_the_ring(name):
    setup, turns = story(name)
    ending = ""
    if len(turns) > 12:  # the rest are more of the same
        turns, ending = turns[:5], "push; choose End game"
    twins = Twins().do(setup + "".join(text for text, _ in turns) + ending)
    blind, totals = twins.blind, turns[-1][1]
    assert blind.lines == twins.lines
    assert watch(blind)[0] == {seat for seat, t in enumerate(totals, 1) if t == max(totals)}
    read = {}
    for _ in totals:
        blind.turn(1)
        (seat,), read[seat] = read_total(blind)
    assert read == dict(enumerate(totals, 1))


def bar(device):
    blinking, steady = watch(device)
    return blinking, len(steady[0])


def test_each_selection_has_its_own_picture():
    blind = Device(screen=False)
    assert bar(blind.do("turn +3")) == (set(), 4)  # the fourth length
    assert bar(blind.do("push")) == (set(), 5)  # New game
    assert bar(blind.do("press; turn +4")) == (set(), 5)  # Starlink
    assert bar(blind.do("press; turn +1")) == (set(), 4)  # players
    assert bar(blind.do("press; press")) == ({1}, 5)  # seat 1, and 60 s
    assert bar(blind.do("press; press")) == (set(), 1)  # Carry on
    assert bar(blind.do("turn +2")) == ({3}, 0)
    assert bar(blind.do("press; turn +2")) == ({1}, 3)  # stars
    assert bar(blind.do("press; turn +1")) == ({1}, 2)  # Yes
    assert blind.do("press").scores == [4, 0, 4, 0]


@pytest.mark.parametrize("total", [0, 12, 13, 90, -7, -40])
def test_awkward_totals_can_be_read(total):
    twins = Twins().start("Starlink", 3)
    if total:
        twins.do(f"push; choose Players; choose Correct; choose Seat 1; choose {total}")
    twins.do("push; choose Scores")
    twins.blind.turn(2 if total < 0 else -1)
    assert read_total(twins.blind) == ({1}, total)


def test_teams_are_set_up_and_told_apart():
    blind = Device(screen=False).do("push; press; turn +4; press; press; turn -3")
    assert bar(blind) == (set(), 5)  # Teams
    assert bar(blind.do("press")) == (set(), 1)  # Off
    assert bar(blind.do("turn +5")) == (set(), 7)  # people
    assert bar(blind.do("press; turn +3; press; turn +6")) == ({1}, 3)  # the third of team 1
    assert bar(blind.do("turn +2")) == ({2}, 0)  # team 2 itself
    assert list(map(len, blind.do("push; press").lines[-1]["teams"])) == [3, 2, 2]


def test_the_evenings_games_and_their_totals_are_read():
    twins = Twins().start("Starlink", 3).do("press; press; choose Seat 3; choose 4; press")
    twins.do(PLAYERS + "Correct; choose Seat 3; choose 3; push; choose End game")
    assert bar(twins.do("push; choose Evening; turn +1").blind) == ({3}, 2)  # who won game 1
    assert read_total(twins.do("press").blind) == ({3}, 7)
    assert read_total(twins.do("push; choose Games won").blind) == ({3}, 1)
