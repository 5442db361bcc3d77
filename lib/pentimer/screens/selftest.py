"""The self-test: tries each part, names what seems miswired, and finds the settings to write."""

from __future__ import annotations

from micropython import const

from pentimer import VERSION
from pentimer.countdown import Deadline
from pentimer.output import layout
from pentimer.output.lights import BLUE, GREEN, RED, pixel
from pentimer.output.view import ALARM, TIP_OUT, View
from pentimer.screens.base import HOME, Context, Screen, clamp
from pentimer.screens.timing import Timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from pentimer.screens.base import Next, Offer

    # A `yield` gives what happens next, and waits for "press", "push", "nothing" or some clicks.
    Steps = Generator[Next, Any, Any]

_YES_OR_NO = " Press for yes, push for no."
_JUST_THERE = "Turn until it is just there, then press."
# The extra clicks are the pen's margins, for a servo that does not always stop in the same place.
_PEN_OUT = "Turn until it stops coming out, then press."
_PEN_IN = "Turn until it stops going in, go 3 clicks further, then press."
_PEN_LAST = "Find where it only just writes at a slant. Come 8 clicks out, then press."
_PATIENCE_MS = const(15_000)  # so that a dead button cannot trap anyone
_CLICKS = const(4)
_RUNNER_MS = const(120)  # for each pixel, as a dim one runs round the ring to show its direction
_FULL_PAGE = const(5)  # rows, under a large title


