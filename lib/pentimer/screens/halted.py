"""A clock that stands still: stopped, with a guess before the referee, or at time up."""

from __future__ import annotations

from micropython import const

from pentimer.countdown import Countdown, Deadline
from pentimer.output import layout
from pentimer.output.font import SMALL
from pentimer.output.lights import AMBER, RED
from pentimer.rules import Clock
from pentimer.screens.base import Context
from pentimer.screens.choice import Choice
from pentimer.screens.question import Asking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Next
    from pentimer.screens.clock import Ready

_KEPT_AFTER_MS = const(5000)  # a shorter stop is worth the flash only for a count or a bank
CARRY_ON = "Carry on"
END_NOW = "End now"


class Halted(Asking):
    """A clock that stands still, for as long as the table likes."""

    is_home = may_start_clock = holds_clock = True
    step: Clock

    def __init__(self, ready: Ready, countdown: Countdown) -> None:
        super().__init__(ready.context, ready.step, 0)
        self.ready = ready
        self.countdown = countdown
        self.title = ready.title
        self._has_stood = Deadline()

    def lock_out(self) -> None:
        """Take the latest wrong guessers off the dial, and say who they are."""
        if out := sorted(set(self.countdown.wrong[-self.step.sit_out :])):
            self.values = [value for value in self.values if value not in out]
            line = "Out: " + ", ".join(map(self.label, out))
            self.note += "\n" + (f"Out: {len(out)} guessers" if len(line) > SMALL.columns else line)

    def enter(self, at: int) -> None:
        is_urgent = self.step.count or self.step.banks or self.context.evening.store.clock
        self._has_stood.set(at, 0 if is_urgent else _KEPT_AFTER_MS)

    def tick(self, now: int) -> None:
        if self._has_stood.expires(now):
            self.keep()

    def keep(self) -> None:
        countdown = self.countdown
        clock = [(countdown.left_ms + 99) // 100, countdown.count]
        if countdown.wrong or not self.ready.is_of_game:
            clock += [0 if self.ready.is_of_game else countdown.total_ms // 1000] + countdown.wrong
        self.context.evening.keep_clock(clock)

    def give_up(self, count: int) -> Next:
        """Go back to Ready, but ask first if that drops a count that was never confirmed."""
        if self.context.evening.taken_back or not count:
            return self.ready

        def confirm(context: Context) -> Next:
            from pentimer.screens.ask import Confirm

            note = f"Count: {count}\nIt would be lost"
            return Confirm(context, self.title, "Run the clock again?", note, self.ready)

        return confirm


class Stopped(Halted):
    """If `reopened`, on an answer that was taken back, it also offers None and leads to Ready."""

    def __init__(self, ready: Ready, countdown: Countdown, reopened: bool = False) -> None:
        super().__init__(ready, countdown)
        step = self.step
        self.reopened = reopened
        asks = reopened and step.asks  # or else End now is what gives None
        answers = [] if step.count else [value for value in step.choices if value is not None]
        if asks and None in step.choices:
            answers.append(None)
        self.values = [CARRY_ON] + answers + [END_NOW]
        self.order = [CARRY_ON, END_NOW] + [value for value in answers if value not in step.seats]
        self.who = None
        self.prompt = "Stopped: who got it?" if step.seats else "Stopped"
        if step.count:
            self.worth = f"Count: {countdown.count}"
        if not ready.is_hidden:
            self.note = layout.duration(countdown.seconds_left()) + " left"
        if reopened:
            self.place = 0 if asks else len(self.values) - 1
            self.note = CARRY_ON + (": " + self.note if self.note else " is on the dial")
        else:
            self.push_does = "go on"
        self.lock_out()

    def about(self, value: object) -> str:
        is_word = value not in self.seats and value not in (CARRY_ON, END_NOW)
        return (is_word and self.step.note) or self.note

    def take(self, value: int) -> Next:
        """By place, since a game's own words may be the same as ours."""
        if self.place == 0:
            return self.ready.run(self.countdown)
        if self.place == len(self.values) - 1:
            return lambda _: self.ready.time_up(self.countdown)
        if value in self.seats and self.step.sit_out and not self.reopened:
            return Referee(self, value)
        return self.ready.answer(value, self.countdown, True)

    def push(self, at: int) -> Next:
        countdown = self.countdown
        return self.give_up(countdown.count) if self.reopened else self.ready.run(countdown)


class Referee(Choice):
    prompt = "Was the guess right?"
    note = "Wrong runs the clock"
    holds_clock = True
    colour = AMBER

    def __init__(self, stopped: Stopped, seat: int) -> None:
        super().__init__(stopped.context, ("Right", "Wrong"))
        self.stopped = stopped
        self.guesser = seat
        self.who = self.context.match.side(seat)
        self.title = stopped.label(seat)
        self.worth = stopped.worth

    def tick(self, now: int) -> None:
        self.stopped.tick(now)

    def take(self, value: str) -> Next:
        ready, countdown = self.stopped.ready, self.stopped.countdown
        if value == "Right":
            return ready.answer(self.guesser, countdown, True)
        countdown.wrong.append(self.guesser)
        return ready.run(countdown)


class TimeUp(Halted):
    """The clock is over, and asks what came of it."""

    colour = RED

    def __init__(self, ready: Ready, countdown: Countdown) -> None:
        super().__init__(ready, countdown)
        step = self.step
        self.place = step.start + countdown.count
        self.note = step.note
        if len(step.choices) == 1:
            self.prompt = "Time up"
        elif not (step.count and countdown.left_ms):
            self.prompt = "Time up: " + self.prompt.lower()
        self.lock_out()

    def turn(self, clicks: int) -> None:
        super().turn(clicks)
        self._has_stood.set(self.context.now, _KEPT_AFTER_MS)

    def keep(self) -> None:
        """It is worth the flash only for a count, or to replace a stop that is now past."""
        if self.step.count:
            self.countdown.count = self.values[self.place]
        if self.step.count or self.context.evening.store.clock:
            super().keep()

    def take(self, value: object) -> Next:
        return self.ready.answer(value, self.countdown, False)

    def push(self, at: int) -> Next:
        """A count that ended early may have ended by a slip, so its time is still there."""
        if self.step.count and self.countdown.left_ms:
            self.countdown.count = min(self.values[self.place], self.values[-2])
            return Stopped(self.ready, self.countdown, True)
        return self.give_up(self.values[self.place] if self.step.count else 0)
