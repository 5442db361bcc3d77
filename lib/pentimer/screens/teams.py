"""Words for the teams, which the set-up and the scores both show."""

from __future__ import annotations

from pentimer.game.party import Party, label_sides


def teams_of(party: Party) -> list[str]:
    """A line for each, with its members. There are none if there are no teams."""
    if not party.lineup.teams:
        return []
    names = party.names()
    return [
        label + ": " + ", ".join([names[one] for one in side.people]).replace(", Player ", ", ")
        for label, side in zip(label_sides(party.lineup, names), party.lineup.sides)
    ]
