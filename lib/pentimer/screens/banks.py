"""A chess clock, and any other on which each side has a bank of time of its own."""

from __future__ import annotations

from micropython import const

from pentimer.countdown import Countdown
from pentimer.output import layout
from pentimer.output.font import SMALL
from pentimer.output.view import BEEP, TIP_OUT, WARNING, View
from pentimer.screens.clock import Running
from pentimer.screens.ready import GameClock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.screens.base import Offer
    from pentimer.screens.choice import Choice

_LOW_SHARE = const(10)  # a side is warned with a tenth of its first bank left,
_LEAST_WARNING_S = const(5)  # or with this


class BankClock(GameClock):
    """At Ready, it shows the banks where another clock has the totals."""

    def bank_ms(self, seat: int, seconds: float | None = None) -> int:
        """What a seat has left, or what so many seconds are to it, with any extra time."""
        assert self.step.banks
        tenths = round(10 * (seconds or self.step.banks.get(seat, 0)))
        if seat == self.step.who:
            return tenths * self._tenth_ms
        return tenths * (150 if self.match.with_extra_time(seat, self.step.working) else 100)

    def wind(self, at: int) -> Countdown:
        """The ring drains over the whole game, and not over each move."""
        seat = self.step.who
        assert seat
        left_ms = self.bank_ms(seat)
        first_ms = self.bank_ms(seat, self.match.first_banks.get(seat))
        return Countdown(max(first_ms, left_ms, 100), left_ms, 1000 * self.step.delay)

    def as_answered(self, tenths: int) -> Countdown:
        """The save does not say how much of a delay was left, so then it starts again."""
        countdown = super().as_answered(tenths)
        return countdown if countdown.left_ms < countdown.most_ms else self.wind(0)

    def times(self, countdown: Countdown) -> list[layout.Row]:
        """Of each side that is present, with its time in place of a total."""
        match = self.match
        rows = []
        for side, seat in enumerate(match.seats, 1):
            if seat in match.table.seats_present:
                left_ms = countdown.shown_ms() if side == self.who else self.bank_ms(seat)
                time = layout.in_minutes((left_ms + 999) // 1000) if left_ms else "out"
                rows.append(layout.Row(side, match.labels[side - 1], time, 0))
        return rows

    def with_banks(self, offer: Offer, countdown: Countdown) -> Offer:
        offer["banks"] = [
            (row.name, row.total, row.number == self.who) for row in self.times(countdown)
        ]
        return offer

    def offer(self) -> Offer:
        return self.with_banks(super().offer(), self.wind(0))

    def tick(self, now: int) -> None:
        """It turns no pages, so that the times stay in sight."""
        super(GameClock, self).tick(now)

    def run(self, countdown: Countdown) -> Running:
        self.evening.taken_back = []
        self.evening.paused = None
        return BankRunning(self, countdown)

    def halted(
        self, countdown: Countdown, is_over: object = False, reopened: bool = False
    ) -> Choice:
        from pentimer.screens.pause import Pause

        return Pause(self, countdown)

    def _totals(self) -> list[layout.Row]:
        return self.times(self.wind(0))


class BankRunning(Running):
    """The mover's time is large, and the others' are under it. The pen writes to the end."""

    is_quick = True
    ready: BankClock
    _delay_s = 0
    _corner = ""  # with six sides, one's time shares the top line

    def enter(self, at: int) -> None:
        super().enter(at)
        self.view.tip = TIP_OUT
        self._low_s = max(_LEAST_WARNING_S, self.countdown.total_ms // 1000 // _LOW_SHARE)
        self._is_low = self.countdown.seconds_left() <= self._low_s

    def offer(self) -> Offer:
        return self.ready.with_banks(super().offer(), self.countdown)

    def run_down(self, left_ms: int) -> None:
        view = self.view
        countdown = self.countdown
        if view.zero_is_near or self.context.stale:
            return
        self._light()
        if self._delay_s and left_ms - countdown.most_ms <= (self._delay_s - 1) * 1000:
            self._write_top()
        elif left_ms <= (self._shown - 1) * 1000:
            layout.renumber(view, self._reading())
            if self._shown <= 3:
                view.play(BEEP)
            elif self._shown <= self._low_s and not self._is_low:
                self._is_low = True
                view.play(WARNING)

    def _light(self) -> None:
        lights = self.view.lights
        lights.drain(self.countdown.shown_ms(), self.countdown.total_ms)
        if 3 < self._shown <= self._low_s:
            lights.glow()

    def _reading(self, unit: str = "") -> str:
        self._shown = self.countdown.seconds_left()
        return layout.in_minutes(self._shown)

    def _write_top(self) -> None:
        """Who is to move, and what is left of the delay."""
        self._delay_s = max(0, self.countdown.left_ms - self.countdown.most_ms + 999) // 1000
        title, delay = self.ready.title, f"delay {self._delay_s}" if self._delay_s else ""
        if self._corner:
            title = layout.spread(title, delay[-2:], layout.CELL - 1)
        layout.retitle(self.view, title, self._corner or delay, SMALL)

    def draw(self, view: View) -> None:
        ready = self.ready
        others = [row for row in ready.times(self.countdown) if row.number != ready.who]
        if len(others) > 4:  # a blank row keeps the first cell for the mover
            rows = layout.grid([layout.Row(0, "", "", 0)] + others, 3)
            self._corner = rows.pop(0)[layout.CELL :]
        else:
            rows = layout.grid(others, 2)
        layout.page(
            view,
            heading=" ",
            number=self._reading(),
            rows=([ready.step.prompt] + rows)[-2:],
            left="press:" + layout.fit(ready.step.stop, 4),
            right="push:pause",
        )
        self._write_top()
        self._light()
        view.lights.mark(ready.who or 0)
