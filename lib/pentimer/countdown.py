"""Keeping time on a millisecond counter that wraps: a clock's run, and moments to wait for."""

from __future__ import annotations

from adafruit_ticks import ticks_add, ticks_diff

_SECOND_HAND_MS = 300  # two players who reach for the button together count once
_LATE_SLAP_MS = 1500  # whoever was too late to stop a clock does not start the next one


class Countdown:
    """One run of a clock. It stops and starts without gaining or losing a millisecond.

    What it gives at the end is the time left, the `count`, and who guessed `wrong`, in order.
    """

    def __init__(
        self, total_ms: int, left_ms: int | None = None, count: int = 0, *wrong: int
    ) -> None:
        self.total_ms = total_ms
        self.left_ms = total_ms if left_ms is None else left_ms
        self.count = count
        self.wrong = list(wrong)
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

    def seconds_left(self) -> int:
        return (self.left_ms + 999) // 1000

    def state(self) -> list[int]:
        """The arguments that would make it again."""
        return [self.total_ms, self.left_ms, self.count] + self.wrong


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
    """Short spells in which a press of the button is taken for a slip, and ignored."""

    def __init__(self) -> None:
        self._second_hand = Deadline()
        self._late_slap = Deadline()

    def admit(self, at: int) -> bool:
        """Whether a press that began at this moment counts."""
        if self._second_hand.is_after(at) or self._late_slap.is_after(at):
            return False
        self._second_hand.set(at, _SECOND_HAND_MS)
        return True

    def clock_ended(self, at: int) -> None:
        self._late_slap.set(at, _LATE_SLAP_MS)

    def dial_turned(self) -> None:
        """Whoever turns the dial has seen that time is up."""
        self._late_slap.at = None

    def tick(self, now: int) -> None:
        self._second_hand.expires(now)
        self._late_slap.expires(now)
