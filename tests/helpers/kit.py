"""A device to test through its pins."""

import contextlib
import io
import json
import subprocess
import sys
from pathlib import Path

from pentimer_desktop import FIRMWARE, deploy, player, script
from pentimer_desktop.simulator import SECOND, Simulator

ROOT = FIRMWARE
PENTIMER = [sys.executable, "-I", "-m", "pentimer_desktop"]
ALARM_HZ = 4000
BOOT_OUT = (
    "Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040\r\n"
    "Board ID:raspberry_pi_pico\r\nUID:0123456789ABCDEF\r\n"
)
TITLES = {
    "pass_the_pen": "Pass the Pen",
    "starlink": "Starlink",
    "caution_signs": "Caution Signs",
    "duplik": "Duplik",
    "chaotic_studio": "Chaotic Studio",
}
END_CLOCK = "press; press; choose End now; "  # from Ready
PLAYERS = "push; choose Players; choose "


def new_game(title, players, **options):
    chosen = "".join(f"choose {name}; choose {value}; " for name, value in options.items())
    return f"push; choose New game; choose {title}; choose {players}; {chosen}choose Start; "


def spell(name, entry="Spell"):
    letters = "".join(f"choose {letter.strip() or 'Space'}; " for letter in name)
    return f"choose {entry}; {letters}press; "


def blinking(device):
    """The ring's white pixels, by number."""
    lit = set()
    for _ in range(2):
        lit |= {n for n, pixel in enumerate(device.pico.pixels(), 1) if sum(pixel) > 90}
        device.seconds(0.25)
    return lit


class Device(Simulator):
    """Switched on, with a log of its outputs as (time, part, value)."""

    def __init__(self, **options):
        super().__init__(**options)
        self.log = []
        self.pico.watchers.append(self.note)
        self.power_on()

    def note(self, part, value):
        if part != "sleep":
            self.log.append((self.pico.now, part, value))

    def do(self, text):
        """Play a script whose lines may also be separated by semicolons."""
        for action in script.parse(text.replace(";", "\n").encode()):
            try:
                player.perform(self, action)
            except player.Failed as failure:
                raise player.Failed(f"{action}: {failure}: {self.screen()}") from None
        return self

    def start(self, title, players, **options):
        return self.do(new_game(title, players, **options))

    def seconds(self, count):
        self.wait(round(count * SECOND))

    @property
    def lines(self):
        return [json.loads(line) for line in self.console if line.startswith("{")]

    @property
    def messages(self):
        """The console, less the version and the games' lines."""
        return [line for line in self.console if not line.startswith(("{", "Pen Timer "))]

    @property
    def scores(self):
        return self.lines[-1]["scores"]

    @property
    def selection(self):
        return self.screen().selection

    def offered(self):
        """A list that wraps, from the selection on."""
        seen = []
        while self.selection not in seen:
            seen.append(self.selection)
            self.turn(1)
        return seen

    def events(self, part, since=0):
        return [(time, value) for time, name, value in self.log if name == part and time >= since]

    def alarms(self, since=0):
        return [time for time, pitch in self.events("buzzer", since) if pitch == ALARM_HZ]


def blank_drive(folder, boot_out=BOOT_OUT):
    folder.mkdir(parents=True)
    (folder / "boot_out.txt").write_text(boot_out)
    return folder


def deployed(folder: Path, source=True):
    """Source by default, for tests that edit or count the firmware on the drive."""
    with contextlib.redirect_stdout(io.StringIO()):
        deploy.deploy(blank_drive(folder), source=source)
    return folder


def pentimer(*arguments, stdin=b"", **options):
    """Run the command as a user would. No input may make it show a traceback of its own."""
    done = subprocess.run(
        [*PENTIMER, *map(str, arguments)], input=stdin, capture_output=True, timeout=60, **options
    )
    out, err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in err
    return done.returncode, out, err
