"""Persons who come to the party, and who leave it."""

from __future__ import annotations

from pentimer import Refused
from pentimer.accents import LONGEST_NAME
from pentimer.game.party import GONE, HERE, MOST_KNOWN, Party, Person

MOST_PEOPLE = 24  # in one game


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
