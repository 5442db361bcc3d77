"""Words for the teams, which the set-up and the scores both show."""

from __future__ import annotations

from pentimer.game.party import Party, label_sides


def listed(people: list[int], names: list[str]) -> str:
    """Those with no name take little room: Player 1, 4, 7."""
    return ", ".join([names[one] for one in people]).replace(", Player ", ", ")


def teams_of(party: Party) -> list[str]:
    """A line for each, with its members. There are none if there are no teams."""
    if not party.lineup.teams:
        return []
    names = party.names()
    return [
        label + ": " + listed(side.people, names)
        for label, side in zip(label_sides(party.lineup, names), party.lineup.sides)
    ]
