"""Seeded random games through the pins, against models that follow docs/games.md alone."""

import random
import re

import pytest

from helpers.kit import PLAYERS, Device

SEEDS = range(6)


def now(device):
    return device.pico.now / 1e6


def wait_until(device, moment):
    device.seconds(max(0, moment - now(device)))


def best(totals, choose):
    return [seat for seat, total in totals.items() if total == choose(totals.values())]


class Chess:
    """Each side's seconds, and who is to move with how much of the delay."""

    def __init__(self, sides, minutes, increment, delay, slow):
        self.pace = {side: 1.5 if side == slow else 1 for side in range(1, sides + 1)}
        self.left = {side: 60 * minutes * pace for side, pace in self.pace.items()}
        self.increment, self.delay = increment, delay
        self.mover, self.grace = 1, delay
        self.presses = []  # all three, at each press that the pause can take back

    def run(self, seconds):
        self.left[self.mover] -= max(0, seconds - self.grace)
        self.grace = max(0, self.grace - seconds)

    def in_time(self):
        return [side for side, left in self.left.items() if left]

    def pass_on(self):
        sides = self.in_time()
        self.mover = min([side for side in sides if side > self.mover] or sides)
        self.grace = self.delay

    def press(self):
        self.presses.append((dict(self.left), self.mover, self.grace))
        self.left[self.mover] += self.increment * self.pace[self.mover]
        self.pass_on()


@pytest.mark.parametrize("seed", SEEDS)
def test_chess_clock(seed):
    dice = random.Random(seed)
    sides, increment, delay = 2 + seed % 5, dice.choice((0, 1)), dice.choice((0, 3))
    slow = dice.randint(0, sides)
    model = Chess(sides, 0.5, increment, delay, slow)
    device = Device().start("Chess clock", sides, Minutes="0.5", Increment=increment, Delay=delay)
    device.do(PLAYERS + f"Extra time; choose Seat {slow}; wait 5" if slow else "")
    slack = dict.fromkeys(model.left, 0.03)  # what is saved is rounded to a tenth of a second

    def check():
        shown = re.findall(r"(?:Seat |#)(\d) (?:(\d+):(\d\d)|out)", str(device.screen()))
        assert device.screen().lines[0].endswith(f"Seat {model.mover}") and len(shown) == sides
        for side, minutes, seconds in shown:
            over = 60 * int(minutes or 0) + int(seconds or 0) - model.left[int(side)]
            assert -slack[int(side)] <= over <= 1 + slack[int(side)]

    def pause():
        check()
        if dice.random() < 0.3:
            slack[model.mover] += 0.2
            device.do("power-cycle")
            model.presses = [(*was, grace and delay) for *was, grace in model.presses]
        elif dice.random() < 0.5 and model.presses:
            device.do("choose Undo")
            model.left, model.mover, model.grace = model.presses.pop()
        elif dice.random() < 0.5:
            side = dice.choice(model.in_time())
            seconds = dice.randint(1, 9) * (-1 if model.left[side] > 20 else 1)
            device.do(f"choose Change time; choose Seat {side}; choose {seconds}")
            model.left[side] += seconds * model.pace[side]
            model.presses = []
        check()

    since = now(device)
    device.press()
    while len(model.in_time()) > 1:
        thought = 0.3 * dice.randint(3, 30)  # whole tenths, with extra time too
        to_zero = model.left[model.mover] + model.grace
        if thought > to_zero - 1:
            wait_until(device, since + to_zero + 3)
            alarm = device.alarms(since * 1e6)[0] / 1e6
            assert alarm - since == pytest.approx(to_zero, abs=slack[model.mover])
            model.left[model.mover], model.presses = 0, []
            model.pass_on()
        else:
            wait_until(device, since + thought)
            model.run(thought)
            if dice.random() < 0.3:
                device.push()
                pause()
            else:
                model.press()
        since = now(device)
        device.press()  # it starts a move, ends one, carries on, or takes the winner
    assert device.lines[-1]["winners"] == model.in_time()


