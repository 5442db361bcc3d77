"""The whole device on virtual time: switch it on, work its controls, and look at it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from greenlet import greenlet

from pentimer.settings import Settings
from pentimer.settings.reader import read

from . import FIRMWARE, libraries
from .interpreter import Interpreter
from .pico.assembly import CLICK_US as CLICK_US
from .pico.assembly import SECOND as SECOND
from .pico.assembly import SWITCHES as SWITCHES
from .pico.assembly import Assembly
from .pico.board import Pico, Restart
from .pico.flash import Flash, PowerCut
from .pico.modules import Part
from .reader import Screen, read_screen

CONTACT_US, REST_US = 100_000, 400_000


class Simulator(Assembly):
    """The firmware's endless loop runs in a greenlet, which hands back from inside a sleep."""

    def __init__(
        self,
        *,
        drive: Path | None = None,
        settings: Path | None = None,
        game: Path | None = None,
        flash: Flash | None = None,
        screen: bool = True,
        echo: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(Pico(Flash() if flash is None else flash, screen), Settings())
        self.drive = drive or FIRMWARE
        self._overlay = {} if drive else {f"lib/{k}": v for k, v in libraries.sources().items()}
        if settings:
            self._overlay["settings.toml"] = settings
        for file in [game, *game.parent.glob("_[!_]*.py")] if game else []:  # with its helpers
            self._overlay[f"games/{file.name}"] = file
        self.settings_file = settings or self.drive / "settings.toml"
        self.echo = echo
        self.ended = False  # the program stopped by itself
        self._program: greenlet | None = None
        self.pico.pause = self._hand_back

    @property
    def on(self) -> bool:
        return self._program is not None

    @property
    def loop(self) -> Any:
        """The firmware's own loop, or None while there is none."""
        return getattr(self.interpreter.main, "loop", None) if self._program else None

    def game_files(self) -> dict[str, Path]:
        """The games and their helpers, by their paths on the drive."""
        files = {f"games/{path.name}": path for path in self.drive.glob("games/[!.]*.py")}
        files |= {name: path for name, path in self._overlay.items() if name.startswith("games/")}
        return files

    def power_on(self) -> None:
        """Switch on, and wait until the device has started."""
        if self.on:
            return
        self.settings = read(str(self.settings_file))
        self.wire()
        self.pico.power_on()
        self.ended = False
        self._program = greenlet(self._run)
        self.wait(0)
        self.settle()
        self.wait(SECOND // 10)

    def power_off(self) -> None:
        program, self._program = self._program, None
        if program:  # true while it is alive
            Part.pico = self.pico
            self.pico.halt(PowerCut())
            program.throw(PowerCut)
        self.pico.power_on()  # leaves every part dark and still

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()

    def _hand_back(self) -> None:
        assert self._program is not None and self._program.parent is not None
        self._program.parent.switch()

    def _run(self) -> None:
        programs = ["boot.py", "code.py"]
        while programs:
            self.interpreter = Interpreter(self.pico, self.drive, self._overlay, self.say)
            vars(self.interpreter.modules["sys"]).update(platform=self.pico.chip)
            try:
                programs = self._run_one(programs)
            except PowerCut:
                self._program = None
                self.pico.power_on()
                return
            self.pico.release_pins()
        self.ended = True

    def _run_one(self, programs: list[str]) -> list[str]:
        """Run the first of the programs, and give those that are then due."""
        pico = self.pico
        try:
            self._run_to_its_end(programs[0])
            return programs[1:]
        except Restart as restart:
            cause = restart.args[0]
        if cause == "reload":  # a program that cancels its own leaves the board at the prompt
            return ["code.py"] if pico.reload_pending else []
        if cause == "sleep":
            pico.release_pins()
            pico.watchdog_us = 0  # its clock stops too
            pico.deep_sleep()
        pico.start("WATCHDOG" if cause == "watchdog" else "SOFTWARE")
        return ["boot.py", "code.py"] if pico.safe_mode == "NONE" else ["safemode.py"]

    def _run_to_its_end(self, program: str) -> None:
        try:
            self.interpreter.run(program)
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            if isinstance(error, KeyboardInterrupt) and error is not self.pico.interrupted_by:
                raise  # Ctrl-C at the terminal is meant for the command
            self.interpreter.print_exception(error)
        while self.pico.watchdog_us:  # it stays armed at the prompt, and so restarts the board
            self.pico.sleep(SECOND // 10)

    def wait(self, us: int) -> None:
        """Let at least this much time pass: the firmware finishes what it is in the middle of."""
        pico = self.pico
        pico.pause_at = pico.now + us
        if self._program is not None and not self._program.dead:
            Part.pico = pico
            self._program.switch()
        if pico.now < pico.pause_at:
            pico.spend(pico.pause_at - pico.now)

    def settle(self) -> None:
        """Wait for the firmware to finish what it is loading, replaying or drawing."""
        for _ in range(1000):
            if self.pico.last_sleep or not self._program:
                return
            self.wait(1)

    def tap(self, switch: str) -> None:
        self.contact(switch, True)
        self.contact(switch, False, CONTACT_US)
        self.wait(CONTACT_US + REST_US)
        if self.pico.now - self.pico.last_stall < CLICK_US:  # it is still loading code
            self.settle()
            self.wait(3 * CLICK_US)

    def press(self) -> None:
        self.tap("button")

    def push(self) -> None:
        self.tap("dial")

    def screen(self) -> Screen:
        self.settle()
        return read_screen(self.pico.panel.picture())
