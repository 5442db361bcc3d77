"""The optional OLED. It is sent half a page at a time, so the button is never long unwatched."""

from __future__ import annotations

import busio

from hardware import pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.view import View

DATA = 0x40  # the byte that opens a run of pixels


class Screen:
    """`lost` is set when a screen that was there stops answering."""

    def __init__(self) -> None:
        self.present = self.lost = self._half_sent = False
        self._texts = [""] * 8
        self._bands: list[object] = [None] * 8
        self._line = bytearray(129)
        self._window = bytearray((0x00, 0x21, 0, 127, 0x22, 0, 7))  # all columns, from a page down
        self._next_page = -1  # where the panel will put the next pixels by itself
        try:
            bus = busio.I2C(pins.SCL, pins.SDA, frequency=400_000)  # raises without pull-ups
            from adafruit_ssd1306 import SSD1306_I2C

            self._device = SSD1306_I2C(128, 64, bus).i2c_device
            self.present = True
        except (RuntimeError, ValueError, OSError) as error:
            print(f"No screen found, so the ring shows everything ({error}).")

    def show(self, view: View) -> bool:
        """Send the next piece of what has changed, and say whether there was one."""
        if not self.present or not (self._half_sent or (view.changed and self._paint(view))):
            return False
        try:
            with self._device as device:  # type: ignore[call-arg]  # the stub's __exit__ is wrong
                if self._half_sent:
                    self._line[64] = DATA
                    device.write(self._line, start=64)
                else:
                    self._line[0] = DATA
                    if self._window[5] != self._next_page:
                        device.write(self._window)
                    self._next_page = self._window[5] + 1
                    device.write(self._line, end=65)
            self._half_sent = not self._half_sent
        except (OSError, RuntimeError):  # a stuck bus holds each write for a second: try no more
            self.present, self.lost = False, True
        return True

    def _paint(self, view: View) -> bool:
        for step in range(8):
            page = (view.focus + step) % 8
            text, band = view.texts[page], view.bands[page]
            if text != self._texts[page] or (text and band is not self._bands[page]):
                band.paint(text, self._line)
                self._texts[page] = text
                self._bands[page] = band
                self._window[5] = page
                return True
        view.changed = False
        return False
