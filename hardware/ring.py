"""The NeoPixel ring."""

import neopixel

from hardware import pins

BUDGET_MA = 200  # what a 1 A supply has left beside a stalled servo, the Pico and the screen
PIXEL_MA = 60  # at full white; a dark pixel still takes about 1


class Ring:
    """Full brightness is the level at which an all-white ring just fits the budget."""

    def __init__(self, pixels: int, brightness: float) -> None:
        level = brightness * (BUDGET_MA - pixels) / (pixels * PIXEL_MA)
        self._pixels = neopixel.NeoPixel(pins.RING, pixels, brightness=level, auto_write=False)
        self._fade = 3 if level >= 0.05 else 1  # on a dim ring, an eighth would round to black
        self._lit = self._dim = self._white = self._colour = -1

    def show(self, lit: int, dim: int, white: int, colour: int) -> bool:
        """Send a picture if it is new, and say whether it was. In a mask, bit 0 is pixel 1."""
        if (
            lit == self._lit
            and dim == self._dim
            and white == self._white
            and colour == self._colour
        ):
            return False
        self._lit = lit
        self._dim = dim
        self._white = white
        self._colour = colour
        glow = colour >> self._fade & (0xFF >> self._fade) * 0x010101
        for n in range(self._pixels.n):
            under = colour if lit >> n & 1 else glow if dim >> n & 1 else 0
            self._pixels[n] = 0xFFFFFF if white >> n & 1 else under
        self._pixels.show()
        return True
