"""The application without its pins, for tests that need very many games."""

import os
from collections import defaultdict

from pentimer import app
from pentimer.game import catalogue, folder, history, seating
from pentimer.game.evening import Evening
from pentimer.game.match import Match
from pentimer.game.save import Save
from pentimer.game.setup import Setup
from pentimer.screens import games, play, timing
from pentimer.screens.base import Context, Move
from pentimer.settings import Settings
from pentimer_desktop import FIRMWARE
from pentimer_desktop.pico.flash import Flash
from pentimer_desktop.pico.modules import Module
from pentimer_desktop.trial import finish

# CPython's own would sweep all of pytest.
app.gc = play.gc = history.gc = timing.gc = Module(collect=lambda: None, mem_free=lambda: 0)
# Loading again and again is slow here. The tests through the pins do unload.
app.unload = games.unload = catalogue.forget = lambda name="": None
catalogue.os = folder.os = Module(
    listdir=lambda path: os.listdir(FIRMWARE / path), stat=lambda path: os.stat(FIRMWARE / path)
)
catalogue.open = lambda path, mode: (FIRMWARE / path).open(mode)


def parts(flash):
    """A device with no pins."""
    switch, dial, screen = (
        Module(closed=False, pressing=False),
        Module(counts=0),
        Module(present=False),
    )
    wiring = {"pins": defaultdict(str), "problems": [], "cells": None}
    readings = {"is_first_run": False, "microseconds": lambda: 0}
    return Module(
        flash=flash, button=switch, push=switch, dial=dial, screen=screen, **wiring, **readings
    )


def load_game(name):
    return finish(catalogue.load_game(name))


def set_up(name, players, options=(), people=0, table=None):
    """What `New game` would make of a table, or of a new one. `people` are dealt into teams."""
    setup = table or Setup()
    seating.deal(setup, players, people)
    setup.game, setup.version, setup.options = name, load_game(name).version, dict(options)
    return setup


def played(setup, answers=()):
    save = Save(setup, [])
    for answer in answers:
        save.give(answer)
    return replayed(save)


def replayed(save):
    match = Match(load_game(save.setup.game), save)
    finish(match.replay())
    return match


def saved(flash):
    """The game that a copy of the flash holds, if any. Raises Refused if it is unreadable."""
    evening = Evening(Flash(bytes(flash.data)), [], "on")
    finish(evening.read())
    return evening.save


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
        return list(self.evening.save.answers)

    def step(self, after_ms=1, *, press=False, push=False, clicks=0):
        """One event, and all the work that it leads to."""
        self.now = (self.now + after_ms) % (1 << 29)
        device = self.context.device
        device.pressed, device.pushed, device.clicks = press, push, clicks
        device.button.began = self.now  # which is the dial's switch too
        self.app.react(self.now)
        while self.app.work(self.now):
            pass
        return self

    def open(self, way_in):
        """Go straight to one of the screens behind the menu, such as `menu.history`."""
        self.app._follow(way_in(self.context), self.now)
        return self.step()

    def move(self, moving):
        """Make a move of the evening, such as `evening.clear()`."""
        self.app._follow(Move(moving), self.now)
        return self.step()

    def start(self, name, players, people=0, **options):
        table = seating.next_table(self.evening.table(), self.settings.players)
        setup = set_up(name, players, options, people, table)
        return self.move(self.evening.begin(load_game(name), setup))

    def answer(self, place, tenths=0):
        return self.move(self.evening.answer(place, tenths))

    def change(self, change):
        return self.move(self.evening.change(change))

    def undo(self):
        return self.move(self.evening.undo())
