"""Any game: a clock for each seat in turn, and then points for anyone."""

from pentimer.rules import Clock, Number, Option, Play, Table, Who

TITLE = "Any game"
VERSION = 1
PLAYERS = (1, 12)
SECONDS = 60

LENGTHS = ("Dial", 30, 45, 60, 90, 120, 150, 180, 240, 300, 600)


def options(players: int) -> list[Option]:
    return [Option("Rounds", range(1, 21), 3), Option("Seconds", LENGTHS)]


def play(table: Table) -> Play:
    rounds, length = table.options["Rounds"], table.options["Seconds"]
    seconds = None if length == "Dial" else length
    for leader in table.turns(laps=rounds):
        yield Clock(leader, f"plays round {table.lap} of {rounds}", seconds=seconds)
        prompt, seats = "Who scores?", [leader] + table.others(leader)
        while seats:
            scorer = yield Who(prompt, seats)
            if scorer is None:
                break
            table.award({scorer: (yield Number("Points?", -99, 99, start=1, who=scorer))})
            prompt = "Who else scores?"
            seats.remove(scorer)
