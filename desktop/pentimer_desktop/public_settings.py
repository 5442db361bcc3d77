"""Writes the settings.toml of a bundle, a page or a wheel, which other people will read.

An owner's settings.toml may hold a Wi-Fi password, under any key or in a comment. So none of its
text is copied: a new file is written from the values that the timer read in it.
"""

import json

from pentimer.settings import Settings
from pentimer.settings.keys import KEYS
from pentimer.settings.reader import parse

from . import UserError

SETTINGS = "settings.toml"
HEADING = """\
# Pen Timer's settings. Save this file and the timer restarts. Any line may be left out.
# docs/settings.md has more: the dial, pins, other screens and rings, and cells.
"""
# These keys are written even at their defaults, as examples to edit. The shipped file comes out
# as it went in, so that `deploy` knows it in a bundle or a wheel.
HINTS = {
    "PRESETS": "the dial's lengths: up to ten, such as 90 or 3:00",
    "PLAYERS": 'names, clockwise from seat 1, such as "Ann, Bo, Zoe"',
    "SOUND": "on, off, quiet or alarm only; the menu can change it too",
    "BRIGHTNESS": "the ring's, from 0 to 1",
    "PIXELS": "in the ring, from 12 to 24",
    "TIP": "gradual, snap (all at once, at zero) or off (no servo)",
    "SERVO_OUT": "tip fully out; 120 if left out",
    "SERVO_LAST": "the last angle that still writes; for a flag, delete this line",
    "SERVO_IN": "tip fully in; 60 if left out",
}
ANGLES = "\n# The servo's angles, from 0 to 180, which Self-test finds.\n"


def public_settings(private: bytes) -> bytes:
    settings, defaults = parse(private), Settings()
    if settings.problems:  # what was misread might be a piece of the next line
        raise UserError(f"mend {SETTINGS} before you publish it. {' '.join(settings.problems)}")
    lines = [HEADING]
    for key in HINTS | KEYS:
        if key == "SERVO_OUT":
            lines.append(ANGLES)
        value = getattr(settings, key.lower())
        if value is not None and key in HINTS:
            lines.append(f"{_line(key, value):<30}  # {HINTS[key]}\n")
        elif value != getattr(defaults, key.lower()):
            lines.append(_line(key, value) + "\n")
    return "".join(lines).encode()


def _line(key: str, value: object) -> str:
    """The plainest way to write the value that reads back as it."""
    if isinstance(value, bool):
        forms: list[object] = ["yes" if value else "no"]
    elif isinstance(value, list):
        forms = [", ".join(map(str, value)), value]  # a name may have a comma in it
    elif isinstance(value, float):
        forms = [str(value)]  # CircuitPython 9 takes only strings and whole numbers
    else:
        forms = [value, "none"]
    for form in forms:
        line = f"{key} = {json.dumps(form, ensure_ascii=False)}"
        settings = parse(line.encode())
        if getattr(settings, key.lower()) == value and not settings.problems:
            return line
    raise UserError(f"{key} cannot be published as it is: write it more plainly in {SETTINGS}")
