"""Chess clock: each side has its own time, and one press ends a move and starts the next."""

from pentimer.rules import Clock, Option, Play, Table, Who

TITLE = "Chess clock"
VERSION = 1
PLAYERS = (2, 6)

MINUTES = ("0.5", 1, "1.5") + tuple(range(2, 61)) + tuple(range(65, 181, 5))


def options(players: int) -> list[Option]:
    return [
        Option("Minutes", MINUTES, 5),
        Option("Increment", range(61)),
        Option("Delay", range(61)),
    ]


def play(table: Table) -> Play:
    increment, delay = table.options["Increment"], table.options["Delay"]
    banks = dict.fromkeys(range(1, 7), 60 * float(table.options["Minutes"]))
    for side in table.turns(until=lambda: False):
        prompt, has_begun = f"plays move {table.lap}", table.turns_done > 0
        if (yield Clock(side, prompt, banks=banks, delay=delay, follows=has_begun)) and table.left:
            banks[side] += increment
            continue
        others = table.others(side)
        in_time = [other for other in others if banks[other]]
        if not table.left and len(in_time) > 1:
            table.retire(side)  # and the rest play on
            continue
        why = "Game over" if table.left else f"{table.player(side)}'s time is up"
        likely = in_time[0] if in_time and not table.left else None
        winner = yield Who(
            why + ". Who won?", others + [side], worth="Nobody: a draw", start=likely
        )
        table.award({winner: 1} if winner else {})
        return [winner] if winner else []
    return []
