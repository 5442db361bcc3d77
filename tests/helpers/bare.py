"""The application without its pins, for tests that need very many games."""

import os
from collections import defaultdict

from pentimer import app, loading
from pentimer.game import catalogue, folder, opening, seating
from pentimer.game.evening import Evening
from pentimer.game.journal import Journal
from pentimer.game.match import Match
from pentimer.game.party import ASKED_FOR, NO_TEAMS, Party
from pentimer.game.save import Save
from pentimer.screens import play, timing
from pentimer.screens.base import Context, Move
from pentimer.settings import Settings
from pentimer_desktop import FIRMWARE
from pentimer_desktop.pico.flash import Flash
from pentimer_desktop.pico.modules import Module

# CPython's own would sweep all of pytest.
app.gc = play.gc = timing.gc = Module(collect=lambda: None, mem_free=lambda: 0)
# Loading again and again is slow here. The tests through the pins do unload.
loading._OURS = ()
catalogue.os = folder.os = Module(
    listdir=lambda path: os.listdir(FIRMWARE / path), stat=lambda path: os.stat(FIRMWARE / path)
)
catalogue.open = lambda path, mode: (FIRMWARE / path).open(mode)
load_game = catalogue.load_game


def nothing(*_):
    return None


def parts(flash):
    """A device with no pins."""
    switch, dial, screen = (
        Module(closed=False, pressing=False),
        Module(counts=0),
        Module(present=False),
    )
    wiring = {"pins": defaultdict(str), "problems": [], "cells": None}
    readings = {"is_first_run": False, "microseconds": lambda: 0, "milliseconds": lambda: 0}
    readings |= {"move": nothing, "show": nothing}
    return Module(
        flash=flash, button=switch, push=switch, dial=dial, screen=screen, **wiring, **readings
    )


def set_up(name, players, options=(), people=0, party=None):
    """What `New game` would make of a party, or of a new one. `people` are dealt into teams."""
    party = seating.after_game(party or Party())
    seating.deal(party, players, people, ASKED_FOR if people else NO_TEAMS)
    seating.let_all_lead(party.lineup, True)
    game = load_game(name)
    party.lineup.game, party.lineup.version = name, game.version
    party.options[name] = {one.name: one.default for one in game.options(players)} | dict(options)
    return party


def played(party, places=()):
    """A match in which the choices at these places have been taken."""
    match = replayed(party, Save())
    for place in places:
        match.save.answers.append(answer := match.encode(place))
        match.advance(answer)
    match.check()
    return match


def replayed(party, save):
    match = Match(load_game(party.lineup.game), party, save, nothing)
    list(match.replay())
    return match


def saved(flash, players=()):
    """The store that a copy of the flash holds. Raises Refused if it is unreadable."""
    evening = Evening(Journal(Flash(bytes(flash.data))), list(players), "on", nothing)
    opening.read(evening)
    return evening.store


def facts(match):
    """All that a table could tell about a match."""
    table, step = match.table, match.step
    waiting = None
    if step is not None:
        waiting = (type(step), step.who, step.prompt, step.worth, list(step.choices))
    return list(table.scores), list(table.present), table.turns_done, waiting


class Bare:
    def __init__(self, flash=None, settings=None):
        self.flash = Flash() if flash is None else flash
        self.settings = settings or Settings()
        self.power_on()

    def power_on(self):
        self.now = (1 << 29) - 65_536
        self.context = Context(self.settings, parts(self.flash))
        self.app = app.App(self.context)
        self.evening = self.context.evening
        return self.step()

    @property
    def match(self):
        return self.evening.match

    @property
    def answers(self):
        return list(self.evening.store.save.answers)

    def step(self, after_ms=1, *, press=False, push=False, clicks=0):
        """One event, and all the work that it leads to."""
        self.now = (self.now + after_ms) % (1 << 29)
        device = self.context.device
        device.pressed, device.pushed, device.clicks = press, push, clicks
        device.button.began = self.now  # which is the dial's switch too
        self.app.react(self.now)
        self.app.work()
        self.app.draw(self.now)
        return self

    def open(self, way_in):
        """Go straight to one of the screens behind the menu, such as `Open("history")`."""
        self.app.follow(way_in, self.now)
        return self.step()

    def move(self, make, *arguments):
        """Make a move of the evening, such as `evening.undo`."""
        self.app.follow(Move(make, *arguments), self.now)
        self.app.work()
        return self.step()

    def start(self, name, players, people=0, **options):
        party = set_up(name, players, options, people, self.evening.party_now())
        return self.move(self.evening.begin, load_game(name), party)

    def answer(self, place, tenths=0):
        return self.move(self.evening.answer, place, tenths)

    def amend(self, *change):
        return self.move(self.evening.amend, *change)

    def undo(self):
        return self.move(self.evening.undo)
