"""Reads the logs of formats 1 to 3, up to any bridge into format 4 (docs/saving.md).

They kept a *set-up*, which is read here as a dict. old_setups.py makes a party of it.
"""

from __future__ import annotations

import json
from array import array

from micropython import const

from pentimer.game.journal import PIECE, PREAMBLE, SLOT, slots
from pentimer.game.old_setups import EXTRA, NAME, PRESENCE, RESEATING, migrate, of_header, update
from pentimer.game.save import CORRECT, END, FIX, Save, edits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from pentimer.game.journal import Record
    from pentimer.game.store import Store

# Formats 1 and 2: a word has four bits of kind and twelve of value. Kind 0 is an answer.
_AWAY, _BACK, _CORRECT, _END, _UNDO, _LENGTH, _SKIP, _HUNG, _SOUND, _EXTRA = range(1, 11)
_PART, _NAME, _FIX = range(11, 14)
_VALUE = const(0x0FFF)
_BRIDGES = (0xE003, 0xE004)  # into formats 3 and 4

# Format 3: a symbol is five bits, under a count of their zeros.
_CODES = bytes([symbol | bin(symbol ^ 31).count("1") << 5 for symbol in range(32)])
_UNDO_SYMBOL = const(26)  # those below it are answers, and those from 28 begin a length
_IN_A_RUN = _CODES[: _UNDO_SYMBOL + 1]
_SKIP_CODE = _CODES[27:28]
_BRIDGE = _CODES[28:29] + _CODES[:1] * 2  # a long record of no length
_RUN = b"."


def read(store: Store, version: int, end: int, without: int = 0) -> tuple[int, Record]:
    """Fill in the store, `without` the last so many games.

    Returns where format 4 goes on, and any bridge that is still to write.
    """
    flash = store.journal.flash
    games: list[int] = []  # where each start is; 0 stands for a game in slots
    at, rewritten, setup = PREAMBLE, _words(flash[2 * SLOT : 3 * SLOT])[0], {}
    bridge: Record = ()
    if version < 3:
        at = 3 * SLOT + SLOT * rewritten
        setup = of_header(json.loads(bytes(array("H", _words(flash[3 * SLOT : at])))))
        at, last_word = _read_slots(store, at, end)
        games, rewritten = [0] if setup["game"] else [], 0
        if last_word != _BRIDGES[0]:
            end = at
            bridge = () if last_word == _BRIDGES[1] else (slots(_BRIDGES[1]),)
    first = at
    if version == 3 or last_word == _BRIDGES[0]:
        at, bridge = _read_log(store, games, at, max(end, rewritten), rewritten)
        end = at - (0 if bridge else len(_BRIDGE))
    for _ in range(without):
        end = games.pop() or first
    for start in filter(None, games):
        record, first = _record_at(flash, start)
        assert record
        update(setup, json.loads(record))
        store.save = Save()
    if games:
        _read_moves(store.save, flash, first, end)
        migrate(store, setup)
        is_first = not (store.party.results or any(setup.get("wins", ())))
        store.starts = int(len(games) > 1 or is_first)
    else:
        store.save = Save()
    return at, bridge


def _words(data: bytes) -> list[Any]:
    """None stands for a slot that is torn."""
    halves = iter(array("H", data))
    return [word if word ^ next(halves) == 0xFFFF else None for word in halves]


