"""The self-test's last part: times a clock on this board, and gives the board's figures."""

from __future__ import annotations

import gc

from micropython import const

from pentimer import VERSION
from pentimer.countdown import Countdown
from pentimer.output.layout import spread
from pentimer.screens.base import BACK, Context
from pentimer.screens.clock import Running
from pentimer.screens.timer import PlainTimer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next

# A clock is busiest when two digits change, and at 3 s left, when it beeps and the ring turns red.
# So a real clock is drawn at 10 s, then jumps to 3 s, and is timed from there. These are ms left.
_DRAWN_MS = const(9880)
_BUSIEST_MS = const(3000)
_END_MS = const(2920)


class Timing(Running):
    """Goes back by itself, once it has made enough passes."""

    is_home = holds_clock = False
    _passed_us = _longest_us = 0

    def __init__(self, context: Context) -> None:
        super().__init__(PlainTimer(context), Countdown(10_000))
        self.ready.title = "Timing a clock"

    def enter(self, at: int) -> None:
        gc.collect()  # as before any clock

    def press(self, at: int) -> None:
        """Nothing stops it."""

    def tick(self, now: int) -> Next:
        countdown = self.countdown
        if not self.view.running:
            self.view.running = True
            countdown.start(now)
        moment_us = self.context.device.microseconds()
        if countdown.left_ms <= _BUSIEST_MS:
            self._longest_us = max(self._longest_us, moment_us - self._passed_us)
        self._passed_us = moment_us
        if countdown.update(now) <= _END_MS:
            self.view.running = False
            return BACK
        if _BUSIEST_MS < countdown.left_ms <= _DRAWN_MS:
            countdown.left_ms = _BUSIEST_MS
            countdown.start(now)
        Running.tick(self, now)
        self.view.tip = 0  # the pen has had its test
        return None

    def figures(self) -> tuple[str, list[str]]:
        """On one line, and in words. A dash is one that the board cannot give."""
        device = self.context.device
        gc.collect()
        free_kb = gc.mem_free() // 1000  # type: ignore[attr-defined]  # CircuitPython's own
        figures = [
            ("Start-up", f"{device.ready_s:.2f}" if device.is_first_run else "-", "s"),
            ("Longest pass", f"{self._longest_us / 1000:.1f}", "ms"),
            ("Free heap", str(free_kb or "-"), "kB"),
        ]
        line = " ".join([value + unit for _, value, unit in figures])
        if device.cells:
            figures.append(("Supply", f"{device.cells.millivolts() / 1000:.2f}", "V"))
        rows = [spread(name, f"{value} {unit}") for name, value, unit in figures]
        rows.append(spread("Version", VERSION))
        return line, rows if device.is_first_run else rows + ["Replug for start-up"]
