"""Puts an exception into words."""

import traceback


def explain(what: str, error: Exception) -> str:
    """Send the traceback to the console, and return a sentence short enough for the screen."""
    traceback.print_exception(error)
    return f"{what}: {type(error).__name__}: {str(error)[:70]}"
