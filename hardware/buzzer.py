"""The piezo, which plays a tune without holding up the loop."""

import pwmio
from adafruit_ticks import ticks_add, ticks_diff

from hardware import pins


class Buzzer:
    """A tune is pairs of pitch in Hz (0 is a rest) and length in ms."""

    def __init__(self) -> None:
        self._pwm = pwmio.PWMOut(pins.BUZZER, frequency=2000, variable_frequency=True)
        self.play((), 0)

    def play(self, tune: tuple[int, ...], now: int) -> None:
        self._tune, self._next, self._due = tune, 0, now
        self._pwm.duty_cycle = 0

    def update(self, now: int) -> None:
        if not self._tune or ticks_diff(self._due, now) > 0:
            return
        if self._next == len(self._tune):
            self.play((), now)
            return
        pitch = self._tune[self._next]
        self._due = ticks_add(now, self._tune[self._next + 1])
        self._next += 2
        if pitch:  # 0 Hz raises
            self._pwm.frequency = pitch
        self._pwm.duty_cycle = 0x8000 if pitch else 0