class SelfTest(Screen):
    """Runs `_steps`. Everything it says goes to the console too, in case there is no screen."""

    levels = footer = ""
    number = 0
    colour = BLUE

    def __init__(self, context: Context) -> None:
        self.context = context
        self.device = context.device
        self.settings = context.settings
        self.pins = self.device.pins
        self.faults = list(self.device.problems)
        self.steps = self._steps()

    def offer(self) -> Offer:
        self.prompt = " ".join(self.lines)
        self.push_does = ""  # each step says
        return super().offer()

    def _send(self, event: str | int | None) -> Next:
        self.context.stale = True
        self._patience = Deadline()
        return self.steps.send(event)

    def enter(self, at: int) -> None:
        self._send(None)

    def press(self, at: int) -> Next:
        return self._send("press")

    def push(self, at: int) -> Next:
        return self._send("push")

    def turn(self, clicks: int) -> Next:
        return self._send(clicks)

    def tick(self, now: int) -> Next:
        device, lights = self.device, self.context.view.lights
        if self.title == "Ring":
            way = -1 if self.turned % 2 else 1  # the ring itself follows at the next start
            lights.beats = [lights.all - pixel(way * (now // _RUNNER_MS) % lights.pixels + 1)]
        button, push = int(device.button.closed), int(device.push.closed)
        levels = f"btn:{button} push:{push} n:{device.dial.counts}"
        if levels != self.levels:
            self.levels = levels
            self.context.stale = True
        if self._patience.at is None:
            self._patience.set(now, _PATIENCE_MS)
        return self._send("nothing") if self._patience.expires(now) else None

    def draw(self, view: View) -> None:
        heading, title = (self.title, "") if len(self.lines) > _FULL_PAGE else ("", self.title)
        layout.page(view, title, heading=heading, rows=self.lines, left=self.footer or self.levels)
        if self.title == "Ring":
            view.lights.show(GREEN, None, 1)
            view.lights.beats = [view.lights.all]
            view.lights.glow()
        else:
            view.lights.show(self.colour, self.number)

    def _say(self, title: str, text: str) -> None:
        print(f"Self-test, {title}: {text}")
        self.title = title
        self.lines = layout.wrap(text)
        self.number += 1

    def _ask(self, title: str, text: str) -> Steps:
        """Gives "press", "push" or "nothing", and leaves the clicks before that in `turned`."""
        self._say(title, text)
        self.turned = 0
        while isinstance(event := (yield None), int):
            self.turned += event
        return event

    def _confirm(self, title: str, question: str, hint: str) -> Steps:
        event = yield from self._ask(title, question)
        if event != "press":
            self._fault(f"{title}: " + (hint if event == "push" else "not confirmed."))

    def _fault(self, text: str) -> None:
        print("Self-test found: " + text)
        self.faults.append(text)

    def _is_faulty(self) -> bool:
        return len(self.faults) > (0 if self.device.screen.present else 1)  # it is optional

    def _steps(self) -> Steps:
        view, pins = self.context.view, self.pins
        yield from self._switches()
        yield from self._dial()
        if not self.device.screen.present:
            wires = f"SDA {pins['SDA']}, SCL {pins['SCL']}"
            self._fault(f"No screen (it is optional). If fitted, check {wires} and power.")
        question = "All green, with pixel 1 blinking?" + _YES_OR_NO + " Anticlockwise? Turn."
        hint = f"check {pins['RING']} to DIN, 5 V, ground, PIXELS and RING_RGBW."
        yield from self._confirm("Ring", question, hint)
        ring_reversed = self.settings.ring_reversed != bool(self.turned % 2)
        sound, view.sound = view.sound, "on"
        view.play(ALARM)
        view.sound = sound
        hint = f"check {pins['BUZZER']}, and that it is passive."
        yield from self._confirm("Buzzer", "Did you hear two pitches?" + _YES_OR_NO, hint)
        if self.settings.tip != "off":
            yield from self._angles()
            hint = f"check {pins['SERVO']}, 5 V and ground."
            yield from self._confirm("Servo", "Did the tip move?" + _YES_OR_NO, hint)
        yield from self._results(self._keys(ring_reversed))

    def _switches(self) -> Steps:
        opening = f"Press the big button. To leave, push twice.\nPen Timer {VERSION}"
        first = yield from self._ask("Button", opening)
        second = yield from self._ask("Dial push", "Push the dial.")
        if first == second == "push":
            yield HOME
        button, push = self.pins["BUTTON"], self.pins["DIAL_PUSH"]
        if first == "push" or second == "press":
            self._fault(f"{button} and {push} seem swapped.")
        if first == "nothing":
            self._silent("Button", button, self.device.button.closed)
        if second == "nothing":
            self._silent("Dial push", push, self.device.push.closed)

    def _silent(self, part: str, pin: str, closed: bool) -> None:
        if closed:
            self._fault(f"{part}: {pin} is always closed. Try other legs.")
        else:
            self._fault(f"{part}: nothing on {pin}. Check it and ground.")

    def _dial(self) -> Steps:
        before = self.device.dial.counts
        yield from self._ask("Dial", f"Turn it {_CLICKS} clicks clockwise, then press.")
        counts = self.device.dial.counts - before
        if abs(counts) in (_CLICKS, 2 * _CLICKS, 4 * _CLICKS):
            self.settings.dial_counts = abs(counts) // _CLICKS
            self.settings.dial_reversed = counts < 0
        else:
            pins = f"{self.pins['DIAL_A']}, {self.pins['DIAL_B']}"
            self._fault(f"Dial: {counts} counts in {_CLICKS} clicks. Check {pins} and its ground.")

    def _angles(self) -> Steps:
        settings = self.settings
        out, into = (_JUST_THERE,) * 2 if settings.servo_last is None else (_PEN_OUT, _PEN_IN)
        yield from self._angle("Tip out", out, "servo_out", TIP_OUT, 0, 180)
        yield from self._angle("Tip in", into, "servo_in", 0, 0, 180)
        if settings.servo_last is not None:
            low, high = sorted((settings.servo_in, settings.servo_out))
            settings.servo_last = clamp(settings.servo_last, low, high)
            if settings.tip == "gradual":
                yield from self._angle("Last stroke", _PEN_LAST, "servo_last", 1, low, high)
                self.context.view.tip = 0

    def _angle(self, title: str, advice: str, key: str, tip: int, low: int, high: int) -> Steps:
        self._say(title, advice)
        self.context.view.tip = tip
        while True:
            angle = getattr(self.settings, key)
            self.lines = layout.wrap(advice) + ["", f"{key.upper()} = {angle}"]
            event = yield None
            if isinstance(event, int):
                setattr(self.settings, key, clamp(angle + 2 * event, low, high))
            elif event != "nothing" or self._is_faulty():  # this takes a while, if the dial works
                return

    def _keys(self, ring_reversed: bool) -> list[str]:
        settings = self.settings
        keys = [f"SERVO_OUT = {settings.servo_out}", f"SERVO_IN = {settings.servo_in}"]
        if settings.servo_last is not None:
            keys.append(f"SERVO_LAST = {settings.servo_last}")
        keys.append("DIAL_REVERSED = " + _yes_or_no(settings.dial_reversed))
        keys.append(f"DIAL_COUNTS = {settings.dial_counts}")
        if ring_reversed or settings.ring_reversed:
            keys.append("RING_REVERSED = " + _yes_or_no(ring_reversed))
        return keys

    def _results(self, keys: list[str]) -> Steps:
        print("Self-test done. Put these lines in settings.toml:\n" + "\n".join(keys))
        self.colour = RED if self._is_faulty() else GREEN
        for fault in self.faults:
            self.title, self.lines = "Check this", layout.wrap(fault)
            while (yield None) not in ("press", "push"):
                pass
        timing = Timing(self.context)
        yield timing
        self.footer, rows = timing.figures()
        print("Self-test, This board: " + " ".join(", ".join(rows).split()))
        pages = [("settings.toml", keys + ["Copy these; press."]), ("This board", rows)]
        while True:
            self.title, self.lines = pages[0]
            event = yield None
            if event in ("press", "push"):
                yield HOME
            if event != "nothing" and event % 2:
                pages.reverse()


def _yes_or_no(yes: bool) -> str:
    return '"yes"' if yes else '"no"'


open_screen = SelfTest
