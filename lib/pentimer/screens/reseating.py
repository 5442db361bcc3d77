"""A seat comes or goes. The move is tried out first, and asks before it ends the game."""

from __future__ import annotations

from pentimer.screens.base import Context, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.party import Party
    from pentimer.screens.base import Next


def open_screen(context: Context, what: str, party: Party, news: str, seat: int, does: int) -> Next:
    trial = context.evening.try_out(what, party, seat, does)
    move = Move(context.evening.reseat, trial, news)
    if trial.step is not None:
        return move
    from pentimer.screens.ask import Confirm

    ask = Confirm(context, trial.name(seat), what + " ends the game.", "Go ahead?", move)
    ask.who = trial.side(seat)
    return ask
