"""Seeded random evenings of every shipped game, as the flash has them."""

import contextlib
import random

from helpers.bare import load_game
from helpers.evenings import SIX, TWELVE, Host
from pentimer import Refused
from pentimer.game import folder, history
from pentimer.game.answers import bank_tenths
from pentimer.game.party import MOST_PEOPLE
from pentimer.game.redo import Redo, answers_of
from pentimer.game.save import CORRECT, END, TIME
from pentimer.rules import Clock

ROSTERS = [[], SIX, TWELVE, ["Zoë", "Zoë", "Ægir", "Åsa", "Ñuño", "Éloïse", "Øyvind", "Łucja"]]
MOST_MOVES = 2500  # in a game, which is enough to outgrow the flash


def evening(seed, games=12):
    """The flash after each game. An image has its names, so it opens with any PLAYERS."""
    for host in hosts(seed, games):
        yield host.image


def hosts(seed, games=12):
    """The device after each game, which may be over or not. Every ten have each shipped game."""
    dice = random.Random(seed)
    host = Host(players=dice.choice(ROSTERS))
    names = dice.sample(folder.SHIPPED, len(folder.SHIPPED))
    for number in range(games):
        start(host, dice, names[number % len(names)])
        play(host, dice)
        yield host
        if host.match.step is None and dice.random() < 0.2:
            with contextlib.suppress(Refused):  # too few may be left
                play(host.rematch(), dice)
                yield host
        if dice.random() < 0.3:
            host = host.again()


def start(host, dice, name):
    game = load_game(name)
    seats = dice.choice([game.most, dice.randint(game.fewest, game.most)])
    people = dice.choice([0, 0, dice.randint(seats, MOST_PEOPLE)])
    options = {one.name: dice.choice(one.values) for one in game.options(seats)}
    host.start(name, seats, people, **dice.choice([{}, options, options]))


def play(host, dice):
    """Some tables meddle far more than others, and some score far more."""
    meddling = dice.choice([0.01, 0.05, 0.3])
    boldness = dice.choice([0.1, 0.9])
    moves = dice.choice([MOST_MOVES, 400, dice.randrange(100)])
    while moves and host.match.step is not None:
        moves -= 1
        if dice.random() < meddling and host.match.save.moves() < 200 / meddling:
            with contextlib.suppress(Refused):
                dice.choice(MEDDLES)(host, dice)
        else:
            answer(host, dice, boldness)
    if host.match.step is not None and dice.random() < 0.5:
        host.do("amend", END)


def answer(host, dice, boldness):
    step = host.match.step
    place, tenths = step.start, 0
    if step.seats or dice.random() < boldness:
        place = dice.randrange(len(step.choices))
    if step.banks:  # a move takes a small share of the bank, so that games are long
        tenths = bank_tenths(step) - dice.randint(0, bank_tenths(step) // 50 + 1)
        place = int(tenths > 0 and dice.random() > 0.001)
    elif step.keep and place == len(step.choices) - 1:
        tenths = dice.randrange(600)
    if isinstance(step, Clock) and dice.random() < 0.5:
        host.do("keep_clock", [dice.randint(1, 100), 0])
    host.do("answer", place, tenths)


def undo(host, dice):
    for _ in range(dice.randint(1, 3)):
        if host.match.save.moves():
            host.do("undo")


def correct(host, dice):
    host.do("amend", CORRECT, dice.choice(host.match.seats), dice.randint(-99, 99))


def change_time(host, dice):
    if host.match.step.banks:
        host.do("amend", TIME, host.match.step.who, dice.randint(1, 120))


def fix(host, dice):
    """As History makes one."""
    match = host.match
    if not (turns := list(history.finished_turns(match))):
        return
    turn = dice.choice(turns)
    answers, later = answers_of(match, turn)
    changed = dice.choice(answers)
    redo, step = Redo(match, turn, answers, changed), changed.step
    while step is not None:
        step = redo.give(dice.randrange(len(step.choices)))
    host.do("fix", redo.fixed(later), redo.fix())


def come_or_go(host, dice):
    match = host.match
    seat, present = dice.choice(match.seats), match.table.seats_present
    if seat in present and match.is_between_turns() and len(present) > match.game.fewest:
        host.presence(seat, False)
    elif seat not in present and match.admits():
        host.presence(seat, True)


def add(host, dice):
    match = host.match
    has_room = len(match.seats) < match.game.most and len(match.lineup.playing()) < MOST_PEOPLE
    if has_room and match.admits():
        host.add()


def respell(host, dice):
    name = "".join(dice.choices("Aabcdefgh", k=dice.randint(2, 14)))
    host.do("keep_name", name).rename(dice.choice(host.match.lineup.playing()), name)


def set_length(host, dice):
    host.evening.seconds = dice.choice([10, 30, 45, 90])
    host.do("keep")


MEDDLES = [undo, undo, undo, correct, correct, change_time, fix, come_or_go, add, respell]
MEDDLES += [set_length]
