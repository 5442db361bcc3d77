"""The settings, their defaults and their bounds. A bad line costs only its own setting."""

from __future__ import annotations

from pentimer.keyfile import UNKNOWN, assignments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LARGEST_FILE = 8192
YES_NO = {"yes": True, "on": True, "true": True, "1": True}
YES_NO.update({"no": False, "off": False, "false": False, "0": False})
TIPS = {"gradual": "gradual", "snap": "snap", "off": "off", "no": "off", "false": "off"}


def _whole(text: str, low: int, high: int) -> int:
    digits, _, fraction = text.replace(",", ".").lstrip("+").partition(".")
    if not (digits.isdigit() and fraction in ("", "0", "00") and len(digits) < 9):
        raise ValueError(f"'{text[:12]}' is not a whole number from {low} to {high}")
    if not low <= int(digits) <= high:
        raise ValueError(f"{digits} is not from {low} to {high}")
    return int(digits)


def _one_of(items: list[str], meanings: dict[str, Any], hint: str) -> Any:
    if len(items) != 1 or items[0].lower() not in meanings:
        raise ValueError("write " + hint)
    return meanings[items[0].lower()]


def _presets(items: list[str]) -> list[int]:
    text = " ".join(items).lower()
    for unit in ("seconds", "sec", "s"):
        text = text.replace(unit, " ")
    presets = sorted({_whole(word, 1, 999) for word in text.split()})
    if not 1 <= len(presets) <= 10:
        raise ValueError("give 1 to 10 lengths in seconds")
    return presets


def _players(items: list[str]) -> list[str]:
    if len(items) > 12:
        raise ValueError("there are more than 12 names")
    if len(items) == 1 and ("," in items[0] or len(items[0].split()) > 2):
        raise ValueError('write the names as "Ann, Bo, Cy"')
    return [" ".join(item.split())[:14].strip() for item in items]


def _brightness(items: list[str]) -> float:
    text = ".".join(items)  # a decimal comma has split it in two
    digits = text.rstrip("% ")
    if digits.replace(".", "", 1).isdigit():
        value = float(digits) / (100 if text.endswith("%") else 1)
        if value <= 1:
            return value
    raise ValueError("write 0 to 1, or 0% to 100%")


READERS: dict[str, Callable[[list[str]], object]] = {
    "PRESETS": _presets,
    "PLAYERS": _players,
    "SOUND": lambda items: _one_of(items, YES_NO, "on or off"),
    "BRIGHTNESS": _brightness,
    "PIXELS": lambda items: _whole(",".join(items), 12, 24),
    "SERVO_OUT": lambda items: _whole(",".join(items), 0, 180),
    "SERVO_IN": lambda items: _whole(",".join(items), 0, 180),
    "TIP": lambda items: _one_of(items, TIPS, "gradual, snap or off"),
    "DIAL_REVERSED": lambda items: _one_of(items, YES_NO, "yes or no"),
    "DIAL_COUNTS": lambda items: _one_of(items, {"1": 1, "2": 2, "4": 4}, "1, 2 or 4"),
}


class Settings:
    """An attribute for each key, and `problems`: a sentence for each line that was not taken."""

    def __init__(self) -> None:
        self.presets = [10, 15, 20, 30, 90]
        self.players: list[str] = []
        self.sound = True
        self.brightness = 0.8
        self.pixels = 16
        self.servo_out, self.servo_in = 120, 60
        self.tip = "gradual"
        self.dial_reversed = False
        self.dial_counts = 4
        self.problems: list[str] = []

    def load(self, path: str) -> None:
        try:
            with open(path, "rb") as file:
                self.parse(file.read(LARGEST_FILE + 1))
        except OSError:
            pass  # the file is optional

    def parse(self, data: bytes) -> None:
        if len(data) > LARGEST_FILE:
            self.problems.append("settings.toml is over 8 kB, so it was not read.")
            return
        seen: dict[str, int] = {}
        for line, key, items, cause in assignments(data):
            if key.startswith("CIRCUITPY_"):
                continue
            if not cause and key not in READERS:
                alike = [known for known in sorted(READERS) if known[:3] == key[:3]]
                cause = "no such setting" + ("; try " + " or ".join(alike) if alike else "")
            if not cause:
                try:
                    value = READERS[key](items)
                    if key in seen and value != getattr(self, key.lower()):
                        cause = f"it replaces line {seen[key]}"
                    setattr(self, key.lower(), value)
                    seen[key] = line
                    if key == "PLAYERS" and UNKNOWN in "".join(self.players):
                        cause = "a name that the screen cannot show reads as its seat"
                except ValueError as error:
                    cause = str(error)
            if cause and len(self.problems) < 20:  # the wrong file altogether must not fill memory
                problem = f"settings.toml line {line}, {key[:16]}: {cause}."
                self.problems.append(problem.replace(UNKNOWN, "?"))

    def name(self, seat: int) -> str:
        """The player's name, with the seat's number if the dial would show it twice."""
        name = self.players[seat - 1] if seat <= len(self.players) else ""
        if not name or UNKNOWN in name:
            return f"Seat {seat}"
        alike = [other for other in self.players if other[:11] == name[:11]]  # Ready shows 11
        taken = len(alike) > 1 or name in ("Nobody", "Carry on", "End now")
        return f"{name[:8].strip()} {seat}" if taken else name
