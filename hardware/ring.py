"""The NeoPixel ring."""

from __future__ import annotations

import neopixel
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from pentimer.output.lights import Lights
    from pentimer.settings import Settings

FULL_MA = 200  # what a 1 A supply has left beside a stalled servo, the Pico and the screen
_PIXEL_MA = const(60)  # at full white; a dark pixel still takes about 1
_FAINTEST = 1 / 64  # any lower, and the glow and then the colours would round to black
_WHITE = const(0xFFFFFF)


def _level(budget_ma: int, count: int) -> float:
    """The brightness at which an all-white ring just fits the budget."""
    return (budget_ma - count) / (count * _PIXEL_MA)


class Ring:
    """It never takes more than FULL_MA, of which BRIGHTNESS is a share."""

    def __init__(self, pin: Pin, settings: Settings) -> None:
        count = settings.pixels
        level = settings.brightness * _level(FULL_MA, count)
        if level:
            level = max(level, _FAINTEST)
        leds = 4 if settings.ring_rgbw else 3  # the fourth shows white alone, so the budget holds
        self._pixels = neopixel.NeoPixel(pin, count, bpp=leds, brightness=level, auto_write=False)
        self._places = range(0, -count, -1) if settings.ring_reversed else range(count)
        self._is_dim = level < 0.05  # so that a glow of an eighth would round to black
        self._lit = self._dim = self._white = self._colour = -1
        self._brightness = level
        self.budget_ma = FULL_MA

    def allow(self, budget_ma: int) -> None:
        """Keep to this current. With 0 the ring has no supply, and so is sent nothing."""
        if budget_ma != self.budget_ma:
            self.budget_ma = budget_ma
            self._pixels.brightness = min(self._brightness, _level(budget_ma, len(self._places)))
            self._colour = -1  # so that all of the picture is sent again

    def show(self, lights: Lights) -> bool:
        """Send the picture if it is new, and say whether it was."""
        lit = lights.lit
        dim = lights.dim
        white = lights.white
        colour = lights.colour
        changed = (lit ^ self._lit) | (dim ^ self._dim) | (white ^ self._white)
        if colour != self._colour:
            changed = -1  # all of them
        if not changed or not self.budget_ma:
            return False
        self._lit = lit
        self._dim = dim
        self._white = white
        self._colour = colour
        glow = colour >> 1 & 0x7F7F7F if self._is_dim else colour >> 3 & 0x1F1F1F
        bit = 1
        for place in self._places:
            if changed & bit:
                under = colour if lit & bit else glow if dim & bit else 0
                self._pixels[place] = _WHITE if white & bit else under
            bit <<= 1
        self._pixels.show()
        return True
