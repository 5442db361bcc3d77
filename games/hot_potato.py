"""Hot potato: pass something round until the alarm. Whoever is caught least often wins."""

from pentimer.rules import Clock, Option, Play, Table, Who

TITLE = "Hot potato"
VERSION = 1
PLAYERS = (2, 12)
WINNING = "lowest"

FUSES = {"Short": (10, 25), "Medium": (20, 45), "Long": (40, 70)}


def options(players: int) -> list[Option]:
    return [
        Option("Potatoes", range(1, 31), 5),
        Option("Fuse", ("Short", "Medium", "Long"), "Medium"),
    ]


def play(table: Table) -> Play:
    fuse = FUSES[table.options["Fuse"]]
    for starter in table.turns(count=table.options["Potatoes"]):
        yield Clock(starter, "starts; pass it on", seconds=fuse, working=())
        holder = yield Who(
            "Who was holding it?", table.present, worth="They get 1 point. Fewest points wins."
        )
        if holder is not None:
            table.award({holder: 1})
