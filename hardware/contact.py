"""A switch to ground that gives one event for each press, however worn it is."""

import adafruit_debouncer
import digitalio
import microcontroller
from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

_CONFIRM_S = 0.0035  # the debouncer rounds down, to 3 ms
_GLITCH_MS = const(15)  # an edge that is open again after this long was no press
_RELEASE_MS = const(40)  # a worn contact may touch again for 30 ms after it first opens
# A longer gap between polls was a collection or an import, and may hide a touch.
_STALL_MS = const(6)


class Contact:
    """`began` is the first edge of a press. While an edge is `unconfirmed`, poll without pause."""

    def __init__(self, pin: microcontroller.Pin) -> None:
        self.pins = (pin,)
        self._pin = digitalio.DigitalInOut(pin)
        self._pin.switch_to_input(digitalio.Pull.UP)
        self.deinit = self._pin.deinit
        self._debouncer = adafruit_debouncer.Debouncer(self._pin, interval=_CONFIRM_S)
        self._polled = self.began = self._opened = 0
        self.closed = self._held = not self._pin.value
        self.pressing = self.unconfirmed = False

    def poll(self, now: int) -> bool:
        """True once for each press."""
        was_closed = self.closed
        self.closed = closed = not self._pin.value
        if not (closed or self._held or self.pressing):
            self._polled = now
            return False  # at rest, which is nearly always: spare the debouncer's 0.1 ms
        gap_ms = ticks_diff(now, self._polled)
        self._polled = now
        self._debouncer.update(not closed)
        if self._held:
            # It is let go once it has been seen open all the time for RELEASE_MS.
            if closed or gap_ms > _STALL_MS:
                self._opened = now
                self.unconfirmed = not closed
            elif was_closed:
                self._opened = now
            elif ticks_diff(now, self._opened) >= _RELEASE_MS:
                self._held = self.unconfirmed = False
        elif not self._debouncer.value:
            self._held = True
            self.pressing = self.unconfirmed = False
            return True
        elif not self.pressing:
            # The edge fell some time since the last poll: halfway is the best guess.
            # The first poll has no last one, and its gap may have either sign.
            self.began = ticks_add(now, -min(2, abs(gap_ms) // 2))
            self.pressing = self.unconfirmed = True
        elif not closed and ticks_diff(now, self.began) > _GLITCH_MS:
            self.pressing = self.unconfirmed = False
        return False
