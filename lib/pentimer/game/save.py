"""A game's moves as they are saved: its answers, and the changes made between them."""

from __future__ import annotations

import json
from array import array

from micropython import const

from pentimer.game.answers import Answers
from pentimer.game.party import as_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    Change = list[Any]

# A change is any move but an answer that Undo can take back. It is a list: its kind, and then
END = "E"  # nothing
CORRECT = "C"  # a seat and its points
TIME = "B"  # a seat, and the seconds for its bank
PEOPLE = "P"  # the menu's word; a seat or 0, and what it does; the party's fields as they were
FIX = "F"  # where it starts, how many answers it replaces and with how many, and then `edits`

_PIECE = const(200)  # bytes


def edits(old: list[int], new: list[int]) -> list[int]:
    """The old answers stay, counting from the last, but for these places and their answers."""
    kept = ([0] * len(new) + old)[len(old) :]
    return [n for place, code in enumerate(new) if code != kept[place] for n in (place, code)]


def _changes_in(pieces: list[bytes], items: int | None = None) -> Iterator[Change]:
    for piece in pieces:
        yield from [change[:items] for change in json.loads(piece)]


class Save:
    """It keeps its changes as JSON, a line each, in a fraction of the memory that lists take."""

    seconds = 0  # on the dial; 0 stands for the game's own length
    fixes = 0  # among the changes

    def __init__(self) -> None:
        self.answers = Answers()  # with every fix made
        self._pieces: list[bytes] = []  # each is a whole list, so that a replay need not copy it
        self._places = array("H")  # by change, how many answers there were once it was made
        # Of each fix that moved the later answers: its number, where it ended, and by how many.
        self._shifts: list[tuple[int, int, int]] = []

    def copy(self) -> Save:
        copy = Save()
        copy.answers = self.answers.copy()
        copy._pieces = list(self._pieces)
        copy._places = self._places[:]
        copy._shifts = list(self._shifts)
        copy.seconds = self.seconds
        copy.fixes = self.fixes
        return copy

    def moves(self) -> int:
        """How many there are, fixes aside."""
        return self.answers.count + len(self._places) - self.fixes

    def ends_in_answer(self) -> bool:
        return self.answers.count > (self._places[-1] if self._places else 0)

    def add(self, change: Change) -> Save:
        if change[0] == FIX:
            start, count, new_count = change[1:4]
            if new_count != count:
                self._shifts.append((len(self._places), start + count, new_count - count))
            self.fixes += 1
            change = self._fix(*change[1:])
        self._places.append(self.answers.count)
        self._write(change)
        return self

    def _write(self, change: Change) -> None:
        has_room = self._pieces and len(self._pieces[-1]) < _PIECE
        opening = self._pieces.pop()[:-1] + b"\n," if has_room else b"["
        self._pieces.append(b"".join((opening, as_json(change).encode(), b"]")))

    def _fix(self, start: int, count: int, new_count: int, *pairs: int) -> Change:
        """Make it, and return the fix that would undo it."""
        growth = new_count - count
        undoing = [FIX, start, new_count, count]
        if growth:
            dropped = self.answers.replace(start, max(0, -growth), [0] * growth)
            undoing += edits([-1] * len(dropped), dropped)
        for n in range(0, len(pairs), 2):
            if not (start >= 0 and 0 <= pairs[n] < new_count and pairs[n + 1] >= 0):
                raise ValueError
            old = self.answers.swap(start + pairs[n], pairs[n + 1])
            if pairs[n] >= growth:
                undoing += [pairs[n] - growth, old]
        return undoing

    def take_back(self) -> Change | int:
        """Remove the last move, and return it."""
        if self.ends_in_answer():
            return self.answers.pop()
        rest, _, last = self._pieces.pop()[1:-1].rpartition(b"\n,")
        if rest:
            self._pieces.append(b"[" + rest + b"]")
        self._places = self._places[:-1]
        change: Change = json.loads(last)
        if change[0] == FIX:
            self._fix(*change[1:])
            self.fixes -= 1
            if change[2] != change[3]:
                self._shifts.pop()
        return change

    def stages(self, whole: bool = False) -> Iterator[tuple[int, Change]]:
        """Each change but the fixes, with how many answers come before it. Then an empty one.

        Unless they are `whole`, they lack the party's fields, which are large and only for Undo.
        """
        pieces = self._pieces if len(self._places) > self.fixes else []
        for number, change in enumerate(_changes_in(pieces, None if whole else 4)):
            if change[0] != FIX:
                place = self._places[number]
                for fix, end, growth in self._shifts:
                    if fix > number:
                        place = place + growth if place >= end else min(place, end + growth)
                yield place, change
        yield self.answers.count, []

    def reword(self, new_words: Callable[[Change], Change]) -> None:
        """Of the changes. Fixes stay as they are."""
        if len(self._places) == self.fixes:
            return
        pieces, self._pieces = self._pieces, []
        while pieces:
            for change in _changes_in([pieces.pop(0)]):
                self._write(new_words(change))

    def settle(self) -> None:
        """Make the fixes part of the answers for good, as a rewrite of the flash does."""
        old = self.copy()
        self._pieces, self._places, self._shifts, self.fixes = [], array("H"), [], 0
        for place, change in old.stages(whole=True):
            if change:
                self._places.append(place)
                self._write(change)
