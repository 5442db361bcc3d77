"""Brings the party into line with PLAYERS, which has only names to go by."""

from __future__ import annotations

from pentimer.accents import LONGEST_NAME, plain
from pentimer.game.party import AWAY, GONE, HERE, Party, digest
from pentimer.game.people import dismiss, new_person


def _key(name: str) -> int:
    return digest([plain(name[:LONGEST_NAME])]) + 1


def mark_listed(party: Party, people: list[int], players: list[str]) -> None:
    """PLAYERS has come to hold these names, for these persons."""
    for person in party.people:
        person.listed = 0
    for number, name in zip(people, players):
        party.people[number].listed = _key(name)
    party.roster = digest(players)


def follow(party: Party, players: list[str], is_unchanged: bool = False) -> None:
    """Whoever it listed and no longer does has gone. Those whom it never listed stay."""
    seated = party.those(HERE, AWAY)
    found = _find(party, players, seated + party.those(GONE))
    if is_unchanged:  # an old format has followed it already, but did not say who is who
        pairs = [(number, name) for number, name in zip(found, players) if number >= 0]
        mark_listed(party, [number for number, _ in pairs], [name for _, name in pairs])
        party.roster = digest(players)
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
        if person.listed != _key(name) or _key(person.name) == _key(name):  # or it was respelt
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
    mark_listed(party, found, players)


def keep_edits(before: Party, undone: Party) -> None:
    """Undo leaves alone whom PLAYERS has named, brought or taken off since that move."""
    for was, person in zip(before.people, undone.people):
        is_taken_off = was.name and was.status == GONE
        if is_taken_off or was.listed:
            person.status = GONE if is_taken_off else person.status or HERE
        if was.listed == _key(was.name):
            person.name = person.name or was.name


def _find(party: Party, players: list[str], known: list[int]) -> list[int]:
    """By name, its person or -1. Of two who share a name, the first in the chairs is the first."""
    found = [-1] * len(players)
    people = [party.people[number] for number in known]
    keys = [_key(name) for name in players]
    as_listed = [one.listed == _key(one.name) and one.name for one in people]  # not respelt
    for wanted, have in (
        ([name[:LONGEST_NAME] for name in players], as_listed),
        (keys, [one.listed for one in people]),
        (keys, [one.name and _key(one.name) for one in people]),
    ):
        for place, name in enumerate(wanted):
            for number, its in zip(known, have):
                if its == name and found[place] < 0 and number not in found:
                    found[place] = number
    return found
