"""Writes whole games: a new one's start, or all that is to outlast an erase (docs/saving.md).

Each of these ends by saying whether the flash now holds what the store does.
"""

from __future__ import annotations

import struct

from pentimer.game import journal as log
from pentimer.game.journal import numbers
from pentimer.game.save import Save, Store, as_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

_SPARE = 900  # bytes for a game's undos and fixes. Ten seats get room for 200 and 50 of them.
_SPARE_A_SEAT = 35
_ANSWERS = 6  # the longest game has three laps, and two answers from each seat in a turn
_MOST_ANSWERS = 600  # since that game seats only ten
_ANSWERS_A_RECORD = 48  # in a rewrite, where each record takes a pass


def start(store: Store, save: Save, before: Save | None) -> Generator[None, None, bool]:
    """If the room might not last the game, erase now, before it is in play."""
    opening = list(of_game(save, before))
    yield
    answers = min(_ANSWERS * save.setup.seats**2, _MOST_ANSWERS)
    needed = len(opening[0]) + answers + _SPARE + _SPARE_A_SEAT * save.setup.seats
    if store.journal.room() >= needed and all(map(store.journal.append, opening)):
        return True
    return (yield from rewrite(store, before, answers)) or (yield from rewrite(store, None, 0))


def rewrite(store: Store, before: Save | None, spare: int) -> Generator[None, None, bool]:
    """Keep the last game and any `before` it. Erase only if they leave `spare` bytes."""
    store.games = len([save for save in (before, store.save) if save])
    image = store.journal.start_afresh()
    used = log.PREAMBLE
    for record in _records(store, before):
        yield
        for part in log.framed(record):
            if used + len(part) + spare > len(image):
                return False
            image[used : used + len(part)] = part
            used += len(part)
    image[: log.SEAL] = log.MARK + struct.pack("<HH", used, used ^ 0xFFFF)
    return (yield from store.journal.replace(used))


def _records(store: Store, before: Save | None) -> Iterator[bytes]:
    if before:
        yield from of_game(before, None)
    if store.save:
        yield from of_game(store.save, before)
    if store.sound_choice:
        yield numbers(log.SOUND, store.sound_choice)
    if store.clock:
        yield numbers(log.CLOCK, store.clock)


def of_game(save: Save, before: Save | None) -> Iterator[bytes]:
    """All of it but what was taken back, as it would follow that game in the log."""
    yield as_json(save.setup.difference(before.setup if before else None))
    if save.seconds:
        yield numbers(log.LENGTH, [save.seconds])
    done = 0
    for change in save.changes + [None]:
        end = change.after if change else len(save.answers)
        for at in range(done, end, _ANSWERS_A_RECORD):
            yield log.of_answers(*save.answers[at : min(end, at + _ANSWERS_A_RECORD)])
        if change:
            yield change.record()
        done = end
