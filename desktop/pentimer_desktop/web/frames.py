"""Describes the device for the page. Both engines use this, so MicroPython runs it too."""

from __future__ import annotations

import binascii

from ..pico.glyphs import printable, read_lines
from . import insight
from .offers import Offers
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..simulator import Simulator
    from .standalone.stepped import Stepped

    Device = Simulator | Stepped
    Frame = dict[str, object]

TONES = 16
CONSOLE_LINES = 200
PICTURES_KEPT = 24


def changes(frame: Frame, sent: Frame) -> Frame:
    """The members that a page lacks, if `sent` was the last frame that it saw."""
    return {name: value for name, value in frame.items() if name not in sent or sent[name] != value}


class Frames:
    """page/outputs.js has a function for each member of a frame."""

    def __init__(self, device: Device, hidden: tuple[str, ...]) -> None:
        self._device, self._pico = device, device.pico
        self._tones = [(0, 0, False)]  # (microseconds, Hz, loud)
        self._picture = b""
        self._texts: dict[bytes, list[str]] = {}
        self._steady: Frame = {"screen": "", "text": []}
        self.offers = Offers(hidden)
        self._offered_at: object = None
        self._sheet = Sheet(device)
        self._pico.watchers.append(self._watch)

    def _watch(self, part: str, value: int) -> None:
        if part == "buzzer":
            self._tones.append((self._pico.now, value, self._pico.loud))
            del self._tones[:-TONES]

    def latest(self) -> Frame:
        device, pico = self._device, self._pico
        if self._tones[-1][1] != pico.pitch:  # the power went in mid-note
            self._watch("buzzer", pico.pitch)
        del device.console[:-CONSOLE_LINES]
        if pico.last_sleep or not device.loop:  # not halfway through a redraw or a replay
            self._read_screen()
        if not device.loop or (pico.last_sleep and insight.is_idle(device.loop)):
            self._read_game()
        frame: Frame = {
            "on": device.on,
            "ended": device.ended,
            "plugged": pico.has_screen,
            "ring": device.ring_colours(),
            "tip": round(device.tip(), 3),
            "writes": device.writes(),
            "tones": list(self._tones),
            "closed": {"button": device.closed("button"), "dial": device.closed("dial")},
            "clicks": device.clicks,
            "console": list(device.console),
            "offer": self.offers.offer,
            "caption": self.offers.caption,
            "banks": self.offers.banks,
            "place": self.offers.place,
            "sheet": self._sheet.latest,
        }
        frame.update(self._steady)
        frame.update(insight.activity(device.loop))
        return frame

    def _read_screen(self) -> None:
        picture = self._pico.panel.picture()
        if picture != self._picture:
            self._picture = picture
            self._steady["screen"] = str(binascii.b2a_base64(picture), "ascii").strip()
            self._steady["text"] = self._text_of(picture)

    def _text_of(self, picture: bytes) -> list[str]:
        """Reading is slow, and the pages of Ready come round again and again."""
        if picture not in self._texts:
            if len(self._texts) == PICTURES_KEPT:
                self._texts.clear()
            self._texts[picture] = [printable(line) for line in read_lines(picture)]
        return self._texts[picture]

    def _read_game(self) -> None:
        loop = self._device.loop
        # The screen is drawn afresh for all that it offers, but a bank's digits change in place.
        moment = loop and (loop.app.screen, loop.app.view.drawings, loop.app.context.stale)
        if moment != self._offered_at or self.offers.banks or self.offers.is_taken():
            self._offered_at = moment
            self.offers.look(loop)
        if loop:  # the game is saved, so its sheet outlasts the power
            self._sheet.look(loop)
            self._steady["sound"] = insight.has_sound(loop)

    def has_more(self) -> bool:
        """Whether the next frame may differ, though the device does nothing."""
        return bool(self._device.loop and self._sheet.has_more(self._device.loop))
