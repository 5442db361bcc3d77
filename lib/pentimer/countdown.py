"""Keeping time on a millisecond counter that wraps: a clock's run, and moments to wait for."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff
from micropython import const

_SECOND_HAND_MS = const(300)  # two players who reach for the button together count once
_QUICKEST_MS = const(120)  # but a reply in a game of speed chess can be this quick
_LATE_SLAP_MS = const(1500)  # whoever was too late to stop a clock does not start the next one


class Countdown:
    """One run of a clock. It stops and starts without gaining or losing a millisecond.

    What it gives at the end is the time left, the `count`, and who guessed `wrong`, in order.
    """

    def __init__(self, total_ms: int, left_ms: int | None = None, delay_ms: int = 0) -> None:
        self.total_ms = total_ms
        self.most_ms = total_ms if left_ms is None else left_ms  # it stands here for the delay
        self.left_ms = self.most_ms + delay_ms
        self.count = 0
        self.wrong: list[int] = []
        self.zero = 0  # when it runs out; good only while it runs

    def start(self, at: int) -> None:
        self.zero = ticks_add(at, self.left_ms)

    def update(self, now: int) -> int:
        self.left_ms = max(0, ticks_diff(self.zero, now))
        return self.left_ms

    def thousandths_left(self) -> int:
        """The share of the whole time, rounded up, so that it is 0 only at zero."""
        tenths = self.total_ms // 100
        return (10 * self.left_ms + tenths - 1) // tenths

    def shown_ms(self) -> int:
        """Without what is left of any delay."""
        return min(self.left_ms, self.most_ms)

    def seconds_left(self) -> int:
        return (self.shown_ms() + 999) // 1000

    def go_to(self, left_ms: int, count: int = 0, *wrong: int) -> Countdown:
        """Take up where an earlier run stopped. A secret length may have been longer."""
        if left_ms > self.left_ms:
            self.most_ms = left_ms
            self.total_ms = max(self.total_ms, (left_ms + 99) // 100 * 100)
        self.left_ms, self.count, self.wrong = left_ms, count, list(wrong)
        return self


class Deadline:
    """A moment to wait for. It forgets itself, since an old one would turn over in three days."""

    at: int | None = None

    def set(self, start: int, delay_ms: int) -> None:
        self.at = ticks_add(start, delay_ms)

    def is_after(self, moment: int) -> bool:
        return self.at is not None and ticks_diff(self.at, moment) > 0

    def expires(self, now: int) -> bool:
        """True once, when the moment has come."""
        if self.at is None or ticks_diff(self.at, now) > 0:
            return False
        self.at = None
        return True


class Guards:
    """Short spells in which a press or a push is taken for a slip, and ignored."""

    def __init__(self) -> None:
        self._second_hand = Deadline()
        self._quickest = Deadline()
        self._late_slap = Deadline()
        self._is_for_pushes = False

    def admit(self, at: int, is_quick: bool) -> bool:
        """Whether a press that began at this moment counts."""
        too_soon = self._quickest if is_quick else self._second_hand
        if too_soon.is_after(at) or self._late_slap.is_after(at):
            return False
        self._second_hand.set(at, _SECOND_HAND_MS)
        self._quickest.set(at, _QUICKEST_MS)
        return True

    def admit_push(self, at: int) -> bool:
        return not (self._is_for_pushes and self._late_slap.is_after(at))

    def clock_ended(self, at: int, had_a_push: bool) -> None:
        """If a push would have stopped that clock, a late one is a slip too."""
        self._late_slap.set(at, _LATE_SLAP_MS)
        self._is_for_pushes = had_a_push

    def dial_turned(self) -> None:
        """Whoever turns the dial has seen that time is up."""
        self._late_slap.at = None

    def tick(self, now: int) -> None:
        if self._second_hand.at is not None:
            self._second_hand.expires(now)
            self._quickest.expires(now)
        self._late_slap.expires(now)
