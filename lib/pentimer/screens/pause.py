"""The pause of a clock with banks: a press can be taken back, and any side's time changed."""

from __future__ import annotations

from pentimer.game.save import TIME
from pentimer.output import layout
from pentimer.rules import LONGEST_S
from pentimer.screens.ask import Ask
from pentimer.screens.base import BACK, Context, Move
from pentimer.screens.halted import CARRY_ON, END_NOW, Stopped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.countdown import Countdown
    from pentimer.output.view import View
    from pentimer.screens.banks import BankClock
    from pentimer.screens.base import Next, Offer

_UNDO = "Undo"
_CHANGE_TIME = "Change time"
_MEANINGS = {
    CARRY_ON: "This move goes on",
    _UNDO: "Take back last press",
    _CHANGE_TIME: "Add or take off time",
    END_NOW: "End the whole game",
}


class Pause(Stopped):
    ready: BankClock

    def __init__(self, ready: BankClock, countdown: Countdown, reopened: bool) -> None:
        super().__init__(ready, countdown, reopened)
        more = [_UNDO, _CHANGE_TIME] if ready.match.save.ends_in_answer() else [_CHANGE_TIME]
        self.values = [CARRY_ON, self.step.stop] + more + [END_NOW]
        self.order = [CARRY_ON, END_NOW, self.step.stop, _UNDO, _CHANGE_TIME]
        self.place = 0

    def about(self, value: Any) -> str:
        return _MEANINGS.get(value, "End only this move")

    def offer(self) -> Offer:
        return self.ready.with_banks(super().offer(), self.countdown)

    def take(self, value: Any) -> Next:
        if self.place > 1 and value == _UNDO:
            return Move(self.context.evening.undo)
        if self.place > 1 and value == _CHANGE_TIME:
            present = self.ready.match.table.seats_present
            seats = [seat for seat in self.ready.match.seats if seat in present]
            seats = [seat for seat in seats if self.ready.bank_ms(seat)]
            ask = Ask(self.context, value, "Whose?", seats, self._ask_seconds, self.step.who)
            ask.seats = seats
            return ask
        return super().take(value)

    def _ask_seconds(self, seat: int) -> Next:
        return Seconds(self, seat)

    def change(self, seat: int, seconds: int) -> Next:
        self.context.evening.amend(TIME, seat, seconds)
        if seat == self.step.who:
            countdown = self.countdown
            more_ms = self.ready.bank_ms(seat) - countdown.most_ms
            countdown.most_ms += more_ms
            countdown.left_ms += more_ms
            countdown.total_ms = max(countdown.total_ms, countdown.most_ms)
        self.keep()
        return Pause(self.ready, self.countdown, False)

    def draw(self, view: View) -> None:
        value = self.values[self.place]
        self.light(view, value)
        layout.page(
            view,
            heading="Stopped: " + self.title,
            prompt=self.about(value),
            selection=value,
            rows=layout.grid(self.ready.times(self.countdown), 3),
            left="press:ok",
            right="push:" + self.push_does,
        )


class Seconds(Ask):
    """How many to add to a bank. At least one is always left."""

    def __init__(self, pause: Pause, seat: int) -> None:
        context: Context = pause.context
        ready = pause.ready
        self._second_ms = ready.bank_ms(seat, 1)
        is_mover = seat == pause.step.who
        self._left_ms = pause.countdown.shown_ms() if is_mover else ready.bank_ms(seat)
        values = range(min(0, 1 - self._left_ms // self._second_ms), LONGEST_S + 1)

        def then(seconds: int) -> Next:
            return (lambda _: pause.change(seat, seconds)) if seconds else BACK

        name, side = context.match.name(seat), context.match.side(seat)
        super().__init__(context, name, "Change by, in seconds", values, then, 0, side)

    def about(self, value: int) -> str:
        return "to " + layout.in_minutes((self._left_ms + value * self._second_ms + 999) // 1000)
