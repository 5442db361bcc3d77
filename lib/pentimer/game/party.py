"""Who is here this evening, the sides that they play in, and what they have won.

A *person* keeps one id all evening, and has a *chair* round the table. A *side* is one person or
a team, and the table knows it by its number. A *seat* is the game's own number for a side.
"""

from __future__ import annotations

import json

from micropython import const

from pentimer.accents import LONGEST_NAME, plain, readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any

    Fields = dict[str, Any]  # as the flash has them: docs/saving.md

MOST_SEATS = 12  # a pixel each on the smallest ring
MOST_PEOPLE = 24  # in one game
MOST_KNOWN = 100  # persons in an evening, with all who have come and gone
DIAL_WORDS = ("Nobody", "Carry on", "End now")  # these share the dial with the names
_TOLD_APART = const(11)  # Ready has room for this much of a name

GONE, HERE, AWAY = range(3)  # one who is GONE is off the list, and known only to the results
NO_TEAMS, DEALT, ASKED_FOR = range(3)  # teams that were asked for stay for the next game
HIGHEST, LOWEST, TOGETHER, LOST = range(4)  # how a result reads

_OF_PERSON = {"n": "name", "s": "status", "x": "has_extra", "w": "wins", "l": "listed"}
_OF_LINEUP = (
    "game",
    "version",
    "seats",
    "teams",
    "first",
    "circle",
    "away",
    "laps",
    "picked",
    "again",
    "old",
)


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Person:
    name = ""  # as typed
    status = GONE
    has_extra = False  # time
    wins = 0
    listed = 0  # a digest of what PLAYERS calls them, so that it knows them by that when respelt


class Side:
    """It is replaced, and never changed. `turned` is how far its rota had moved at the start.

    `joined` pairs each person who came in the game with how many turns were done by then.
    """

    def __init__(
        self, people: list[int], name: str = "", turned: int = 0, joined: Sequence[list[int]] = ()
    ) -> None:
        self.people = people
        self.name = name
        self.turned = turned
        self.joined = list(joined)

    def packed(self) -> int | list[Any]:
        parts = [self.people, self.name, self.turned, self.joined]
        while not parts[-1]:
            parts.pop()
        return parts if len(parts) + len(self.people) > 2 else self.people[0]


def _sides(packed: Sequence[Any]) -> list[Side]:
    return [Side(*side) if isinstance(side, list) else Side([side]) for side in packed]


class Lineup:
    """One game's sides, and the order in which they play. Its lists are replaced, not changed."""

    game = ""  # its file, or "" before the evening's first
    version = 1
    sides: list[Side] = []
    seats = 0  # how many sides it starts with
    teams = NO_TEAMS
    first = 1  # a side's number, as are those in the next two
    circle: list[int] = []  # clockwise, if latecomers have left the numbers out of order
    away: list[int] = []  # at the start
    laps = 0  # the fewest in which everyone leads, if they are to
    picked = False  # its seats were given out one by one, while somebody sat out
    again = False  # it is a rematch
    old = 0  # if a save of format 1 to 3 began the game, how many moves that held; -1 after an Undo

    def order(self) -> list[int]:
        """The sides' numbers, by seat. A latecomer's two numbers are the same."""
        circle = self.circle or list(range(1, self.seats + 1))
        turn = circle.index(self.first)
        return circle[turn:] + circle[:turn] + list(range(self.seats + 1, len(self.sides) + 1))

    def playing(self) -> list[int]:
        """The persons, going round the sides as they were dealt."""
        teams = [side.people for side in self.sides]
        places = range(max([len(team) for team in teams] + [0]))
        return [team[place] for place in places for team in teams if place < len(team)]

    def side_of(self, person: int) -> int:
        """0 if they sit out."""
        return sum([n for n, side in enumerate(self.sides, 1) if person in side.people])

    def put(self, number: int, side: Side) -> None:
        self.sides = self.sides[: number - 1] + [side] + self.sides[number:]


class Result:
    """A finished game. `totals` goes by side, and `winners` are the numbers of sides."""

    def __init__(
        self, title: str, how: int, totals: list[int], winners: list[int], sides: Sequence[Any] = ()
    ) -> None:
        self.title = title
        self.how = how
        self.totals = totals
        self.winners = winners
        self.sides = _sides(sides or range(len(totals)))
        self.teams = any([isinstance(side, list) for side in sides])

    def packed(self) -> str:
        """As text, since that takes a quarter of the memory."""
        sides = [[s.people, s.name] if self.teams else s.people[0] for s in self.sides]
        parts = [self.title, self.how, self.totals, self.winners, sides]
        return as_json(parts[:-1] if sides == list(range(len(sides))) else parts)


