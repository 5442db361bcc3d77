"""Starlink: join the stars; illustrator and guesser score alike."""

from pentimer.rules import REFEREE, Clock, Number, Option, Play, Table, YesNo

TITLE = "Starlink"
VERSION = 1
PLAYERS = (3, 6)
SECONDS = 60  # the rulebook gives no length for its sand timer


def options(players: int) -> list[Option]:
    return [REFEREE]


def play(table: Table) -> Play:
    for illustrator in table.turns(laps=2):
        guesser = yield Clock(
            illustrator,
            f"draws, lap {table.lap} of 2",
            "worth 1-6",
            guessers=table.others(illustrator),
            # A wrong guesser is frozen until someone else has guessed.
            sit_out=1 if table.options["Referee"] == "On" else 0,
        )
        if guesser is not None:
            points = yield Number("Stars on the card?", 1, 5, who=illustrator, worth="1 pt each")
            if (yield YesNo("Fits the telescope?", who=illustrator, worth="worth 1")):
                points += 1
            table.award({illustrator: points, guesser: points})
