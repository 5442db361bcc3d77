"""Plays a script on the desktop, then the same pin changes on MicroPython."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from helpers.kit import ROOT, Device
from pentimer_desktop import compiler, deploy, libraries
from pentimer_desktop.pico.board import DIAL_A
from pentimer_desktop.simulator import SWITCHES

MICROPYTHON = shutil.which(os.environ.get("MICROPYTHON", "micropython")) or shutil.which(
    ROOT / ".micropython/bin/micropython"
)
ABSENT = "MicroPython is not installed: see docs/architecture.md, Tests"
HEAP = 288 * 1024  # the board has 165 kB, but here pointers and blocks are twice as large


def for_micropython(name, source):
    return b"M" + compiler.compile_module(name, source)[1:]


@cache
def _compiled_firmware():
    return {
        name: for_micropython(name, source)
        for name, source in deploy.contents().items()
        if compiler.is_module(name) and name.startswith(("lib/pentimer/", "hardware/"))
    }


class Recorder(Device):
    def __init__(self, drive):
        self.inputs = []
        super().__init__(drive=drive)

    def contact(self, switch, closed, after_us=0):
        self.inputs.append((self.pico.now + after_us, SWITCHES[switch], int(closed)))
        super().contact(switch, closed, after_us)

    def rotate(self, counts, after_us=0):
        self.inputs.append((self.pico.now + after_us, DIAL_A, counts))
        super().rotate(counts, after_us)

    def power_off(self):
        self.mark("cut")
        super().power_off()

    def switch_on_with(self, image):
        """Another flash, in place of the one that it had."""
        self.power_off()
        self.pico.flash.data[:] = image
        (self.drive.parent / f"inputs.{len(self.inputs)}").write_bytes(image)
        self.inputs[-1] = (self.pico.now, "cut", len(self.inputs))
        self.power_on()
        return self

    def mark(self, kind):
        """Ask run.py for something at this moment: "heap", "garbage", "cut" or "end"."""
        self.inputs.append((self.pico.now, kind, 0))
        return self

    def compiled(self):
        """Replay from compiled files, as a deploy leaves them. It ends the play on the desktop."""
        self.settle()
        for name, data in _compiled_firmware().items():
            (self.drive / name).unlink()
            (self.drive / compiler.compiled_name(name)).write_bytes(data)
        return self

    def replay(self, *, meter=False, heap=HEAP):
        """The console on MicroPython, and run.py's findings as lists of numbers by name."""
        folder = self.drive.parent
        for name, path in libraries.sources(built_in=True).items():
            (folder / "built-in" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder / "built-in" / name)
        self.settle()
        inputs = sorted(self.mark("end").inputs, key=lambda event: event[0])
        (folder / "inputs").write_text("".join(f"{a} {b} {c}\n" for a, b, c in inputs))
        model = self._launch(HEAP)[1]["model"][0][0]
        extra = [folder / "inputs", *(["meter"] if meter else [])]
        # In whole kB: MicroPython 1.29 crashes with 365,984 bytes, and not with 32 more or less.
        return self._launch((heap + model) // 1024 * 1024, *extra)

    def _launch(self, heap, *extra):
        run = Path(__file__).with_name("micropython") / "run.py"
        folders = [ROOT / "desktop/pentimer_desktop", self.drive.parent / "built-in"]
        command = [Path(MICROPYTHON).resolve(), "-X", f"heapsize={heap}", run, *folders, *extra]
        done = subprocess.run(command, cwd=self.drive, capture_output=True, text=True, timeout=200)
        if done.returncode:
            raise RuntimeError(done.stdout[-1500:] + done.stderr[-1500:])
        console, findings = [], {}
        for line in done.stdout.splitlines():
            if line.startswith("@"):
                name, *numbers = line[1:].split()
                findings.setdefault(name, []).append([int(number) for number in numbers])
            else:
                console.append(line)
        return console, findings
