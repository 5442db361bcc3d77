"""A switch to ground, debounced, that remembers when it first made contact."""

import digitalio
import microcontroller
from adafruit_debouncer import Debouncer
from adafruit_ticks import ticks_add, ticks_diff, ticks_ms

GLITCH_MS = 15  # an edge that is open again after this long was no press


class Contact:
    """`began` is the first raw edge of a press, which is `unconfirmed` while it may bounce."""

    def __init__(self, pin: microcontroller.Pin) -> None:
        self._pin = digitalio.DigitalInOut(pin)
        self._pin.switch_to_input(digitalio.Pull.UP)
        self._debouncer = Debouncer(self._pin, interval=0.0055)  # it rounds down, to 5 ms
        self._polled = self.began = ticks_ms()
        self.closed = not self._pin.value
        self.unconfirmed = False

    def poll(self) -> bool:
        """True once for each press."""
        now = ticks_ms()
        self.closed = not self._pin.value
        self._debouncer.update(not self.closed)
        if self._debouncer.fell:
            self.unconfirmed = False
        elif self.closed and self._debouncer.value and not self.unconfirmed:
            # The edge fell some time since the last poll: halfway is the best guess.
            self.began = ticks_add(now, -min(2, (ticks_diff(now, self._polled) + 1) // 2))
            self.unconfirmed = True
        elif self.unconfirmed and not self.closed and ticks_diff(now, self.began) > GLITCH_MS:
            self.unconfirmed = False
        self._polled = now
        return self._debouncer.fell
