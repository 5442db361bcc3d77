"""The one writer of the flash: it adds records to the log, or rewrites it (docs/saving.md).

A record is bytes, of which the first is its kind.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterable
    from typing import Any

SLOT = 4  # bytes: a 16-bit word, then its complement
MARK = b"PT\xaf\xab\x03\x00\xfc\xff"  # two slots: "PT", and the format
SEAL = 3 * SLOT  # after those, and a slot that says where the last rewrite ended
PREAMBLE = SEAL + SLOT
BLANK = b"\xff"
PIECE = 128  # bytes handled at once, to spare the heap
_TRIES = 4  # places to try for a record, on a flash that is wearing out

# A symbol is five bits, under a count of their zeros. A cut leaves bits at 1, which lowers the
# one and raises the other, so a torn symbol never passes for a good one.
SYMBOL = 31
CODES = bytes([symbol | bin(symbol ^ SYMBOL).count("1") << 5 for symbol in range(32)])
UNDO = 26  # the symbols below it are answers
SKIP = CODES[27:28]  # owns up to the torn record before it
LONG = 28  # the symbols from here on begin a length
HEAD = 3  # symbols, in that length
CHECK = 3  # bytes, which bring the sum of a long record's to ALL_ONES
ALL_ONES = 0xFFFFFF

SHORT = b"."  # answers and undos that take one symbol each
TAKE_BACK = SHORT + bytes([UNDO])
START = b"{"  # JSON: how the set-up differs from that of the game before
REOPEN = b"R"  # takes back a START
ANSWERS = b"A"  # of which at least one is too large to be short
LENGTH = b"L"  # the seconds on the dial
SOUND = b"S"  # the menu's choice, and the setting that it overrules
CLOCK = b"T"  # a stopped clock, until the next move: whether it is the game's, and its state
HUNG = b"H"  # the watchdog restarted the device here


def numbers(kind: bytes, values: Iterable[int]) -> bytes:
    """A record. Each number has its sign in its lowest bit, and takes a byte for seven bits."""
    record = bytearray(kind)
    for value in values:
        value = 2 * abs(value) + int(value < 0)
        while value > 127:
            record.append(value & 127 | 128)
            value >>= 7
        record.append(value)
    return bytes(record)


def of_answers(*answers: int) -> bytes:
    return SHORT + bytes(answers) if max(answers) < UNDO else numbers(ANSWERS, answers)


def framed(record: bytes) -> tuple[bytes, bytes]:
    """Its two writes. The length goes first, so that a reader can step over a torn body."""
    if record[:1] == SHORT:
        return bytes([CODES[symbol] for symbol in record[1:]]), b""
    size = len(record)
    head = [CODES[LONG + (size >> 10 & 3)], CODES[size >> 5 & SYMBOL], CODES[size & SYMBOL]]
    return bytes(head), record + (ALL_ONES - sum(record)).to_bytes(CHECK, "little")


class Journal:
    """`used` is 0 while there is nothing there to add to."""

    used = 0
    owed = b""  # a SKIP, or the bridge from an old format: it precedes the next record

    def __init__(self, flash: Any) -> None:
        self.flash = flash
        self._image = bytearray()

    def end(self) -> int:
        """Where the blank bytes begin that run to the end of the flash."""
        for at in range(len(self.flash) - PIECE, -1, -PIECE):
            if piece := bytes(self.flash[at : at + PIECE]).rstrip(BLANK):
                return at + len(piece)
        return 0

    def is_unsealed(self) -> bool:
        """Whether it is of this format, and no erase of it has begun."""
        return self.holds(0, MARK) and self.holds(SEAL, BLANK * SLOT)

    def room(self) -> int:
        return len(self.flash) - self.used if self.used else 0

    def append(self, record: bytes) -> bool:
        """Says whether it is in the flash. If not, the records before it still are."""
        for _ in range(_TRIES):
            if (not self.owed or self._put(self.owed)) and self._put(*framed(record)):
                return True
        return False

    def _put(self, head: bytes, body: bytes = b"") -> bool:
        """After a failure, it goes on from where a reader would."""
        at = self.used
        size = len(head) + len(body)
        # A write onto even one used byte makes the board erase the whole sector.
        if size > self.room() or not self.holds(at, BLANK * size):
            return False
        has_head = self._write(at, head)
        self.used += size if has_head else max(HEAD, len(head))
        is_whole = has_head and (not body or self._write(at + HEAD, body))
        self.owed = b"" if is_whole else self.owed or SKIP
        return is_whole

    def start_afresh(self) -> bytearray:
        """Give up the log, and give a blank image in which to put the next together."""
        self.used = 0
        self.owed = b""
        # The heap has its spare in one piece only once (see `claim_heap`), so the image is kept.
        self._image = self._image or bytearray(len(self.flash))
        for at in range(0, len(self.flash), PIECE):
            self._image[at : at + PIECE] = BLANK * PIECE
        return self._image

    def replace(self, used: int) -> Generator[None, None, bool]:
        """Erase, and write that image. Says whether it is in the flash."""
        # Unsealed, an erase that had hardly begun might spoil only the last answers, as a cut does.
        if self.is_unsealed():
            self._write(SEAL, bytes(SLOT))
        yield  # the erase takes a pass of its own
        self._send(0, self._image)
        yield
        if self.holds(0, self._image):
            self.used = used
        return self.used > 0

    def _write(self, at: int, data: bytes) -> bool:
        self._send(at, data)
        return self.holds(at, data)

    def _send(self, at: int, data: bytes | bytearray) -> None:
        try:
            self.flash[at : at + len(data)] = data
        except (OSError, RuntimeError):
            pass  # the chip seldom reports a failure, so what matters is read back anyway

    def holds(self, at: int, data: bytes | bytearray) -> bool:
        if len(data) <= PIECE:  # as an answer is, for which the pen may be waiting
            return bool(self.flash[at : at + len(data)] == data)
        for start in range(0, len(data), PIECE):
            piece = data[start : start + PIECE]
            if self.flash[at + start : at + start + len(piece)] != piece:
                return False
        return True
