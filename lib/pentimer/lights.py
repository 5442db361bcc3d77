"""The ring's language: blinking means who, and a steady bar means how much."""

from __future__ import annotations

from adafruit_ticks import ticks_diff

GREEN, AMBER, RED, BLUE = 0x00C820, 0xC86400, 0xFF0000, 0x0050FF
BEAT_MS = 250
SIGNAL_MS = 1500
LONGEST_BAR = 12  # the smallest ring; a larger number is spelt digit by digit


class Lights:
    """The ring's picture, as three masks in which bit 0 is pixel 1, and a colour."""

    def __init__(self, pixels: int) -> None:
        self.pixels = pixels
        self.all = (1 << pixels) - 1
        self.lit = self.dim = self.white = self.colour = 0
        self.signal = ""  # "alarm" or "trouble": it covers the picture for a moment
        self.signal_since = self.since = 0
        self.show(0)

    def show(self, colour: int, amount: int | None = None, who: list[int] | None = None) -> None:
        """Show an amount, with the seats in `who` blinking over it."""
        self.tint = colour
        self.glow = 0
        self.who = sum([1 << seat - 1 for seat in who or ()])
        if amount is None:
            self.beats = [0]
        elif 0 <= amount <= LONGEST_BAR:
            self.beats = [self._sign(str(amount))]
        else:
            self.beats = []
            for sign in str(amount):
                self.beats += [self._sign(sign)] * 4 + [0]
            self.beats += [0] * 4

    def _sign(self, text: str) -> int:
        if text == "-":
            return 7 << self.pixels - 3
        return (1 << int(text)) - 1 or 1 << self.pixels - 1  # zero is the last pixel alone

    def drain(self, left_ms: int, total_ms: int) -> None:
        """Show the time left, in half pixels. The whole ring glows with each of the last beeps."""
        halves = (left_ms * self.pixels * 2 + total_ms - 1) // total_ms
        self.beats[0] = (1 << halves // 2) - 1
        beeping = left_ms <= 3000 and (left_ms - 1) % 1000 >= 850
        self.glow = self.all if beeping else (halves & 1) << halves // 2
        self.tint = RED if left_ms <= 3000 else AMBER if left_ms * 3 <= total_ms else GREEN

    def update(self, now: int) -> None:
        """Work out the picture for this moment."""
        if self.signal:
            age_ms = ticks_diff(now, self.signal_since)
            if 0 <= age_ms < SIGNAL_MS:
                self.dim = self.white = 0
                self.colour = RED
                if self.signal == "alarm":
                    self.lit = 0 if age_ms // BEAT_MS & 1 else self.all
                else:
                    self.lit = 0x333333 & self.all
                return
            self.signal = ""
        beat = ticks_diff(now, self.since) // BEAT_MS
        self.lit = self.beats[beat % len(self.beats)]
        self.dim = self.glow
        self.white = 0 if beat & 1 else self.who
        self.colour = self.tint
