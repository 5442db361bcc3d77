"""A game's set-up: its options, who sits where, and the results of the games before it.

A *person* is a place in `names`, and keeps it all evening. A *chair* is the number that the table
knows a player or a team by. A *seat* is the game's number, counted from whoever goes first.
"""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME, readable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_SEATS = 12  # a pixel each on the smallest ring
_TOLD_APART = 11  # Ready has room for this much of a name
DIAL_WORDS = ("Nobody", "Carry on", "End now")  # these share the dial with the names
ALONE = [[person] for person in range(MOST_SEATS)]  # the first persons, one to a chair
FIELDS = (  # noqa: SIM905
    "game version seats options first circle away is_rematch "
    "names members bench extra teams turned roster results shed wins"
).split()


class Setup:
    """`Setup(other)` is a copy. Its lists are its own, but not the lists inside them."""

    game = ""  # its file
    version = 1
    seats = 0  # as it starts
    options: dict[str, Any] = {}
    first = 1  # a chair
    circle: list[int] = []  # the chairs clockwise, if latecomers left them out of order
    away: list[int] = []  # chairs
    is_rematch = False
    names: list[str] = []  # by person, as typed
    members: list[list[int]] = []  # by chair, its one person or its team's
    bench: list[int] = []  # the persons who sit out
    extra: list[int] = []  # those with extra time
    teams: list[str] = []  # by chair, each team's name; empty if there are no teams
    turned: list[int] = []  # by chair, how far a team's rota has moved, but for this game's leads
    roster = 0  # a digest of the PLAYERS that was seated
    results: list[list[Any]] = []  # the arguments of each earlier game's Result
    shed = 0  # how many games came before those
    wins: list[int] = []  # by person, of the games that were shed

    def __init__(self, other: Setup | None = None) -> None:
        for field in FIELDS:
            value = getattr(other or self, field)
            setattr(self, field, list(value) if isinstance(value, list) else value)

    def difference(self, old: Setup | None) -> dict[str, Any]:
        """The fields that differ. A list says how many old items stay, and then has the rest."""
        fields = {}
        old = Setup(old)
        del old.results[: self.shed - old.shed]
        for field in FIELDS:
            value, was = getattr(self, field), getattr(old, field)
            if value == was:
                continue
            if isinstance(value, list):
                same = 0
                while same < min(len(value), len(was)) and value[same] == was[same]:
                    same += 1
                value = [same] + value[same:]
            fields[field] = value
        return fields

    def update(self, difference: dict[str, Any]) -> None:
        del self.results[: difference.get("shed", self.shed) - self.shed]
        for field, value in difference.items():
            was = getattr(self, field)
            setattr(self, field, was[: value[0]] + value[1:] if isinstance(was, list) else value)

    def chairs(self) -> list[int]:
        """By seat. A latecomer's two numbers are the same."""
        circle = self.circle or list(range(1, self.seats + 1))
        turn = circle.index(self.first)
        return circle[turn:] + circle[:turn] + list(range(self.seats + 1, MOST_SEATS + 1))

    def chair_of(self, person: int) -> int:
        """0 if they sit out."""
        return sum([chair for chair, team in enumerate(self.members, 1) if person in team])

    def playing(self) -> list[int]:
        """The persons in the table's order, which goes round the chairs."""
        rounds = range(max([len(team) for team in self.members] + [0]))
        return [team[place] for place in rounds for team in self.members if place < len(team)]

    def rename(self, person: int, name: str) -> None:
        self.names[person : person + 1] = [name[:LONGEST_NAME]]

    def borrow_names(self, players: list[str]) -> None:
        """If PLAYERS has been edited, those who have no name take the one in their place there."""
        if players and "" in self.names and self.roster != digest(players):
            own = list(self.names)
            for person, name in zip(self.playing(), players):
                if not own[person] and name[:LONGEST_NAME] not in own:
                    self.rename(person, name)

    def people(self) -> list[str]:
        """By person, what the screen calls them. Doubles are numbered."""
        names = [readable(name) for name in self.names]
        shown = [name or f"Player {person}" for person, name in enumerate(names, 1)]
        for chair, team in enumerate([] if self.teams else self.members, 1):
            shown[team[0]] = names[team[0]] or f"Seat {chair}"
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

    def labels(self) -> list[str]:
        return label_chairs(self, self.people())

    def games_won(self) -> list[int]:
        """By person."""
        wins = (self.wins + [0] * len(self.names))[: len(self.names)]
        for entry in self.results:
            result = Result(*entry)
            for chair in result.winners:
                for person in result.members[chair - 1]:
                    wins[person] += 1
        return wins


class Result:
    """A finished game. Its lists go by chair, and the last two are left out if they are plain."""

    def __init__(self, title: str, totals: list[int], winners: list[int], *seated: Any) -> None:
        self.title = title
        self.totals = totals
        self.winners = winners
        self.members, self.teams = seated or (ALONE[: len(totals)], [])


def label_chairs(table: Setup | Result, people: list[str]) -> list[str]:
    """By chair, what to call its player or its team."""
    if table.teams:
        return [name or f"Team {chair}" for chair, name in enumerate(table.teams, 1)]
    return [people[team[0]] for team in table.members]


def digest(players: list[str]) -> int:
    value = 0
    for byte in ",".join(players).encode():
        value = (value * 257 + byte) % 999_983
    return value
