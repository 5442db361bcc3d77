"""The evening, and every move in it. Each is played first, then saved, and only then shown.

What a game's file cannot take is never saved, so the saved game always opens. A move returns
something to tell the table, or None if it gave or took back an answer. One that raises Refused
has changed nothing.
"""

from __future__ import annotations

from micropython import const

from pentimer import Refused, failure
from pentimer.game import journal as log
from pentimer.game.journal import Journal, long_record, number
from pentimer.game.match import Game, Match, played
from pentimer.game.party import Party
from pentimer.game.save import CORRECT, PEOPLE, Save
from pentimer.game.store import Store, clock_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pentimer.countdown import Countdown
    from pentimer.game.journal import Record
    from pentimer.game.save import Change

SOUNDS = ("", "off", "on", "quiet", "alarm only")  # as a SOUND record numbers them
_STOPS_REMEMBERED = const(24)  # answers

# The room that a game is promised, in bytes.
_LEAST_ROOM = const(150)  # for the answers of one that does not say how many turns it has
_ROOM_A_BANK = const(225)  # 150 moves in five minutes
_SPARE_ROOM = const(250)  # for undos, fixes and stopped clocks
_ROOM_TO_START = const(550)
_MOST_ROOM = const(2000)


class Evening:
    """The one owner of the store."""

    def __init__(
        self, journal: Journal, players: list[str], sound: str, busy: Callable[[], None]
    ) -> None:
        journal.used = 0  # until it has been read
        self.store = Store(journal, busy)
        self.players = players
        self.busy = busy
        self.sound_setting = SOUNDS.index(sound)
        self.begin_with(None)

    def close(self) -> Journal:
        """After a fault, let go of everything: its memory may be what ran out."""
        self.store = Store(self.store.journal, self.busy)
        self.begin_with(None)
        return self.store.journal

    @property
    def party(self) -> Party:
        return self.store.party

    def _go_on_with(self, match: Match | None) -> None:
        self.match = match  # None, though the party has a game, if that could not be opened
        if match:
            self.store.party, self.store.save = match.party, match.save
        self.store.clock = []
        self.draft: Party | None = None  # as it was set up for a game that has not started

    def begin_with(self, match: Match | None) -> None:
        self._go_on_with(match)
        self.seconds = match.seconds() if match else 0  # on the dial
        # A bank that was left for the menu: the count of answers, the seat, and the tenths used.
        self.paused: tuple[int, int, int] | None = None
        # For each of the last answers, the clock that was stopped for it.
        self._stops: list[Countdown | None] = []
        # Answers, each with that clock. The last is the one for the waiting step.
        self.taken_back: list[tuple[int, Countdown | None]] = []

    def played(self, game: Game, party: Party, save: Save) -> Match:
        try:
            match = Match(game, party, save, self.busy)
        except Exception as error:
            raise failure(game.name, error) from None
        return played(match)

    def opened(self, party: Party, save: Save) -> Match | None:
        if not party.lineup.game:
            return None
        from pentimer.game.catalogue import saved_game

        return self.played(saved_game(party.lineup), party, save)

    def party_now(self) -> Party:
        """A copy, with every finished game among its results."""
        return self.match.with_result() if self.match else self.party.copy()

    def _room_to_finish(self) -> int:
        """How much of the flash the game's answers may take in all."""
        match = self.match
        if not match or match.step is None:
            return 0
        seats = len(match.labels)
        if match.step.banks:
            return _ROOM_A_BANK * seats
        return min(max(_LEAST_ROOM, match.table.turns_planned * (1 + 3 * seats)), _MOST_ROOM)

    def begin(self, game: Game, party: Party, seconds: int = 0) -> str:
        from pentimer.game.writing import start

        party.lineup.game, party.lineup.version = game.name, game.version
        save = Save()
        save.seconds = 0 if seconds == game.seconds else seconds
        self.match = match = self.played(game, party, save)
        room = self._room_to_finish()
        spare = _SPARE_ROOM if match.step is not None and match.step.banks else room
        wanted = max(_ROOM_TO_START, min(room + spare, _MOST_ROOM))
        start(self.store, party, save, max(_ROOM_TO_START, room + _SPARE_ROOM), wanted)
        self.begin_with(match)
        return ""

    def answer(self, place: int, tenths: int = 0, stopped: Countdown | None = None) -> None:
        """Answer the waiting step with the choice at `place`. A clock has its `tenths` left."""
        match = self.match
        assert match
        answer = match.encode(place, tenths)
        if self.taken_back and self.taken_back.pop()[0] != answer:
            self.taken_back = []
        try:
            match.advance(answer)
            match.check()
        except Exception as error:
            refusal = failure(match.game.name, error)
            self.taken_back = []
            self.match = played(match.afresh())
            raise refusal from None
        match.save.answers.append(answer)
        self._stops.append(stopped)
        if len(self._stops) > _STOPS_REMEMBERED:
            self._stops.pop(0)
        self._go_on_with(match)
        self.keep((number(answer),))

    def amend(self, *change: Any) -> str:
        """End the game, or change a total or a bank. None of these needs a replay."""
        match = self.match
        assert match
        match.note(list(change))
        match.amend()
        match.save.add(list(change))
        return self.changed(match, change[0] == CORRECT, long_record(*change))

    def fix(self, fixed: Match, fix: Change) -> str:
        """`fixed` is the match as played with that among its changes."""
        return self.changed(fixed, False, long_record(*fix))

    def try_out(self, what: str, party: Party, seat: int = 0, does: int = 0) -> Match:
        """The match as it would be with this party, and with a seat that comes or goes."""
        old = self.match
        assert old
        undoing = old.party.difference(party)
        if "chairs" in undoing:  # so that Undo can tell if PLAYERS has ordered them since
            undoing["roster"] = party.roster
        new = self.played(old.game, party, old.save.copy().add([PEOPLE, what, seat, does, undoing]))
        others = [one for one in old.seats if one != seat]
        if (
            seat
            and new.step is not None
            and list(map(new.total, others)) != list(map(old.total, others))
        ):
            raise Refused(f"{old.game.name}.py would change points that are given. Try next turn.")
        return new

    def reseat(self, new: Match, news: str = "") -> str:
        """Go on with a match that was tried out."""
        change: Any = new.save.copy().take_back()
        fields = new.party.difference(self.party)
        self.changed(new, not change[2], long_record(*(change + [fields])))
        return news

    def change_people(self, what: str, party: Party, news: str = "") -> str:
        """With no seat that comes or goes."""
        return self.reseat(self.try_out(what, party), news)

    def changed(self, match: Match, keeps_steps: bool, record: Record) -> str:
        if not keeps_steps:  # the answers that were taken back no longer fit
            self.taken_back = []
        self._go_on_with(match)
        self.keep(record)
        return ""

    def edit(self, party: Party) -> str:
        """Change the people, but not the line-up. It is no move, so Undo leaves it alone."""
        store = self.store
        fields = party.difference(store.party)
        if self.match:  # its prompts may have names in them
            self.match = self.played(self.match.game, party, store.save)
        store.party = party
        self.draft = None
        if fields:
            self.keep(long_record(log.EDIT, fields))
        return ""

    def can_undo(self) -> bool:
        """A start cannot be taken back if the game before it has shrunk to its result."""
        return bool(self.store.save.moves() or self.store.starts)

    def undo(self) -> str | None:
        """All but the commonest kind are in undoing.py."""
        old = self.match
        assert old
        if not old.save.ends_in_answer() or old.lineup.old == old.save.moves():
            from pentimer.game.undoing import undo

            return undo(self, old)
        save = old.save.copy()
        self.take_back(save.take_back(), self.played(old.game, old.party, save), (log.UNDO,))
        return None

    def take_back(self, answer: Any, match: Match, record: Record) -> None:
        self._go_on_with(match)
        self.keep(record)
        self.taken_back.append((answer, self._stops.pop() if self._stops else None))

    def sound(self) -> str:
        """The menu's choice, or else the setting."""
        return SOUNDS[(self.store.sound_choice or [self.sound_setting])[0]]

    def keep_sound(self, sound: str) -> None:
        choice = [SOUNDS.index(sound), self.sound_setting]
        self.store.sound_choice = [] if choice[0] == choice[1] else choice
        self.keep(long_record(log.SOUND, *self.store.sound_choice))

    def keep_name(self, name: str) -> None:
        """One that was spelt on the dial, and is offered from now on."""
        self.store.know(name)
        self.keep(long_record(log.SPELT, name))

    def keep_clock(self, clock: list[int]) -> None:
        """Save a stopped clock, or forget it. It never takes the room that the game is promised."""
        store = self.store
        promised = self._room_to_finish()
        spare = store.journal.room() - max(0, promised - store.save.answers.count)
        if clock != store.clock and not (clock and promised and spare < 2 * log.TORN):
            store.clock = clock
            self.keep(clock_record(clock))

    def has_new_length(self) -> bool:
        return self.match is not None and self.seconds != self.match.seconds()

    def keep(self, *records: Record) -> None:
        """Save these, and any new length on the dial."""
        if self.has_new_length():
            self.store.save.seconds = self.seconds
            records += (long_record(log.LENGTH, self.seconds),)
        self.store.keep(*records)
