"""Fishbowl: teams guess the same slips of paper three times, with fewer words each time."""

from pentimer.rules import Clock, Option, Pick, Play, Table

TITLE = "Fishbowl"
VERSION = 1
PLAYERS = (2, 6)
TEAMS = True
SECONDS = 60

ROUNDS = (
    ("describes", ""),
    ("one word", "Round 2: say only one word for each"),
    ("acts", "Round 3: act them out, with no words"),
)


def options(players: int) -> list[Option]:
    return [Option("Slips", range(2, 100), 24)]


def play(table: Table) -> Play:
    rounds = list(ROUNDS)
    in_bowl = table.options["Slips"]
    for team in table.turns(until=lambda: not rounds):
        seconds = None  # the dial's
        while rounds and seconds != 0:
            prompt = f"{rounds[0][0]}, {in_bowl} in bowl"
            got = yield Clock(team, prompt, count=(0, in_bowl), keep=True, seconds=seconds)
            table.award({team: got}, now=True)
            in_bowl -= got
            seconds = 0.0
            if not in_bowl:  # whoever empties it takes their time into the next round
                in_bowl, seconds = table.options["Slips"], table.left
                rounds.pop(0)
                if rounds:
                    yield Pick("Put every slip back", ["Done"], worth=rounds[0][1])
