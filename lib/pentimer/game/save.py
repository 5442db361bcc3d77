"""A game as it is saved: its set-up, its answers, and the changes made between them."""

from __future__ import annotations

import json
from array import array

from pentimer.game.journal import Journal, numbers
from pentimer.game.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def as_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


class Change:
    """Anything but an answer that `Undo` can take back. `values` would make it again."""

    what: str  # as the menu calls it
    kind: bytes  # of its record
    values: tuple[Any, ...] = ()
    after: int  # how many answers had been given

    def record(self) -> bytes:
        return numbers(self.kind, self.values)


class End(Change):
    what = "End game"
    kind = b"E"


class Presence(Change):
    kind = b"P"

    def __init__(self, seat: int, here: int) -> None:
        self.seat, self.here = self.values = seat, here
        self.what = "Back" if here else "Away"


class Correction(Change):
    what = "Correct"
    kind = b"C"

    def __init__(self, seat: int, points: int) -> None:
        self.seat, self.points = self.values = seat, points


class Reseating(Change):
    """A difference in the set-up's people. `newcomer` is the seat that it adds, if any."""

    kind = b"["

    def __init__(self, what: str, difference: dict[str, Any], newcomer: int) -> None:
        self.what, self.difference, self.newcomer = self.values = what, difference, newcomer

    def record(self) -> bytes:
        return as_json(self.values)


class Fix(Change):
    """Replaces `count` answers from `start` on with `new_count`.

    The old ones stay, counting from the last, but for `edits`: each is a place and its new answer.
    """

    what = "the fix"
    kind = b"F"

    def __init__(self, start: int, count: int, new_count: int, *edits: int) -> None:
        self.values = (start, count, new_count) + edits

    def make(self, save: Save, changes: list[tuple[int, Change]]) -> None:
        """Each of the earlier `changes` has its place among the answers, which may move."""
        start, count, new_count, *edits = self.values
        end, growth = start + count, new_count - count
        if growth:
            save.answers[start : start + max(0, -growth)] = array(save.width, [0] * growth)
            for n, (place, change) in enumerate(changes):
                changes[n] = (place + growth if place >= end else min(place, end + growth), change)
        while edits:
            answer, place = edits.pop(), edits.pop()
            save.make_room(answer)
            save.answers[start + place] = answer


class Save:
    """An answer is its place among the step's choices, plus any tenths left times their number."""

    width = "B"  # a byte for each answer while that will do, as a replay copies them
    seconds = 0  # on the dial; 0 stands for the game's own length

    def __init__(self, setup: Setup, players: list[str]) -> None:
        self.setup = setup
        self.players = players  # the setting, which is not saved
        self.answers = array(self.width)
        self.changes: list[Change] = []

    def copy(self) -> Save:
        copy = Save(self.setup, self.players)
        copy.width = self.width
        copy.answers = self.answers[:]
        copy.changes = self.changes[:]
        copy.seconds = self.seconds
        return copy

    def make_room(self, answer: int) -> None:
        if answer > 255 and self.width == "B":
            self.width = "I"
            self.answers = array(self.width, iter(self.answers))

    def give(self, answer: int) -> None:
        self.make_room(answer)
        self.answers.append(answer)

    def add(self, change: Change) -> Save:
        change.after = len(self.answers)
        self.changes.append(change)
        return self

    def take_back(self) -> Change | int:
        """Remove the last change or answer, and return it."""
        if self.changes and self.changes[-1].after == len(self.answers):
            return self.changes.pop()
        answer = self.answers[-1]
        self.answers[-1:] = array(self.width)  # the board's arrays have no pop
        return answer

    def table(self) -> Setup:
        """A copy of the set-up, with the people as they are now."""
        setup = Setup(self.setup)
        for change in self.changes:
            if isinstance(change, Reseating):
                setup.update(change.difference)
        return setup

    def settled(self) -> tuple[array[int], list[tuple[int, Change]]]:
        """The answers with every fix made, and each other change with how many come before it."""
        fixed = self.copy()
        changes: list[tuple[int, Change]] = []
        for change in self.changes:
            if isinstance(change, Fix):
                change.make(fixed, changes)
            else:
                changes.append((change.after + len(fixed.answers) - len(self.answers), change))
        return fixed.answers, changes


class Store:
    """What the flash holds. reading.py fills in a new one."""

    save: Save | None = None  # the last game
    games = 0  # how many it holds whole, that one included
    sound_choice: list[int] = []  # as a SOUND record has it
    clock: list[int] = []  # as a CLOCK record has it
    hung = False  # the last record was HUNG, when it was read
    is_foreign = False  # it is unreadable, and must stay until a game starts

    def __init__(self, flash: Any, players: list[str]) -> None:
        self.journal = Journal(flash)
        self.players = players
