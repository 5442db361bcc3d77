"""Finds a CIRCUITPY drive and checks what board it belongs to."""

import re
from pathlib import Path

import psutil

from . import UserError

BOARDS = ("raspberry_pi_pico", "raspberry_pi_pico_w", "raspberry_pi_pico2", "raspberry_pi_pico2_w")
OLDEST, NEWEST_MAJOR = (9, 2), 10


def _holds(folder: Path, name: str) -> bool:
    try:
        return (folder / name).is_file()
    except OSError:  # an empty card reader, or someone else's mount
        return False


def find() -> Path:
    """The one mounted CircuitPython drive, whatever its label, on Linux, macOS or Windows."""
    mounts = {
        Path(partition.mountpoint)
        for partition in psutil.disk_partitions(all=True)
        if re.search("fat|msdos|fuseblk|lifs|9p|drvfs", partition.fstype.lower())
    }
    drives = sorted(mount for mount in mounts if _holds(mount, "boot_out.txt"))
    if len(drives) > 1:
        raise UserError(f"found {' and '.join(map(str, drives))}; say which: pentimer deploy DRIVE")
    if drives:
        return drives[0]
    if any(_holds(mount, "INFO_UF2.TXT") for mount in mounts):
        raise UserError("the board is in its boot loader: copy CircuitPython's .uf2 onto it first")
    raise UserError(
        "found no CIRCUITPY drive. Plug the board in with a data cable and open the drive once,"
        " or name it: pentimer deploy DRIVE"
    )


def identify(drive: Path) -> str:
    """The board and its CircuitPython, in words, if the firmware runs on them."""
    if not _holds(drive, "boot_out.txt"):
        raise UserError(f"{drive} is not a CIRCUITPY drive: it has no boot_out.txt")
    text = (drive / "boot_out.txt").read_text("utf-8", "replace")
    version = re.search(r"CircuitPython (\d+)\.(\d+)\S*", text)
    if not version:
        raise UserError(f"{drive} is not a CIRCUITPY drive: its boot_out.txt names no version")
    if not OLDEST <= (int(version[1]), int(version[2])) < (NEWEST_MAJOR + 1, 0):
        raise UserError(f"{drive} runs {version[0]}; Pen Timer needs 9.2 or 10")
    board = re.search(r"Board ID:\s*(\S+)", text)
    if not board or board[1] not in BOARDS:
        name = board[1] if board else "board that boot_out.txt does not name"
        raise UserError(
            f"{drive} is a {name}, not a Pico or Pico 2."
            " To try it all the same, copy the files from `pentimer bundle`"
        )
    return f"{board[1]}, {version[0]}"
