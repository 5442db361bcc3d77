"""The engine of `pentimer sim`: the simulator on the wall clock, with a recording of the play."""

import time
from collections.abc import Callable, Sequence

from ..checksums import checksums, differences
from ..pace import Pace
from ..simulator import Simulator
from . import insight
from .realtime import RealTime
from .recording import Recording


class Live(RealTime):
    """The clock is the server's, so nothing that a browser does can slow it.

    The device must be driven by nothing but what is recorded, or a replay would differ.
    """

    def __init__(
        self,
        device: Simulator,
        clock: Callable[[], float] = time.monotonic,
        options: Sequence[str] = (),
    ) -> None:
        """`options` are the command's options that made `device`, for the recording to state."""
        self.device = device
        self._recording = Recording(bytes(device.pico.flash.data), options)
        self._files = self._files_last_seen = checksums(device)
        self._recording.note_files(self._files)
        self._pace = Pace(device)
        super().__init__(device, clock)

    def catch_up(self) -> None:
        self._pace.approach(self.wall_us())
        if not insight.holds_clock(self.device.loop):
            self._restart_if_due()

    def look_at_files(self) -> None:
        """Restart for a game or a setting that was saved, but not in the middle of a clock."""
        files, last_seen = checksums(self.device), self._files_last_seen
        self._files_last_seen = files
        if files == self._files or files != last_seen:  # an editor may still be writing
            return
        waits = insight.activity(self.device.loop)["running"]
        when = " after this clock" if waits else ""
        self.device.say(f"{', '.join(differences(self._files, files))}: reloading{when}.")
        self._files = files
        self._recording.note_files(files)
        self.restart_soon()
        if not waits:
            self._restart_if_due()

    def _reach(self, moment: int) -> None:
        self._pace.reach(moment)

    def _acted(self, moment: int, message: str) -> None:
        self._recording.add(moment, message)
        self._pace = Pace(self.device)

    def script(self) -> str:
        """All that has been played so far."""
        return self._recording.script(max(self.wall_us(), self._pico.now))
