"""The figures on the score sheet, read from the firmware's own objects. It works out none."""

from __future__ import annotations

from pentimer.game.history import finished_turns
from pentimer.game.party import GONE, LOST, TOGETHER, Result, label_sides

from .names import Names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from pentimer.game.match import Match
    from pentimer.loop import Loop

_TURNS_A_SLICE = 20


def figures(loop: Loop) -> dict[str, object]:
    """The game in hand, each finished game, and how many each person has won."""
    evening = loop.app.context.evening
    match, party = evening.match, evening.party_now()
    names = Names(party, loop.settings.players).people
    results = [(number, party.result(number)) for number in sorted(party.results)]
    played = {one for _, result in results for side in result.sides for one in side.people}
    best_first = sorted(
        [
            (-party.people[one].wins, chair, one)
            for chair, one in enumerate(party.chairs)
            if party.people[one].wins or (one in played and party.people[one].status != GONE)
        ]
    )
    return {
        "game": _game(match, names) if match else None,
        "results": [
            {"number": n, "title": one.title, "ending": _ending(one), "seats": _seats(one, names)}
            for n, one in results
        ],
        "wins": [[names[one], party.people[one].wins] for _, _, one in best_first],
    }


def _ending(result: Result) -> str:
    """For a game that nobody won."""
    if result.winners or result.how == TOGETHER:
        return ""
    return "lost" if result.how == LOST else "draw"


def _seats(result: Result, names: list[str]) -> list[dict[str, Any]]:
    """By side. A cooperative game has only one."""
    if result.how >= TOGETHER:
        everyone = [names[one] for side in result.sides for one in side.people]
        total, won = sum(result.totals), bool(result.winners)
        return [{"name": "Everyone", "members": everyone, "total": total, "won": won}]
    return [
        {
            "name": label,
            "members": [names[one] for one in result.sides[place].people] if result.teams else [],
            "total": result.totals[place],
            "won": place + 1 in result.winners,
        }
        for place, label in enumerate(label_sides(result, names))
    ]


def _is_cooperative(match: Match) -> bool:
    return match.table.winning == "nobody"


def _game(match: Match, names: list[str]) -> dict[str, object]:
    """`standings` has the places of its seats, best first."""
    so_far = Result("", TOGETHER if _is_cooperative(match) else 0, match.totals(), match.winners())
    so_far.sides, so_far.teams = match.lineup.sides, bool(match.lineup.teams)
    seats, result = _seats(so_far, names), match.result()
    ranks = sorted([(match.rank(seat), place) for place, seat in enumerate(match.seats)])
    if not _is_cooperative(match):
        for place, seat in enumerate(match.seats):
            seats[place]["away"] = seat not in match.table.seats_present
    return {
        "title": match.game.title,
        "over": match.step is None,
        "ending": _ending(result) if result else "",
        "turnsDone": match.table.turns_done,
        "lowestWins": match.table.winning == "lowest",
        "seats": seats,
        "standings": [place for _, place in ranks if place < len(seats)],
    }


def turns(loop: Loop) -> Generator[None, None, list[object]]:
    """Each finished turn's leader, and its points by side. It replays the game, with pauses."""
    match = loop.app.context.evening.match
    if not match:
        return []
    labels = label_sides(match.lineup, Names(match.party, loop.settings.players).people)
    unseen = match.afresh()
    unseen.busy = lambda: None  # or the device would say that it is busy
    seats = match.seats
    rows: list[object] = []
    for turn in finished_turns(unseen):
        points = [turn.points.get(seat, 0) for seat in seats]
        rows.append(
            {
                "number": turn.number,
                "leader": labels[match.side(turn.leader) - 1] if turn.leader else "",
                "points": [sum(points)] if _is_cooperative(match) else points,
            }
        )
        if len(rows) % _TURNS_A_SLICE == 0:
            yield
    return rows
