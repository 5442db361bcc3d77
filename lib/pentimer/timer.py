"""The plain timer, and the states that every clock goes through: Ready, Running, Stopped."""

from __future__ import annotations

from adafruit_ticks import ticks_diff

from pentimer.countdown import Countdown
from pentimer.font import LARGE, MEDIUM
from pentimer.lights import AMBER, GREEN
from pentimer.states import Choice, State, clamp
from pentimer.view import BEEP, GO, TAKEN, TIP_OUT, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.app import App

HUSH_MS = 8
CARRY_ON, END_NOW = "Carry on", "End now"


class Timer(State):
    """A clock at Ready. It stays in charge while it runs and stops; a game's clocks extend it."""

    tidy = True
    title = "Timer"
    prompt = worth = ""

    def __init__(self, app: App, lengths: list[int], seconds: int) -> None:
        super().__init__(app)
        self.lengths = lengths
        self.seconds = seconds
        self.rang = False

    def turn(self, clicks: int) -> None:
        place = self.lengths.index(self.seconds) + clicks
        self.seconds = self.lengths[clamp(place, len(self.lengths))]
        self.rang = False

    def press(self) -> None:
        self.countdown = Countdown(self.seconds)
        self.carry_on()

    def carry_on(self) -> None:
        self.rang = False
        self.countdown.start(self.app.at)
        self.app.go(Running(self), GO)

    def stopped(self) -> Choice:
        values = (CARRY_ON, END_NOW)
        choice = Choice(self.app, self.title, "Stopped", values, self.decide, self.carry_on)
        choice.note = f"{self.countdown.seconds_left()} s left"
        choice.order, choice.colour, choice.push_does = values, AMBER, "carry on"
        return choice

    def decide(self, value: str | int) -> None:
        if value == CARRY_ON:
            self.carry_on()
        else:
            self.time_up()

    def time_up(self) -> None:
        self.rang = True
        self.app.go(self)

    def draw(self, view: View) -> None:
        view.write(0, "Time up" if self.rang else self.title, MEDIUM)
        view.select(2, str(self.seconds), LARGE)
        view.write(6, "seconds")
        view.footer("press:start", "menu")
        self.light(view, [])

    def light(self, view: View, who: list[int]) -> None:
        view.lights.show(GREEN, self.lengths.index(self.seconds) + 1, who)
        view.lights.glow = view.lights.all


class Running(State):
    """The clock runs. This is the hot path: `tick` makes garbage only once a second."""

    running = True

    def __init__(self, timer: Timer) -> None:
        super().__init__(timer.app)
        self.timer = timer
        self.countdown = timer.countdown
        self.second = self.countdown.seconds_left()

    def tick(self, now: int) -> None:
        countdown, view, inputs = self.countdown, self.app.view, self.app.inputs
        countdown.update(now)
        if countdown.left_ms == 0:
            # A press that began in time is still being debounced: the alarm waits for it.
            pressing = inputs.pressed or inputs.pressing
            if not (pressing and ticks_diff(countdown.zero, inputs.pressed_at) > 0):
                self.app.alarm(countdown.zero)
                self.timer.time_up()
            return
        view.hush = countdown.left_ms <= HUSH_MS
        self.measure(view)
        if countdown.seconds_left() != self.second:
            self.second = countdown.seconds_left()
            view.write(2, str(self.second), LARGE)
            if self.second <= 3:
                view.sound = BEEP

    def measure(self, view: View) -> None:
        left_ms, total_ms = self.countdown.left_ms, self.countdown.total_ms
        view.tip = (left_ms * TIP_OUT + total_ms - 1) // total_ms
        view.lights.drain(left_ms, total_ms)

    def press(self) -> None:
        self.countdown.update(self.app.at)
        self.app.go(self.timer.stopped(), TAKEN)

    def push(self) -> None:
        """Discarded."""

    def draw(self, view: View) -> None:
        view.write(0, self.timer.title, MEDIUM)
        view.write(2, str(self.second), LARGE)
        view.write(6, self.timer.prompt)
        view.write(7, self.timer.worth)
        view.focus = 2
        self.measure(view)
