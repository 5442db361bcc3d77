"""The dial: a rotary encoder."""

from __future__ import annotations

import microcontroller
import rotaryio
from adafruit_ticks import ticks_diff
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.settings import Settings

_REST_MS = const(500)  # a dial that is still for this long sits in a detent, whatever was counted
_MOST_PINS = const(48)  # the RP2350B's


def require_neighbours(one: microcontroller.Pin, other: microcontroller.Pin) -> None:
    """When CircuitPython 9.2 refuses the pins itself, the half-made encoder later crashes it."""
    chip = microcontroller.pin  # type: ignore[attr-defined]  # the stubs leave it out
    last = None
    for number in range(_MOST_PINS):
        pin = getattr(chip, f"GPIO{number}", None)
        if (last, pin) in ((one, other), (other, one)):
            return
        last = pin
    raise ValueError("not neighbours")


class Dial:
    """Reads raw counts, so that the self-test can find out how many make a click."""

    def __init__(
        self, pin_a: microcontroller.Pin, pin_b: microcontroller.Pin, settings: Settings
    ) -> None:
        require_neighbours(pin_a, pin_b)
        self._encoder = rotaryio.IncrementalEncoder(pin_a, pin_b, divisor=1)
        self.pins = (pin_a, pin_b)
        self.deinit = self._encoder.deinit
        self._settings = settings
        self.counts = self._detent = self._stirred = 0

    def poll(self, now: int) -> int:
        """Whole clicks since the last poll; clockwise is positive."""
        counts = self._encoder.position
        if counts == self.counts:
            if counts != self._detent and ticks_diff(now, self._stirred) > _REST_MS:
                self._detent = counts
            return 0
        self.counts = counts
        self._stirred = now
        moved = counts - self._detent
        per_click = self._settings.dial_counts
        clicks = moved // per_click if moved > 0 else -(-moved // per_click)
        self._detent += clicks * per_click
        return -clicks if self._settings.dial_reversed else clicks
