"""What the device shows at one moment. The screens write it, and the parts only read it."""

from __future__ import annotations

from pentimer.output.font import SMALL
from pentimer.output.lights import Lights

PAGES = 8
TIP_OUT = 1000

# The tunes, as pairs of pitch in Hz (0 is a rest) and length in ms.
# The usual piezo is loudest at 4 kHz. A square wave also holds 3, 5, 7 and 9 times its pitch, so
# each lower note is chosen to have one of those there.
GO = (784, 40, 1319, 60)
TAKEN = (784, 25)
BEEP = (1319, 80)
WARNING = (1319, 80, 0, 80, 1319, 80)
ALARM = (4000, 150, 0, 50, 4000, 150, 0, 150) * 2 + (3650, 500)
FANFARE = (523, 120, 784, 120, 1319, 120, 4186, 360)
TROUBLE = (571, 150, 0, 50, 444, 250)


class View:
    """The screen's pages, the ring, the pen's tip and the tune."""

    def __init__(self, pixels: int, sound: str) -> None:
        self.bands = SMALL.bands * PAGES  # each page is one band of a font,
        self.texts = [b""] * PAGES  # and the text to set in it
        self.focus = 0  # the page to send first
        self.drawings = 0  # counts up, so that a part can tell when there is a new one
        self.late_drawing = 0  # the last that slow work kept waiting
        self.caution = ""  # takes over the footer for as long as it is set
        self.lights = Lights(pixels)
        self.tip = 0  # from 0, fully in, to TIP_OUT
        self.sound = sound  # "on", "off", "quiet" or "alarm only"
        self.tune: tuple[int, ...] = ()
        self.tunes = 0  # counts up too
        self.dark = False  # the screen is switched off
        self.running = False
        self.zero_is_near = False

    def play(self, tune: tuple[int, ...]) -> None:
        silent = self.sound == "off" or (self.sound == "alarm only" and tune is not ALARM)
        self.tune = () if silent else tune
        self.tunes += 1

    def signal(self, name: str) -> None:
        """Sound "alarm" or "trouble", and show it on the ring."""
        self.play(ALARM if name == "alarm" else TROUBLE)
        self.lights.signal = name
        self.lights.since = None
