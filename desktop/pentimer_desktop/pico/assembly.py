"""The device as a person meets it: controls to work, and a ring and a pen to look at."""

from __future__ import annotations

from .board import BUTTON, DIAL_A, DIAL_PUSH, ENDS, Pico
from .modules import PINS
from .panel import PANELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pentimer.settings import Settings

SECOND = 1_000_000
CLICK_US = 20_000
SWITCHES = {"button": BUTTON, "dial": DIAL_PUSH}
# The printed pen's cam puts the tip 1.5 mm inside the nose at SERVO_IN, 3 mm outside it at
# SERVO_LAST and 5 mm outside at SERVO_OUT. This is the middle one, as a share of the travel.
KNEE = (3 + 1.5) / (5 + 1.5)


def _as_seen(pixel: tuple[int, int, int]) -> tuple[int, int, int]:
    """An LED looks far brighter than its small duty cycle would on a monitor."""
    peak = max(pixel)
    gain = 255 * min(1, peak / 28) ** 0.55 / peak if peak else 0
    return round(pixel[0] * gain), round(pixel[1] * gain), round(pixel[2] * gain)


class Assembly:
    """It is built as its settings describe it. A subclass runs the firmware on it."""

    def __init__(self, pico: Pico, settings: Settings) -> None:
        self.pico, self.settings = pico, settings
        self.console: list[str] = []
        self.echo: Callable[[str], None] | None = None  # is also given each of its lines
        self.bounce_us: list[int] = []  # after each edge, the contact flips at these offsets
        self.clicks = 0  # where the knob points

    def say(self, line: str) -> None:
        self.console.append(line)
        if self.echo:
            self.echo(line)

    def wire(self) -> None:
        """Fit the parts that the settings name, on their pins."""
        pico, settings = self.pico, self.settings
        for name, end in ENDS.items():
            pin = getattr(settings, "pin_" + name.lower())
            pico.wires[end] = PINS[pin].id if pin in PINS else end
        pico.ring_is_rgbw, pico.ring_is_reversed = settings.ring_rgbw, settings.ring_reversed
        if settings.screen in PANELS:
            pico.panel = PANELS[settings.screen](pico.panel.address)
        pico.panel.is_upside_down = settings.screen_upside_down
        pico.panel.offset = settings.screen_offset

    def wait(self, us: int) -> None:
        """Let at least this much time pass."""
        raise NotImplementedError

    def contact(self, switch: str, closed: bool, after_us: int = 0) -> None:
        """Close or open "button" or "dial". No time passes."""
        for flips, offset in enumerate([0] + self.bounce_us):
            self.pico.schedule(after_us + offset, SWITCHES[switch], closed ^ flips % 2)

    def closed(self, switch: str) -> bool:
        return self.pico.closed[SWITCHES[switch]]

    def rotate(self, counts: int, after_us: int = 0) -> None:
        """Move the encoder. No time passes."""
        self.pico.schedule(after_us, DIAL_A, counts)

    def turn(self, clicks: int) -> None:
        """Turn clockwise, on an encoder of the kind that the settings describe."""
        way = 1 if clicks > 0 else -1
        for _ in range(abs(clicks)):
            self.clicks += way
            self.rotate(
                way * self.settings.dial_counts * (-1 if self.settings.dial_reversed else 1)
            )
            self.wait(CLICK_US)

    def plug_screen(self, plugged: bool) -> None:
        self.pico.has_screen = plugged
        if not plugged:
            self.pico.panel.reset()

    def ring_colours(self) -> list[tuple[int, int, int]]:
        """Each pixel as it looks. A ring that has been sent nothing is dark."""
        return [_as_seen(p) for p in self.pico.pixels() or [(0, 0, 0)] * self.settings.pixels]

    def tip(self) -> float:
        """How far out the tip is, from 0 to 1. Without SERVO_LAST it is a flag, with no cam."""
        settings = self.settings
        if not self.pico.pulse_us or settings.servo_out == settings.servo_in:
            return 0
        turned = self._share(round((self.pico.pulse_us - 750) * 180 / 1500))
        if settings.servo_last is None or turned in (0, 1):
            return turned
        last = self._share(settings.servo_last)
        if turned < last:
            return KNEE * turned / last
        return KNEE + (1 - KNEE) * (turned - last) / (1 - last)

    def writes(self) -> bool:
        """Whether the tip marks the paper, or a flag is still up."""
        return self.tip() > 0 if self.settings.servo_last is None else self.tip() >= KNEE

    def _share(self, angle: int) -> float:
        into, out = self.settings.servo_in, self.settings.servo_out
        return max(0, min(1, (angle - into) / (out - into)))
