"""Who sits where: the next game's table, and people who come, go or change places."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME, readable
from pentimer.game.match import Match
from pentimer.game.save import as_json
from pentimer.game.setup import Result, Setup, digest

MOST_PEOPLE = 24
_MOST_RESULTS = 1200  # bytes. Past that, the oldest are kept only as wins.


def _with_a_past(setup: Setup) -> set[int]:
    people = {person for person, wins in enumerate(setup.wins) if wins}
    for result in setup.results:
        for team in Result(*result).members:
            people.update(team)
    return people


def new_person(setup: Setup, name: str = "") -> int:
    """They sit out, last in line."""
    taken = _with_a_past(setup) | set(setup.playing() + setup.bench)
    person = min(set(range(len(setup.names) + 1)) - taken)
    setup.rename(person, name)
    if person in setup.extra:
        setup.extra.remove(person)
    setup.bench.append(person)
    return person


def _named(setup: Setup, name: str, but: list[int]) -> int | None:
    """Format 2 kept names as the screen showed them, without their accents."""
    for spelling in (name, readable(name)):
        for person, known in enumerate(setup.names):
            if known and known == spelling[:LONGEST_NAME] and person not in but:
                return person
    return None


def admit(setup: Setup, players: list[str]) -> None:
    """Those in PLAYERS whom the table does not know yet are first in line to join."""
    listed: list[int] = []
    newcomers = 0
    for name in filter(None, players if setup.roster != digest(players) else ()):
        person = _named(setup, name, listed)
        if person is None:
            person = new_person(setup, name)
            setup.bench.insert(newcomers, setup.bench.pop())
            newcomers += 1
        listed.append(person)


def next_table(setup: Setup, players: list[str]) -> Setup:
    """The table as the last game left it, or else PLAYERS if that has been edited since."""
    if setup.roster != digest(players):
        _seat_players(setup, players)
    elif setup.game and len(setup.members) > setup.seats:  # latecomers
        setup.circle = setup.chairs()[: len(setup.members)]
    _shed_results(setup)
    setup.first = 1
    setup.away = []
    setup.is_rematch = False
    return setup


def _seat_players(setup: Setup, players: list[str]) -> None:
    """A known name is the same person, and so is a new one on a seat that had none."""
    old = setup.playing()
    order: list[int] = []
    for place, name in enumerate(players):
        person = _named(setup, name, order)
        if person is None:
            is_unnamed = place < len(old) and not setup.names[old[place]]
            person = old[place] if is_unnamed else new_person(setup)
        setup.rename(person, name)
        order.append(person)
    kept = _with_a_past(setup) | set(order)
    setup.names = [name if person in kept else "" for person, name in enumerate(setup.names)]
    setup.members = [[person] for person in order]
    setup.bench = []
    setup.teams = []
    setup.circle = []
    setup.roster = digest(players)


def _shed_results(setup: Setup) -> None:
    while len(as_json(setup.results)) > _MOST_RESULTS:
        oldest, *rest = setup.results
        setup.results = [oldest]
        setup.wins = setup.games_won()
        setup.results = rest
        setup.shed += 1


def rematch(match: Match) -> Setup:
    """The same game at the same table, opened by the seat to the left of the last opener."""
    setup = match.with_result()
    _shed_results(setup)
    present = match.table.seats_present
    opener = match.table.opening_seat or present[0]
    setup.seats = len(setup.members)
    turn = match.seat(1) - 1
    circle = match.chairs[turn : setup.seats] + match.chairs[:turn]
    setup.circle = [] if circle == sorted(circle) else circle
    setup.first = match.chair(([seat for seat in present if seat > opener] + present)[0])
    setup.away = [match.chair(seat) for seat in match.seats if seat not in present]
    if setup.teams:  # or a short game would never reach a team's last members
        setup.turned = [match.team(seat).index(match.up(seat)) for seat in match.seats]
    setup.is_rematch = True
    return setup


def deal(setup: Setup, seats: int, people: int) -> None:
    """Deal so many people round the chairs, in teams; or one to each, if `people` is 0."""
    count = people or seats
    if (seats, count) != (len(setup.members), len(setup.playing())):
        order = setup.playing() + setup.bench
        while len(order) < count:
            order.append(new_person(setup))
        setup.members = [order[chair:count:seats] for chair in range(seats)]
        setup.bench = order[count:]
    circle = [chair for chair in setup.circle if chair <= seats]
    setup.circle = circle and circle + list(range(len(circle) + 1, seats + 1))
    setup.teams = (setup.teams + [""] * seats)[: seats if people else 0]
    setup.turned = [0] * len(setup.teams)
    setup.seats = seats
    if setup.first > seats:
        setup.first = 1


def swap(setup: Setup, one: int, other: int) -> None:
    """Two persons change places. Someone with no name takes that of one who has not played."""
    if not setup.names[one] and other in setup.bench and other not in _with_a_past(setup):
        setup.names[one], setup.names[other] = setup.names[other], ""
        setup.bench.remove(other)
        return
    swapped = {one: other, other: one}
    setup.members = [[swapped.get(person, person) for person in team] for team in setup.members]
    setup.bench = [swapped.get(person, person) for person in setup.bench]


def give_place(setup: Setup, person: int, name: str) -> None:
    """Put someone of this name in a person's place. A second Ann at the table is someone else."""
    if name != setup.names[person]:
        other = _named(setup, name, setup.playing())
        if other is None:
            other = new_person(setup, name)
        elif other not in setup.bench:
            setup.bench.append(other)
        swap(setup, person, other)


def add_chair(setup: Setup) -> None:
    """For whoever is next in line."""
    if not setup.bench:
        new_person(setup)
    setup.members.append([setup.bench.pop(0)])
    if setup.teams:
        setup.teams.append("")
        setup.turned.append(0)


def join_or_leave(setup: Setup, match: Match, seat: int, person: int) -> None:
    """Whoever was to lead that team next still does, unless it is they who leave."""
    place = match.chair(seat) - 1
    team = setup.members[place] = list(match.team(seat))
    up = team.index(match.up(seat))
    if person in team:
        up -= int(team.index(person) < up)
        team.remove(person)
        setup.bench.insert(0, person)
    else:
        team.append(person)
        setup.bench.remove(person)
    setup.turned[place] = (up - match.table.turns_led.get(seat, 0)) % len(team)
