"""Reads the evening from the flash (docs/saving.md). It never writes."""

from __future__ import annotations

import json
from array import array

from pentimer import Refused
from pentimer.game import journal as log
from pentimer.game.journal import CHECK, CODES, HEAD, MARK, SLOT, SYMBOL
from pentimer.game.save import Correction, End, Fix, Presence, Reseating, Save, Store
from pentimer.game.setup import Setup
from pentimer.loading import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Any

_FORMAT = 3
_RECORDS_A_PASS = 16
_UNDO_CODE = CODES[log.UNDO]
_SHORT_CODES = CODES[: log.UNDO + 1]
_CHANGES: dict[bytes, Any] = {change.kind: change for change in (End, Presence, Correction, Fix)}


def read(store: Store, without_last_game: bool) -> Iterator[None]:
    """Fill in a new store. If that raises Refused, the flash is left alone until a game starts."""
    journal = store.journal
    number = _word(journal.flash, SLOT) if journal.holds(0, MARK[:SLOT]) else 0
    rewritten = _word(journal.flash, 2 * SLOT)
    try:
        if 0 < number < _FORMAT:
            yield from load("game.old_formats")
            from pentimer.game import old_formats

            yield from old_formats.read(store)
            rewritten = 0
        elif journal.is_unsealed() and rewritten >= log.PREAMBLE:
            journal.used = log.PREAMBLE
        else:
            raise ValueError
        games = yield from _find_games(store, rewritten)
        if without_last_game:
            games.pop()
        yield from _take_last(store, games)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
        store.is_foreign = True
        store.save = None
        store.sound_choice = store.clock = []
        journal.used = 0
        if number > _FORMAT:
            raise Refused("The saved game is from newer firmware.") from None
        raise Refused("The saved game is unreadable. A new game will replace it.") from None


def _word(flash: Any, at: int) -> int:
    """What a slot holds, or -1 if it is torn or blank."""
    word, complement = array("H", flash[at : at + SLOT])
    return word if word ^ complement == 0xFFFF else -1


def _find_games(store: Store, rewritten: int) -> Generator[None, None, list[list[bytes]]]:
    """Each game's records. The first is its START, which is empty for a game in an old format."""
    journal = store.journal
    games = [[b""]] if store.save else []
    end = max(journal.end(), rewritten)
    while (at := journal.used) < end:
        record, journal.used = _record_at(journal.flash, at)
        if at // log.PIECE < journal.used // log.PIECE:
            yield
        if record is None and at >= rewritten:
            journal.owed = log.SKIP
            continue
        if record == b"":
            journal.owed = b""
            continue
        if record is None or journal.owed:  # reading past a gap would give wrong totals
            raise ValueError
        kind = record[:1]
        store.hung = kind == log.HUNG
        if kind == log.SOUND:
            store.sound_choice = _numbers_in(record)
        elif kind == log.CLOCK:
            store.clock = _numbers_in(record)
        elif not store.hung:
            if kind != log.LENGTH:
                store.clock = []
            if kind == log.START:
                games.append([record])
            elif kind == log.REOPEN:
                games.pop()
            else:
                games[-1].append(record)
    return games


def _take_last(store: Store, games: list[list[bytes]]) -> Iterator[None]:
    """Of the earlier games, only the set-ups matter."""
    store.games = len(games)
    old, save = store.save, None
    for game in games:
        yield
        if game[0]:
            save = Save(save.setup if save else Setup(), store.players)
            save.setup.update(json.loads(game[0]))
        else:
            save = old
    store.save = save
    if save:
        for count, record in enumerate(games[-1][1:]):
            if count % _RECORDS_A_PASS == 0 or len(record) > _RECORDS_A_PASS:
                yield
            _apply(save, record)


def _record_at(flash: Any, at: int) -> tuple[bytes | None, int]:
    """The record, and where the next begins. It is empty for a SKIP, and None if torn."""
    code = flash[at]
    if code == log.SKIP[0]:
        return b"", at + 1
    if code & SYMBOL <= log.UNDO and CODES[code & SYMBOL] == code:
        piece = bytes(flash[at : at + log.PIECE])
        count = len(piece) - len(piece.lstrip(_SHORT_CODES))
        return log.SHORT + piece[:count], at + count
    start = at + HEAD
    size = 0
    for code in flash[at:start]:
        if CODES[code & SYMBOL] != code:
            return None, start
        size = size << 5 | code & SYMBOL
    end = start + max(0, size - (log.LONG << 10))
    record = bytes(flash[start:end])
    check = int.from_bytes(flash[end : end + CHECK], "little")
    return record if sum(record) + check == log.ALL_ONES else None, end + CHECK


def _numbers_in(record: bytes) -> list[int]:
    values = []
    value = shift = 0
    for byte in record[1:]:
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            values.append(-(value >> 1) if value & 1 else value >> 1)
            value = shift = 0
    return values


def _apply(save: Save, record: bytes) -> None:
    kind = record[:1]
    if kind == log.SHORT:
        answers = bytearray(len(record))  # most undos cancel one of these, which is quicker
        count = 0
        for code in record[1:]:
            if code != _UNDO_CODE:
                answers[count] = code & SYMBOL
                count += 1
            elif count:
                count -= 1
            else:
                save.take_back()
        save.answers.extend(array(save.width, iter(answers[:count])))
    elif kind == log.ANSWERS:
        for answer in _numbers_in(record):
            save.give(answer)
    elif kind == log.LENGTH:
        save.seconds = _numbers_in(record)[0]
    elif kind == Reseating.kind:
        save.add(Reseating(*json.loads(record)))
    else:
        save.add(_CHANGES[kind](*_numbers_in(record)))
