"""The evening's moves with no screens at all, for tests of what the flash keeps."""

import json
from functools import partial

from helpers.bare import finish, load_game, set_up
from pentimer.game import save as saves
from pentimer.game import seating
from pentimer.game.evening import Evening
from pentimer.game.save import Fix, Reseating
from pentimer.game.setup import FIELDS, Setup
from pentimer_desktop.pico.flash import Flash
from pentimer_desktop.pico.modules import Module

# The board writes accents as they are, where CPython would spend six bytes on each.
saves.json = Module(dumps=partial(json.dumps, ensure_ascii=False))

SIX = ["Alexander", "Beatrice", "Charlotte", "Dominic", "Eleanor", "Frederick"]
TWELVE = [f'{letter}"longest name' for letter in "ABCDEFGHIJKL"]


class Host:
    """Switched on, and in the saved game if it `opens`. Raises Refused as the evening does."""

    def __init__(self, flash=None, players=(), opens=True):
        self.flash = Flash() if flash is None else flash
        self.evening = Evening(self.flash, list(players), "on")
        finish(self.evening.read())
        if opens:
            finish(self.evening.reopen(False))

    @property
    def match(self):
        return self.evening.match

    @property
    def image(self):
        return bytes(self.flash.data)

    def again(self, players=None):
        """After a power cut, and perhaps an edit of PLAYERS."""
        return Host(self.flash, self.evening.players if players is None else players)

    def do(self, move, *arguments):
        self.news = finish(getattr(self.evening, move)(*arguments))
        return self

    def start(self, name, seats, people=0, **options):
        table = seating.next_table(self.evening.table(), self.evening.players)
        return self.do("begin", load_game(name), set_up(name, seats, options, people, table))

    def rematch(self):
        return self.do("begin", self.match.game, seating.rematch(self.match), self.evening.seconds)

    def answer(self, *places):
        for place in places:
            self.do("answer", place)
        return self

    def play(self, pick=lambda count: count // 2):
        """To the end. `pick` is given the number of choices."""
        while self.match.step is not None:
            self.answer(pick(len(self.match.step.choices)))
        return self

    def win(self, seat):
        """One card of Pass the Pen, which its artist, seat 1, shares with a guesser."""
        return self.answer(self.match.step.choices.index(seat))

    def reseat(self, edit, *arguments, newcomer=0):
        """As the Players menu does, with a function of seating.py."""
        setup = Setup(self.match.setup)
        edit(setup, *arguments)
        difference = setup.difference(self.match.save.table())
        return self.do("change", Reseating("Name", difference, newcomer))

    def fix(self, place):
        """A fix as large as one of two answers, which leaves them as they were."""
        first, second = self.match.save.answers[place : place + 2]
        return self.do("change", Fix(place, 2, 2, 0, first, 1, second))

    def wins(self):
        table = self.evening.table()
        return {table.people()[one]: won for one, won in enumerate(table.games_won()) if won}

    def state(self):
        """In the form that save_model.read gives."""
        evening = self.evening
        game = save = evening.save
        if save:
            made = list(save.answers)
            for change in reversed(save.changes):
                made.insert(change.after, [change.kind.decode(), list(change.values)])
            setup = {field: getattr(save.setup, field) for field in FIELDS}
            setup = {field: value for field, value in setup.items() if value}
            game = {"setup": setup, "moves": made, "seconds": save.seconds}
        return {"game": game, "sound": evening.sound_choice, "clock": evening.clock}
