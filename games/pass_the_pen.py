"""Pass the Pen: the drawing goes round the table, worth a point less with each pass."""

from pentimer.rules import REFEREE, Clock, Option, Play, Table

TITLE = "Pass the Pen"
VERSION = 1
PLAYERS = (3, 12)
SECONDS = 10

LAST_PASS = "Last pass: if nobody, the card dies"


def options(players: int) -> list[Option]:
    return [Option("Cards", range(1, 31), 10), REFEREE]


def play(table: Table) -> Play:
    cards = table.options["Cards"]
    for starter in table.turns(count=cards):
        artist, guessers = starter, table.others(starter)
        prompt = f"draws card {table.turns_done + 1} of {cards}"
        while guessers:  # whoever has drawn cannot guess, so the card dies with the last guesser
            worth = len(guessers) + 1
            then = f"If Nobody, {table.player(guessers[0])}'s clock starts"
            guesser = yield Clock(
                artist,
                prompt,
                f"worth {worth}",
                guessers=guessers,
                follows=artist != starter,
                # One answer each per pass.
                sit_out=len(guessers) if table.options["Referee"] == "On" else 0,
                note=then if worth > 2 else LAST_PASS,
            )
            if guesser is not None:
                table.award({artist: worth, guesser: worth})
                break
            artist, guessers = guessers[0], guessers[1:]
