"""The one writer of the flash: it adds records to the log, or rewrites it (docs/saving.md)."""

from __future__ import annotations

from array import array
from binascii import unhexlify

from micropython import const

from pentimer.game.party import as_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Record = tuple[bytes, ...]  # its writes, in order

FORMAT = 4
SLOT = 4  # bytes: a 16-bit word, then its complement
MAGIC = 0x5450  # "PT"
SEAL = 3 * SLOT  # after that, the format, and where the last rewrite ended
PREAMBLE = SEAL + SLOT
BLANK = b"\xff"
PIECE = 128  # bytes handled at once, to spare the heap

# The 70 bytes with four bits set. A cut leaves more at 1, so a torn symbol is never a good one.
SYMBOLS = unhexlify(
    "0f171b1d1e272b2d2e333536393a3c474b4d4e535556595a5c636566696a6c71727478"
    "878b8d8e939596999a9ca3a5a6a9aaacb1b2b4b8c3c5c6c9caccd1d2d4d8e1e2e4e8f0"
)
LAST_DIGITS = 48  # so many symbols end a number, and the next 16 come before one of those
DIGITS = LAST_DIGITS + 16
UNDO, SKIP, LONG, STOPPED, GONE_ON, FULL = [SYMBOLS[n : n + 1] for n in range(DIGITS, 70)]
TORN = 10  # bytes that are given up after torn symbols: no write of them is longer

# The kinds of long record, besides the changes in save.py. The first four end in a party's fields.
START = "G"
REOPEN = "R"  # takes back a START
EDIT = "D"  # of the party, which Undo leaves alone
TAKE_BACK = "U"  # as UNDO, where that changes the party
LENGTH = "L"  # the seconds on the dial
SOUND = "S"  # the menu's choice, and the setting that it overrules
CLOCK = "T"  # as STOPPED, for a clock with more to say
SPELT = "N"  # a name
HUNG = "H"  # the watchdog restarted the device here

_TRIES = const(4)  # places to try for a record, on a flash that is wearing out


def slots(*words: int) -> bytes:
    return bytes(array("H", [half for word in words for half in (word, word ^ 0xFFFF)]))


def number(value: int) -> bytes:
    """In symbols. Alone, it is an answer."""
    last = value % LAST_DIGITS
    symbols = SYMBOLS[last : last + 1]
    value //= LAST_DIGITS
    while value:
        value, digit = divmod(value - 1, DIGITS - LAST_DIGITS)
        symbols = SYMBOLS[LAST_DIGITS + digit : LAST_DIGITS + digit + 1] + symbols
    return symbols


def check_of(body: bytes) -> bytes:
    """A cut can only raise the body's sum, and so the two no longer add up."""
    size = 2 if len(body) <= 256 else 3
    return ((1 << 8 * size) - 1 - sum(body)).to_bytes(size, "little")


def long_record(kind: str, *values: object) -> Record:
    """Its length goes first, so that a reader can step over a torn body."""
    body = (kind + as_json(values)[1:-1]).encode()
    return LONG + number(len(body)), body + check_of(body)


class Journal:
    """`used` is 0 while there is nothing there to add to."""

    used = 0
    _drafted = 0  # where the draft ends
    owed: Record = ()  # before the next record: a SKIP after a torn one
    bridge: Record = ()  # and before that, the way on from an old format

    def __init__(self, flash: Any) -> None:
        self.flash = flash
        # An erase needs this in one piece, which the heap is sure to have only now.
        self._image = bytearray(len(flash))

    def end(self) -> int:
        """Where the blank bytes begin that run to the end of the flash."""
        blank = BLANK * PIECE
        for at in range(len(self.flash) - PIECE, -1, -PIECE):
            if not self.holds(at, blank):
                return at + len(bytes(self.flash[at : at + PIECE]).rstrip(BLANK))
        return 0

    def room(self) -> int:
        """Enough is held back to say FULL, even after a torn record."""
        return len(self.flash) - self.used - TORN - 2 if self.used else 0

    def append(self, record: Record) -> bool:
        """Says whether it is in the flash. If not, the records before it still are."""
        size = sum(map(len, self.bridge + record))
        for _ in range(_TRIES):
            if size + len(self.owed) > self.room():
                return False
            if self._put(record):
                return True
        return False

    def close(self) -> bool:
        """Own up that moves will follow which the log has no room for. Says whether it could."""
        is_closed = self._put((FULL,))
        self.used = 0
        return is_closed

    def _put(self, record: Record) -> bool:
        """After a failure, it goes on from where a reader would."""
        if self.bridge:
            is_whole = all([self._write(part) for part in self.bridge])
            self.bridge = ()
            self.used = self.used if is_whole else 0
        for head in self.owed + record[:1]:
            self.owed = (SKIP,)
            if not self._write(head):
                self.used = self.used and self.used - len(head) + TORN
                return False
        if record[1:] and not self._write(record[1]):
            return False
        self.owed = ()
        return True

    def _write(self, data: bytes) -> bool:
        at = self.used
        if not (at and self.holds(at, BLANK * len(data))):
            self.used = 0  # a write onto even one used byte would erase the whole sector
            return False
        self._send(at, data)
        self.used += len(data)
        return self.holds(at, data)

    def draft(self, records: Iterable[Record]) -> int:
        """Put a new log together. Returns the room left: below 0, it ends early, in FULL."""
        image = self._image
        for at in range(0, len(image), PIECE):
            image[at : at + PIECE] = BLANK * PIECE
        used, room = PREAMBLE, len(image) - PREAMBLE - TORN - 2
        for record in records:
            data = b"".join(record)
            if room >= 0:
                kept = data if len(data) <= room else FULL
                image[used : used + len(kept)] = kept
                used += len(kept)
            room -= len(data)
        image[:SEAL] = slots(MAGIC, FORMAT, used)
        self._drafted = used
        return room

    def rewrite(self) -> bool:
        """Erase, and write that draft. Says whether it is in the flash."""
        # Unsealed, an erase that had hardly begun might spoil only the last answers, as a cut does.
        if self.holds(0, slots(MAGIC)) and self.holds(SEAL, BLANK * SLOT):
            self._send(SEAL, bytes(SLOT))
        self._send(0, self._image)
        self.owed = self.bridge = ()
        starts = range(0, len(self._image), PIECE)
        is_whole = all([self.holds(at, self._image[at : at + PIECE]) for at in starts])
        self.used = self._drafted if is_whole else 0
        return is_whole

    def _send(self, at: int, data: bytes | bytearray) -> None:
        try:
            self.flash[at : at + len(data)] = data
        except (OSError, RuntimeError):
            pass  # the chip seldom reports a failure, so what matters is read back anyway

    def holds(self, at: int, data: bytes | bytearray) -> bool:
        return bool(self.flash[at : at + len(data)] == data)
