"""Works the device's own Players menu unseen, so that the page's form holds none of its rules."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.loop import Loop


def has_moved(loop: Loop, *labels: str) -> bool:
    """Take these choices in turn, and make the move that they lead to, if they lead to one."""
    from pentimer.loading import screen_module  # only now are these the running program's
    from pentimer.screens.base import Move, Open, Screen
    from pentimer.screens.players import open_screen

    app = loop.app
    now = app.context.now
    outcome: Any = open_screen(app.context)
    for label in labels:
        if isinstance(outcome, Screen):
            outcome.enter(now)
            offer = outcome.offer()
            offered = [word for word, _ in offer["choices"]]
            if label not in offered:
                return False
            outcome.turn(offered.index(label) - offer["place"])
            outcome = outcome.press(now)
        while callable(outcome):
            outcome = outcome(app.context)
        if isinstance(outcome, Open):
            outcome = screen_module(outcome.module).open_screen(app.context, *outcome.arguments)
    if not isinstance(outcome, Move):
        return False
    app.follow(outcome, now)
    app.work()
    return True
