"""The evening's moves with no screens at all, for tests of what the flash keeps."""

import json
from functools import partial

from helpers import save_model
from helpers.bare import load_game, nothing, set_up
from pentimer.game import opening
from pentimer.game import party as parties
from pentimer.game.evening import Evening
from pentimer.game.journal import Journal
from pentimer.game.match import played
from pentimer.game.party import AWAY, HERE
from pentimer.game.people import add_side, new_person
from pentimer.game.rematch import rematch
from pentimer.game.save import FIX
from pentimer.table import JOINS, LEAVES
from pentimer_desktop.pico.flash import Flash
from pentimer_desktop.pico.modules import Module

# The board writes accents as they are, where CPython would spend six bytes on each.
parties.json = Module(dumps=partial(json.dumps, ensure_ascii=False), loads=json.loads)

SIX = ["Alexander", "Beatrice", "Charlotte", "Dominic", "Eleanor", "Frederick"]
TWELVE = [f'{letter}"longest name' for letter in "ABCDEFGHIJKL"]


class Host:
    """Switched on, and in the saved game if it `opens`. Raises Refused as the evening does.

    With None for `players`, the party is left as it was saved, whatever PLAYERS it followed.
    """

    def __init__(self, flash=None, players=(), opens=True):
        self.flash = Flash() if flash is None else flash
        self.players = players
        self.evening = Evening(Journal(self.flash), list(players or ()), "on", nothing)
        opening.read(self.evening)
        if opens:
            opening.reopen(self.evening, False)

    @property
    def match(self):
        return self.evening.match

    @property
    def store(self):
        return self.evening.store

    @property
    def image(self):
        return bytes(self.flash.data)

    def again(self, players=None):
        """After a power cut, and perhaps an edit of PLAYERS."""
        return Host(self.flash, self.players if players is None else players)

    def do(self, move, *arguments):
        self.news = getattr(self.evening, move)(*arguments)
        return self

    def clear(self):
        self.news = opening.clear(self.evening)
        return self

    def start(self, name, seats, people=0, **options):
        party = set_up(name, seats, options, people, self.evening.party_now())
        return self.do("begin", load_game(name), party)

    def rematch(self):
        return self.do("begin", self.match.game, rematch(self.match), self.evening.seconds)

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

    def reseat(self, edit, seat=0, does=0, what="Name"):
        """As the Players menu does, with a function that changes a copy of the party."""
        party = self.evening.party.copy()
        edit(party)
        return self.do("reseat", self.evening.try_out(what, party, seat, does))

    def rename(self, person, name):
        return self.reseat(lambda party: setattr(party.people[person], "name", name))

    def add(self):
        """Somebody new."""
        seat = len(self.match.seats) + 1
        return self.reseat(lambda it: add_side(it, new_person(it)), seat, JOINS, "Add")

    def presence(self, seat, is_here):
        def mark(party):
            for person in self.match.team(seat).people:
                party.people[person].status = HERE if is_here else AWAY

        return self.reseat(mark, seat, *((JOINS, "Back") if is_here else (LEAVES, "Away")))

    def fix(self, place):
        """A fix as large as one of two answers, which leaves them as they were."""
        first, second = list(self.match.save.answers)[place : place + 2]
        fix = [FIX, place, 2, 2, 0, first, 1, second]
        return self.do("fix", played(self.match.afresh(self.match.save.copy().add(fix))), fix)

    def is_kept(self):
        """Whether both readers find in the flash what the evening holds."""
        found = Host(Flash(self.image), None, opens=False).state()
        return self.store.is_saving and self.state() == found == save_model.read(self.image)

    def wins(self):
        party = self.evening.party_now()
        return {
            name: one.wins
            for name, one in zip(party.names(), party.people, strict=True)
            if one.wins
        }

    def state(self):
        """All that the flash should keep, in the form that save_model.read gives."""
        store = self.store
        return {
            "fields": store.party.difference(parties.Party()),
            "answers": list(store.save.answers),
            "changes": list(store.save.stages(whole=True))[:-1],
            "fixes": store.save.fixes,
            "seconds": store.save.seconds,
            "sound": store.sound_choice,
            "spelt": store.spelt,
            "clock": store.clock,
            "is_full": bool(store.outgrown_at),
        }
