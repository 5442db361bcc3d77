"""Score pad: no clock, only everybody's points for each round of whatever is being played."""

from pentimer.rules import Number, Option, Play, Table

TITLE = "Score pad"
VERSION = 1
PLAYERS = (1, 12)

ROUNDS = ["Auto"] + list(range(1, 51))  # Auto is ten, or as many as a target takes
TARGETS = ["None"] + list(range(5, 100, 5)) + list(range(100, 1000, 50)) + [1000, 2000, 5000, 10000]


def options(players: int) -> list[Option]:
    winner = Option("Winner", ("Highest", "Lowest"))
    return [Option("Rounds", ROUNDS), Option("Target", TARGETS), winner]


def play(table: Table) -> Play:
    table.winning = table.options["Winner"].lower()
    rounds, target = table.options["Rounds"], table.options["Target"]
    if rounds == "Auto":
        rounds = 10 if target == "None" else None

    def is_reached() -> bool:
        return isinstance(target, int) and max(table.scores) >= target

    for _ in table.turns(count=rounds, until=is_reached):
        prompt = f"Round {table.turns_done + 1}" + (f" of {rounds}" if rounds else "")
        for seat in table.each(list(table.present)):
            table.award({seat: (yield Number(prompt, -999, 999, start=0, who=seat))})
