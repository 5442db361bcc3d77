"""The ring's language: blinking means who, and a steady bar means how much."""

from __future__ import annotations

from adafruit_ticks import ticks_diff
from micropython import const

GREEN, AMBER, RED, BLUE = 0x00C820, 0xC86400, 0xFF0000, 0x0050FF
BEAT_MS = 250
_SIGNAL_BEATS = const(6)
_LAST_SECONDS_MS = const(3000)
_FLASH_MS = const(150)
_LONGEST_BAR = const(12)  # the smallest ring; a larger number is spelt digit by digit
_DIGIT_BEATS = const(4)
_PAIRS = const(0x333333)
EVERY_OTHER = 0x555555


def bar(length: int) -> int:
    """Pictures are masks, in which bit 0 is pixel 1."""
    return (1 << length) - 1


def pixel(number: int) -> int:
    return 1 << (number - 1)


class Lights:
    """`update` works out this moment's `lit`, `dim` and `white` pixels, and their `colour`."""

    def __init__(self, pixels: int) -> None:
        self.pixels = pixels
        self.all = bar(pixels)
        self.lit = self.dim = self.white = self.colour = 0
        self.signal = ""  # "alarm" or "trouble": it covers the picture for a moment
        self.since: int | None = None  # the first beat; None starts the picture afresh
        self.clear()

    def clear(self) -> None:
        self.beats = [0]  # the lit pixels on each beat, round and round
        self._colour = self._glow = self._who = 0

    def show(self, colour: int, amount: int | None = None, *who: int | None) -> None:
        """Show an amount, with any sides in `who` blinking over it."""
        self._colour = colour
        for side in filter(None, who):
            self._who |= pixel(side)
        if amount is not None:
            self.beats = [self._bar(amount)] if 0 <= amount <= _LONGEST_BAR else self._spell(amount)

    def _bar(self, amount: int) -> int:
        return bar(amount) or pixel(self.pixels)  # zero is the last pixel alone

    def _spell(self, amount: int) -> list[int]:
        """A digit at a time. A minus is the last three pixels."""
        beats = []
        for sign in str(amount):
            picture = 0b111 << (self.pixels - 3) if sign == "-" else self._bar(int(sign))
            beats += [picture] * _DIGIT_BEATS + [0]
        return beats + [0] * _DIGIT_BEATS

    def mark(self, count: int) -> None:
        """Blink one pixel over the picture, a step further round for each one counted."""
        self._who = pixel((count - 1) % self.pixels + 1) if count else 0

    def glow(self) -> None:
        self._glow = self.all

    def drain(self, left_ms: int, total_ms: int) -> None:
        """Show the time left, to half a pixel. The ring flashes with each of the last beeps."""
        halves = (2 * self.pixels * left_ms + total_ms - 1) // total_ms  # rounded up
        whole = halves // 2
        self.beats[0] = bar(whole)
        self._glow = pixel(whole + 1) if halves % 2 else 0
        if left_ms > _LAST_SECONDS_MS:
            self._colour = GREEN if 3 * left_ms > total_ms else AMBER
            return
        self._colour = RED
        if (_LAST_SECONDS_MS - left_ms) % 1000 < _FLASH_MS:
            self._glow = self.all

    def update(self, now: int) -> None:
        if self.since is None:
            self.since = now
        beat = ticks_diff(now, self.since) // BEAT_MS
        if self.signal and not 0 <= beat < _SIGNAL_BEATS:
            self.signal = ""
            self.since, beat = now, 0
        if self.signal:
            flash = 0 if beat % 2 else self.all
            self.lit = _PAIRS & self.all if self.signal == "trouble" else flash
            self.dim = self.white = 0
            self.colour = RED
        else:
            self.lit = self.beats[beat % len(self.beats)]
            self.dim = self._glow
            self.white = 0 if beat % 2 else self._who
            self.colour = self._colour
