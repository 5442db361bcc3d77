"""The pause of a clock with banks: a press can be taken back, and any side's time changed."""

from __future__ import annotations

from pentimer.game.save import TIME
from pentimer.output import layout
from pentimer.rules import LONGEST_S
from pentimer.screens.ask import Ask
from pentimer.screens.base import BACK, MENU, Move, clamp
from pentimer.screens.halted import CARRY_ON, END_NOW, Stopped
from pentimer.screens.play import acknowledge

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pentimer.countdown import Countdown
    from pentimer.output.view import View
    from pentimer.screens.banks import BankClock
    from pentimer.screens.base import Next, Offer

_UNDO = "Undo"
_CHANGE_TIME = "Change time"
_MENU = "Menu"
_MOST_S = 999 * 60  # in a bank: the large digits have room for no more
_MEANINGS = {
    CARRY_ON: "This move goes on",
    _UNDO: "Take back last press",
    _CHANGE_TIME: "Add or take off time",
    _MENU: "The move waits",
    END_NOW: "End the whole game",
}


class Pause(Stopped):
    """A push always goes on. Ready would start the move again, and give back its time."""

    ready: BankClock

    def __init__(self, ready: BankClock, countdown: Countdown) -> None:
        super().__init__(ready, countdown)
        undo = [_UNDO] if ready.match.save.ends_in_answer() else []
        self.values = [CARRY_ON, self.step.stop] + undo + [_CHANGE_TIME, _MENU, END_NOW]
        self.order = [CARRY_ON, END_NOW, self.step.stop, _UNDO, _CHANGE_TIME, _MENU]

    def about(self, value: Any) -> str:
        return _MEANINGS.get(value, "End only this move")

    def offer(self) -> Offer:
        return self.ready.with_banks(super().offer(), self.countdown)

    def take(self, value: Any) -> Next:
        if not 1 < self.place < len(self.values) - 1:
            return super().take(value)
        evening, match = self.context.evening, self.context.match
        if value == _UNDO:
            return Move(evening.undo)
        if value == _MENU:  # whatever is done there, the move goes on from here
            seat = self.step.who or 0
            tenth_ms = self.ready.bank_ms(seat, 0.1)
            used = self.ready.bank_ms(seat) // tenth_ms - self.countdown.shown_ms() // tenth_ms
            evening.paused = match.save.answers.count, seat, used
            return MENU
        present = match.table.seats_present
        seats = [seat for seat in match.seats if seat in present and self.ready.bank_ms(seat)]
        ask = Ask(self.context, value, "Whose?", seats, lambda s: Seconds(self, s), self.step.who)
        ask.seats = seats
        return ask

    def change(self, seat: int, seconds: int) -> Next:
        self.context.evening.amend(TIME, seat, seconds)
        acknowledge(self.context)
        if seat == self.step.who:
            countdown = self.countdown
            more_ms = self.ready.bank_ms(seat) - countdown.most_ms
            countdown.most_ms += more_ms
            countdown.left_ms += more_ms
            countdown.total_ms = max(countdown.total_ms, countdown.most_ms)
        return Pause(self.ready, self.countdown)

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
        context, ready = pause.context, pause.ready
        self._second_ms = ready.bank_ms(seat, 1)
        is_mover = seat == pause.step.who
        self._left_ms = pause.countdown.shown_ms() if is_mover else ready.bank_ms(seat)
        most = clamp(_MOST_S - ready.bank_ms(seat) // 1000, 0, LONGEST_S)
        values = range(min(0, 1 - self._left_ms // self._second_ms), most + 1)

        def then(seconds: int) -> Next:
            return (lambda _: pause.change(seat, seconds)) if seconds else BACK

        name, side = context.match.name(seat), context.match.side(seat)
        super().__init__(context, name, "Change by, in seconds", values, then, 0, side)

    def about(self, value: int) -> str:
        return "to " + layout.in_minutes((self._left_ms + value * self._second_ms + 999) // 1000)
