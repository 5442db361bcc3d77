"""The servo that moves the pen's tip."""

import pwmio
from adafruit_motor.servo import Servo
from adafruit_ticks import ticks_diff

from hardware import pins

SETTLE_MS = 600


class Pen:
    """Once the tip is in and has settled the pulses end, so that the servo rests silently."""

    def __init__(self) -> None:
        self._servo = Servo(pwmio.PWMOut(pins.SERVO, frequency=50))
        self._angle = -1
        self._moved: int | None = None

    def move(self, angle: int, hold: bool, now: int) -> None:
        if angle != self._angle or (hold and self._moved is None):
            self._servo.angle = self._angle = angle
            self._moved = now
        elif hold:
            self._moved = now
        elif self._moved is not None and ticks_diff(now, self._moved) > SETTLE_MS:
            self._servo.angle = self._moved = None
