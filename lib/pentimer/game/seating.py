"""Sets a game up: its sides, which are chosen from those who are here, and its options."""

from __future__ import annotations

from micropython import const

from pentimer import Refused
from pentimer.game.match import Game
from pentimer.game.party import AWAY, GONE, HERE, NO_TEAMS, Lineup, Party, Side

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.rules import Option


_OPTIONS_ROOM = const(500)  # bytes of flash, so that a long game still fits after them
_PUNCTUATION = const(6)  # bytes for each


def options_of(game: Game, players: int) -> list[Option]:
    """The game's options. Raises if they could not be told apart, or saved."""
    options = list(game.options(players))
    names = [option.name for option in options]
    room = 0
    for option in options:
        if names.count(option.name) > 1:
            raise ValueError(f"two options are called {option.name}")
        values = option.values[-1:] if isinstance(option.values, range) else option.values
        room += len(option.name) + max([len(str(value)) for value in values]) + _PUNCTUATION
    if room > _OPTIONS_ROOM:
        raise ValueError("its options are too long to save")
    return options


def after_game(party: Party) -> Party:
    """Make the line-up ready for another game, with any latecomers where they sat."""
    old = party.lineup
    lineup = party.lineup = Lineup()
    lineup.sides = [Side(side.people, side.name) for side in old.sides]
    lineup.seats = len(old.sides)
    lineup.game, lineup.teams, lineup.laps = old.game, old.teams, old.laps or old.old
    lineup.picked = old.picked
    order = old.order() if old.sides else []
    lineup.circle = [] if _from_one(order) == sorted(order) else _from_one(order)
    return party


def _from_one(circle: list[int]) -> list[int]:
    turn = circle.index(1) if circle else 0
    return circle[turn:] + circle[:turn]


def _gather(party: Party, count: int) -> list[int]:
    """So many, by their chairs. If too few are here, those who are away come back first."""
    for person in party.those(AWAY)[: max(0, count - len(party.those(HERE)))]:
        party.people[person].status = HERE
    while len(party.those(HERE)) < count:
        from pentimer.game.people import new_person

        new_person(party)
    return party.those(HERE)[:count]


def deal(party: Party, seats: int, people: int = 0, teams: int = NO_TEAMS) -> None:
    """One person to each side, or so many people in teams. Sides stay as they were if they can."""
    lineup = party.lineup
    count = people if teams else seats
    everyone = _gather(party, count)
    here = party.those(HERE)
    stay = [[person for person in side.people if person in here] for side in lineup.sides]
    kept = sum(map(len, stay))
    if len(stay) == seats and all(stay) and kept <= count and bool(teams) == bool(lineup.teams):
        for person in [one for one in everyone if not lineup.side_of(one)][: count - kept]:
            _smallest(stay).append(person)
    else:
        stay = [everyone[side::seats] for side in range(seats)]
        lineup.circle, lineup.picked = [], False
    names = [side.name if teams else "" for side in lineup.sides] + [""] * seats
    lineup.laps = lineup.laps or int(not lineup.teams)  # in new teams, everyone leads
    lineup.teams = teams
    set_sides(party, [Side(team, name) for team, name in zip(stay, names)])
    follow_chairs(party)


def send_back(draft: Party, party: Party, count: int = 0) -> None:
    """Those who were called up for this game, and do not play after all, are as they were.

    If the game is to shrink to `count`, they are the first to lose their places.
    """
    here, playing = len(draft.those(HERE)), draft.lineup.playing()
    shrinks = 0 < count < len(playing)
    for number in draft.called_up(party)[::-1]:
        if here > count if shrinks else number not in playing:
            draft.people[number].status = AWAY if number in party.those(AWAY) else GONE
            here -= 1


def _smallest(teams: list[list[int]]) -> list[int]:
    sizes = [len(team) for team in teams]
    return teams[sizes.index(min(sizes))]


def set_sides(party: Party, sides: list[Side]) -> None:
    lineup = party.lineup
    if len(sides) != len(lineup.sides):
        lineup.circle = []
    lineup.sides = sides
    lineup.seats = len(sides)
    let_all_lead(lineup, lineup.laps)
    if lineup.first > len(sides):
        lineup.first = 1


def follow_chairs(party: Party) -> None:
    """Single players play round the table. Latecomers keep their numbers if they can."""
    lineup = party.lineup
    if lineup.teams or (lineup.picked and party.sitting_out(HERE)):
        return
    by_chair = [lineup.side_of(person) for person in party.chairs if lineup.side_of(person)]
    if _from_one(by_chair) != lineup.circle:
        lineup.sides = [lineup.sides[side - 1] for side in by_chair]
        lineup.circle = []


def put_in_or_out(party: Party, person: int) -> None:
    """Before a game. They join the smallest team, or play where they sit."""
    lineup = party.lineup
    if lineup.playing() == [person]:
        raise Refused("Somebody must play.")
    opener = lineup.sides[lineup.first - 1].people[0] if lineup.first > 1 else person
    teams = [[one for one in side.people if one != person] for side in lineup.sides]
    if not lineup.side_of(person):
        party.people[person].status = HERE
        _smallest(teams).append(person)
    if lineup.teams:
        sides = [Side(team, side.name) for team, side in zip(teams, lineup.sides) if team]
    else:
        playing = [one for team in teams for one in team]
        sides = [Side([one]) for one in party.chairs if one in playing]
        lineup.picked = False
    is_renumbered = len(sides) != len(lineup.sides)
    set_sides(party, sides)
    if is_renumbered:
        lineup.first = 1 if opener == person else lineup.side_of(opener)


def let_all_lead(lineup: Lineup, wanted: object) -> None:
    largest = max([0] + [len(side.people) for side in lineup.sides])
    lineup.laps = largest if wanted and lineup.teams else 0
