"""Looks after the cells: watches their voltage, and switches off what is not needed."""

from __future__ import annotations

import analogio
import board
import supervisor
from adafruit_ticks import ticks_diff, ticks_ms
from micropython import const

from hardware.ring import FULL_MA

try:
    import alarm
except ImportError:  # the RP2350 has no deep sleep
    alarm = None  # type: ignore[assignment]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from digitalio import DigitalInOut

    from hardware.contact import Contact
    from hardware.dial import Dial
    from hardware.pen import Pen
    from hardware.ring import Ring
    from pentimer.output.view import View
    from pentimer.settings import Settings

# Millivolts at VSYS, after the diode, worked out from typical discharge curves. USB gives 4,400
# or more, so it needs no sensing of its own.
_LOW_ALKALINE_MV = const(3250)  # about three hours are left
_LOW_NIMH_MV = const(3350)
_NEARLY_FLAT_MV = const(3100)  # at 3,000 the servo's start may restart the board
_FRESH_MV = const(3800)  # cells recover a little at rest, but never this far
_FULL_SCALE_MV = 3 * 3300  # the Pico divides VSYS by three

_SAMPLES = const(8)
_READING_MS = const(400)
_READINGS = const(5)  # it takes this many in a row to be believed

_LOW = ("The cells are low: change them after tonight.", 900_000)  # and how often to say so, in ms
_NEARLY_FLAT = ("The cells are nearly flat: change them now. The game is saved.", 300_000)

_RISE_MS = const(20)  # for the booster's output to come up
_LINGER_MS = const(1000)  # before it goes off: the tip goes in, and the servo's pulses end
_FORGOTTEN_MS = 50 * 60_000  # after that
# The booster cannot feed both a bright ring and a servo that starts a swing.
_SWING_DEGREES = const(15)
_SWING_MS = const(400)
_DIMMED_MA = const(50)


class Cells:
    """Three AA cells behind a diode, at a Pico's VSYS."""

    def __init__(self, settings: Settings, pen: Pen) -> None:
        self._supply = analogio.AnalogIn(board.VOLTAGE_MONITOR)
        self._pen = pen
        self._low_mv = _LOW_ALKALINE_MV if settings.cells == "alkaline" else _LOW_NIMH_MV
        self._readings = [_FRESH_MV] * _READINGS
        self._read_at = self._warned_at = 0
        self.state: tuple[str, int] | None = None

    def millivolts(self) -> int:
        total = 0
        for _ in range(_SAMPLES):
            total += self._supply.value
        return total // _SAMPLES * _FULL_SCALE_MV // 0xFFFF

    def check(self, now: int, warn: Callable[[str], None]) -> None:
        """Call it between clocks. It warns when that is due."""
        # A servo at work pulls the supply down by as much as a volt.
        if self._pen.powered or _is_within(now, self._read_at, _READING_MS):
            return
        self._read_at = now
        self._readings.pop(0)
        self._readings.append(self.millivolts())
        before = self.state
        if min(self._readings) > _FRESH_MV:
            self.state = None
        elif max(self._readings) < _NEARLY_FLAT_MV:
            self.state = _NEARLY_FLAT
        elif max(self._readings) < self._low_mv and not before:
            self.state = _LOW
        state = self.state
        if state and (state is not before or not _is_within(now, self._warned_at, state[1])):
            self._warned_at = now
            warn(state[0])


class Booster:
    """The 5 V of the ring, the servo and the piezo. It stands between the view and the pen."""

    def __init__(
        self,
        enable: DigitalInOut,
        ring: Ring,
        pen: Pen,
        cells: Cells | None,
        *controls: Contact | Dial,
    ) -> None:
        self._controls = controls
        self._enable = enable
        self._ring = ring
        self._pen = pen
        self._cells = cells
        self._needed_at = self._swung_at = ticks_ms()
        self._switch(True, self._needed_at)

    def move(self, view: View, now: int) -> None:
        """Move the pen, or switch off if it is time."""
        resting = view.dark or (self._cells and self._cells.state is _NEARLY_FLAT)
        angle = self._pen.angle
        self._pen.move(0 if resting else view.tip, now)
        swings = abs(self._pen.angle - angle) > _SWING_DEGREES
        if swings:
            self._swung_at = now
        if not resting or view.lights.signal:  # even the flattest cells sound an alarm
            self._needed_at = now
            if not self._on:
                self._switch(True, now)
        elif self._on and not _is_within(now, self._needed_at, _LINGER_MS):
            self._switch(False, now)
        is_held_back = swings or self._ring.budget_ma < FULL_MA
        if is_held_back and self._on and not _is_within(now, self._switched_at, _RISE_MS):
            self._ring.allow(_DIMMED_MA if _is_within(now, self._swung_at, _SWING_MS) else FULL_MA)
        # A game that is not saved lives only in memory.
        if view.dark and not (view.caution or _is_within(now, self._needed_at, _FORGOTTEN_MS)):
            self._sleep()

    def _sleep(self) -> None:
        """End the program and stop the chip, until a control starts both afresh."""
        if not alarm or supervisor.runtime.usb_connected:  # a computer wants its drive
            return
        wakers = []
        for control in self._controls:
            control.deinit()
            for pin in control.pins:  # by an edge, since a dial may rest with a contact closed
                wakers.append(alarm.pin.PinAlarm(pin, value=False, edge=True, pull=True))
        # Every pin floats in this sleep, so the booster's needs a resistor to ground.
        alarm.exit_and_deep_sleep_until_alarms(*wakers)

    def _switch(self, on: bool, now: int) -> None:
        self._on = on
        self._switched_at = now
        self._enable.switch_to_output(on)
        self._ring.allow(0)  # a signal would feed a ring that has no supply


def _is_within(now: int, start: int, span_ms: int) -> bool:
    return 0 <= ticks_diff(now, start) < span_ms  # after days, the difference may turn negative