def _read_slots(store: Store, at: int, end: int) -> tuple[int, int]:
    """Returns where they end, and the bridge there or 0."""
    parts: list[int] = []  # of a long entry
    torn = 0
    while at < end:
        for word in _words(store.journal.flash[at : at + PIECE])[: (end - at + SLOT - 1) // SLOT]:
            at += SLOT
            if word is None:
                torn += 1
            elif word in _BRIDGES:
                return at, word
            elif torn == (word & _VALUE if word >> 12 == _SKIP else 0):
                torn = 0
                store.hung = word >> 12 == _HUNG
                _take_slot(store, word >> 12, word & _VALUE, parts)
            else:  # a gap that no skip owns up to
                raise ValueError("it has a gap")
    return at, 0


def _take_slot(store: Store, kind: int, value: int, parts: list[int]) -> None:
    save = store.save
    if kind == 0:
        save.answers.append(value)
    elif kind == _UNDO:
        save.take_back()
    elif kind == _LENGTH:
        save.seconds = value
    elif kind == _SOUND:
        store.sound_choice = list(divmod(value, 16)) if value else []
    elif kind == _PART:
        parts.append(value)
    elif kind == _CORRECT:
        save.add([CORRECT, value >> 8, (value & 255) - 128])
    elif kind == _END:
        save.add([END])
    elif kind in (_AWAY, _BACK):
        save.add([PRESENCE, value, int(kind == _BACK)])
    elif kind == _EXTRA:
        save.add([EXTRA, value])
    elif kind in (_NAME, _FIX) and 0 < value <= len(parts):
        claimed = parts[-value:]  # a cut may have left others before them
        parts.clear()
        if kind == _NAME:
            save.add([NAME] + claimed)
        else:
            start, count, *new = claimed
            save.add([FIX, start, count, len(new)] + edits([-1] * len(new), new))
    elif kind not in (_SKIP, _HUNG):
        raise ValueError("it has a damaged record")


def _read_log(store: Store, games: list[int], at: int, end: int, whole: int) -> tuple[int, Record]:
    """All but the games' moves. Everything before `whole` was written at once."""
    owed: Record = ()
    while at < end:
        start = at
        record, at = _record_at(store.journal.flash, at)
        if record in (None, _SKIP_CODE) and start >= whole:
            owed = () if record else (_SKIP_CODE,)
            continue
        if record is None or owed:
            raise ValueError("it has a gap")
        if not record:
            return at, ()
        kind = record[:1]
        store.hung = kind == b"H"
        if kind == b"S":
            store.sound_choice = list(_numbers(record))
        elif kind == b"T" and record[1:]:
            of_game, total_ms, left_ms, count, *wrong = _numbers(record)
            store.clock = [(left_ms + 99) // 100, count, 0 if of_game else total_ms // 1000] + wrong
        elif kind not in b"HL":
            store.clock = []
            if kind == b"{":
                games.append(start)
            elif kind == b"R":
                games.pop()
    return at, owed + (_BRIDGE,)


def _read_moves(save: Save, flash: Any, at: int, end: int) -> None:
    undone = 0  # how many later games the log is inside, each of which was taken back
    while at < end:
        record, at = _record_at(flash, at)
        kind = record[:1] if record and record != _SKIP_CODE else b"H"
        if kind in b"{R":
            undone += 1 if kind == b"{" else -1
        elif record and not (undone or kind in b"HST"):
            _take_record(save, kind, record)


def _take_record(save: Save, kind: bytes, record: bytes) -> None:
    if kind == _RUN:
        for code in record[1:]:
            if code & 31 == _UNDO_SYMBOL:
                save.take_back()
            else:
                save.answers.append(code & 31)
    elif kind == b"A":
        for answer in _numbers(record):
            save.answers.append(answer)
    elif kind == b"L":
        save.seconds = next(_numbers(record))
    elif kind == b"[":
        save.add([RESEATING] + json.loads(record))
    else:
        change = {b"E": END, b"P": PRESENCE, b"C": CORRECT, b"F": FIX}[kind]
        save.add([change] + list(_numbers(record)))


def _record_at(flash: Any, at: int) -> tuple[bytes | None, int]:
    """The record, and where the next begins. It is empty for the bridge, and None if torn."""
    start = at + len(_BRIDGE)
    head = bytes(flash[at:start])
    if head[:1] == _SKIP_CODE:
        return _SKIP_CODE, at + 1
    if head and head[:1] in _IN_A_RUN:
        piece = bytes(flash[at : at + PIECE])
        count = len(piece) - len(piece.lstrip(_IN_A_RUN))
        return _RUN + piece[:count], at + count
    if head == _BRIDGE:
        return b"", start
    size = 0
    for code in head:
        if _CODES[code & 31] != code:
            return None, start
        size = size << 5 | code & 31
    end = start + max(0, size - (28 << 10))
    record = bytes(flash[start:end])
    check = int.from_bytes(flash[end : end + 3], "little")
    return record if record and sum(record) + check == 0xFFFFFF else None, end + 3


def _numbers(record: bytes) -> Iterator[int]:
    """Each has its sign in its lowest bit, and takes a byte for seven bits."""
    value = shift = 0
    for byte in record[1:]:
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            yield -(value >> 1) if value & 1 else value >> 1
            value = shift = 0
