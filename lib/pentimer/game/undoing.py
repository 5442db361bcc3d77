"""Takes back a change, or the start of a game."""

from __future__ import annotations

from pentimer import Refused
from pentimer.game import journal as log
from pentimer.game.journal import long_record
from pentimer.game.party import GONE, HERE, Party, listing
from pentimer.game.save import CORRECT, END, FIX, PEOPLE, TIME, Save
from pentimer.loading import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pentimer.game.evening import Evening
    from pentimer.game.journal import Record
    from pentimer.game.match import Match
    from pentimer.game.party import Fields

_WORDS = {END: "End game", CORRECT: "Correct", TIME: "the change of time", FIX: "the fix"}


def undo(evening: Evening, old: Match) -> str | None:
    if not old.save.moves():
        return _undo_start(evening, old)
    save, party = old.save.copy(), old.party
    last = save.take_back()
    fields = dict(last[-1]) if isinstance(last, list) and last[0] == PEOPLE else {}
    if fields.pop("roster", party.roster) != party.roster:
        del fields["chairs"]
    if old.lineup.old == old.save.moves():  # or a new move would pass for the one released
        fields["old"] = -1
    record: Record = (log.UNDO,)
    if fields:
        party = _put_back(party, fields)
        record = long_record(log.TAKE_BACK, party.difference(old.party))
    match = evening.played(old.game, party, save)
    if not isinstance(last, list):
        evening.take_back(last, match, record)
        return None
    evening.changed(match, last[0] == CORRECT or (last[0] == PEOPLE and not last[2]), record)
    return f"Undone\nTook back {_WORDS.get(last[0]) or last[1]}."


def _put_back(now: Party, fields: Fields) -> Party:
    """It leaves alone whom PLAYERS has named, brought or taken off since that move."""
    party = now.copy()
    party.update(fields)
    for was, person in zip(now.people, party.people):
        is_taken_off = was.name and was.status == GONE
        if is_taken_off or was.listed:
            person.status = GONE if is_taken_off else person.status or HERE
        if not person.name and was.listed == listing(was.name):
            person.name = was.name
    return party


def _before_start(evening: Evening) -> tuple[Party, Save, int]:
    from pentimer.game.reading import before_last_start

    before, fields = before_last_start(evening.store)
    return _put_back(evening.party, fields), before.save, before.starts


def _undo_start(evening: Evening, undone: Match) -> str:
    store = evening.store
    if not store.is_saving:
        raise Refused("The game before cannot come back while nothing is being saved.")
    evening.busy()
    party, save, starts = _before_start(evening)
    unload()
    is_same = (party.lineup.game, party.lineup.version) == (undone.game.name, undone.game.version)
    match = evening.played(undone.game, party, save) if is_same else evening.opened(party, save)
    store.party, store.save, store.starts = party, save, starts
    evening.begin_with(match)
    evening.keep(long_record(log.REOPEN, party.difference(undone.party)))
    if not undone.lineup.again:
        evening.draft = undone.party  # it may have taken long to set up
    what = "Rematch" if undone.lineup.again else "Start"
    now = f" {match.game.title} is back." if match else ""
    return f"Undone\nTook back the {what} of {undone.game.title}.{now}"
