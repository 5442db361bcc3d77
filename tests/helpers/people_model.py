"""Who is at the table, as docs/playing.md tells it. It shares no code with the firmware."""

import unicodedata
from dataclasses import dataclass, field

HERE, AWAY, GONE = "here", "away", "gone"
SEATS = {
    "Pass the Pen": range(3, 13),
    "Starlink": range(3, 7),
    "Chess clock": range(2, 7),
    "Fishbowl": range(2, 7),
}


def bare(name):
    return unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()


def alike(one, other):
    return bare(one).lower() == bare(other).lower()


@dataclass(eq=False)
class Person:
    tag: object  # the same in every copy of the table
    name: str = ""
    status: str = HERE
    listed_as: str = ""
    wins: int = 0
    has_extra: bool = False
    has_played: bool = False  # in a game that counted


@dataclass(eq=False)
class Side:
    people: list  # as they were dealt
    up: int = 0
    total: int = 0
    is_present: bool = True
    last_turn: int = 0  # for which it was present


@dataclass
class Table:
    chairs: list = field(default_factory=list)
    options: dict = field(default_factory=dict)
    title: str = ""
    sides: list = field(default_factory=list)  # by number
    order: list = field(default_factory=list)  # the same, from the one that goes first
    teams: str = ""  # or "dealt", or "asked for"
    is_over: bool = False
    turns: int = 0
    came: dict = field(default_factory=dict)  # by person, the turns that were done when they did
    at: int = 0  # the leader's place in the order
    lap: int = 1
    laps: int = 0
    opener: Side | None = None
    declared: Side | None = None

    def those(self, *statuses):
        return [one for one in self.chairs if one.status in statuses]

    def playing(self):
        deepest = max([len(side.people) for side in self.sides], default=0)
        return [s.people[n] for n in range(deepest) for s in self.sides if n < len(s.people)]

    def sitting_out(self, *statuses):
        return [one for one in self.those(*statuses) if one not in self.playing()]

    def side_of(self, person):
        return next((side for side in self.sides if person in side.people), None)

    def present(self):
        return [side for side in self.sides if side.is_present]

    def newcomer(self, tag, name="", before=None):
        person = Person(tag, name)
        self.chairs.insert(self.chairs.index(before) if before else len(self.chairs), person)
        return person

    # A game

    def leader(self):
        return self.order[self.at]

    def left_of(self, side):
        place = self.order.index(side) + 1
        return next(one for one in self.order[place:] + self.order if one.is_present)

    def pass_on(self):
        place = self.order.index(self.left_of(self.leader()))
        self.lap += place <= self.at
        self.at = place
        self.is_over = self.title == "Starlink" and self.lap > self.laps

    def turn(self):
        """The side to the leader's left guesses at once, or wins the chess."""
        leader, left = self.leader(), self.left_of(self.leader())
        worth = len(self.present()) if self.title == "Pass the Pen" else 1
        leader.total += worth * (self.title != "Chess clock")
        left.total += worth * (self.title != "Fishbowl")
        leader.up = (leader.up + 1) % len(leader.people)
        self.turns += 1
        for side in self.present():
            side.last_turn = self.turns
        self.pass_on()
        if self.title == "Chess clock":
            self.is_over, self.declared = True, left
        if self.title == "Pass the Pen":
            self.is_over = self.turns == self.options.get(self.title, 10)

    def took_part(self, side):
        return [one for one in side.people if side.last_turn > self.came.get(one, 0)]

    def winners(self):
        sides = [side for side in self.sides if self.is_over and self.took_part(side)]
        if self.declared:
            return [side for side in sides if side is self.declared]
        return [side for side in sides if side.total == max(one.total for one in sides)]

    def wins(self, person):
        return person.wins + any(person in self.took_part(side) for side in self.winners())

    def close(self):
        """File the game's result, and leave its sides for the next one to begin with."""
        for person in self.playing():
            side = self.side_of(person)
            is_in_result = person in (self.took_part(side) or side.people)
            person.has_played |= bool(self.is_over and self.turns and is_in_result)
        for person, wins in [(one, self.wins(one)) for one in self.chairs]:
            person.wins = wins
        for side in self.sides:
            side.total, side.last_turn, side.is_present = 0, 0, True
        self.is_over, self.declared, self.came = False, None, {}
        self.turns, self.at, self.lap = 0, 0, 1
        if self.sides:
            self.begin_with(self.sides[0])

    def begin_with(self, side):
        place = self.order.index(side)
        self.order = self.order[place:] + self.order[:place]
        self.opener = side

    def open(self, first):
        self.begin_with(first)
        self.laps = max(2, *[len(side.people) for side in self.sides])

    # Its sides

    are_picked = False  # one by one, for a side game

    def seat(self, sides):
        self.sides, self.order = sides, list(sides)

    def follow_chairs(self):
        """Single players play round the table. A latecomer keeps their number."""
        if self.teams or (self.are_picked and self.sitting_out(HERE)):
            return
        by_chair = [side for side in map(self.side_of, self.chairs) if side]
        place = by_chair.index(self.sides[0])
        if self.order == self.sides or self.order != by_chair[place:] + by_chair[:place]:
            self.seat(by_chair)

    def deal(self, seats, people, teams, tags):
        for person in self.those(AWAY)[: max(0, people - len(self.those(HERE)))]:
            person.status = HERE
        while len(self.those(HERE)) < people:
            self.newcomer(next(tags))
        called = self.those(HERE)[:people]
        stay = [[one for one in side.people if one.status == HERE] for side in self.sides]
        room = people - sum(map(len, stay))
        if len(stay) == seats and all(stay) and room >= 0 and bool(teams) == bool(self.teams):
            for person in [one for one in called if not self.side_of(one)][:room]:
                min(stay, key=len).append(person)
            for side, team in zip(self.sides, stay, strict=True):
                side.people, side.up = team, 0
        else:
            self.seat([Side(called[n::seats]) for n in range(seats)])
            self.are_picked = False
        self.teams = teams
        self.follow_chairs()

    def put_in_or_out(self, person):
        if side := self.side_of(person):
            side.people.remove(person)
        else:
            person.status = HERE
            min(self.sides, key=lambda side: len(side.people)).people.append(person)
        if not self.teams:
            self.seat([Side([one]) for one in self.chairs if self.side_of(one)])
            self.are_picked = False

    def rematch(self):
        """Says whether enough are left."""
        opener = list(self.opener.people)
        self.close()
        for side in self.sides:
            up = side.people[side.up]
            listed = [one for one in side.people if one.status != GONE]
            side.people = [one for one in listed if one.status == HERE] or listed
            side.up = side.people.index(up) if up in side.people else 0
            side.is_present = any(one.status == HERE for one in side.people)
        if len(self.present()) < SEATS[self.title][0]:
            return False
        if not all(side.people for side in self.sides):
            self.seat([side for side in self.sides if side.people])
        self.follow_chairs()
        last = next(filter(None, map(self.side_of, opener)), self.order[-1])
        self.open(self.left_of(last))
        return True

    def arrives(self, person):
        self.came.setdefault(person, self.turns)

    def leaves(self, person):
        if self.came.setdefault(person, 0) >= self.turns:
            del self.came[person]

    def replace(self, person, other):
        side, others = self.side_of(person), self.side_of(other)
        was, others_was = person.status, other.status
        if others:
            here, there = side.people.index(person), others.people.index(other)
            side.people[here], others.people[there] = other, person
            if not (self.teams or self.sitting_out(HERE)):
                here, there = self.chairs.index(person), self.chairs.index(other)
                self.chairs[here], self.chairs[there] = other, person
            if (was == AWAY) != (others_was == AWAY):
                self.mark(person, AWAY if others_was == AWAY else HERE)
        elif person.name or person.has_played:
            side.people[side.people.index(person)] = other
            self.arrives(other)
            self.leaves(person)
        else:  # the seat was theirs all along
            side.people[side.people.index(person)] = other
            self.came.setdefault(other, self.came.get(person, 0))
            self.chairs.remove(person)
        other.status = AWAY if was == AWAY else HERE
        self.are_picked = bool(self.sitting_out(HERE)) and not self.teams

    def mark(self, person, status):
        if status == HERE or person.status != GONE:
            person.status = status

    def come_or_go(self, side, comes):
        side.is_present = comes
        for person in side.people:
            self.mark(person, HERE if comes else AWAY)
        if side is self.leader() and not comes:
            self.pass_on()
            self.opener = self.opener if self.turns else self.leader()

    def take_over(self, side, person):
        for one in side.people:
            self.leaves(one)
        self.arrives(person)
        person.status = HERE
        side.people, side.up, side.is_present = [person], 0, True

    def add(self, person):
        person.status = HERE
        self.sides.append(Side([person]))
        self.order.append(self.sides[-1])

    def join(self, side, person):
        self.arrives(person)
        person.status = HERE
        side.people.append(person)

    def leave(self, person):
        side = self.side_of(person)
        side.up -= side.people.index(person) < side.up
        side.people.remove(person)
        side.up %= len(side.people)
        self.leaves(person)
        self.mark(person, AWAY)