class Party:
    """To change the evening's own, change a `copy`: the save keeps the `difference`."""

    roster = 0  # a digest of the PLAYERS that it last followed

    def __init__(self) -> None:
        self.people: list[Person] = []  # by id
        self.chairs: list[int] = []  # every id, clockwise
        self.lineup = Lineup()  # of the game in hand
        self.options: dict[str, dict[str, Any]] = {}  # by game, as it was last played
        self.results: dict[int, str] = {}  # by number, of the games before this one

    def copy(self) -> Party:
        party = Party()
        party.people = [_copy(person, _OF_PERSON.values()) for person in self.people]
        party.chairs = list(self.chairs)
        party.lineup = _copy(self.lineup, _OF_LINEUP + ("sides",))
        party.options = dict(self.options)
        party.results = dict(self.results)
        party.roster = self.roster
        return party

    def person(self, number: int) -> Person:
        """The one with this id, who is made if need be."""
        if not 0 <= number < MOST_KNOWN:
            raise ValueError
        while number >= len(self.people):
            self.people.append(Person())
        return self.people[number]

    def those(self, *statuses: int) -> list[int]:
        """In the order of their chairs."""
        return [person for person in self.chairs if self.people[person].status in statuses]

    def sitting_out(self, *statuses: int) -> list[int]:
        playing = self.lineup.playing()
        return [person for person in self.those(*statuses) if person not in playing]

    def called_up(self, before: Party) -> list[int]:
        """In a draft, those who are here only to fill its seats, and were given no name for it."""
        people = []
        for number in self.those(HERE):
            was = before.people[number] if number < len(before.people) else Person()
            is_newly_named = was.status == GONE and self.people[number].name != was.name
            if was.status != HERE and not is_newly_named:
                people.append(number)
        return people

    def result(self, number: int) -> Result:
        return Result(*json.loads(self.results[number]))

    def file(self, result: Result) -> None:
        self.results[max(list(self.results) + [0]) + 1] = result.packed()
        for side in result.winners:
            for person in result.sides[side - 1].people:
                self.people[person].wins += 1

    def names(self, by_seat: bool = True) -> list[str]:
        """By id, what the screen calls them. Doubles are numbered."""
        names = [readable(person.name) for person in self.people]
        shown = [name or f"Player {person}" for person, name in enumerate(names, 1)]
        if by_seat and not self.lineup.teams:
            for number, side in enumerate(self.lineup.sides, 1):
                shown[side.people[0]] = names[side.people[0]] or f"Seat {number}"
        for _ in names:  # a number may make a new double: Sam, Sam and Sam 2
            starts = [name[:_TOLD_APART] for name in shown]
            doubles = [
                person
                for person, start in enumerate(starts)
                if names[person] and (starts.count(start) > 1 or start in DIAL_WORDS)
            ]
            if not doubles:
                break
            for person in doubles:
                shown[person] = f"{names[person][:8].strip()} {person + 1}"
        return shown

    def teams(self) -> list[str]:
        """A line for each, with its members. There are none if there are no teams."""
        names = self.names() if self.lineup.teams else []
        return [
            label + ": " + listed(side.people, names)
            for label, side in zip(names and label_sides(self.lineup, names), self.lineup.sides)
        ]

    def differences(self, old: Party) -> Iterator[tuple[str, Any]]:
        """What would `update` the old one to this. None stands for a field as in a new party."""
        for key in _OF_LINEUP:
            if getattr(self.lineup, key) != getattr(old.lineup, key):
                yield key, getattr(self.lineup, key)
        sides = [side.packed() for side in self.lineup.sides]
        if sides != [side.packed() for side in old.lineup.sides]:
            yield "sides", sides
        for key in ("chairs", "roster"):
            if getattr(self, key) != getattr(old, key):
                yield key, getattr(self, key)
        nobodies = [Person()] * abs(len(self.people) - len(old.people))
        for number, (person, was) in enumerate(zip(self.people + nobodies, old.people + nobodies)):
            for letter, name in _OF_PERSON.items():
                if getattr(person, name) != getattr(was, name):
                    yield letter + str(number), getattr(person, name) or None
        yield from _compare("/", self.options, old.options)
        yield from _compare("r", self.results, old.results)

    def difference(self, old: Party) -> Fields:
        return dict(self.differences(old))

    def update(self, fields: Fields) -> None:
        """None puts a field back as in a new party."""
        for key, value in fields.items():
            if key[0] == "/":
                _put(self.options, key[1:], value)
            elif key in _OF_LINEUP:
                setattr(self.lineup, key, getattr(Lineup, key) if value is None else value)
            elif key == "sides":
                self.lineup.sides = _sides(value)
            elif key in ("chairs", "roster"):
                setattr(self, key, value)
            elif key[0] == "r":
                _put(self.results, int(key[1:]), value)
            else:
                name = _OF_PERSON[key[0]]
                setattr(self.person(int(key[1:])), name, value or getattr(Person, name))
        if "chairs" in fields or len(self.chairs) != len(self.people):
            self._match_chairs()

    def _match_chairs(self) -> None:
        """Whoever has a chair is known, and whoever is known has one."""
        for number in self.chairs:
            self.person(number)
        self.chairs = self.chairs + [n for n in range(len(self.people)) if n not in self.chairs]


def _copy(thing: Any, names: Iterable[str]) -> Any:
    copy = type(thing)()
    for name in names:
        setattr(copy, name, getattr(thing, name))
    return copy


def _compare(letter: str, items: dict[Any, Any], old: dict[Any, Any]) -> Iterator[tuple[str, Any]]:
    for key in sorted(set(items) | set(old)):
        if items.get(key) != old.get(key):
            yield letter + str(key), items.get(key)


def _put(items: dict[Any, Any], key: object, value: object) -> None:
    if value is None:
        items.pop(key, None)
    else:
        items[key] = value


def label_sides(game: Lineup | Result, names: Sequence[str]) -> list[str]:
    """What to call each one, given the persons' names."""
    if game.teams:
        return [side.name or f"Team {number}" for number, side in enumerate(game.sides, 1)]
    return [names[side.people[0]] for side in game.sides]


def listed(people: list[int], names: Sequence[str]) -> str:
    """Those with no name take little room: Player 1, 4, 7."""
    return ", ".join([names[one] for one in people]).replace(", Player ", ", ")


def listing(name: str) -> int:
    """What `Person.listed` is for this name, whatever its case and accents."""
    return digest([plain(name[:LONGEST_NAME])]) + 1


def digest(names: list[str]) -> int:
    value = 0
    for byte in ",".join(names).encode():
        value = (value * 257 + byte) % 999_983
    return value
