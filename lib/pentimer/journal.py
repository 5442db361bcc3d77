"""Keeps one game in flash, as checked records that are only ever appended (docs/saving.md)."""

from __future__ import annotations

import json
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAGIC = 0x5450  # "PT"
FORMAT = 1

# A record is a 16-bit word: four bits of kind and twelve of value.
KIND = 0xF000
VALUE = 0x0FFF
ANSWER = 0x0000  # the place of the answer among its step's choices
AWAY = 0x1000  # a seat
BACK = 0x2000  # a seat; the next free number is a newcomer
CORRECT = 0x3000  # a seat and signed points
END = 0x4000
UNDO = 0x5000  # takes back the last of the five kinds above
LENGTH = 0x6000  # seconds on the dial from here on
SKIP = 0x7000  # so many slots before this one were torn
HUNG = 0x8000  # the watchdog restarted the device here

SLOT = 4  # bytes: the word, then its complement
BLANK = b"\xff" * SLOT
TRIES = 4  # failed writes before giving up until the next answer


class Save:
    """All there is to know about a match."""

    def __init__(self, game: str, version: int, players: int, options: dict[str, Any]) -> None:
        self.game = game
        self.version = version
        self.players = players
        self.options = options
        self.seconds = 0  # 0 stands for the game's own length
        self.entries: list[int] = []


def _slot(word: int) -> bytes:
    # A cut leaves bits at 1, in the word or its complement, so every tear shows.
    return struct.pack("<HH", word, word ^ 0xFFFF)


def _word(data: bytes, at: int) -> int:
    """The word in the slot at byte `at`, or -1 if the slot is torn or blank."""
    word, check = struct.unpack_from("<HH", data, at)
    return int(word) if word ^ check == 0xFFFF else -1


def _read_header(data: bytes) -> tuple[Save, int]:
    """The set-up, and the byte at which the records start. Raises ValueError."""
    length = _word(data, 2 * SLOT)
    if _word(data, 0) != MAGIC or _word(data, SLOT) != FORMAT or not 0 < length < 256:
        raise ValueError
    end = (3 + length) * SLOT
    text = bytearray()
    for at in range(3 * SLOT, end, SLOT):
        if _word(data, at) < 0:
            raise ValueError
        text.extend(data[at : at + 2])
    game, version, players, options = json.loads(str(text, "utf-8"))
    if not (isinstance(game, str) and isinstance(version, int) and isinstance(players, int)):
        raise ValueError
    return Save(game, version, players, dict(options)), end


class Journal:
    """The flash sector. `saving` is False while it lags behind the match."""

    def __init__(self, flash: Any) -> None:
        self._flash = flash
        self._end = len(flash)  # where the next record goes; nowhere, until a game is in place
        self._torn = 0
        self._waiting: list[int] = []
        self.saving = True
        self.hung = False  # whether the last record is HUNG
        self.problem = ""

    def load(self) -> Save | None:
        """The saved game, or None with the reason, if there is one, in `problem`."""
        data = bytes(self._flash[0 : len(self._flash)])
        used = (len(data.rstrip(b"\xff")) + SLOT - 1) // SLOT * SLOT
        if not used:
            return None
        if _word(data, 0) == MAGIC and _word(data, SLOT) > FORMAT:
            self.problem = "The saved game is from newer firmware."
            return None
        try:
            save, start = _read_header(data)
            for at in range(start, used, SLOT):
                self._read_record(save, _word(data, at))
        except (ValueError, TypeError, IndexError):
            self.problem = "The saved game is unreadable."
            return None
        self._end = max(start, used)
        return save

    def _read_record(self, save: Save, word: int) -> None:
        if word < 0:
            self._torn += 1
            return
        kind = word & KIND
        # A gap that no SKIP owns up to is damage: reading past it would give wrong totals.
        if kind > HUNG or self._torn != (word & VALUE if kind == SKIP else 0):
            raise ValueError
        self._torn = 0
        self.hung = kind == HUNG
        if kind <= END:
            save.entries.append(word)
        elif kind == UNDO:
            save.entries.pop()
        elif kind == LENGTH:
            save.seconds = min(word & VALUE, 999)

    def rewrite(self, save: Save) -> None:
        """Erase the sector and write `save` whole: for a new game, or when the sector is full."""
        text = json.dumps([save.game, save.version, save.players, sorted(save.options.items())])
        header = text.encode()
        header += b" " * (len(header) % 2)
        words = [MAGIC, FORMAT, len(header) // 2]
        words.extend(struct.unpack("<" + "H" * (len(header) // 2), header))
        words.extend([LENGTH | save.seconds] if save.seconds else [])
        words.extend(save.entries)
        self._waiting = []
        self._torn = 0
        self._end = len(self._flash)
        self.saving = len(header) < 512 and len(words) * SLOT <= self._end
        if self.saving:
            image = bytearray(self._end)
            for place in range(self._end // SLOT):
                slot = _slot(words[place]) if place < len(words) else BLANK
                image[place * SLOT : (place + 1) * SLOT] = slot
            self.saving = self._write(0, image)
        if self.saving:
            self._end = len(words) * SLOT

    def append(self, save: Save, word: int) -> None:
        """Record a change that `save` already holds, after any that failed earlier."""
        self._waiting.append(word)
        failures = 0
        while self._waiting and failures < TRIES:
            at = self._end
            if at + SLOT > len(self._flash):
                self.rewrite(save)
                return
            # One used byte in the target would make the board erase the whole sector.
            blank = self._flash[at : at + SLOT] == BLANK
            word = SKIP | self._torn if self._torn else self._waiting[0]
            if blank and self._write(at, _slot(word)):
                if not self._torn:
                    self._waiting.pop(0)
                self._torn = 0
                self._end += SLOT
            else:
                failures += 1
                if self._flash[at : at + SLOT] != BLANK:
                    self._torn += 1
                    self._end += SLOT
        self.saving = not self._waiting

    def _write(self, at: int, data: bytes | bytearray) -> bool:
        try:
            self._flash[at : at + len(data)] = data
        except (OSError, RuntimeError):
            return False
        # The chip reports no failure, so read it back: in pieces, to spare the heap.
        for start in range(0, len(data), 256):
            piece = data[start : start + 256]
            if self._flash[at + start : at + start + len(piece)] != piece:
                return False
        return True
