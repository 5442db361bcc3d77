"""The plain timer, at Ready."""

from __future__ import annotations

from pentimer.countdown import Countdown
from pentimer.output import layout
from pentimer.rules import Clock
from pentimer.screens.base import Context
from pentimer.screens.clock import Ready

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.output.view import View
    from pentimer.screens.base import Next


class PlainTimer(Ready):
    title = "Timer"
    step = Clock(None, "")

    def __init__(self, context: Context) -> None:
        self.context = context
        presets = context.settings.presets
        self.set(10 if 10 in presets else presets[0])

    def set(self, seconds: int) -> PlainTimer:
        """A length that is no preset joins them on the dial, until the next one does."""
        self.set_dial(self.context.settings.presets, seconds)
        self._rang = False
        return self

    def turn(self, clicks: int) -> None:
        super().turn(clicks)
        self._rang = False

    def time_up(self, countdown: Countdown) -> Next:
        self._rang = True
        return self

    def draw(self, view: View) -> None:
        seconds = self.values[self.place]
        unit = f"seconds ({layout.in_minutes(seconds)})" if seconds > 99 else "seconds"
        layout.page(
            view,
            "Time up" if self._rang else self.title,
            number=layout.arrows(str(seconds)),
            rows=["seconds, sound off" if view.sound == "off" else unit],
            left="press:start",
            right="push:menu",
        )
        self.light(view, seconds)
