"""Chaotic Studio: guess a picture from one of its three frames, in two windows of time."""

from pentimer.rules import Clock, Drawing, Option, Play, Table, YesNo

TITLE = "Chaotic Studio"
VERSION = 1
PLAYERS = (3, 6)
SECONDS = 30


def options(players: int) -> list[Option]:
    return [Option("Variant", ("Off", "On"))] if players == 3 else []


def play(table: Table) -> Play:
    opener = 0  # who led first in round 1
    for round_ in (1, 2):
        first = table.others(opener)[-(len(table.present) // 2)] if opener else 1
        # The variant takes two sets of panels each, and the box has six.
        laps = 2 if table.options.get("Variant") == "On" and len(table.present) == 3 else 1
        yield Drawing(f"Round {round_}: all draw")
        for leader in table.turns(laps, first=first, latecomers=False, everyone=round_ == 2):
            opener = opener or leader
            others = table.others(leader)
            note = "If Nobody, window 2 starts: hint first"
            guesser = yield Clock(
                leader, "leads, window 1", "guess worth 3", guessers=others, note=note
            )
            if guesser is not None:
                table.award({leader: 1, guesser: 3})
                continue
            guesser = yield Clock(
                leader, "leads, window 2", "guess worth 2", guessers=others, follows=True
            )
            if guesser is None:
                table.award(dict.fromkeys(others, 1))
            else:
                hinted = yield YesNo("Was a hint given?", who=leader, worth="No pays 3, Yes 2")
                table.award({leader: 2 if hinted else 3, guesser: 2})
