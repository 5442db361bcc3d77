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
    place = party.chairs.index(before) if before in party.chairs else len(party.chairs)
    party.chairs.insert(place, number)
    return number


def dismiss(party: Party, number: int) -> None:
    """Take them off the list. Once a game has begun they are remembered, as Undo may need them."""
    person = party.people[number]
    person.status, person.listed = GONE, 0
    if not (party.lineup.game or has_past(party, number)):
        party.people[number] = Person()


def set_status(party: Party, number: int, status: int) -> None:
    """To mark somebody away does not put them back on the list."""
    if status == HERE or party.people[number].status != GONE:
        party.people[number].status = status
