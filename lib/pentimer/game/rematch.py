"""Sets the same game up again."""

from __future__ import annotations

from pentimer import Refused
from pentimer.game.match import Match
from pentimer.game.party import GONE, HERE, Party, Side
from pentimer.game.seating import after_game, follow_chairs, set_sides


def rematch(match: Match) -> Party:
    """The same sides, opened by the side to the left of the last opener."""
    party = after_game(match.with_result())
    lineup = party.lineup
    opener = match.team(match.table.opening_seat or match.table.seats_present[0]).people
    sides = []
    for seat in match.seats:
        team = match.team(seat)
        listed = [one for one in team.people if party.people[one].status != GONE]
        people = [one for one in listed if party.people[one].status == HERE] or listed
        # Its rota goes on, or a short game would never reach a team's last members.
        turned = people.index(match.up(seat)) if match.up(seat) in people else 0
        sides += [Side(people, team.name, turned)] if people else []
    set_sides(party, sides)
    follow_chairs(party)
    order = lineup.order() if sides else []
    present = [n for n in order if party.people[lineup.sides[n - 1].people[0]].status == HERE]
    if len(present) < match.game.fewest:
        raise Refused(f"{match.game.title} needs {match.game.fewest} to play. Choose New game.")
    opened = [side for side in map(lineup.side_of, opener) if side]
    turn = order.index(opened[0]) + 1 if opened else 0
    lineup.first = next(side for side in order[turn:] + order if side in present)
    lineup.away = [side for side in order if side not in present]
    lineup.again = True
    return party
