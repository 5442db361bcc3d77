"""Seeded evenings of people who come and go, through the pins, against helpers/people_model.py.

PEOPLE_EVENINGS says how many to play. A failure prints the evening as a script.
"""

import itertools
import os
import random
import re
from copy import deepcopy

import pytest

from helpers.kit import PLAYERS, Device, spell
from helpers.people_model import AWAY, GONE, HERE, SEATS, Person, Table, alike, bare

EVENINGS = int(os.environ.get("PEOPLE_EVENINGS", "4"))
MOVES = 60
# The script of a turn, and how many pushes lead back to its Ready after an Undo, if any do.
TURNS = {
    "Pass the Pen": ("press; press; turn +1; press", 1),
    "Starlink": ("press; press; turn +1; press; press; press", 3),
    "Chess clock": ("press; wait 1; push; choose End now; turn +1; press", 0),
    "Fishbowl": ("press; press; push; choose End now; press", 0),
}


def plainly(label):
    """Without the number of a double, and nothing for one who has no name."""
    return re.sub(r"^(Seat|Player) \d+$| \d+$", "", label)


def names(people):
    return [bare(one.name) for one in people]


class Evening:
    """Each move is made on the device and on the model. One that does not apply does nothing."""

    def __init__(self, seed, settings):
        self.dice = dice = random.Random(seed)
        self.settings = settings
        self.tags = itertools.count()
        self.fresh = (a + b + c for c in ["", *"bcd"] for b in "aei" for a in "ABCDEFGHIJKLM")
        self.table = Table()
        self.past = []  # for Undo: the table before each move, those pushes, and the erases by then
        self.spelt = []
        self.listed = [
            [next(self.tags), next(self.fresh)] for _ in range(dice.choice([0, 3, 6, 9]))
        ]
        self.seat_the_list()
        self.write()
        self.device = Device(settings=settings)

    def seat_the_list(self):
        self.table = Table([Person(tag, name, listed_as=name) for tag, name in self.listed])
        self.past = []

    def write(self):
        line = f'PLAYERS = "{", ".join(name for _, name in self.listed)}"'
        print("#", line)
        self.settings.write_text(line, "utf-8")

    def do(self, script):
        print(script)
        return self.device.do(script)

    def pick(self, options, shown, one=None):
        """Of a dial that is on its first entry, and must read as `shown`."""
        assert list(map(plainly, self.device.offered())) == shown
        one = one or self.dice.choice(options)
        self.do(f"turn +{options.index(one)}; press" if options.index(one) else "press")
        return one

    def labels(self, sides):
        if self.table.teams:
            return ["Team"] * len(sides)
        return names([side.people[0] for side in sides])

    def remember(self, pushes=0):
        self.past.append((deepcopy(self.table), pushes, self.device.pico.flash.erases))

    def is_in_play(self):
        return self.table.title and not self.table.is_over

    def check(self):
        table, device = self.table, self.device
        assert not device.messages
        if not table.title:
            return
        line = device.lines[-1]
        teams = line.get("teams") or [[one] for one in line.get("names", [""] * len(table.sides))]
        wins = [[table.wins(one) for one in side.people] for side in table.sides]
        assert [list(map(plainly, team)) for team in teams] == [
            names(s.people) for s in table.sides
        ]
        assert len({name for team in teams for name in team if name}) in (0, len(table.playing()))
        assert line["scores"] == [side.total for side in table.sides]
        assert line["winners"] == [table.sides.index(side) + 1 for side in table.winners()]
        assert bool(line["winners"] or line.get("over")) == table.is_over
        if "wins" in line:
            assert line["wins"] == (wins if table.teams else [team[0] for team in wins])
        else:
            assert not any(one.wins for one in table.chairs)
        if not table.is_over:
            up = table.leader().people[table.leader().up]
            top = re.fullmatch(r"(.*?) +(\+?)<?[\d:]+[s>]?", self.ready())
            assert bool(top[2]) == up.has_extra
            assert plainly(top[1]) == bare(up.name) or (not up.name and top[1].startswith("Play"))

    def ready(self):
        """Its top line, once any news has gone."""
        self.device.do("push; push")
        return self.device.screen().lines[0]

    def new_game(self):
        dice, table = self.dice, self.table
        title = dice.choice(list(SEATS))
        seats, here = SEATS[title], min(24, len(table.those(HERE)))
        must_confirm = self.is_in_play()
        self.remember()
        table.close()
        self.do("push; choose New game; choose " + title)
        kind = "dealt" if title == "Fishbowl" else ""
        kind = table.teams if table.teams == "asked for" else kind
        if dice.random() < 0.5:  # whatever is preselected takes in everybody
            count = int(self.device.selection.split()[0])
            kind = kind or ("dealt" if here > seats[-1] else "")
            assert kind or count == max(here, seats[0])
            self.do("press")
        else:
            count = dice.choice(seats[:5])
            self.do(f"choose {count}")
        keeps = kind == "asked for" and count == len(table.sides)
        kind = kind if here > count or (here == count and keeps) else ""
        table.title, before = title, {one: one.status for one in table.chairs}
        table.deal(count, here if kind else count, kind, self.tags)
        if dice.random() < 0.2 and table.teams == "asked for" and len(table.sides) <= here:
            self.do("choose Teams; choose Off")
            table.deal(count, count, "", self.tags)
        elif dice.random() < 0.15:
            people = len(table.playing()) + dice.randrange(3) * (len(table.playing()) < 20)
            self.do(f"choose Teams; choose {people}")
            table.deal(count, people, "asked for", self.tags)
        self.set_up(before)
        first = table.sides[0]
        if dice.random() < 0.4:
            self.do("choose First")
            first = self.pick(table.sides, [*self.labels(table.sides), "Random"])
        if title == "Pass the Pen" and dice.random() < 0.4:
            table.options[title] = dice.randint(2, 5)
            self.do(f"choose Cards; choose {table.options[title]}")
        if out := table.sitting_out(HERE):
            assert re.search(
                f"Sits? out: {bare(out[0].name) or 'Player'}", str(self.device.screen())
            )
        self.do("choose Start" + "; choose Yes" * bool(must_confirm))
        table.open(first)

    def set_up(self, before):
        """`before` has the status of each who was known."""
        table, dice = self.table, self.dice
        if dice.random() < 0.3:
            person = dice.choice(table.those(HERE, AWAY))
            side = table.side_of(person)
            count = len(table.sides) + (0 if table.teams else -1 if side else 1)
            is_last = table.teams and side and len(side.people) == 1
            if count in SEATS[table.title] and not is_last and person in before:
                self.do("choose Who plays")
                self.pick(table.those(HERE, AWAY), names(table.those(HERE, AWAY)), person)
                self.do("push")
                table.put_in_or_out(person)
        if dice.random() < 0.3:
            self.do("choose Seats")
            self.rename(table.playing())
            self.do("push")
        if dice.random() < 0.15:
            self.do("choose Extra time")
            self.pick(table.playing(), names(table.playing())).has_extra ^= True
            self.do("push")
        for person in table.sitting_out(HERE):  # who was called up for nothing
            person.status = before.get(person, HERE if person.name else GONE)

    def rename(self, others):
        """From the list of seats. `others` may change places, and are not offered otherwise."""
        table, dice, device = self.table, self.dice, self.device
        teams = ["Team"] * len(table.sides) * bool(table.teams)
        person = self.pick(table.playing(), names(table.playing()) + teams)
        people = [
            one
            for one in table.chairs
            if one in [person, *others, *table.sitting_out(HERE, AWAY)]
            and (one.name or table.teams)
        ]
        taken = [one.name for one in table.those(HERE, AWAY) + table.playing()]
        spelt = sorted(n for n in self.spelt[-24:] if not any(alike(n, name) for name in taken))
        self.do(f"turn -{people.index(person) if person in people else len(people + spelt)}")
        words = ["No name" if table.teams else "", "Spell", "Someone new"]
        assert list(map(plainly, device.offered())) == names(people) + spelt + words
        way = dice.choice(["Spell", "Spell", "Someone new", "person", "person", "spelt"])
        if way == "person" and (
            people := [(n, p) for n, p in enumerate(people) if p is not person]
        ):
            place, other = dice.choice(people)
            self.do(f"turn +{place}; press")
            return table.replace(person, other)
        gone = [one.name for one in table.chairs if one.status == GONE]
        if way == "spelt" and (spelt := [n for n in spelt if not any(alike(n, g) for g in gone)]):
            self.do("choose " + (name := dice.choice(spelt)))
            way = "Someone new" if person.name else "Spell"
        else:
            way = way if way == "Someone new" else "Spell"
            is_double = way == "Spell" and self.spelt and dice.random() < 0.2
            name = dice.choice(self.spelt) if is_double else next(self.fresh)
            if name == person.name or [e for e in self.listed if alike(e[1], person.listed_as)][1:]:
                way, name = "Someone new", next(self.fresh)
            self.do(spell(name, way))
            self.spelt = [other for other in self.spelt if other != name] + [name]
        if way == "Spell":
            person.name = name
        else:
            table.replace(person, table.newcomer(next(self.tags), name, person))
        return None

    def name(self):
        table = self.table
        if table.title:
            self.remember()
            self.do(PLAYERS + "Name")
            turns, table.turns = table.turns, 0 if table.is_over else table.turns
            self.rename(table.playing() if table.teams else [])
            table.turns = turns

    def turn(self):
        if self.is_in_play():
            script, pushes = TURNS[self.table.title]
            self.remember(pushes)
            self.do(script)
            self.table.turn()
            if not pushes:
                self.past = []

    def end(self):
        if self.is_in_play():
            self.remember()
            self.do("push; choose End game")
            self.table.is_over = True

    def rematch(self):
        if self.table.is_over and deepcopy(self.table).rematch():
            self.remember()
            self.do("push; choose Rematch")
            self.table.rematch()

    def come_or_go(self, comes):
        table, status = self.table, AWAY if comes else HERE
        sides = [side for side in table.sides if side.is_present != comes]
        if table.is_over or not (comes or len(sides) > SEATS.get(table.title, [0])[0]):
            sides = []
        people = table.those(status) if table.is_over else table.sitting_out(status)
        if not (table.title and sides + people):
            return
        self.remember()
        self.do(PLAYERS + ("Back" if comes else "Away"))
        who = self.pick(sides + people, self.labels(sides) + names(people))
        if who in people:
            who.status = HERE if comes else AWAY
            return
        table.come_or_go(who, comes)
        if table.is_over:
            self.do("expect Away ends the game; choose Yes")

    def away(self):
        self.come_or_go(False)

    def back(self):
        self.come_or_go(True)

    def add(self):
        table = self.table
        places = [side for side in table.sides if not side.is_present]
        is_full = self.is_in_play() and len(table.sides) == SEATS[table.title][-1]
        if not self.is_in_play() or (is_full and not places) or len(table.playing()) > 22:
            return
        self.remember()
        self.do(PLAYERS + "Add")
        waiting = table.sitting_out(HERE) + table.sitting_out(AWAY)
        who = waiting[0] if waiting else "new"
        if len(waiting) > 1 or table.sitting_out(AWAY):
            who = self.pick([*waiting, "new"], [*names(waiting), "Someone new"])
        if is_full:
            side = self.pick(places, self.labels(places)) if places[1:] else places[0]
            new = who == "new" and table.newcomer(next(self.tags), before=side.people[0])
            table.take_over(side, new or who)
            return
        opener = table.order[0].people[0]
        before = None if table.those(HERE, AWAY)[:1] == [opener] else opener
        table.add(table.newcomer(next(self.tags), before=before) if who == "new" else who)

    def join(self):
        table = self.table
        if self.is_in_play() and table.teams and len(table.playing()) < 24:
            self.remember()
            self.do(PLAYERS + "Join team")
            waiting = table.sitting_out(AWAY) + table.sitting_out(HERE)
            who = self.pick([*waiting, "new"], [*names(waiting), ""])
            side = self.pick(table.present(), self.labels(table.present()))
            table.join(side, table.newcomer(next(self.tags)) if who == "new" else who)

    def leave(self):
        people = [one for side in self.table.sides if side.people[1:] for one in side.people]
        if self.is_in_play() and people:
            self.remember()
            self.do(PLAYERS + "Leave team")
            self.table.leave(self.pick(people, names(people)))

    def extra_time(self):
        if self.table.title:
            self.remember()
            self.do(PLAYERS + "Extra time")
            self.pick(self.table.playing(), names(self.table.playing())).has_extra ^= True

    def undo(self):
        if not self.past or self.past[-1][2] != self.device.pico.flash.erases:
            return
        self.table, pushes, _ = self.past.pop()
        self.do("push; choose Undo" + "; push" * pushes)
        self.cut()  # or the set-up of an undone Start would be offered again

    def cut(self):
        self.do("power-cycle")

    def new_evening(self):
        if self.table.title:
            self.do("push; choose Evening; choose New evening; choose Yes")
            self.seat_the_list()

    def edit_players(self):
        table, dice, listed = self.table, self.dice, self.listed
        was = deepcopy(listed)
        single = [one for one in listed if sum(alike(one[1], name) for _, name in listed) == 1]
        way = dice.choice(["add", "add", "remove", "case", "shuffle", "double"])
        if way == "remove" and single[1:]:
            listed.remove(dice.choice(single))
        elif way == "case" and single:
            entry = dice.choice(single)
            entry[1] = dice.choice([entry[1].swapcase(), entry[1].replace("a", "á")])
        elif way == "shuffle" and single == listed:
            dice.shuffle(listed)
        elif len(listed) < 12:
            own = [one.name for one in table.chairs if one.name and one.name == one.listed_as]
            own = [
                name for name in own if [alike(name, p.name) for p in table.chairs].count(True) < 2
            ]
            name = dice.choice(own) if way == "double" and own else next(self.fresh)
            place = (
                len(listed) if name in own or dice.random() < 0.7 else dice.randint(0, len(listed))
            )
            seated = table.those(HERE, AWAY)
            all_play = not table.teams and set(table.playing()) == set(seated)
            there = (table.playing() if all_play else [])[place : place + 1] + seated[
                place : place + 1
            ]
            unnamed = [one.tag for one in there if not one.name]
            listed.insert(place, [unnamed[0] if unnamed else next(self.tags), name])
        if [name for _, name in listed] == [name for _, name in was]:
            return
        self.write()
        self.cut()
        # Of two who share a name, the first in the chairs is the first in the list.
        chairs = [one.tag for one in table.chairs]
        for name in {name for _, name in listed}:
            doubles = [entry for entry in listed if entry[1] == name and entry[0] in dict(was)]
            for entry, tag in zip(doubles, sorted(dict(doubles), key=chairs.index), strict=True):
                entry[0] = tag
        # Undo puts back the chairs that a move changed, so the model goes no further than that.
        moved = [
            n for n, (old, *_) in enumerate(self.past) if [p.tag for p in old.chairs] != chairs
        ]
        self.past = self.past[moved[-1] + 1 :] if moved else self.past
        now = {one.tag: one.name for one in table.chairs}
        for old in [table] + [old for old, *_ in self.past]:
            self.follow(old, now)

    def follow(self, table, now):
        """`now` has each person's name as the evening stands."""
        known = {one.tag: one for one in table.chairs}
        seated, chairs = table.those(HERE, AWAY), []
        for tag, name in self.listed:
            person = known.get(tag) or Person(tag)
            is_respelt = person.listed_as and not alike(now[tag], name)
            if not is_respelt and person.name == now.get(tag, ""):
                person.name = name
            person.listed_as = name
            chairs.append(person)
        for place, person in enumerate(seated):
            if person not in chairs and person.listed_as:
                person.status, person.listed_as = GONE, ""
            elif person not in chairs:
                chairs.insert(place, person)
        table.chairs = chairs + [one for one in table.chairs if one not in chairs]


ODDS = {
    Evening.turn: 10,
    Evening.end: 3,
    Evening.rematch: 6,
    Evening.away: 4,
    Evening.back: 2,
    Evening.add: 4,
    Evening.join: 2,
    Evening.leave: 3,
    Evening.name: 4,
    Evening.extra_time: 1,
    Evening.undo: 5,
    Evening.cut: 1,
    Evening.edit_players: 3,
    Evening.new_evening: 0.2,
}


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_the_device_and_the_model_know_the_same_people(seed, tmp_path):
    evening = Evening(seed, tmp_path / "settings.toml")
    for _ in range(MOVES):
        odds = ODDS | {Evening.new_game: 1.5 if evening.is_in_play() else 20}
        (move,) = evening.dice.choices(list(odds), list(odds.values()))
        move(evening)
        evening.check()
