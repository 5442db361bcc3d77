"""Opens an evening: the saved one at power-on, or a new one."""

from __future__ import annotations

from pentimer import Refused, explain
from pentimer.game import journal as log
from pentimer.game.evening import Evening
from pentimer.game.journal import long_record
from pentimer.game.party import digest
from pentimer.game.store import Store


def read(evening: Evening) -> None:
    """At power-on. If it is refused, the flash is left alone until a game starts."""
    store = evening.store
    try:
        if store.journal.end():
            from pentimer.game.reading import read as read_log

            read_log(store)
        store.is_saving = not store.outgrown_at
        if store.sound_choice[1:] not in ([], [evening.sound_setting]):  # SOUND has been edited
            store.sound_choice = []
            store.append(long_record(log.SOUND))
        evening.sound()
        _follow_players(evening)
    except Exception as error:
        store.journal.used = 0
        evening.store = store = Store(store.journal, evening.busy)
        store.is_foreign = True
        _follow_players(evening)
        if isinstance(error, MemoryError):
            raise Refused(explain("The saved game did not open", error)) from None
        unreadable = Refused("The saved game is unreadable. A new game will replace it.")
        raise error if isinstance(error, Refused) else unreadable from None


def _follow_players(evening: Evening) -> None:
    """If PLAYERS has been edited. That is saved now, unless it takes an erase or a bridge."""
    store = evening.store
    is_known = store.party.roster == digest(evening.players)
    # A line with a mistake in it gives no names, and must not send everybody home.
    if not evening.players or (is_known and any([one.listed for one in store.party.people])):
        return
    from pentimer.game.roster import follow

    old = store.party.copy()
    follow(store.party, evening.players, is_known)
    store.unsaved.append(long_record(log.EDIT, store.party.difference(old)))
    if not store.journal.bridge:
        store.append()


def reopen(evening: Evening, hung: bool) -> None:
    """Open the saved game, at power-on. `hung` tells of a restart by the watchdog."""
    store = evening.store
    # After two hangs with no move between them, opening it may be the cause.
    is_suspect = hung and store.party.lineup.game
    if is_suspect and (store.hung or not store.append(long_record(log.HUNG))):
        raise Refused("The saved game is set aside until the next power-on.")
    clock = store.clock
    evening.begin_with(evening.opened(store.party, store.save))
    store.clock = clock


def clear(evening: Evening) -> str:
    """Forget all but the choice of sound, and the names that were spelt."""
    from pentimer.game.writing import rewrite

    old = evening.store
    evening.store = store = Store(old.journal, evening.busy)
    store.sound_choice, store.spelt = old.sound_choice, old.spelt
    store.journal.used = 0
    evening.begin_with(None)
    _follow_players(evening)
    rewrite(store)
    return "New evening\nThe results are cleared."
