"""A chess clock, and any other on which each side has a bank of time of its own."""

from __future__ import annotations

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

_LOW_SHARE = 10  # a side is warned with a tenth of its first bank left,
_LEAST_WARNING_S = 5  # or with this


class BankClock(GameClock):
    """At Ready, it shows the banks where another clock has the totals."""

    def bank_ms(self, seat: int, seconds: float | None = None) -> int:
        """What a seat has left, or what so many seconds are to it, with any extra time."""
        assert self.step.banks
        tenths = round(10 * (seconds or self.step.banks.get(seat, 0)))
        return tenths * (150 if self.match.with_extra_time(seat) else 100)

    def wind(self, at: int) -> Countdown:
        """The ring drains over the whole game, and not over each move."""
        seat = self.step.who
        assert seat
        left_ms = self.bank_ms(seat)
        first_ms = self.bank_ms(seat, self.match.first_banks.get(seat))
        return Countdown(max(first_ms, left_ms, 100), left_ms, 1000 * self.step.delay)

    def times(self, countdown: Countdown) -> list[layout.Row]:
        """Of each side that is present, with its time in place of a total."""
        match = self.match
        rows = []
        for side, seat in enumerate(match.seats, 1):
            if seat in match.table.seats_present:
                left_ms = countdown.shown_ms() if side == self.who else self.bank_ms(seat)
                time = layout.in_minutes((left_ms + 999) // 1000)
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
        return BankRunning(self, countdown)

    def halted(
        self, countdown: Countdown, is_over: object = False, reopened: bool = False
    ) -> Choice:
        from pentimer.screens.pause import Pause

        return Pause(self, countdown, reopened)

    def _small_rows(self, rows: list[layout.Row], room: int) -> list[str]:
        totals = layout.grid(self.times(self.wind(0)), room)
        return self._notes()[: room - len(totals)] + totals


class BankRunning(Running):
    """The mover's time is large, and the others' are under it. The pen writes to the end."""

    is_quick = True
    ready: BankClock
    _delay_s = 0

    def enter(self, at: int) -> None:
        super().enter(at)
        self.view.tip = TIP_OUT
        self._low_s = max(_LEAST_WARNING_S, self.countdown.total_ms // 1000 // _LOW_SHARE)

    def offer(self) -> Offer:
        return self.ready.with_banks(super().offer(), self.countdown)

    def run_down(self, left_ms: int) -> None:
        view = self.view
        countdown = self.countdown
        if view.zero_is_near or self.context.stale:
            return
        self._light()
        if self._delay_s and left_ms - countdown.most_ms <= (self._delay_s - 1) * 1000:
            layout.retitle(view, self._heading, self._delay(), SMALL)
        elif left_ms <= (self._shown - 1) * 1000:
            layout.renumber(view, self._reading())
            if self._shown <= 3 or self._shown == self._low_s:
                view.play(BEEP if self._shown <= 3 else WARNING)

    def _light(self) -> None:
        lights = self.view.lights
        lights.drain(self.countdown.shown_ms(), self.countdown.total_ms)
        if 3 < self._shown <= self._low_s:
            lights.glow()

    def _reading(self, unit: str = "") -> str:
        self._shown = self.countdown.seconds_left()
        return layout.in_minutes(self._shown)

    def _delay(self) -> str:
        self._delay_s = max(0, self.countdown.left_ms - self.countdown.most_ms + 999) // 1000
        return f"delay {self._delay_s}" if self._delay_s else ""

    def draw(self, view: View) -> None:
        ready = self.ready
        others = [row for row in ready.times(self.countdown) if row.number != ready.who]
        # Two sides leave room for the prompt.
        self._heading = str(ready.step.prompt) if len(others) < 2 else ready.title
        layout.page(
            view,
            ready.title if len(others) < 2 else "",
            heading=layout.spread(self._heading, self._delay()),
            number=self._reading(),
            rows=layout.grid(others, max(2, (len(others) + 1) // 2)),
            left="press:" + layout.fit(ready.step.stop, 4),
            right="push:pause",
        )
        self._light()
        view.lights.mark(ready.who or 0)
