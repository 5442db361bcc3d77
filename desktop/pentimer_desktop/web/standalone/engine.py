"""The engine of the static page, as worker.js calls it. Only text and numbers cross over."""

from __future__ import annotations

import binascii
import json

from ...pico.flash import Flash
from .. import insight
from ..frames import changes
from ..realtime import RealTime
from .form import Form
from .stepped import Stepped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pentimer.loop import Loop

    from ..frames import Frame

BUSY_TICK_MS = 10
LIVELY_US = 4_000_000  # after an input, for whatever moves in answer to it


class KeptFlash(Flash):
    """Tells of every write as it is made: the pass that wrote may never end."""

    def __init__(self, image: str, written: Callable[[], None]) -> None:
        super().__init__()
        if image:
            self.data[:] = binascii.a2b_base64(image)
        self._written = written

    def __setitem__(self, where: Any, value: Any) -> None:
        super().__setitem__(where, value)
        self._written()


class Engine(RealTime):
    """Time comes in seconds since the engine was made: whole numbers cross as only 32 bits."""

    hidden = ("Self-test",)  # there are no parts to test

    def __init__(self, start: str, keep: Callable[[str], None]) -> None:
        """Both take JSON. `start` is made by main.js, and `keep` is given what it is to store."""
        state = json.loads(start)
        self._keep = keep
        self._unkept: dict[str, str] = {}
        flash = KeptFlash(state["flash"], self._keep_flash)
        self._stepped = Stepped(flash, state["plugged"], state["hung"])
        self._seconds = 0.0
        self._sent: Frame = {}
        self._stamp: object = None
        self._clock_kept: object = None
        self._people_read_at: object = None
        self.form = Form(self)
        super().__init__(self._stepped, lambda: self._seconds)
        if state["clock"] and (loop := self.settled_loop()):
            # It was in play when the page went. The firmware opens it as one that was stopped.
            loop.app.context.evening.keep_clock(state["clock"])
            self._stepped.console.clear()
            self.restart_soon()
            self._restart_if_due()
        self._stepped.console[:0] = state["console"]

    def settled_loop(self) -> Loop | None:
        """Once it has finished the work in hand."""
        loop = self._stepped.loop
        if loop and not insight.is_idle(loop):
            self._settled_screen()
        return self._stepped.loop

    def settings_file(self) -> str:
        with open("settings.toml") as file:
            return file.read()

    def write_settings(self, text: str) -> None:
        """It is stored with the next write to the flash, so that no cut parts names from people."""
        with open("settings.toml", "w") as file:
            file.write(text)
        self._unkept["settings"] = text

    def _keep_flash(self) -> None:
        self._unkept["flash"] = str(binascii.b2a_base64(self._pico.flash.data), "ascii").strip()
        self._unkept["clock"] = ""  # it may have had its answer
        self._clock_kept = None
        self.hand_over()

    def hand_over(self) -> None:
        if self._unkept:
            self._keep(json.dumps(self._unkept))
            self._unkept = {}
            self._stamp = None

    def _reach(self, moment: int) -> None:
        self._stepped.wait(moment - self._pico.now)
        if self._pico.now < moment:  # a clock ran out while the page was frozen: it rings now
            self._align()

    def _news(self, acted: bool) -> Frame:
        """A frame costs more than a pass, so none is made while the pins are still."""
        stamp = (self._pico.last_output, self._pico.last_sleep, self._stepped.loop)
        if stamp == self._stamp and not acted and not self._frames.has_more():
            return {}
        frame = self.frame()
        frame["waiting"] = self._restart_is_due and insight.holds_clock(self._stepped.loop)
        news = changes(frame, self._sent)
        self._sent, self._stamp = frame, stamp
        news.update(self._clock_news())
        news.update(self._people_news())
        return news

    def _clock_news(self) -> Frame:
        """A running clock is news once a second."""
        clock = insight.clock_in_play(self._stepped.loop)
        reading = clock and ((clock[0] + 9) // 10, clock[1:], self._stepped.is_running())
        if reading == self._clock_kept:
            return {}
        self._clock_kept = reading
        return {"clock": ",".join([str(number) for number in clock])}

    def _people_news(self) -> Frame:
        loop = self._stepped.loop
        if not (loop and insight.is_idle(loop)):
            return {}
        moment = (loop.app.screen, self._pico.flash.writes, self._frames.offers.offer)
        if moment == self._people_read_at:
            return {}
        self._people_read_at = moment
        return {"people": self.form.rows()}

    def tick(self, seconds: float, message: str) -> str:
        """Obey the message, if any. Returns JSON: [changes, the device's ms, ms to next tick]."""
        self._seconds = seconds
        if message == "hold dial" and not insight.holds_clock(self._stepped.loop):
            self._restart_if_due()  # or it would close the menu that this opens
        self.act(message)
        self._reach(self.wall_us())
        self._stepped.finish()
        if not (self._stepped.is_busy() or insight.holds_clock(self._stepped.loop)):
            self._restart_if_due()
        news = self._news(bool(message) or self._restart_is_due)
        now_ms = self.wall_us() // 1000
        lively = self._pico.now - self._pico.last_input < LIVELY_US
        at_work = self._stepped.is_busy() or self._frames.has_more()
        if lively or at_work or self._stepped.is_running():
            return json.dumps([news, now_ms, BUSY_TICK_MS])
        return json.dumps([news, now_ms, self._stepped.ms_to_next_blink() + 1])
