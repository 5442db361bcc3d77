"""The servo that moves the pen's tip."""

from __future__ import annotations

import pwmio
from adafruit_ticks import ticks_diff
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from pentimer.settings import Settings

_TIP_OUT = const(1000)
_SETTLE_MS = const(600)
# The duty cycles, at 50 Hz, of pulses of 750 us and of 1,500 us more: 0 to 180 degrees.
_DUTY_AT_0 = const(2457)
_DUTY_RANGE = const(4915)


class Pen:
    """Once the tip is in and has settled the pulses end, so that the servo rests silently."""

    def __init__(self, pin: Pin, settings: Settings) -> None:
        self._pwm = pwmio.PWMOut(pin, frequency=50)
        self._settings = settings
        self.angle = -1
        self._moved = 0
        self.powered = False

    def move(self, tip: int, now: int) -> None:
        """`tip` goes from 0, fully in, to TIP_OUT."""
        settings = self._settings
        if settings.tip == "off":
            return
        angle = settings.servo_in
        if tip and settings.tip == "snap":
            angle = settings.servo_out
        elif tip:
            # A pen creeps as far as it still writes, and drops at zero. A flag goes the whole way.
            if settings.servo_last is not None:
                angle = settings.servo_last
            angle += ((settings.servo_out - angle) * tip + _TIP_OUT // 2) // _TIP_OUT
        if angle != self.angle or (tip and not self.powered):
            self._pwm.duty_cycle = _DUTY_AT_0 + _DUTY_RANGE * angle // 180
            self.angle = angle
            self._moved = now
            self.powered = True
        elif tip:
            self._moved = now
        elif self.powered and ticks_diff(now, self._moved) > _SETTLE_MS:
            self._pwm.duty_cycle = 0
            self.powered = False
