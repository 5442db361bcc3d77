"""The piezo, which plays the view's tune without holding up the loop."""

from __future__ import annotations

import pwmio
from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from pentimer.output.view import View

_LOUD = const(0x8000)  # duty cycles: a square wave drives a piezo hardest
_QUIET = const(0x0600)


class Buzzer:
    """A tune is pairs of pitch in Hz (0 is a rest) and length in ms."""

    def __init__(self, pin: Pin) -> None:
        self._pwm = pwmio.PWMOut(pin, frequency=2000, variable_frequency=True)
        self._next = self._due = 0
        self.stop()

    def stop(self) -> None:
        """Fall silent, and be ready for a fresh view."""
        self._tune: tuple[int, ...] = ()
        self._tunes = self._pwm.duty_cycle = 0

    def play(self, view: View, now: int) -> None:
        if view.tunes != self._tunes:
            self._tunes = view.tunes
            self._tune = view.tune
            self._next = 0
        elif not self._tune or ticks_diff(self._due, now) > 0:
            return
        if self._next == len(self._tune):
            self._tune = ()
            self._pwm.duty_cycle = 0
            return
        pitch = self._tune[self._next]
        if pitch:  # 0 Hz raises
            self._pwm.frequency = pitch
        self._pwm.duty_cycle = (_QUIET if view.sound == "quiet" else _LOUD) if pitch else 0
        self._due = ticks_add(now, self._tune[self._next + 1])
        self._next += 2
