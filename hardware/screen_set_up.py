"""Finds the OLED on its bus, and sets its controller up."""

from __future__ import annotations

import time

import digitalio
from micropython import const

from hardware.screen import COMMANDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busio import I2C
    from microcontroller import Pin

    from pentimer.settings import Settings

_RESET_S = 0.01  # the controllers ask for microseconds, but some boards have a capacitor there

_ADDRESS = const(0x3C)  # or the next, as on Adafruit's boards
_SH1106_STATUS = const(8)  # the low four bits of its status byte, as other drivers have found
_SH1106_SPARE_COLUMNS = const(4)  # its memory is wider than the glass

_SET_UP = (  # what all three controllers take
    b"\xae"  # dark, until there is a picture
    b"\xa8\x3f\xda\x12"  # 64 rows, wired alternately
    b"\x40\xd3\x00"  # starting at the first
    b"\xa4\xa6"  # show the memory, not inverted
)
_UPRIGHT = b"\xa1\xc8"  # with the pins at the top
_UPSIDE_DOWN = b"\xa0\xc0"
# Undo any window that another program left, and be told a page and a column, as an SH1106 is.
_BY_PAGES = b"\x20\x00\x21\x00\x7f\x22\x00\x07\x20\x02"
# Each starts with the clock, the pre-charge, the deselect level and the contrast.
_OWN_SET_UP = {
    # Then the inner current reference that clones have, and the charge pump.
    "ssd1306": b"\xd5\x80\xd9\xf1\xdb\x30\x81\xff\xad\x30\x8d\x14" + _BY_PAGES,
    # The contrast is middling, since this much glass draws a lot of current.
    "ssd1309": b"\xd5\xa0\xd9\xd3\xdb\x20\x81\x6f" + _BY_PAGES,
    # Then the converter, at 9 V.
    "sh1106": b"\xd5\x80\xd9\x1f\xdb\x40\x81\xff\xad\x8b\x33",
}


def reset(pin: Pin) -> digitalio.DigitalInOut:
    """Pulse the reset wire that some screens need. It stays high while the result is kept."""
    wire = digitalio.DigitalInOut(pin)
    for level in (False, True):
        wire.switch_to_output(level)
        time.sleep(_RESET_S)
    return wire


def set_up(bus: I2C, settings: Settings) -> tuple[int, int]:
    """Returns its address, and where the glass's first column is in the controller's memory."""
    address = _ADDRESS
    try:
        bus.writeto(address, COMMANDS + _SET_UP)
    except OSError:
        address += 1
        bus.writeto(address, COMMANDS + _SET_UP)
    kind = _likely_kind(bus, address) if settings.screen == "auto" else settings.screen
    turned = settings.screen_upside_down
    bus.writeto(address, COMMANDS + _OWN_SET_UP[kind] + (_UPSIDE_DOWN if turned else _UPRIGHT))
    offset = _SH1106_SPARE_COLUMNS - settings.screen_offset if turned else settings.screen_offset
    return address, offset if kind == "sh1106" else 0


def _likely_kind(bus: I2C, address: int) -> str:
    status = bytearray(1)
    try:
        bus.readfrom_into(address, status)
    except OSError:
        pass  # some cannot be read
    # An SSD1309 cannot be told from an SSD1306, and works as one.
    return "sh1106" if status[0] & 0x0F == _SH1106_STATUS else "ssd1306"
