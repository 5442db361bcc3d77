"""Codenames: the first team to find all its agents wins, and one that finds the assassin loses."""

from pentimer.rules import Clock, Number, Pick, Play, Table

TITLE = "Codenames"
PLAYERS = (2, 2)
TEAMS = True
SECONDS = 120


def play(table: Table) -> Play:
    hidden = {1: 9, 2: 8}  # the team that goes first has one agent more
    for team in table.turns(until=lambda: False):
        # No step has a `who`, which would pass the lead round the team: a spymaster stays one.
        name, other = table.name(team), table.others(team)[0]
        yield Clock(None, f"{name}: {hidden[team]} to find", stop="Done", working=[team])
        found = yield Number(f"{name} found how many of its own?", 0, hidden[team])
        table.award({team: found})
        hidden[team] -= found
        if not hidden[team]:
            return [team]
        miss = yield Pick("Any other card?", ("No agent", "Their agent", "Assassin"))
        if miss == "Their agent":
            table.award({other: 1})
            hidden[other] -= 1
        if miss == "Assassin" or not hidden[other]:
            return [other]
