"""Makes room in the flash: for a game at its start, or as a last resort (docs/saving.md)."""

from __future__ import annotations

from micropython import const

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

_ANSWERS_A_WRITE = const(32)
# The rest are in bytes.
_FIELDS_A_RECORD = const(160)  # Each record is made in one piece of the heap.
_AMPLE = const(500)  # With less room, what the game in hand can do without makes way for it.
_LEAST_GAIN = const(50)  # With less, each of the next answers would need an erase of its own.
_MOST_RESULTS = const(1200)  # Past that, the oldest are kept only as wins.
_MOST_FOR_UNDO = const(600)  # of results, which make way for the game before the one that starts
_MOST_OPTIONS = const(700)


def start(store: Store, party: Party, save: Save, needed: int, wanted: int) -> None:
    """Take up a new game. Without the room that is `wanted`, erase now, before it is in play.

    An erase gives up only what it must, to leave the room that is `needed`.
    """
    journal = store.journal
    before, old_save = store.party, store.save
    _shed(party, sum(map(len, party.results.values())) - _MOST_RESULTS)
    _shed_options(party, len(as_json(party.options)) - _MOST_OPTIONS)
    store.party, store.save, store.clock = party, save, []
    store.is_foreign = False
    store.outgrown_at = 0
    opening = _start(before, store)
    if journal.room() >= wanted + sum(map(len, opening[0])) and store.append(*opening):
        store.starts += 1
        return
    if journal.end():
        store.busy()
    # The game before stays whole if it can, so that Undo can bring it back.
    short = needed - journal.draft(_records(store, store.spelt, before, old_save))
    if short > _MOST_FOR_UNDO or _shed(before, short) > 0:
        rewrite(store, needed)
        return
    if short > 0:
        party.results = {n: text for n, text in party.results.items() if n >= min(before.results)}
        journal.draft(_records(store, store.spelt, before, old_save))
    _erase(store, 1)


def rewrite(store: Store, needed: int = _AMPLE) -> None:
    """Keep only the game in hand whole. If even that is too long, say so in the flash."""
    journal = store.journal
    if journal.end():
        store.busy()
    room = journal.draft(_records(store, store.spelt))
    if room < needed:
        short = _shed_options(store.party, _shed(store.party, needed - room))
        spelt = list(store.spelt)  # the store keeps them all, for the next erase
        while short > 0 and spelt:
            short -= len(spelt.pop(0))
        room = journal.draft(_records(store, spelt))
    if room < _LEAST_GAIN and (store.outgrown_at or journal.close()):
        store.is_saving = False
    else:  # also if an old format has left no room to say that it is full
        _erase(store, 0)
        if room >= 0:
            store.outgrown_at = 0
            return
        store.is_saving, journal.used = False, 0
    store.outgrown_at = max(1, store.save.moves())


def _erase(store: Store, starts: int) -> None:
    store.is_saving = store.journal.rewrite()
    store.starts = starts
    store.unsaved = []
    store.save.settle()


def _shed(party: Party, short: int) -> int:
    """Drop the oldest results, to free so many bytes. Returns how many it is still short of."""
    while short > 0 and len(party.results) > 1:  # the last one numbers the next
        short -= len(party.results.pop(min(party.results)))
    return short


def _shed_options(party: Party, short: int) -> int:
    """Likewise, those of the games that are not in hand."""
    for game in sorted(party.options):
        if short > 0 and game != party.lineup.game:
            short -= len(game + as_json(party.options.pop(game)))
    return short


def _start(before: Party, store: Store) -> list[Record]:
    fields = store.party.difference(before)
    return [long_record(log.START, fields)] + list(_moves(store.save))


def _records(
    store: Store, spelt: list[str], before: Party | None = None, old: Save | None = None
) -> Iterator[Record]:
    for name in spelt:
        yield long_record(log.SPELT, name)
    if store.sound_choice:
        yield long_record(log.SOUND, *store.sound_choice)
    fields: Fields = {}
    size = 0
    for key, value in (before or store.party).differences(Party()):
        fields[key] = value
        size += len(key) + len(str(value))
        if size > _FIELDS_A_RECORD:
            yield long_record(log.EDIT, fields)
            fields, size = {}, 0
    if fields:
        yield long_record(log.EDIT, fields)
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
    for place, change in save.stages(whole=True):
        while done < place:
            count = min(place - done, _ANSWERS_A_WRITE)
            yield (b"".join([number(next(answers)) for _ in range(count)]),)
            done += count
        if change:
            yield long_record(*(change + [{}] if change[0] == PEOPLE else change))
