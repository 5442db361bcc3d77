"""A seeded monkey presses, turns, pushes, waits and cuts the power."""

import os
import random
from typing import ClassVar

from helpers.bare import Bare, facts, load_game, replayed, saved
from helpers.kit import Device
from pentimer import Refused
from pentimer.game import folder
from pentimer.game.party import Party
from pentimer.screens.base import Open
from pentimer.settings import Settings
from pentimer_desktop.pico.flash import Flash, PowerCut

ACTIONS = ["press"] * 40 + ["turn"] * 30 + ["push"] * 14 + ["wait"] * 14 + ["cut", "tear"]
GAMES = folder.SHIPPED
WAITS_S = [0.1, 0.4, 2, 2, 11, 31, 91, 181, 700]


def finds_a_way_out(device):
    """From anywhere, waiting and pushing lead to a Ready or the menu."""
    for _ in range(700):
        state = device.app.screen
        if state.is_ready or getattr(state, "title", "") == "Menu":
            return True
        if device.app.view.running or type(state).__name__ == "SelfTest":
            device.step(6_000_000, press=not device.app.view.running)
        elif state.prompt == "Run the clock again?":  # no push alone throws a count away
            device.step(clicks=1 - state.place).step(2000, press=True)
        else:
            device.step(2000, push=True)
    return False


def lead_astray(device, dice, count, due):
    """Alone, it seldom finds the last games, teams or the deeper screens."""
    if due and count >= due[0]:
        game = load_game(GAMES[due.pop(0) // 500 % len(GAMES)])
        seats = dice.randint(game.fewest, min(game.most, 6))
        options = {option.name: dice.choice(option.values) for option in game.options(seats)}
        options.update({name: "On" for name in options if name == "Referee"})
        device.start(game.name, seats, dice.choice([0, dice.randint(seats, 24)]), **options)
    elif not device.app.screen.is_ready:
        return False
    elif count % 10 == 5 and device.match and device.app.screen is not device.app.timer:
        past = ["history"] if device.match.table.turns_done else []
        device.open(Open(dice.choice(["players", "players", "results", *past])))
        for _ in range(dice.randint(1, 3)):
            device.step(clicks=dice.randrange(8)).step(400, press=True)
    elif count % 100 == 0:
        device.open(Open("games")).step(clicks=dice.randrange(9))
        device.step(400, press=True).step(400, press=True)
        device.step(clicks=dice.choice([-1, -2, -3])).step(400, press=True)
    else:
        return False
    return True


class Watched(Bare):
    screens: ClassVar = set()

    def step(self, *after_ms, **event):
        super().step(*after_ms, **event)
        self.screens.add(type(self.app.screen).__name__)
        return self


def people(match):
    return match.labels, match.names, match.party.difference(Party())


def test_below_the_pins(capsys):
    dice, settings = random.Random(int(os.environ.get("MONKEY_SEED", 1))), Settings()
    settings.players = ["Ann", "Bo", "Cy", "Ann"]
    device, played, screens = Watched(settings=settings), set(), Watched.screens
    checked, total = None, int(os.environ.get("MONKEY_ACTIONS", 13_500))
    due = list(range(0, total, 500))
    for count in range(total):
        action, flash = dice.choice(ACTIONS), device.flash
        clock, writes = device.app.view.running and device.app.screen, flash.writes
        try:
            if not clock and lead_astray(device, dice, count, due):
                pass
            elif action == "cut":
                device.power_on()
            elif action == "tear":
                flash.cut_power(0, dice.randrange(5), lambda: dice.getrandbits(8))
            elif action == "wait":
                device.step(int(dice.choice(WAITS_S) * 1000))
            else:
                clicks = dice.choice([-3, -1, 1, 1, 2]) if action == "turn" else 0
                device.step(350, press=action == "press", push=action == "push", clicks=clicks)
            assert not (device.app.screen is clock and flash.writes > writes)
            if count % 97 == 0:
                assert finds_a_way_out(device)
        except PowerCut:
            device.power_on()
        match = device.match
        if match and checked != (match, flash.writes):
            checked = (match, flash.writes)
            played.add((match.game.name, bool(match.lineup.teams)))
            store = saved(flash, settings.players)
            again = replayed(store.party, store.save)
            assert (facts(again), people(again)) == (facts(match), people(match))
            assert "Traceback" not in capsys.readouterr().err
    assert screens >= {"First", "Seats", "Spell", "ExtraTime", "AskWho", "Turns", "AskAgain"}
    assert screens >= {"Results", "Standings", "Winners", "Referee", "Stopped", "TimeUp"}
    assert {name for name, _ in played} == set(GAMES)
    assert len(played) > len(GAMES) + 4 and device.flash.writes > total / 20


class Guarded(Flash):
    """Counts writes made while a clock runs, which is while the firmware has auto-reload off."""

    def __setitem__(self, where, value):
        if not self.pico.autoreload:
            self.offences += 1
        super().__setitem__(where, value)


def test_at_the_pins():
    dice, flash = random.Random(2), Guarded()
    device = Device(flash=flash)
    flash.pico, flash.offences = device.pico, 0
    device.bounce_us = [400, 1100]
    for _ in range(1400):
        action = dice.choice(ACTIONS)
        if action == "tear":
            flash.cut_power(0, dice.randrange(5), lambda: dice.getrandbits(8))
        elif action == "wait":
            device.seconds(dice.choice(WAITS_S[:-2]))
        elif action == "turn":
            device.turn(dice.choice([-3, -1, 1, 1, 2]))
        else:
            device.do("power-cycle" if action == "cut" else action)
        device.power_on()
        try:
            store = saved(flash)
        except Refused:  # the cut came in an erase, or in the first bytes after one
            store = None
            assert any("unreadable" in message for message in device.messages)
        if store and store.party.lineup.game:
            assert replayed(store.party, store.save).totals() == device.scores
        assert "unreadable)" not in str(device.screen())
    assert not [line for line in device.console if "Traceback" in line or "Restarted" in line]
    assert flash.offences == 0 and flash.writes > 35
