"""Persons who come to the party or leave it, and who take or give up a place in a side."""

from __future__ import annotations

import json

from pentimer import Refused
from pentimer.accents import LONGEST_NAME
from pentimer.game.match import Match
from pentimer.game.party import AWAY, GONE, HERE, MOST_KNOWN, Lineup, Party, Person, Side


def _has_past(party: Party, person: int) -> bool:
    """Whether they have won, or are in a result. To make each `Result` would go too deep."""
    for packed in party.results.values():
        parts = json.loads(packed)
        for side in parts[4] if parts[4:] else range(len(parts[2])):
            if person in (side[0] if isinstance(side, list) else [side]):
                return True
    return bool(party.people[person].wins)


def new_person(party: Party, name: str = "", before: int | None = None) -> int:
    """They sit `before` that person, or in the last chair. An unused id is taken again."""
    number = len(party.people)
    for gone in sorted(party.those(GONE)):
        if not (party.people[gone].name or party.lineup.side_of(gone) or _has_past(party, gone)):
            number = gone
            party.chairs.remove(gone)
            break
    if number == MOST_KNOWN:
        raise Refused(f"An evening has room for {MOST_KNOWN} people. Choose New evening.")
    party.people[number : number + 1] = [Person()]
    party.people[number].name = name[:LONGEST_NAME]
    party.people[number].status = HERE
    place = party.chairs.index(before) if before in party.chairs else len(party.chairs)
    party.chairs.insert(place, number)
    return number


def dismiss(party: Party, number: int) -> None:
    """Take them off the list. Once a game has begun they are remembered, as Undo may need them."""
    person = party.people[number]
    person.status, person.listed = GONE, 0
    if not (party.lineup.game or _has_past(party, number)):
        party.people[number] = Person()


def set_status(party: Party, number: int, status: int) -> None:
    """To mark somebody away does not put them back on the list."""
    if status == HERE or party.people[number].status != GONE:
        party.people[number].status = status


def _with_people(lineup: Lineup, side: Side, people: list[int], turns_done: int) -> Side:
    """One who leaves after playing a turn stays in `joined`, so that they are not late if back."""
    came = dict.fromkeys(lineup.playing(), 0)
    for other in lineup.sides:
        for one, turn in other.joined:
            came[one] = turn
    joined = [[one, came.get(one, turns_done)] for one in people if came.get(one, turns_done)]
    joined += [pair for pair in side.joined if pair[0] not in people + side.people]
    left = [one for one in side.people if one not in people and came[one] < turns_done]
    return Side(people, side.name, side.turned, joined + [[one, came[one]] for one in left])


def give_place(party: Party, person: int, other: int, turns_done: int = 0) -> None:
    """Somebody takes a person's place in the sides. If they have one, the two change over."""
    lineup = party.lineup
    swapped = {person: other, other: person}
    is_away = {one: party.people[one].status == AWAY for one in swapped}
    both_play = lineup.side_of(other)
    # A seat that never had a name or a result was theirs all along.
    was_theirs = not (both_play or party.people[person].name or _has_past(party, person))
    if was_theirs:
        joined = lineup.sides[lineup.side_of(person) - 1].joined
        turns_done = sum([turn for one, turn in joined if one == person])
    if both_play and not (lineup.teams or party.sitting_out(HERE)):
        party.chairs = [swapped.get(one, one) for one in party.chairs]
    lineup.sides = [
        _with_people(lineup, side, [swapped.get(one, one) for one in side.people], turns_done)
        for side in lineup.sides
    ]
    party.people[other].status = AWAY if is_away[person] else HERE
    if both_play and is_away[other] != is_away[person]:
        set_status(party, person, AWAY if is_away[other] else HERE)
    if was_theirs:
        dismiss(party, person)
    lineup.picked = bool(party.sitting_out(HERE)) and not lineup.teams


def add_side(party: Party, person: int) -> None:
    party.people[person].status = HERE
    party.lineup.put(len(party.lineup.sides) + 1, Side([person]))


def take_over(party: Party, match: Match, seat: int, person: int) -> None:
    """The place and the points of a side that has left."""
    party.people[person].status = HERE
    side = _with_people(party.lineup, match.team(seat), [person], match.table.turns_done)
    party.lineup.put(match.side(seat), side)


def join_or_leave(party: Party, match: Match, seat: int, person: int) -> None:
    """Whoever was to lead that team next still does, unless it is they who leave."""
    team = match.team(seat)
    people = list(team.people)
    up = people.index(match.up(seat))
    if person in people:
        up -= int(people.index(person) < up)
        people.remove(person)
    else:
        people.append(person)
    set_status(party, person, HERE if person in people else AWAY)
    side = _with_people(party.lineup, team, people, match.table.turns_done)
    side.turned = (up - match.table.turns_led.get(seat, 0)) % len(people)
    party.lineup.put(match.side(seat), side)
