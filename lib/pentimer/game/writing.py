"""Makes room in the flash: for a game at its start, or as a last resort (docs/saving.md)."""

from __future__ import annotations

from pentimer.game import journal as log
from pentimer.game.journal import long_record, number
from pentimer.game.party import Party, as_json
from pentimer.game.save import PEOPLE, Save
from pentimer.game.store import Store, clock_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pentimer.game.journal import Record
    from pentimer.game.party import Fields

_FIELDS_A_RECORD = 8
_ANSWERS_A_WRITE = 32
_AMPLE = 500  # bytes. With less, the earlier results make way for the game.
_LEAST_GAIN = 50  # bytes. With less, each of the next answers would need an erase of its own.
_MOST_RESULTS = 1200  # bytes. Past that, the oldest are kept only as wins.
_MOST_OPTIONS = 700  # bytes


def start(store: Store, party: Party, save: Save, room: int) -> None:
    """Take up a new game. If so much room is not there for it, erase now, before it is in play."""
    before, old_save = store.party, store.save
    _shed(party, _MOST_RESULTS)
    if len(as_json(party.options)) > _MOST_OPTIONS:
        party.options = {party.lineup.game: party.options.get(party.lineup.game, {})}
    store.party, store.save, store.clock = party, save, []
    store.is_foreign = False
    store.outgrown_at = 0
    opening = _start(before, store)
    if store.journal.room() > room + sum(map(len, opening[0])) and store.append(*opening):
        store.starts += 1
        return
    if store.journal.end():
        store.busy()
    # The game before stays whole if it can, so that Undo can bring it back.
    for allowance in (_MOST_RESULTS, _MOST_RESULTS // 4):
        _shed(before, allowance)
        _shed(party, allowance)
        if store.journal.draft(_records(store, before, old_save)) >= room:
            _erase(store, 1)
            return
    rewrite(store)


def rewrite(store: Store) -> None:
    """Keep only the game in hand whole. If even that is too long, say so in the flash."""
    journal = store.journal
    if journal.end():
        store.busy()
    room = journal.draft(_records(store))
    if room < _AMPLE and len(store.party.results) > 1:
        results = dict(store.party.results)
        _shed(store.party, 0)
        room = journal.draft(_records(store))
        if room < _LEAST_GAIN:
            store.party.results = results
    if room >= _LEAST_GAIN:
        store.outgrown_at = 0
        _erase(store, 0)
        return
    if not (store.outgrown_at or journal.close()):  # an old format may have left no room to say it
        _erase(store, 0)
        if room >= 0:
            return
        journal.used = 0
    store.outgrown_at = store.save.moves()
    store.is_saving = False


def _erase(store: Store, starts: int) -> None:
    store.is_saving = store.journal.rewrite()
    store.starts = starts
    store.unsaved = []
    store.save.settle()


def _shed(party: Party, allowance: int) -> None:
    """Drop the oldest results, but never the last, which numbers the next."""
    while len(party.results) > 1 and sum(map(len, party.results.values())) > allowance:
        del party.results[min(party.results)]


def _start(before: Party, store: Store) -> list[Record]:
    fields = store.party.difference(before)
    return [long_record(log.START, fields)] + list(_moves(store.save))


def _records(
    store: Store, before: Party | None = None, old: Save | None = None
) -> Iterator[Record]:
    for name in store.spelt:
        yield long_record(log.SPELT, name)
    if store.sound_choice:
        yield long_record(log.SOUND, *store.sound_choice)
    fields = (before or store.party).fields()
    keys = sorted(fields)
    for at in range(0, len(keys), _FIELDS_A_RECORD):
        some: Fields = {key: fields[key] for key in keys[at : at + _FIELDS_A_RECORD]}
        yield long_record(log.EDIT, some)
    yield from _moves(old or store.save)
    if before:
        yield from _start(before, store)
    if store.clock:
        yield clock_record(store.clock)


def _moves(save: Save) -> Iterator[Record]:
    """All but what was taken back, with the fixes made. The party has its changes already."""
    if save.seconds:
        yield long_record(log.LENGTH, save.seconds)
    answers = iter(save.answers)
    done = 0
    for place, change in save.stages():
        while done < place:
            count = min(place - done, _ANSWERS_A_WRITE)
            yield (b"".join([number(next(answers)) for _ in range(count)]),)
            done += count
        if change:
            yield long_record(*(change + [{}] if change[0] == PEOPLE else change))
