"""Brings the party into line with PLAYERS, which has only names to go by."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME
from pentimer.game.party import AWAY, GONE, HERE, Party, digest, listing
from pentimer.game.people import dismiss, new_person


def mark_listed(party: Party, people: list[int], players: list[str]) -> None:
    """PLAYERS has come to hold these names, for these persons."""
    _mark(party, people, list(map(listing, players)))
    party.roster = digest(players)


def _mark(party: Party, people: list[int], keys: list[int]) -> None:
    by_person = dict(zip(people, keys))
    for number, person in enumerate(party.people):
        person.listed = by_person.get(number, 0)


def follow(party: Party, players: list[str], is_unchanged: bool = False) -> None:
    """Whoever it listed and no longer does has gone. Those whom it never listed stay."""
    party.roster = digest(players)
    seated = party.those(HERE, AWAY)
    keys = list(map(listing, players))
    own = list(map(listing, [person.name for person in party.people]))  # by person
    found = _find(party, players, keys, own)
    if is_unchanged:  # an old format has followed it already, but did not say who is who
        _mark(party, found, keys)
        return
    # Where all have a seat of their own, the table knows those with no name by its number.
    is_by_seat = not party.lineup.teams and set(party.lineup.playing()) == set(seated)
    numbered = party.lineup.playing() if is_by_seat else seated
    for place, name in enumerate(players):
        if found[place] < 0:
            there = numbered[place : place + 1] + seated[place : place + 1]
            unnamed = [one for one in there if not (party.people[one].name or one in found)]
            found[place] = unnamed[0] if unnamed else new_person(party)
        person = party.people[found[place]]
        is_respelt = person.listed == keys[place] != own[found[place]]
        if not is_respelt:
            person.name = name[:LONGEST_NAME]
        if person.status == GONE:
            person.status = HERE
    chairs = list(found)
    for place, number in enumerate(seated):
        if number not in found and party.people[number].listed:
            dismiss(party, number)
        elif number not in found:
            chairs.insert(place, number)
    party.chairs = chairs + [number for number in party.chairs if number not in chairs]
    _mark(party, found, keys)


def _find(party: Party, players: list[str], keys: list[int], own: list[int]) -> list[int]:
    """By name, its person or -1. Of two who share a name, the first in the chairs is the first."""
    found = [-1] * len(players)
    known = party.those(HERE, AWAY) + party.those(GONE)
    people = list(zip(party.people, own))
    names = [name[:LONGEST_NAME] for name in players]
    for wanted, have in (
        (names, [one.listed == key and one.name for one, key in people]),  # just as it was listed
        (keys, [one.listed for one, _ in people]),  # or respelt since
        (keys, [one.name and key for one, key in people]),  # or never listed by this name
    ):
        for place, name in enumerate(wanted):
            for number in known:
                if have[number] == name and found[place] < 0 and number not in found:
                    found[place] = number
    return found
