"""The optional OLED. Only changed columns are sent, a few each pass, so the button is watched."""

from __future__ import annotations

import busio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from microcontroller import Pin

    from pentimer.output.font import Band
    from pentimer.output.view import View

_PAGES = const(8)
_WIDTH = const(128)
_COLUMNS_A_PASS = const(48)  # painting and sending them takes about 2 ms
# Each write opens with a byte that says what the rest is.
COMMANDS = b"\x00"
_PIXELS = const(0x40)


class Screen:
    """`lost` is set when a screen that was there stops answering."""

    def __init__(self, scl: Pin, sda: Pin, set_up: Callable[[busio.I2C], tuple[int, int]]) -> None:
        self.present = self.lost = self._lit = False
        # What each page shows, once the columns from `_left` to `_right` of `_page` are sent.
        self._bands: list[Band | None] = [None] * _PAGES
        self._texts = [b""] * _PAGES
        self._page = self._left = self._right = 0
        self.start_afresh()
        self._aim = bytearray(COMMANDS * 4)
        self._line = bytearray([_PIXELS] * (1 + _WIDTH))  # a band paints from the second byte on
        try:
            self._bus = busio.I2C(scl, sda, frequency=400_000)
            self._bus.try_lock()  # for good: nothing else is on it
            self._address, self._offset = set_up(self._bus)
            self.present = True
        except (RuntimeError, OSError) as error:  # no pull-ups, or no answer
            print(f"No screen found, so the ring shows everything ({error}).")

    def start_afresh(self) -> None:
        """Be ready for a fresh view."""
        self._drawings = -1

    def show(self, view: View) -> bool:
        """Send the next piece of what has changed, and say whether there was one."""
        if not self.present or (self._left == self._right and self._drawings == view.drawings):
            return False
        try:
            while self._left < self._right or self._find_change(view):
                self._send_piece(view.drawings == view.late_drawing or not self._lit)
                if self._lit:  # nobody races the clock before there is a picture
                    return True
            if self._lit == view.dark:
                self._lit = not view.dark
                self._bus.writeto(self._address, COMMANDS + (b"\xaf" if self._lit else b"\xae"))
        except (OSError, RuntimeError):  # a stuck bus holds each write for a second: try no more
            self.present = False
            self.lost = True
        return True

    def _send_piece(self, is_whole: bool) -> None:
        """Whole pages finish a screen 30 ms sooner, but with longer passes and with garbage."""
        band = self._bands[self._page]
        assert band
        text = self._texts[self._page]
        if is_whole:
            end = self._right
            self._line[1 : 1 + end - self._left] = band.whole(text)[self._left : end]
        else:
            end = min(self._left + _COLUMNS_A_PASS, self._right)
            band.paint(text, self._left, end, self._line)
        self._bus.writeto(self._address, self._line, end=1 + end - self._left)
        self._left = end

    def _find_change(self, view: View) -> bool:
        """Aim at the first page that differs from the view, starting with its focus."""
        for step in range(_PAGES):
            page = (view.focus + step) % _PAGES
            band = view.bands[page]
            text = view.texts[page]
            old_band = self._bands[page]
            if text == self._texts[page] and (band is old_band or (old_band and not text)):
                continue
            self._measure_change(old_band, self._texts[page], band, text)
            self._page = page
            self._bands[page] = band
            self._texts[page] = text
            column = self._left + self._offset
            self._aim[1] = 0xB0 | page
            self._aim[2] = 0x10 | column >> 4
            self._aim[3] = column & 0x0F
            self._bus.writeto(self._address, self._aim)
            return True
        self._drawings = view.drawings
        return False

    def _measure_change(self, old_band: Band | None, old: bytes, band: Band, text: bytes) -> None:
        margin = band.margin(text)
        if band is old_band and len(text) == len(old):
            first = 0
            last = len(text) - 1
            while text[first] == old[first]:
                first += 1
            while text[last] == old[last]:
                last -= 1
            self._left = margin + first * band.width
            self._right = margin + (last + 1) * band.width
        else:
            # At power-on the panel's memory holds noise, so all of it counts as changed.
            self._left = min(margin, old_band.margin(old)) if old_band else 0
            self._right = _WIDTH - self._left
