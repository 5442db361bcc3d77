"""What any clock is at Ready, and the screen on which it runs."""

from __future__ import annotations

from micropython import const

from pentimer.countdown import Countdown
from pentimer.output import layout
from pentimer.output.font import SMALL
from pentimer.output.lights import EVERY_OTHER, GREEN
from pentimer.output.view import BEEP, FANFARE, GO, TAKEN, TIP_OUT, View
from pentimer.rules import Clock
from pentimer.screens.base import Context, Screen, clamp
from pentimer.screens.choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next, Offer

_NEAR_ZERO_MS = const(8)  # longer than any pass of a running clock


class Ready(Choice):
    """A clock that waits for its start. It also says what its stop and its end lead to."""

    is_home = is_ready = is_plain = may_start_clock = True
    is_of_game = is_hidden = False
    press_does = "start"
    push_does = "menu"
    step: Clock

    def set_dial(self, lengths: list[int], seconds: int) -> None:
        self.values = sorted(set(lengths + [seconds]))
        self.select(seconds)

    def offer(self) -> Offer:
        offer = super().offer()
        offer["prompt"] = "Start the clock"
        return offer

    def label(self, value: int) -> str:
        return f"{value} s" if len(self.values) > 1 else "Start"

    def tick(self, now: int) -> None:
        """Any clock that was stopped is over, but the plain timer leaves a game's alone."""
        evening = self.context.evening
        clock = evening.store.clock
        if clock and (self.is_of_game or (len(clock) > 2 and clock[2])):
            evening.keep_clock([])

    def wind(self, at: int) -> Countdown:
        """The clock as a press at this moment would start it."""
        return Countdown(1000 * self.values[self.place])

    def press(self, at: int) -> Next:
        return self.run(self.wind(at))

    def run(self, countdown: Countdown) -> Running:
        return Running(self, countdown)

    def halted(
        self, countdown: Countdown, is_over: object = False, reopened: bool = False
    ) -> Choice:
        """The screen on which the table says why it stopped, or what came of it."""
        from pentimer.screens.halted import Stopped, TimeUp

        return TimeUp(self, countdown) if is_over else Stopped(self, countdown, reopened)

    def time_up(self, countdown: Countdown) -> Next:
        """It has run out, or been ended."""

    def answer(self, value: object, countdown: Countdown, was_stopped: bool) -> Next:
        """The table has given one of the step's choices."""

    def light(self, view: View, value: object) -> None:
        view.lights.show(GREEN, self.place + 1, self.who)
        view.lights.glow()


class Running(Screen):
    """The clock runs whenever this screen is in charge. It makes garbage only as digits change."""

    is_home = holds_clock = True
    _shown = 0  # seconds

    def __init__(self, ready: Ready, countdown: Countdown) -> None:
        self.context: Context = ready.context
        self.view = ready.context.view
        self.ready = ready
        self.countdown = countdown
        self.limits = ready.step.count

    def offer(self) -> Offer:
        stop = self.ready.step.stop
        self.title = self.ready.title
        self.press_does = "+1" if self.limits else stop or "stop"
        self.push_does = (stop or "stop") if self.limits else "pause" if stop else ""
        offer = super().offer()
        offer["counts"] = bool(self.limits)
        return offer

    def enter(self, at: int) -> None:
        self.countdown.start(at)
        self.view.running = True
        self.view.tip = TIP_OUT if self.ready.is_hidden else self.countdown.thousandths_left()
        self.view.play(GO)

    def tick(self, now: int) -> Next:
        view = self.view
        countdown = self.countdown
        left_ms = countdown.update(now)
        if left_ms == 0:
            view.signal("alarm")
            return self._end(countdown.zero)
        view.zero_is_near = left_ms <= _NEAR_ZERO_MS
        if not self.ready.is_hidden:
            self.run_down(left_ms)
        return None

    def run_down(self, left_ms: int) -> None:
        """Keep the pen, the ring and the digits up to date."""
        view = self.view
        countdown = self.countdown
        view.tip = countdown.thousandths_left()
        if view.zero_is_near or self.context.stale:
            return
        view.lights.drain(left_ms, countdown.total_ms)
        if left_ms <= (self._shown - 1) * 1000:
            if self.limits:
                layout.retitle(view, self.ready.title, self._reading("s"))
            else:
                layout.renumber(view, self._reading())
            if self._shown <= 3:
                view.play(BEEP)

    def _reading(self, unit: str = "") -> str:
        self._shown = seconds = self.countdown.seconds_left()
        is_long = self.countdown.total_ms > 99_000
        return layout.in_minutes(seconds) if is_long else str(seconds) + unit

    def _halt(self) -> None:
        self.view.tip = 0
        self.view.running = self.view.zero_is_near = False

    def _end(self, at: int) -> Next:
        self._halt()
        has_push = bool(self.limits or self.ready.step.stop)
        self.context.guards.clock_ended(at, has_push and not self.countdown.left_ms)
        return lambda _: self.ready.time_up(self.countdown)

    def _stop(self, word: str) -> Next:
        self._halt()
        self.view.play(TAKEN)
        if word:  # the next clock may be waiting for it
            return self.ready.answer(word, self.countdown, True)
        # Beside a count, a stop word ends the clock.
        return lambda _: self.ready.halted(self.countdown, self.limits and self.ready.step.stop)

    def press(self, at: int) -> Next:
        if not self.limits:
            return self._stop(self.ready.step.stop)
        if self.countdown.count + 1 < self.limits[1]:
            self.view.play(TAKEN)
            return self.turn(1)
        self.countdown.count += 1
        self.view.play(FANFARE)
        return self._end(at)

    def turn(self, clicks: int) -> Next:
        """Only a press reaches the top of a count, since that ends the clock."""
        if self.limits:
            low, high = self.limits
            count = self.countdown.count = clamp(self.countdown.count + clicks, low, high - 1)
            self.view.lights.mark(count)
            if not self.context.stale:
                layout.renumber(self.view, str(count))
        return None

    def push(self, at: int) -> Next:
        """It stops a clock whose press does something else."""
        return self._stop("") if self.limits or self.ready.step.stop else None

    def draw(self, view: View) -> None:
        title, step = self.ready.title, self.ready.step
        is_hidden = self.ready.is_hidden
        countdown = self.countdown
        lights = view.lights
        if is_hidden:
            lights.show(GREEN)
            lights.beats = [EVERY_OTHER & lights.all, EVERY_OTHER << 1 & lights.all]
        else:
            lights.drain(countdown.left_ms, countdown.total_ms)
        stop = layout.fit(step.stop, 10) or "stop"
        rows = layout.wrap(step.prompt)[: layout.PROMPT_ROWS]
        if self.limits:
            lights.mark(countdown.count)
            layout.page(
                view,
                title,
                aside="?" if is_hidden else self._reading("s"),
                number=str(countdown.count),
                rows=rows,
                left="press:+1",
                right="push:" + stop[:7],
            )
            return
        left, right = "press:" + stop, step.worth
        if step.stop:
            rows += layout.wrap(right)
            right = "push:pause"
        if len(left + right) > SMALL.columns - (1 if step.stop else 2):  # they would touch
            rows += layout.wrap(right)
            right = ""
        layout.page(
            view,
            title,
            pairs=[("? ? ?", "")] if is_hidden else [],
            number="" if is_hidden else self._reading(),
            rows=rows,
            left=left,
            right=right,
        )
