"""Caution Signs: everyone sketches a hazard, and one guesser matches cards to sketches."""

from pentimer.rules import Clock, Number, Option, Play, Table

TITLE = "Caution Signs"
VERSION = 1
PLAYERS = (3, 12)
SECONDS = 20
GUESS_SECONDS = 180  # the longest that the rulebook suggests


def options(players: int) -> list[Option]:
    return [Option("Rounds", range(1, 4), 2 if players <= 5 else 1)]


def play(table: Table) -> Play:
    for guesser in table.turns(laps=table.options["Rounds"]):
        words = ("Score", "Re-sketch", "Guess clock")
        then = yield Clock(guesser, "guesses; rest sketch", "worth 0-3", words=words)
        while then == "Re-sketch":  # someone did not know a word
            then = yield Clock(guesser, "waits for a re-sketch", "worth 0-3", words=words)
        if then == "Guess clock":
            yield Clock(guesser, "matches the cards", "worth 0-3", seconds=GUESS_SECONDS)
        for sketcher in table.others(guesser):
            fingers = yield Number("Fingers up?", 0, 2, start=1, who=sketcher, worth="0/1/3 pts")
            if fingers == 2:
                table.award({sketcher: 3, guesser: 2})
            elif fingers == 1:
                table.award({sketcher: 1})
