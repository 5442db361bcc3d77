"""All the parts together: it reads the controls, and makes the outputs match a view."""

from __future__ import annotations

import time

import microcontroller
import supervisor
from adafruit_ticks import ticks_ms
from micropython import const
from watchdog import WatchDogMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hardware.buzzer import Buzzer
    from hardware.contact import Contact
    from hardware.dial import Dial
    from hardware.pen import Pen
    from hardware.power import Booster, Cells
    from hardware.ring import Ring
    from hardware.screen import Screen
    from pentimer.output.view import View

_WATCHDOG_S = const(8)
_TIP_TRAVEL_S = 0.3


class Device:
    """wiring.py makes it, and fits its parts."""

    button: Contact
    push: Contact
    dial: Dial
    screen: Screen
    screen_reset: object
    ring: Ring
    buzzer: Buzzer
    pen: Pen
    cells: Cells | None = None
    booster: Booster | None = None
    ready_s = 0.0  # from power-on to the first finished screen
    _running = False

    def __init__(self) -> None:
        self.pins: dict[str, str] = {}  # at each end of a wire, such as "GP16" for "RING"
        self.problems: list[str] = []  # with those
        self.flash = microcontroller.nvm
        # After a reload, the board's clock and the cause of its start are old news.
        self.is_first_run = supervisor.runtime.run_reason == supervisor.RunReason.STARTUP
        cause = microcontroller.cpu.reset_reason if self.is_first_run else None
        self.hung = cause == microcontroller.ResetReason.WATCHDOG
        self.woke = cause == microcontroller.ResetReason.SOFTWARE  # from a deep sleep
        assert microcontroller.watchdog
        self._watchdog = microcontroller.watchdog
        self._watchdog.timeout = _WATCHDOG_S

    def watch(self) -> None:
        """From now on, restart the board if `move` is not called for WATCHDOG_S."""
        self._watchdog.mode = WatchDogMode.RESET

    def milliseconds(self) -> int:
        return ticks_ms()

    def microseconds(self) -> int:
        return time.monotonic_ns() // 1000

    def read(self) -> int:
        """Poll the controls, and return the time."""
        now = ticks_ms()
        self.pressed = self.button.poll(now)
        self.pushed = self.push.poll(now)
        self.clicks = self.dial.poll(now)
        return now

    def move(self, view: View, now: int) -> None:
        """The quick outputs: the servo and the buzzer."""
        if self.booster:
            self.booster.move(view, now)
        else:
            self.pen.move(view.tip, now)
        self.buzzer.play(view, now)
        if view.running != self._running:
            # A computer that writes to the drive must not restart a running clock.
            self._running = view.running
            supervisor.runtime.autoreload = not view.running
        self._watchdog.feed()

    def show(self, view: View) -> bool:
        """The slow outputs: send the ring or a piece of the screen, if either has changed."""
        if self.ring.show(view.lights) or self.screen.show(view):
            return True
        self.ready_s = self.ready_s or time.monotonic()
        return False

    def make_safe(self) -> None:
        """After a fault: silence, the tip in, and ready for a fresh view."""
        self.buzzer.stop()
        self.pen.move(0, ticks_ms())
        self.screen.start_afresh()
        self._watchdog.feed()

    def release(self, blank: View) -> None:
        """The program is ending: take the tip in, and leave the ring and the screen dark."""
        self.make_safe()
        self._watchdog.mode = None  # left armed, it would restart the maker's REPL
        # Setting this also cancels a reload that is under way, and that would freeze the board.
        if not supervisor.runtime.autoreload:
            supervisor.runtime.autoreload = True
        while self.show(blank):
            pass
        if self.pen.powered:
            time.sleep(_TIP_TRAVEL_S)  # the pulses end with the program
