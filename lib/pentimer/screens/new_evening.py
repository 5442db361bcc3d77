"""New evening, which asks first."""

from __future__ import annotations

from pentimer.game import opening
from pentimer.screens.ask import Confirm
from pentimer.screens.base import Context, Move


def open_screen(context: Context) -> Confirm:
    match = context.evening.match
    note = f"It ends {match.game.title}" if match and match.step is not None else ""
    clear = Move(opening.clear, context.evening)
    return Confirm(context, "New evening", "Clear all results?", note + "\nThere is no undo", clear)
