"""The dial: a rotary encoder."""

import rotaryio

from hardware import pins


class Dial:
    """Reads raw counts, so that the self-test can find out how many make a click."""

    def __init__(self) -> None:
        self._encoder = rotaryio.IncrementalEncoder(pins.DIAL_A, pins.DIAL_B, divisor=1)
        self.counts = self._detent = 0

    def poll(self, counts_per_click: int) -> int:
        """Whole clicks since the last poll."""
        self.counts = self._encoder.position
        moved = self.counts - self._detent
        clicks = abs(moved) // counts_per_click * (1 if moved > 0 else -1)
        self._detent += clicks * counts_per_click
        return clicks
