"""Reads a save of format 1 or 2, in which every slot is a record (docs/saving.md)."""

from __future__ import annotations

import json
from array import array

from pentimer.game.journal import PIECE, SLOT
from pentimer.game.save import Correction, End, Fix, Presence, Reseating, Save, Store
from pentimer.game.setup import ALONE, MOST_SEATS, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# A word has four bits of kind and twelve of value. Kind 0 is an answer.
AWAY, BACK, CORRECT, END, UNDO, LENGTH, SKIP, HUNG, SOUND, EXTRA, PART, NAME, FIX = range(1, 14)
_VALUE = 0x0FFF
_BRIDGE = 0xE003  # after this slot, the save goes on in format 3
_PREAMBLE = 3 * SLOT  # the magic, the format, and the header's length


def read(store: Store) -> Iterator[None]:
    """Fill in the store, and leave its journal where format 3 goes on or may."""
    journal = store.journal
    flash = journal.flash
    at = _PREAMBLE + SLOT * _words(flash[2 * SLOT : _PREAMBLE])[0]
    save = _start(json.loads(bytes(array("H", _words(flash[_PREAMBLE:at])))), store.players)
    end = journal.end()
    parts: list[int] = []  # of a long entry
    torn = 0
    journal.owed = bytes(array("H", (_BRIDGE, _BRIDGE ^ 0xFFFF)))
    while at < end and journal.owed:
        yield
        for word in _words(flash[at : at + PIECE])[: (end - at + SLOT - 1) // SLOT]:
            at += SLOT
            if word is None:
                torn += 1
            elif word <= _VALUE and not torn:
                save.give(word)
                store.hung = False
            elif word == _BRIDGE:
                journal.owed = b""
                break
            elif torn == (word & _VALUE if word >> 12 == SKIP else 0):
                torn = 0
                _take(store, save, word >> 12, word & _VALUE, parts)
            else:  # a gap that no SKIP owns up to
                raise ValueError
    journal.used = at
    if save.setup.game:  # or else it kept only the choice of sound
        store.save = save


def _words(slots: bytes) -> list[Any]:
    """None stands for a slot that is torn."""
    halves = iter(array("H", slots))
    return [word if word ^ next(halves) == 0xFFFF else None for word in halves]


def _start(header: list[Any], players: list[str]) -> Save:
    """These formats knew only chairs, so each chair becomes a person."""
    setup = Setup()
    setup.game, setup.version, setup.seats, options, *table = header
    if not isinstance(setup.game, str):
        raise ValueError
    setup.options = dict(options)
    names = None
    if table:  # which format 1 lacks
        setup.first, names, extra, setup.away, setup.wins, *setup.circle = table
        setup.extra = [chair - 1 for chair in extra]
    setup.names = (list(names or ()) + [""] * MOST_SEATS)[:MOST_SEATS]
    setup.members = ALONE[: setup.seats]
    setup.bench = [person for person in range(setup.seats, MOST_SEATS) if setup.names[person]]
    return Save(setup, players)


def _take(store: Store, save: Save, kind: int, value: int, parts: list[int]) -> None:
    store.hung = kind == HUNG
    if kind == UNDO:
        save.take_back()
    elif kind == LENGTH:
        save.seconds = value
    elif kind == SOUND:
        store.sound_choice = list(divmod(value, 16)) if value else []
    elif kind == PART:
        parts.append(value)
    elif kind == CORRECT:
        save.add(Correction(value >> 8, (value & 255) - 128))
    elif kind == END:
        save.add(End())
    elif kind == FIX:
        start, count, *answers = _claim(parts, value)
        edits = [number for edit in enumerate(answers) for number in edit]
        save.add(Fix(start, count, len(answers), *edits))
    elif kind == AWAY or (kind == BACK and value <= len(save.table().members)):
        save.add(Presence(value, int(kind == BACK)))
    elif kind not in (SKIP, HUNG):
        save.add(_reseating(save.table(), kind, value, parts))


def _claim(parts: list[int], count: int) -> list[int]:
    """The last so many. A cut may have left others before them."""
    if not 0 < count <= len(parts):
        raise ValueError
    claimed = parts[-count:]
    parts.clear()
    return claimed


def _reseating(old: Setup, kind: int, value: int, parts: list[int]) -> Reseating:
    what = {BACK: "Add", EXTRA: "Extra time", NAME: "Name"}[kind]
    new = Setup(old)
    if kind == BACK:
        new.members = ALONE[:value]
        new.bench = [person for person in old.bench if person >= value]
    elif kind == EXTRA:
        new.extra = sorted(set(old.extra) ^ {old.chairs()[value - 1] - 1})
    else:
        chair, other, *letters = _claim(parts, value)
        new.names[(other or chair) - 1] = old.names[chair - 1]
        new.names[chair - 1] = str(bytes(letters), "utf-8")
    return Reseating(what, new.difference(old), value if kind == BACK else 0)
