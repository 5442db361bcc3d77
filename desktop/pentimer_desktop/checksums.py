"""Tells whether a device's games and settings are still what they were."""

import zlib
from contextlib import suppress

from pentimer.settings.keys import KEYS
from pentimer.settings.reader import read

from .simulator import Simulator


def checksums(device: Simulator) -> dict[str, int]:
    """By file. Of the settings only the timer's own count, so that no password is in the sum."""
    settings = read(str(device.settings_file))
    values = [getattr(settings, key.lower()) for key in KEYS]
    sums = {"settings.toml": zlib.crc32(repr((values, settings.problems)).encode())}
    for name, path in sorted(device.game_files().items()):
        with suppress(OSError):  # an editor may be replacing it
            sums[name] = zlib.crc32(path.read_bytes().replace(b"\r\n", b"\n"))
    return sums


def differences(then: dict[str, int], now: dict[str, int]) -> list[str]:
    """Each says what became of one file."""
    return [
        f"{name} was {'added' if name not in then else 'edited' if name in now else 'removed'}"
        for name in sorted(then | now)
        if then.get(name) != now.get(name)
    ]
