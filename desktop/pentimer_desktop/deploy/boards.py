"""Reads what board a drive belongs to, and says what the firmware must be told about it."""

import re
from dataclasses import dataclass

from pentimer.settings import Settings
from pentimer.settings.keys import KEYS

from .. import UserError
from ..pico import pin_rules
from ..public_settings import SETTINGS
from .drives import BOOT_LOADER_FILE, IN_BOOT_LOADER, Drive

OLDEST = (9, 2)
# CircuitPython keeps one format of .mpy through a major version. The chip bench runs 9.2 and 10.
PROVED = r"CircuitPython (9\.2|10\.\d+)\.\d+"
CHIPS = ("rp2040", "rp2350")  # the second also as rp2350a and rp2350b


@dataclass(frozen=True)
class Board:
    id: str
    chip: str
    version: str

    @property
    def runs_our_mpy(self) -> bool:
        return bool(re.fullmatch(PROVED, self.version))

    def __str__(self) -> str:
        return f"{self.id} ({self.chip}), {self.version}"


def identify(drive: Drive) -> Board:
    """The board, if the firmware runs on it. Its boot_out.txt starts like this:

    Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico with rp2040
    Board ID:raspberry_pi_pico
    """
    root = drive.root
    if drive.path(BOOT_LOADER_FILE).is_file():
        raise UserError(IN_BOOT_LOADER)
    if not drive.path("boot_out.txt").is_file():
        raise UserError(f"{root} is not a CIRCUITPY drive: it has no boot_out.txt")
    text = drive.read("boot_out.txt").decode("utf-8", "replace")
    again = "Eject the drive and replug the board, which writes it anew, then deploy again"
    if not text.strip("\0\ufffd \t\r\n"):
        raise UserError(f"{root} has an empty boot_out.txt, so its board is unknown. {again}")
    version = re.search(r"CircuitPython (\d+)\.(\d+)\S*", text)
    if not version:
        raise UserError(f"{root} is not a CIRCUITPY drive: its boot_out.txt names no version")
    chip = re.search(r"CircuitPython .*; .* with (.*\S)", text)
    named = re.search(r"Board ID:\s*(\S+)", text)
    if named and named[1].endswith("_zephyr"):
        raise UserError(
            f"{root} runs a Zephyr build of CircuitPython, which cannot drive the ring, the buzzer"
            f" or the servo. Install the ordinary build from {_download(named[1])}"
        )
    if chip and named and not chip[1].lower().startswith(CHIPS):
        raise UserError(
            f"{root} is a {named[1]}, whose chip is {chip[1]}. Pen Timer needs an RP2040 or"
            " RP2350, which can add to a saved game. Chips such as the ESP32, nRF52840 and SAMD51"
            " erase it at every answer, so a power cut could lose the game"
        )
    if (int(version[1]), int(version[2])) < OLDEST:
        raise UserError(f"{root} runs {version[0]}; Pen Timer needs 9.2 or later")
    if not (chip and named):
        raise UserError(f"{root} has a boot_out.txt that does not name its board and chip. {again}")
    return Board(named[1], chip[1], version[0])


def _download(zephyr_id: str) -> str:
    """Where the same board's ordinary build is. Zephyr has its own names for the Picos."""
    pico = re.fullmatch(r"raspberrypi_rpi_(pico\w*)_zephyr", zephyr_id)
    page = f"board/raspberry_pi_{pico[1]}/" if pico else "downloads"
    return f"https://circuitpython.org/{page}"


def pin_advice(board: Board, settings: Settings) -> list[str]:
    """Which pins the board must be told, given the settings that it will have."""
    names = pin_rules.wired(settings)
    lacks_gp_names = board.id.startswith(pin_rules.WITHOUT_GP_NAMES)
    untold = {
        f"PIN_{end}": name
        for end, name in names.items()
        if name.startswith("GP") and (lacks_gp_names or name == KEYS[f"PIN_{end}"])
    }
    if board.id.startswith(pin_rules.PICO) or not untold:
        return pin_rules.problems(names, board.id)
    if lacks_gp_names:
        advice = f"This board has no GP names, so {SETTINGS} on the drive must name these pins:"
    else:
        advice = f"Where this board lacks one of these pins, name another in its {SETTINGS}:"
    return [
        advice,
        *(f"  {key:<13}  in place of {name}" for key, name in untold.items()),
        f'Write each like {next(iter(untold))} = "D5".'
        " `import board; dir(board)` on the board's console lists its names.",
    ]
