"""Reads a script into actions. Nothing is played until all of it has been understood."""

import difflib
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any
from urllib.parse import unquote

from . import UserError
from .pico.flash import SIZE
from .simulator import SECOND, SWITCHES

LARGEST_SCRIPT = 1_000_000
LONGEST_WAIT_S = 60 * 24 * 3600
LONGEST_TURN = 1000  # in clicks or counts


@dataclass(frozen=True)
class Action:
    line: int
    verb: str
    argument: Any


def _nothing(text: str) -> None:
    if text:
        raise ValueError(f"takes nothing after it, but has '{text[:40]}'")


def _text(text: str) -> str:
    if len(text) > 2 and text[0] + text[-1] in ('""', "''", "\u201c\u201d", "\u2018\u2019"):
        text = text[1:-1].strip()
    if not text:
        raise ValueError("needs some text after it")
    return text


def _steps(unit: str, text: str) -> int:
    text = re.sub("[\u2212\u2013]", "-", text)
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or abs(int(text)) > LONGEST_TURN:
        raise ValueError(f"needs up to {LONGEST_TURN} {unit}, such as +2 or -1, not '{text[:40]}'")
    return int(text)


def _microseconds(text: str) -> int:
    number = re.fullmatch(r"([0-9]+([.][0-9]*|,[0-9]{1,2})?|[.][0-9]+) ?s?", text, re.IGNORECASE)
    if not number:
        raise ValueError(f"needs a number of seconds, such as 10.5, not '{text[:40]}'")
    seconds = Decimal(number[1].replace(",", "."))
    if seconds > LONGEST_WAIT_S:
        raise ValueError(f"may last 60 days ({LONGEST_WAIT_S} s) at most")
    return int(seconds * SECOND)


def _switch(text: str) -> str:
    if text.lower() not in SWITCHES:
        raise ValueError("needs 'button' or 'dial'")
    return text.lower()


def _png(text: str) -> str:
    if not text.strip("\"'").lower().endswith(".png") or "\0" in text:
        raise ValueError("needs a file name that ends in .png")
    return _text(text)


def _image(text: str) -> bytes:
    if not re.fullmatch(f"([0-9a-fA-F]{{2}}){{1,{SIZE}}}", text):
        raise ValueError(f"needs up to {SIZE} bytes in hexadecimal")
    return bytes.fromhex(text).ljust(SIZE, b"\xff")


def _checksums(text: str) -> dict[str, int]:
    pairs = [word.rpartition("=") for word in text.split()]
    if not pairs or not all(name and re.fullmatch("[0-9a-f]{8}", crc) for name, _, crc in pairs):
        raise ValueError("needs files and their checksums, such as games/duplik.py=0123abcd")
    return {unquote(name): int(crc, 16) for name, _, crc in pairs}


ARGUMENTS: dict[str, Callable[[str], object]] = {
    "press": _nothing,
    "push": _nothing,
    "turn": partial(_steps, "clicks"),
    "choose": _text,
    "wait": _microseconds,
    "expect": _text,
    "power-cycle": _nothing,
    "snapshot": _png,
    "hold": _switch,
    "release": _switch,
    "power-off": _nothing,
    "power-on": _nothing,
    "unplug-screen": _nothing,
    "plug-screen": _nothing,
    "saved-game": _image,
    "recorded-on": _checksums,
    "slip": partial(_steps, "counts"),
    "at": _microseconds,
}


def _uncommented(line: str) -> str:
    """A # between quotes is text, as in `choose "Game #1"`."""
    quoted = re.match(r"""\s*\w+\s+(["']).*?\1(?=\s*(#|$))""", line)
    return quoted[0] if quoted else line.partition("#")[0]


def parse(data: bytes) -> list[Action]:
    if len(data) > LARGEST_SCRIPT:
        raise UserError("the script is over 1 MB")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeError:
        raise UserError("save the script as UTF-8") from None
    actions: list[Action] = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        words = _uncommented(line.lstrip("\ufeff")).split(None, 1)
        if not words:
            continue
        verb = words[0].lower()
        if verb not in ARGUMENTS:
            alike = difflib.get_close_matches(verb[:40], ARGUMENTS, 1)
            hint = f"did you mean '{alike[0]}'?" if alike else "try " + ", ".join(ARGUMENTS)
            raise UserError(f"line {number}: there is no action {words[0][:40]!r}; {hint}")
        try:
            if verb == "saved-game" and actions:
                raise ValueError("must be the first action")
            actions.append(Action(number, verb, ARGUMENTS[verb]("".join(words[1:]).strip())))
        except ValueError as error:
            raise UserError(f"line {number}: '{verb}' {error}") from None
    return actions
