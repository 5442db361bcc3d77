"""The figures on the score sheet, read from the firmware's own objects. It works out none."""

from __future__ import annotations

from pentimer.game.history import finished_turns
from pentimer.game.setup import Result
from pentimer.output.layout import ranked
from pentimer.screens.ready import rows_of

from .names import Names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pentimer.game.match import Match
    from pentimer.loop import Loop


def figures(loop: Loop) -> dict[str, object]:
    """The game in hand, each finished game, and how many each person has won."""
    evening = loop.app.context.evening
    match, table = evening.match, evening.table()
    names = Names(table, loop.settings.players)
    results = [Result(*result) for result in table.results]
    won, people = table.games_won(), names.people()
    played = {person for result in results for team in result.members for person in team}
    best_first = sorted([(-count, one) for one, count in enumerate(won) if count or one in played])
    return {
        "game": _game(match, names) if match else None,
        "results": [_result(one, n, names) for n, one in enumerate(results, table.shed + 1)],
        "wins": [[people[person], won[person]] for _, person in best_first],
    }


def _seats(result: Result, names: Names) -> list[dict[str, object]]:
    labels, people = names.chairs(result), names.people()
    return [
        {
            "name": labels[place],
            "members": [people[one] for one in result.members[place]] if result.teams else [],
            "total": total,
            "won": place + 1 in result.winners,
        }
        for place, total in enumerate(result.totals)
    ]


def _result(result: Result, number: int, names: Names) -> dict[str, object]:
    return {"number": number, "title": result.title, "seats": _seats(result, names)}


def _game(match: Match, names: Names) -> dict[str, object]:
    """Its seats are in the order of the chairs, and `standings` has their places, best first."""
    setup = match.setup
    seats = _seats(Result("", match.totals(), match.winners(), setup.members, setup.teams), names)
    for seat in match.seats:
        seats[match.chair(seat) - 1]["away"] = seat not in match.table.seats_present
    return {
        "title": match.game.title,
        "over": match.step is None,
        "turnsDone": match.table.turns_done,
        "lowestWins": match.game.winning == "lowest",
        "seats": seats,
        "standings": [row.number - 1 for row in ranked(rows_of(match))],
    }


def turns(loop: Loop) -> Generator[None, None, list[object]]:
    """Each finished turn's leader, and its points by chair. It replays the game, with pauses."""
    match = loop.app.context.evening.match
    if not match:
        return []
    labels = Names(match.setup, loop.settings.players).chairs()
    latest_first = yield from finished_turns(match)
    return [
        {
            "number": turn.number,
            "leader": labels[match.chair(turn.leader) - 1] if turn.leader else "",
            "points": [turn.points.get(seat, 0) for seat in match.seats],
        }
        for turn in reversed(latest_first)
    ]
