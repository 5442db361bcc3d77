"""Holds a device to the wall clock and works its controls. MicroPython runs this too."""

from __future__ import annotations

import re

from ..pico.assembly import CLICK_US, SECOND
from . import insight
from .frames import Frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.screens.base import Screen

    from .frames import Device, Frame

# All that a page may ask for. Each but the last is a line of a script.
CONTACTS = ("hold button", "release button", "hold dial", "release dial")
TURNS = ("turn +1", "turn -1")
WORKBENCH = ("power-on", "power-off", "plug-screen", "unplug-screen")
CHOOSE = re.compile(r"choose (\d+) (\d+)$")  # the number of an offer, and one of its buttons

# A tap on glass takes no time at all. A finger on a switch does, and the firmware counts on it.
SHORTEST_CLOSED_US = 35_000
SHORTEST_OPEN_US = 60_000
MOST_AHEAD_US = SECOND  # a wheel spun faster than any dial loses clicks
BETWEEN_PRESSES_US = 310_000  # the firmware takes two that are closer for one
MOST_CLICKS = 250  # in one spin, which a script can still state
MOST_SPINS = 100
SLOW_CLICK_US = 90_000  # in a long range, quicker clicks take strides
SETTLING_US = 10_000  # a step of the simulator's pace, so that a recording replays the same
MOST_SETTLINGS = 200


class RealTime:
    """An engine adds how the device's time passes. `clock` is the wall's, in seconds."""

    hidden: tuple[str, ...] = ()  # the menu's entries that get no button

    def __init__(self, device: Device, clock: Callable[[], float]) -> None:
        self._device, self._pico, self._clock = device, device.pico, clock
        self._frames = Frames(device, self.hidden)
        self._edges = {"button": 0, "dial": 0}
        self._pressed = -BETWEEN_PRESSES_US
        self._restart_is_due = False
        device.power_on()
        self._align()

    def _reach(self, moment: int) -> None:
        """Let the device's time pass up to this moment."""
        raise NotImplementedError

    def _acted(self, moment: int, message: str) -> None:
        """Called after each message that was obeyed."""

    def _align(self) -> None:
        self._origin = self._clock() - self._pico.now / SECOND

    def wall_us(self) -> int:
        """The wall clock in the device's time, to the millisecond, which keeps a script short."""
        return round((self._clock() - self._origin) * 1000) * 1000

    def restart_soon(self) -> None:
        """A file has changed, and the firmware reads its files as it starts."""
        self._restart_is_due = True

    def _restart_if_due(self) -> None:
        """Not with the dial held, which at power-on would open the self-test."""
        if self._restart_is_due and not self._device.closed("dial"):
            self._restart_is_due = False
            if self._device.on:
                self.act("power-off")
                self.act("power-on")

    def frame(self) -> Frame:
        return self._frames.latest()

    def act(self, message: str) -> None:
        """Do what a page asks. Anything unknown is dropped."""
        chosen = CHOOSE.match(message)
        if chosen:
            self._choose(int(chosen.group(1)), int(chosen.group(2)))
        else:
            self._obey(message, self.wall_us())

    def _obey(self, line: str, moment: int) -> None:
        device = self._device
        verb, _, argument = line.partition(" ")
        if line in CONTACTS:
            closing = verb == "hold"
            if device.closed(argument) == closing:
                return
            shortest_us = SHORTEST_OPEN_US if closing else SHORTEST_CLOSED_US
            moment = max(moment, self._edges[argument] + shortest_us)
            self._reach(moment)
            self._edges[argument] = self._pico.now
            if line == "hold button":
                self._pressed = self._pico.now
            device.contact(argument, closing)
        elif line in TURNS and self._pico.now - moment <= MOST_AHEAD_US:
            self._reach(moment)
            device.turn(int(argument))
        elif line in WORKBENCH:
            self._reach(moment)
            if verb == "power-on":
                device.power_on()
            elif verb == "power-off":
                device.power_off()
            else:
                device.plug_screen(verb == "plug-screen")
        else:
            return
        self._acted(moment, line)
        # Loading code takes a Pico longer than it takes here. A clock starts with that forgiven.
        if verb in ("hold", "power-on") and self._pico.now > self.wall_us():
            self._align()

    def _choose(self, number: int, button: int) -> None:
        """Do what a button stands for, unless its question has gone."""
        screen, steps = self._frames.offers.take(number, button)
        if not steps or self._settled_screen() is not screen:
            return
        for step in steps:
            if step in CONTACTS or step in TURNS:
                self._obey(str(step), self.wall_us())
            elif isinstance(step, int):
                self._press_at(screen, step)
            else:
                self._reach(self._pico.now + SHORTEST_OPEN_US)  # for the push to be confirmed
                menu = self._settled_screen()
                labels = [label for label, _ in menu.offer().get("choices", ())] if menu else []
                if step in labels:
                    self._press_at(menu, labels.index(step))

    def _press_at(self, screen: Screen | None, place: int) -> None:
        """Turn the dial to a place and press, unless the question changes on the way."""
        assert screen
        offer = screen.offer()
        # The dial always moves: just after time up, the firmware takes a bare press for a slip.
        clicks = place - offer["place"] or (-1 if place else 1)
        for _ in range(MOST_SPINS):
            clicks = max(-MOST_CLICKS, min(clicks, MOST_CLICKS))
            if "numbers" in offer:
                self._skip(abs(clicks) * SLOW_CLICK_US)
            self._spin(clicks)
            if self._settled_screen() is not screen:
                return
            clicks = place - screen.offer()["place"]
            if not clicks:
                self._obey("hold button", max(self._pico.now, self._pressed + BETWEEN_PRESSES_US))
                self._obey("release button", self._pico.now)
                return

    def _skip(self, us: int) -> None:
        """Let the device's time run on, while the wall clock does not. No clock is running."""
        moment = self._pico.now
        self._device.wait(us)
        self._acted(moment, f"wait {us / SECOND}")
        self._align()

    def _spin(self, clicks: int) -> None:
        """Move the dial in one go."""
        device, pico = self._device, self._pico
        moment = max(self.wall_us(), pico.now)
        counts = clicks * device.settings.dial_counts * (-1 if device.settings.dial_reversed else 1)
        self._reach(moment)
        device.rotate(counts)
        device.clicks += clicks
        device.wait(CLICK_US)
        self._acted(moment, f"slip {counts}")

    def _settled_screen(self) -> Screen | None:
        """The one in sight, once the firmware has finished what it is doing."""
        device, pico = self._device, self._pico
        for _ in range(MOST_SETTLINGS):
            if not device.loop or (pico.last_sleep and insight.is_idle(device.loop)):
                break
            self._reach(pico.now + SETTLING_US)
        return insight.screen_in_sight(device.loop)
