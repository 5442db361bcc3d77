"""The engine of the static page, as worker.js calls it. Only text and numbers cross over."""

from __future__ import annotations

import binascii
import json

from ...pico.flash import Flash
from .. import insight
from ..frames import changes
from ..realtime import RealTime
from .stepped import Stepped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..frames import Frame

BUSY_TICK_MS = 10
LIVELY_US = 4_000_000  # after an input, for whatever moves in answer to it


class KeptFlash(Flash):
    """Hands over its image at every write: the pass that wrote may never end."""

    def __init__(self, image: str, keep: Callable[[str], None]) -> None:
        super().__init__()
        if image:
            self.data[:] = binascii.a2b_base64(image)
        self._keep = keep

    def __setitem__(self, where: Any, value: Any) -> None:
        super().__setitem__(where, value)
        self._keep(str(binascii.b2a_base64(self.data), "ascii").strip())


class Engine(RealTime):
    """Time comes in seconds since the engine was made: whole numbers cross as only 32 bits."""

    def __init__(self, start: str, keep: Callable[[str], None]) -> None:
        """`start` is JSON, as made by main.js. `keep` is given the flash, in base64."""
        state = json.loads(start)
        self._stepped = Stepped(KeptFlash(state["flash"], keep), state["plugged"], state["hung"])
        self._seconds = 0.0
        self._sent: Frame = {}
        self._stamp: object = None
        super().__init__(self._stepped, lambda: self._seconds)
        if state["clock"]:
            self._bring_back(state["clock"])
        self._stepped.console[:0] = state["console"]

    def _bring_back(self, clock: list[int]) -> None:
        """A clock that was in play when the page went: the firmware opens it as a stopped one."""
        self._settled_choice()
        if self._stepped.loop:
            insight.keep_clock(self._stepped.loop, clock)
            self._stepped.console.clear()
            self.restart_soon()
            self._restart_if_due()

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
        clock = insight.clock_in_play(self._stepped.loop)
        # With the count of writes, it is sent again after each one, when the page has dropped it.
        frame["clock"] = [self._pico.flash.writes, clock]
        news = changes(frame, self._sent)
        self._sent, self._stamp = frame, stamp
        return news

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
