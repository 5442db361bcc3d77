"""Turns inputs into moves of the state, and the state into a view. The guards live here."""

from __future__ import annotations

from pentimer.countdown import Deadline
from pentimer.states import State
from pentimer.timer import Timer
from pentimer.view import ALARM, TROUBLE, View, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.session import Session
    from pentimer.settings import Settings

LATE_SLAP_MS = 1500
SECOND_HAND_MS = 300
WARNING_MS = 4500
IDLE_MS = 600_000


class Inputs:
    """What the controls did in one pass of the loop."""

    pressed = pushed = False  # true for one pass, once debounced
    pressed_at = pushed_at = 0  # first contact
    pressing = False  # the button has made contact, not yet confirmed
    clicks = 0
    # For the self-test:
    button_down = dial_down = has_screen = False
    counts = 0


class App:
    """The whole device, less its pins. `wiring` names each part's pins, for the self-test."""

    def __init__(self, settings: Settings, flash: Any, games: str, wiring: dict[str, str]) -> None:
        self.settings, self.flash, self.games, self.wiring = settings, flash, games, wiring
        self.inputs = Inputs()
        self.view = View(settings.pixels)
        self.timer = Timer(self, settings.presets, settings.presets[0])
        if 10 in settings.presets:
            self.timer.seconds = 10
        self.session: Session | None = None
        self.set_aside = False  # a game is saved that could not be opened this time
        self.now = self.at = 0  # this pass, and the first contact of the input being handled
        self.touched = self._dark = False
        self._warnings: list[str] = []
        self._late_slap, self._second_hand = Deadline(), Deadline()
        self._warning_ends, self._darkness = Deadline(), Deadline()
        self.go(self.timer)

    def resume(self, hung: bool = False) -> None:
        """Go back into the saved game, if there is one. `hung` tells of a watchdog restart."""
        if self.flash[0 : len(self.flash)] != b"\xff" * len(self.flash):
            from pentimer.session import resume

            resume(self, hung)

    def go(self, state: State, sound: tuple[int, ...] | None = None) -> None:
        self.state = state
        self.stale = self._busy = True
        self.view.running, self.view.tidy, self.view.hush = state.running, state.tidy, False
        self.view.sound = self.view.sound or sound

    def alarm(self, zero: int) -> None:
        self._late_slap.set(zero, LATE_SLAP_MS)
        self.signal("alarm", ALARM)

    def signal(self, name: str, sound: tuple[int, ...]) -> None:
        self.view.sound = sound
        self.view.lights.signal, self.view.lights.signal_since = name, self.now

    def warn(self, text: str) -> None:
        """Say something on the console, and on the screen until the next input."""
        print(text)
        self._warnings.append(text)
        self._warning_ends.at = None
        self.stale = True

    def step(self, now: int) -> None:
        """One pass of the loop, after `inputs` has been filled in."""
        inputs, view = self.inputs, self.view
        self.now = now
        self.state.tick(now)
        if inputs.pressed or inputs.pushed or inputs.clicks:
            self.touched = self._busy = True
            if not self._only_uncovers(inputs):
                self._act(inputs)
            elif inputs.pressed:
                self._second_hand.set(inputs.pressed_at, SECOND_HAND_MS)
        if not inputs.pressing:
            self._late_slap.expires(now)
            self._second_hand.expires(now)
        if self._warning_ends.expires(now) and self._warnings:
            self._warnings = []
            self.stale = True
        if self._busy or view.running:
            self._busy = False
            self._darkness.set(now, IDLE_MS)
        elif self._darkness.expires(now):
            self._dark = self.stale = True
        if self.stale:
            self._draw(view)
        view.lights.update(now)

    def _only_uncovers(self, inputs: Inputs) -> bool:
        """End darkness and warnings, and say whether that is all this input may do."""
        # A warning never delays a clock, but nobody answers a question that it hides.
        hidden = bool(self._warnings) and inputs.has_screen and not isinstance(self.state, Timer)
        spent = self._dark or (hidden and not inputs.clicks)
        if self._dark or self._warnings:
            self._dark, self._warnings, self.stale = False, [], True
        return spent

    def _act(self, inputs: Inputs) -> None:
        if inputs.clicks and not self.state.running:
            self._late_slap.at = None
            self.view.lights.signal = ""
            self.state.turn(inputs.clicks)
            self.stale = True
        at = self.at = inputs.pressed_at if inputs.pressed else inputs.pushed_at
        if inputs.pressed and not (self._late_slap.is_after(at) or self._second_hand.is_after(at)):
            self._second_hand.set(at, SECOND_HAND_MS)
            self.view.lights.signal = ""
            self.state.press()
        elif inputs.pushed:
            self.state.push()

    def _draw(self, view: View) -> None:
        self.stale = False
        view.clear()
        view.lights.show(0)
        view.lights.since = self.now
        if self._dark:
            return
        self.state.draw(view)
        if self._warnings:
            if self._warning_ends.at is None:
                self._warning_ends.set(self.now, WARNING_MS)
                self.signal("trouble", TROUBLE)
            view.clear()
            lines = [line for text in self._warnings for line in wrap(text)]
            view.lines(0, lines)
            view.write(7, "More on the console" if len(lines) > 7 else "")
