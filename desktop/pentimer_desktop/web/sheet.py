"""Keeps the page's score sheet up to date. MicroPython runs this too."""

from __future__ import annotations

from . import scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from pentimer.loop import Loop

    from ..pico.assembly import Assembly


class Sheet:
    """The turns take a replay of the game. That goes a slice at a time, while no clock runs."""

    def __init__(self, device: Assembly) -> None:
        self.latest: dict[str, object] | None = None
        self._device = device
        self._read_at: object = None
        self._match: object = None
        self._figures: dict[str, object] = {}
        self._replay: Generator[None, None, list[object]] | None = None

    def look(self, loop: Loop) -> None:
        party = loop.app.context.evening.party
        moment = (loop.app.screen, party, self._device.pico.flash.writes)
        if moment != self._read_at:
            self._read_at = moment
            match, figures = loop.app.context.evening.match, scores.figures(loop)
            if self._replay or (match, figures) != (self._match, self._figures):
                self._match, self._figures = match, figures
                self._replay = scores.turns(loop)
                self.latest = dict(figures, turns=None)
        if self.has_more(loop):
            self._replay_a_slice()

    def has_more(self, loop: Loop) -> bool:
        return self._replay is not None and not loop.app.view.running

    def _replay_a_slice(self) -> None:
        """The device must not feel it: the simulator charges a game's code time, and it prints."""
        device, pico = self._device, self._device.pico
        before = pico.now, pico.inputs, pico.watchdog_us, device.console, device.echo
        pico.inputs, pico.watchdog_us, device.console, device.echo = [], 0, [], None
        try:
            assert self._replay
            next(self._replay)
        except StopIteration as done:
            self.latest, self._replay = dict(self._figures, turns=done.args[0]), None
        except Exception:  # a maker's game may not play the same way twice
            self.latest, self._replay = dict(self._figures, turns=[]), None
        pico.now, pico.inputs, pico.watchdog_us, device.console, device.echo = before
