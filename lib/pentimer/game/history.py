"""A match's finished turns. Nothing of the past is kept while playing, so this replays it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.game.match import Match


class Turn:
    """`start` counts the answers that came before it, and `count` its own."""

    count = 0

    def __init__(self, number: int, leader: int, start: int, points: dict[int, int]) -> None:
        self.number = number
        self.leader = leader
        self.start = start
        self.points = points


def finished_turns(match: Match) -> Iterator[Turn]:
    """Those that had any answer, from the first."""
    again = match.afresh()
    table = again.table
    turn = None
    for start, _ in enumerate(again.replay()):
        points = table.points_of_turn
        if turn and turn.points is not points:
            yield turn
            turn = None
        if points is not None:
            turn = turn or Turn(table.turns_done + 1, table.leader_of_turn, start, points)
            turn.count += 1
    if turn and turn.number <= table.turns_done:
        yield turn
