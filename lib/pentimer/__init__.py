"""The application: it knows no pins and no game by name, and is handed the time."""

import traceback

VERSION = "3.0.0"


class Refused(Exception):
    """Something was not done, and nothing is lost. The message says why."""


def explain(what: str, error: Exception) -> str:
    """Send the traceback to the console, and return a sentence short enough for the screen."""
    traceback.print_exception(error)
    return f"{what}: {type(error).__name__}: {str(error)[:90]}".rstrip(": ")


def failure(game: str, error: Exception) -> Refused:
    """For when the code in that game's file has raised."""
    return Refused(explain(game + ".py failed", error))