@pytest.mark.parametrize("seed", SEEDS)
def test_score_pad(seed):
    dice = random.Random(seed)
    players, choose = (1, 2, 3, 5, 8, 12)[seed % 6], (max, min)[seed % 2]
    rounds, target = dice.randint(2, 5), dice.choice((500, 1000))
    winner = "Highest" if choose is max else "Lowest"
    device = Device().start("Score pad", players, Rounds=rounds, Target=target, Winner=winner)
    totals = dict.fromkeys(range(1, players + 1), 0)
    while rounds and max(totals.values()) < target:
        if len(totals) < 12 and dice.random() < 0.3:
            device.do(PLAYERS + "Add")
            totals[len(totals) + 1] = max(totals.values()) if choose is min else 0
        for seat in totals:
            if seat < len(totals) and dice.random() < 0.2:
                device.do("choose 3; push")
            device.do("power-cycle" if dice.random() < 0.1 else "")
            points = round(dice.triangular(-500, 600))
            device.do(f"expect Seat {seat}; expect total so far: {totals[seat]}; choose {points}")
            totals[seat] += points
        rounds -= 1
        assert device.scores == list(totals.values())
    assert device.lines[-1]["winners"] == best(totals, choose)


@pytest.mark.parametrize("seed", SEEDS)
def test_fishbowl(seed):
    dice = random.Random(seed)
    teams, slips = dice.randint(2, 6), dice.randint(2, 8)
    device = Device().start("Fishbowl", teams, Slips=slips).do("turn -9")
    totals = dict.fromkeys(range(1, teams + 1), 0)
    team, rounds, in_bowl, seconds = 1, 3, slips, 10
    while rounds:
        device.do(f"expect Seat {team}; expect {in_bowl} in bowl")
        got = dice.randint(0, max(0, min(in_bowl, int(seconds) - 1)))
        since = now(device)
        for _ in range(got + 1):
            ran = now(device) - since
            device.press()
        if got < in_bowl:
            wait_until(device, since + seconds + 2)
            assert device.alarms(since * 1e6)[0] / 1e6 - since == pytest.approx(seconds, abs=0.15)
            ran, got = seconds, dice.randint(got, min(got + 1, in_bowl))  # one at the buzzer
        device.do(f"{dice.choice(['power-cycle', 'wait 2'])}; choose {got}")
        totals[team] += got
        in_bowl, seconds = in_bowl - got, seconds - ran
        assert device.scores == list(totals.values())
        if not in_bowl:
            rounds, in_bowl = rounds - 1, slips
            device.do("choose Done" if rounds else "")
        if not seconds:
            team, seconds = team % teams + 1, 10
    assert device.lines[-1]["winners"] == best(totals, max)


@pytest.mark.parametrize("seed", SEEDS)
def test_hot_potato(seed):
    dice = random.Random(seed)
    players, potatoes = dice.randint(2, 9), dice.randint(1, 6)
    device = Device().start("Hot potato", players, Potatoes=potatoes + 1, Fuse="Short")
    totals = dict.fromkeys(range(1, players + 1), 0)
    for _ in range(potatoes):
        since = now(device)
        holder = dice.choice([None, *totals])
        device.do("press; wait 27; choose " + (f"Seat {holder}" if holder else "Nobody"))
        assert 9.98 <= device.alarms(since * 1e6)[0] / 1e6 - since <= 25.02
        if holder:
            totals[holder] += 1
        have_played = dict(totals)
        if len(totals) < 12 and dice.random() < 0.4:
            device.do(PLAYERS + "Add; " + dice.choice(["power-cycle", "wait 5"]))
            totals[len(totals) + 1] = max(totals.values())
        assert device.scores == list(totals.values())
    winners = best(have_played, min) if any(totals.values()) else []
    assert device.do("push; choose End game").lines[-1]["winners"] == winners
