"""An answer is saved as one number, which is small for the likely ones (docs/saving.md)."""

from __future__ import annotations

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from pentimer.rules import Step

_NO_MOVE = const(1_000_000)  # is added for a clock with banks that a press did not end
_PIECE = const(64)  # answers


def unsigned(number: int) -> int:
    """0, -1, 1, -2 become 0, 1, 2, 3."""
    return 2 * number if number >= 0 else -2 * number - 1


def signed(code: int) -> int:
    return -(code + 1) // 2 if code & 1 else code // 2


def place_of(value: Any, values: Sequence[Any]) -> int:
    """The board's ranges have no `index`, and are too long to copy."""
    if isinstance(values, range):
        return int(value - values[0]) // values.step
    return values.index(value)


def bank_tenths(step: Step) -> int:
    assert step.banks and step.who
    return round(10 * step.banks[step.who])


def encode(step: Step, place: int, tenths: int, is_old: int) -> int:
    """For the choice at `place`, with so many tenths of a second left on a clock."""
    width = len(step.choices)
    if step.banks and not is_old:
        return max(0, bank_tenths(step) - tenths) + (0 if place else _NO_MOVE)
    if step.start and not is_old:
        place, width = unsigned(place - step.start), 2 * width
    return place + tenths * width if step.keep else place


def decode(step: Step, code: int, is_old: int) -> tuple[int, int]:
    """The place and the tenths."""
    if step.banks and not is_old:
        return 1 if code < _NO_MOVE else 0, max(0, bank_tenths(step) - code % _NO_MOVE)
    is_relative = step.start and not is_old
    tenths = 0
    if step.keep:
        tenths, code = divmod(code, len(step.choices) * (2 if is_relative else 1))
    place = step.start + signed(code) if is_relative else code
    if not 0 <= place < len(step.choices):
        raise ValueError("an answer that was not offered")
    return place, tenths


def _packed(codes: list[int]) -> array[int]:
    largest = max(codes or [0])
    return array("B" if largest < 0x100 else "H" if largest < 0x10000 else "I", codes)


class Answers:
    """A list of them, kept in pieces: the heap may have 45 kB free, and no 1 kB in one place."""

    def __init__(self) -> None:
        self._pieces: list[array[int]] = []  # each is replaced, and never changed
        self._last: list[int] = []
        self.count = 0

    def __iter__(self) -> Iterator[int]:
        for piece in self.pieces():
            yield from piece

    def pieces(self) -> list[Sequence[int]]:
        return self._pieces + [self._last]

    def copy(self) -> Answers:
        copy = Answers()
        copy._pieces = list(self._pieces)
        copy._last = self._last[:]
        copy.count = self.count
        return copy

    def append(self, code: int) -> None:
        if len(self._last) >= _PIECE:
            self._pieces.append(_packed(self._last))
            self._last = []
        self._last.append(code)
        self.count += 1

    def pop(self) -> int:
        while not self._last:
            self._last = list(self._pieces.pop())
        self.count -= 1
        return self._last.pop()

    def swap(self, place: int, code: int) -> int:
        """Put another in its place, and return it. It is far quicker than `replace`."""
        for number, piece in enumerate(self._pieces):
            if place < len(piece):
                self._pieces[number] = piece[:] if code < 0x100 else array("I", iter(piece))
                self._pieces[number][place] = code
                return piece[place]
            place -= len(piece)
        old, self._last[place] = self._last[place], code
        return old

    def replace(self, start: int, count: int, new: list[int]) -> list[int]:
        """Put others in place of so many, and return those."""
        if not 0 <= start <= start + count <= self.count:
            raise ValueError
        self.count += len(new) - count
        pieces = self.pieces()
        old: list[int] = []
        for number, piece in enumerate(pieces):
            end = start + count - len(old)
            if start <= len(piece) and (new or end > start):
                old.extend(piece[start:end])
                pieces[number] = _packed(list(piece[:start]) + new + list(piece[end:]))
                new = []
            start = max(0, start - len(piece))
        self._last = list(pieces.pop())
        self._pieces = pieces  # type: ignore[assignment]  # only the last was a list
        return old
