"""Reads the evening from the flash, a record at a time (docs/saving.md). It never writes."""

from __future__ import annotations

import json
from array import array

from pentimer import Refused
from pentimer.game import journal as log
from pentimer.game.answers import signed
from pentimer.game.journal import DIGITS, LAST_DIGITS, SLOT, SYMBOLS
from pentimer.game.party import label_sides
from pentimer.game.save import CORRECT, END, FIX, PEOPLE, TIME, Save
from pentimer.game.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pentimer.game.party import Fields

_VALUES = {symbol: value for value, symbol in enumerate(SYMBOLS)}
_IN_A_RUN = SYMBOLS[:DIGITS] + log.UNDO
# The kinds of short record. Answers and undos are read a run at a time.
_RUN, _STOPPED, _SKIP, _FULL, _TORN = "run", "stopped", "skip", "full", "torn"
_ALONE = {log.SKIP: _SKIP, log.FULL: _FULL, log.GONE_ON: _STOPPED}
_WITH_FIELDS = (log.START, log.REOPEN, log.EDIT, log.TAKE_BACK, PEOPLE)
_CHANGES = (END, CORRECT, TIME, PEOPLE, FIX)
_OF_A_GAME = _CHANGES + (_RUN, log.TAKE_BACK, log.START, log.REOPEN)


