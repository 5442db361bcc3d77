"""All the parts together: it reads the controls, and makes the outputs match a view."""

from __future__ import annotations

import gc
import time

import microcontroller
import supervisor
from adafruit_ticks import ticks_ms
from watchdog import WatchDogMode

from hardware import pins
from hardware.buzzer import Buzzer
from hardware.contact import Contact
from hardware.dial import Dial
from hardware.pen import Pen
from hardware.ring import Ring
from hardware.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.app import Inputs
    from pentimer.settings import Settings
    from pentimer.view import View

WIRING = {
    "button": str(pins.BUTTON),
    "push": str(pins.DIAL_PUSH),
    "dial": f"{pins.DIAL_A}, {pins.DIAL_B}",
    "screen": f"SDA {pins.SDA}, SCL {pins.SCL}",
    "ring": str(pins.RING),
    "buzzer": str(pins.BUZZER),
    "servo": str(pins.SERVO),
}


class Device:
    """Once it is made, the watchdog restarts the board if `show` is not called for 8 s."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.button, self.push, self.dial = Contact(pins.BUTTON), Contact(pins.DIAL_PUSH), Dial()
        self.buzzer, self.pen, self.screen = Buzzer(), Pen(), Screen()
        self.ring = Ring(settings.pixels, settings.brightness)
        self.flash = microcontroller.nvm
        self.hung = (
            microcontroller.cpu.reset_reason == microcontroller.ResetReason.WATCHDOG
            and supervisor.runtime.run_reason == supervisor.RunReason.STARTUP  # not a later reload
        )
        self._running = False
        assert microcontroller.watchdog is not None
        self._watchdog = microcontroller.watchdog
        self._watchdog.timeout = 8
        self._watchdog.mode = WatchDogMode.RESET

    def read(self, inputs: Inputs) -> int:
        """Poll the controls, and return the time."""
        button, push, settings = self.button, self.push, self._settings
        inputs.pressed, inputs.pressed_at = button.poll(), button.began
        inputs.pushed, inputs.pushed_at = push.poll(), push.began
        inputs.pressing = button.unconfirmed
        inputs.button_down, inputs.dial_down = button.closed, push.closed
        inputs.clicks = self.dial.poll(settings.dial_counts) * (-1 if settings.dial_reversed else 1)
        inputs.counts, inputs.has_screen = self.dial.counts, self.screen.present
        return ticks_ms()

    def show(self, view: View, now: int) -> None:
        """The quick outputs first. Then one slow thing, or a millisecond's sleep."""
        self._move_tip(view.tip, now)
        if view.sound:
            self.buzzer.play(view.sound if self._settings.sound else (), now)
            view.sound = None
        self.buzzer.update(now)
        if view.running != self._running:
            self._running = view.running
            supervisor.runtime.autoreload = not view.running
        sent = False
        if not (view.hush or self.button.unconfirmed or self.push.unconfirmed):
            lights = view.lights
            sent = self.ring.show(lights.lit, lights.dim, lights.white, lights.colour)
            sent = sent or self.screen.show(view)
            if view.tidy and not sent:
                view.tidy = False
                gc.collect()
        self._watchdog.feed()
        time.sleep(0 if sent else 0.001)

    def _move_tip(self, tip: int, now: int) -> None:
        """`tip` goes from 0, fully in, to 1000."""
        settings = self._settings
        if settings.tip != "off":
            share = 1000 if tip and settings.tip == "snap" else tip
            travel = ((settings.servo_out - settings.servo_in) * share + 500) // 1000
            self.pen.move(settings.servo_in + travel, tip > 0, now)

    def make_safe(self) -> None:
        """After a fault: silence, and the tip in."""
        self.buzzer.play((), 0)
        self._move_tip(0, ticks_ms())
        self._watchdog.feed()
        time.sleep(0.3)  # for the servo to get there, should the program end now

    def release(self) -> None:
        """The program is ending. Left armed, the watchdog would restart the maker's REPL."""
        self._watchdog.mode = None
        supervisor.runtime.autoreload = True
