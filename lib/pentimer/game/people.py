"""Persons who come to the party or leave it, and who take or give up a place in a side."""

from __future__ import annotations

from pentimer import Refused
from pentimer.accents import LONGEST_NAME
from pentimer.game.match import Match
from pentimer.game.party import AWAY, GONE, HERE, MOST_KNOWN, Party, Person, Side


def has_past(party: Party, number: int) -> bool:
    """Whether they have won, or are in a result."""
    if party.people[number].wins:
        return True
    for game in party.results:
        if [side for side in party.result(game).sides if number in side.people]:
            return True
    return False


def new_person(party: Party, name: str = "", before: int | None = None) -> int:
    """They sit `before` that person, or in the last chair. An unused id is taken again."""
    number = len(party.people)
    for gone in sorted(party.those(GONE)):
        if not (party.people[gone].name or party.lineup.side_of(gone) or has_past(party, gone)):
            number = gone
            party.chairs.remove(gone)
            break
    if number == MOST_KNOWN:
        raise Refused(f"An evening has room for {MOST_KNOWN} people. Choose New evening.")
    party.people[number : number + 1] = [Person()]
    party.people[number].name = name[:LONGEST_NAME]
    party.people[number].status = HERE
    place = party.chairs.index(before) if before in party.chairs else 0
    party.chairs.insert(place or len(party.chairs), number)
    return number


def dismiss(party: Party, number: int) -> None:
    """Take them off the list. They keep their place in the game in hand, and any wins."""
    person = party.people[number]
    person.status = GONE
    if not (party.lineup.side_of(number) or has_past(party, number)):
        party.people[number] = Person()


def give_place(party: Party, person: int, other: int, turns_done: int = 0) -> None:
    """Somebody takes a person's place in the sides. If they have one, the two change over."""
    lineup = party.lineup
    swapped = {person: other, other: person}
    is_a_stand_in = not (party.people[person].name or has_past(party, person))
    both_play = lineup.side_of(other)
    if both_play and not (lineup.teams or party.sitting_out(HERE)):  # so they change chairs
        party.chairs = [swapped.get(one, one) for one in party.chairs]
    for number, side in enumerate(lineup.sides, 1):
        people = [swapped.get(one, one) for one in side.people]
        is_late = turns_done and other in people and not (both_play or is_a_stand_in)
        joined = side.joined + [[other, turns_done]] if is_late else side.joined
        lineup.put(number, Side(people, side.name, side.turned, joined))
    party.people[other].status = party.people[person].status or HERE
    if is_a_stand_in and not both_play:
        dismiss(party, person)


def add_side(party: Party, person: int) -> None:
    party.people[person].status = HERE
    party.lineup.put(len(party.lineup.sides) + 1, Side([person]))


def take_over(party: Party, match: Match, seat: int, person: int) -> None:
    """The place and the points of a side that has left."""
    party.people[person].status = HERE
    joined = [[person, match.table.turns_done]]
    party.lineup.put(match.side(seat), Side([person], match.team(seat).name, 0, joined))


def join_or_leave(party: Party, match: Match, seat: int, person: int) -> None:
    """Whoever was to lead that team next still does, unless it is they who leave."""
    team = match.team(seat)
    people = list(team.people)
    joined = [pair for pair in team.joined if pair[0] != person]
    up = people.index(match.up(seat))
    if person in people:
        up -= int(people.index(person) < up)
        people.remove(person)
        party.people[person].status = AWAY
    else:
        people.append(person)
        joined.append([person, match.table.turns_done])
        party.people[person].status = HERE
    turned = (up - match.table.turns_led.get(seat, 0)) % len(people)
    party.lineup.put(match.side(seat), Side(people, team.name, turned, joined))