class Reader:
    """Fills in a new store. Whatever it raises, the flash is unreadable."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.flash = store.journal.flash
        self.starts: list[int] = []  # where each START is that has not been taken back
        self.reopened = 0  # how many starts of an old format have been
        self.first = self.used = log.PREAMBLE  # the moves of the game in hand begin at `first`
        self.owed: log.Record = ()
        self.bridge: log.Record = ()

    def _word(self, slot: int) -> int:
        """-1 if it is torn or blank."""
        word, complement = array("H", self.flash[slot * SLOT : slot * SLOT + SLOT])
        return word if word ^ complement == 0xFFFF else -1

    def read(self, until: int = 0, only_starts: bool = False) -> None:
        """To its end, or only `until` the record that begins there."""
        store = self.store
        end = until or store.journal.end()
        version = self._word(1) if self._word(0) == log.MAGIC else 0
        rewritten = self._word(2)
        if version > log.FORMAT:
            raise Refused("The saved game is from newer firmware.")
        is_sealed = version > 2 and self.flash[log.SEAL : log.PREAMBLE] != log.BLANK * SLOT
        if version < 1 or is_sealed or rewritten < (log.PREAMBLE if version > 2 else 0):
            raise ValueError("its beginning is damaged")
        if version < log.FORMAT:
            from pentimer.game import old_formats

            self.used, self.bridge = old_formats.read(store, version, end)
            self.first, rewritten = self.used, 0
        self._read_evening(until or max(end, rewritten), rewritten, only_starts)
        if only_starts:
            return
        if self.reopened:
            old = self.old_evening(self.reopened)
            store.save, store.starts = old.save, old.starts
        store.starts += len(self.starts)
        if self.starts:
            store.save = Save()
            self.first = self.record_at(self.starts[-1])[2]
        self._read_game(self.first)
        label_sides(store.party.lineup, store.party.names())  # which tries that the party is sound
        if store.outgrown_at:
            store.outgrown_at = max(1, store.save.moves())

    def old_evening(self, without: int) -> Store:
        """What an old format holds, less its last so many games."""
        from pentimer.game import old_formats

        old = Store(self.store.journal, self.store.busy)
        old_formats.read(old, self._word(1), self.store.journal.end(), without)
        return old

    def _read_evening(self, end: int, rewritten: int, only_starts: bool) -> None:
        """All but the games' moves, of which only the last game's matter."""
        store = self.store
        while self.used < end:
            at = self.used
            kind, body, self.used = self.record_at(at)
            if kind in (_TORN, _SKIP) and at >= rewritten:
                self.owed = (log.SKIP,) if kind == _TORN else ()
                continue
            if self.owed:  # reading past a gap would give wrong totals
                raise ValueError("it has a gap")
            store.hung = kind == log.HUNG
            if kind in _WITH_FIELDS and not only_starts:
                store.party.update(_values(body)[-1])
            if kind in _OF_A_GAME:
                store.clock = []
                if kind == log.START:
                    self.starts.append(at)
                elif kind == log.REOPEN and (self.starts or self._word(1) == log.FORMAT):
                    self.starts.pop()
                elif kind == log.REOPEN:
                    self.reopened += 1
                    self.first = self.used
            elif kind == _STOPPED:
                numbers = list(_numbers(body))
                store.clock = numbers and [numbers[0], signed(numbers[1])]
            elif kind == log.CLOCK:
                store.clock = [int(value) for value in _values(body)]
            elif kind == log.SOUND:
                store.sound_choice = _values(body)
            elif kind == log.SPELT:
                store.know(str(_values(body)[0]))
            elif kind == _FULL:
                store.outgrown_at = 1
            elif kind not in (log.EDIT, log.LENGTH, log.HUNG):
                raise ValueError("it has a damaged record")

    def _read_game(self, at: int) -> None:
        save = self.store.save
        undone = 0  # how many later games the log is inside, each of which was taken back
        while at < self.used:
            kind, body, at = self.record_at(at)
            if kind in (log.START, log.REOPEN):
                undone += 1 if kind == log.START else -1
            elif undone:
                pass
            elif kind == _RUN:
                for answer in _numbers(body):
                    if answer < 0:
                        save.take_back()
                    else:
                        save.answers.append(answer)
            elif kind in _CHANGES:
                save.add([kind] + _values(body)[: -1 if kind == PEOPLE else None])
            elif kind == log.TAKE_BACK:
                save.take_back()
            elif kind == log.LENGTH:
                save.seconds = int(_values(body)[0])

    def record_at(self, at: int) -> tuple[str, bytes, int]:
        """Its kind, the rest of it, and where the next begins."""
        piece = bytes(self.flash[at : at + log.TORN])
        first = piece[:1]
        if first in _ALONE:
            return _ALONE[first], b"", at + 1
        if first == log.STOPPED and (size := _past_number(piece, _past_number(piece, 1))):
            return _STOPPED, piece[1:size], at + size
        if first == log.LONG and (size := _past_number(piece, 1)):
            start = at + size
            end = start + (_VALUES[piece[1]] if size == 2 else next(_numbers(piece[1:size])))
            body = bytes(self.flash[start:end])
            check = log.check_of(body)
            is_whole = body and self.flash[end : end + len(check)] == check
            return chr(body[0]) if is_whole else _TORN, body[1:], end + len(check)
        piece = bytes(self.flash[at : at + log.PIECE])
        run = piece[: len(piece) - len(piece.lstrip(_IN_A_RUN))].rstrip(SYMBOLS[LAST_DIGITS:DIGITS])
        return (_RUN, run, at + len(run)) if run else (_TORN, b"", at + log.TORN)


def _past_number(piece: bytes, at: int) -> int:
    """Where the number that begins there ends, or 0 if it is torn."""
    for place in range(at, len(piece) if at else 0):
        value = _VALUES.get(piece[place], DIGITS)
        if not LAST_DIGITS <= value < DIGITS:
            return place + 1 if value < LAST_DIGITS else 0
    return 0


def _numbers(symbols: bytes) -> Iterator[int]:
    """-1 stands for an UNDO."""
    number = 0
    for symbol in symbols:
        value = _VALUES[symbol]
        if value < LAST_DIGITS:
            yield number * LAST_DIGITS + value
            number = 0
        elif value < DIGITS:
            number = number * (DIGITS - LAST_DIGITS) + value - LAST_DIGITS + 1
        else:
            yield -1


def _values(body: bytes) -> list[Any]:
    values: list[Any] = json.loads(b"[" + body + b"]")
    return values


def read(store: Store) -> None:
    """Fill in a new store, and leave its journal where the log goes on."""
    journal = store.journal
    reader = Reader(store)
    reader.read()
    journal.used = 0 if store.outgrown_at else reader.used
    journal.owed, journal.bridge = reader.owed, reader.bridge


def before_last_start(store: Store) -> tuple[Store, Fields]:
    """The evening as it was then, and the fields that undo the START."""
    reader = Reader(Store(store.journal, store.busy))
    reader.read(only_starts=True)
    if reader.starts:
        at = reader.starts[-1]
        reader = Reader(Store(store.journal, store.busy))  # which lets go of the other
        reader.read(at)
        before, after = reader.store, reader.store.party.copy()
        after.update(_values(reader.record_at(at)[1])[0])
    else:
        before, old = reader.old_evening(reader.reopened + 1), reader.old_evening(reader.reopened)
        after = old.party
        after.lineup.old = -1
        while old.save.moves():  # the party is to be as that game began
            move = old.save.take_back()
            if isinstance(move, list) and move[0] == PEOPLE:
                after.update(move[-1])
    return before, before.party.difference(after)
