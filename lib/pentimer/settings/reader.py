"""Reads settings.toml. A bad line costs only its own setting, and its cause is named."""

import re

from pentimer.accents import readable
from pentimer.settings import Settings
from pentimer.settings.keys import KEYS, meaning
from pentimer.settings.syntax import NOT_UTF_8, Lines

LARGEST_FILE = 8192
_MOST_MESSAGES = 20  # the wrong file altogether must not fill the memory
_QUOTED_LIST = r"\s*?(\[[^\]]*?\]|'.*?')\s*?$"  # "[Ann, Bo]": CircuitPython wants the quotes


def read(path: str) -> Settings:
    try:
        with open(path, "rb") as file:
            return parse(file.read(LARGEST_FILE + 1))
    except OSError:
        return Settings()  # the file is optional
    except MemoryError:
        return Settings("it is too much for the memory")


def parse(data: bytes) -> Settings:
    if b"\0" in data[:4]:  # UTF-16, which would pass for lines that are not ours
        return Settings(NOT_UTF_8)
    plain = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if len(data) > LARGEST_FILE or plain.count(b"\n") > 500:
        return Settings("it is over 8 kB or 500 lines")
    settings, lines = Settings(), Lines(plain)
    taken: dict[str, int] = {}  # the line that each key was taken from
    while (number := lines.number + 1) <= len(lines.all):
        key = note = ""
        try:
            key, sign = lines.key()
            if sign and key in KEYS:
                note = _take(settings, key, lines, taken)
            elif key:
                note = _judge(key, sign, number - 1 in map(taken.get, ("PLAYERS", "PRESETS")))
                lines.value(False)  # which may run over many lines
        except ValueError as error:
            named = ", " + key if key in KEYS else ""  # any other text may be a password
            settings.problems.append(f"settings.toml line {number}{named}: {error}.")
        if note:
            settings.notes.append(f"settings.toml line {number}: {note}.")
        del settings.problems[_MOST_MESSAGES:], settings.notes[_MOST_MESSAGES:]
    last = settings.servo_last
    if last is not None and (last - settings.servo_out) * (last - settings.servo_in) > 0:
        settings.servo_last = None
        where = f"settings.toml line {taken['SERVO_LAST']}, SERVO_LAST"
        settings.problems.append(f"{where}: {last} is not between SERVO_OUT and SERVO_IN.")
    return settings


def _take(settings: Settings, key: str, lines: Lines, taken: dict[str, int]) -> str:
    """Read the value of one of our keys, and give a note on it if one is due."""
    number = lines.number
    typed = lines.value(True)
    if isinstance(typed, str) and re.match(_QUOTED_LIST, typed):
        inside = Lines(typed.encode())
        inside.next_line()
        typed = inside.value(True)
    value = meaning(key, typed)
    replaced = value != getattr(settings, key.lower()) and taken.get(key)
    setattr(settings, key.lower(), value)
    taken[key] = number
    if replaced:
        raise ValueError(f"it replaces line {replaced}")
    names = settings.players if key == "PLAYERS" else []
    seats = [str(seat) for seat, name in enumerate(names, 1) if name and not readable(name)]
    return "the screen cannot show the name of seat " + ", ".join(seats) if seats else ""


def _judge(key: str, sign: str, follows_a_list: bool) -> str:
    """The note on a line that sets none of our keys, or a ValueError if it was meant to."""
    if key == "CIRCUITPY_HEAP_START_SIZE":
        return "delete CIRCUITPY_HEAP_START_SIZE, which can crash the board"
    if key.startswith("CIRCUITPY_"):
        return ""
    if sign:
        typed = key[:30].replace("_", "").replace(".", "")
        if alike := [ours for ours in KEYS if _is_slip(typed, ours.replace("_", ""))]:
            raise ValueError("no such setting; try " + " or ".join(sorted(alike)[:3]))
    elif key.partition("_")[0] in KEYS or key.rpartition("_")[0] in KEYS:  # servo out 120
        raise ValueError("write KEY = value")
    elif follows_a_list:
        raise ValueError("keep a list on one line, or put it in [ ]")
    return "not a setting of the timer, so not read"


def _is_slip(typed: str, ours: str) -> bool:
    """Whether it is our key cut short, in another order, or with a letter or so wrong."""
    if len(typed) > 3 and (sorted(typed) == sorted(ours) or ours.startswith(typed)):
        return True
    if not typed.startswith(ours[0]):  # ZIP is no TIP
        return False
    slack = 3 if len(ours) > 9 else 1
    while typed and typed[0] == ours[:1]:
        typed, ours = typed[1:], ours[1:]
    while typed and typed[-1] == ours[-1:]:
        typed, ours = typed[:-1], ours[:-1]
    return max(len(typed), len(ours)) <= slack
